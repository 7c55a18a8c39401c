package chart

import (
	"cmp"
	"slices"
)

const (
	maxBars       = 48
	maxLabelWidth = 230
)

// A row is one label's lines and, for each series, its value and interval in words.
type row struct {
	index             int
	label             []string
	values, intervals []string
}

func (p Intervals) draw(s *sheet) {
	s.heading(p.Title)
	allSeries := len(p.Series)
	p.Series = spaced(p.Series, len(hues))
	var values span
	if values.addSeries(p.Series, len(p.Labels)); !values.any {
		s.nothing()
		return
	}
	rows := p.rows(p.notation(values))
	var labelWidth, valueWidth, intervalWidth float64
	for _, r := range rows {
		labelWidth = max(labelWidth, plainStyle.widest(r.label))
		valueWidth = max(valueWidth, valueStyle.widest(r.values))
		intervalWidth = max(intervalWidth, noteStyle.widest(r.intervals)+6)
	}
	valueEdge := rightEdge - intervalWidth
	x := p.scale(values, leftEdge+labelWidth+12, valueEdge-valueWidth-14)

	if p.Differences {
		s.legend(p.Series, dotSwatch)
	} else {
		s.legend(p.Series, barSwatch)
	}
	top, bottom := s.y, s.y
	for _, r := range rows {
		bottom += r.height()
	}
	for _, t := range x.ticks {
		s.stroke(gridInk, hairline, point{x.at(t.value), top}, point{x.at(t.value), bottom})
	}
	for _, r := range rows {
		p.drawRow(s, r, x, valueEdge)
	}
	s.stroke(faintInk, hairline, point{x.at(0), top}, point{x.at(0), bottom})
	s.ticksBelow(x)
	s.caption(p.Axis.caption(), x.from, x.to)
	s.noteSpaced(len(p.Series), allSeries, "series")
	if len(rows) < len(p.Labels) {
		s.notef("Showing the first of %d rows, then the lowest and highest of the rest: %d in all.", len(p.Labels), len(rows))
	}
}

// notation has three digits, less any past the first decimal that even the narrowest interval leaves unknown.
func (p Intervals) notation(values span) notation {
	n := values.notation(p.Axis.Unit, 3, p.Differences)
	var widths span
	for _, series := range p.Series {
		for _, e := range series.Values {
			if lo, hi := e.interval(); lo < hi {
				widths.add(hi - lo)
			}
		}
	}
	if widths.any {
		n.decimals = min(n.decimals, max(showing(widths.lo, n.unit, false).decimals, 1))
	}
	return n
}

// scale always takes in zero, so that lengths can be compared.
func (p Intervals) scale(values span, from, to float64) scale {
	values.add(0)
	if p.Axis.Unit == Percent && !p.Differences && values.hi > 0.2 {
		values.add(1)
	}
	x := roundScale(values, p.Axis.Unit, 6, p.Differences)
	for steps := 5; steps > 0 && (x.widestTick()+8)*float64(len(x.ticks)-1) > to-from; steps-- {
		x = roundScale(values, p.Axis.Unit, steps, p.Differences)
	}
	x.from, x.to = from, to
	return x
}

func (p Intervals) rows(n notation) []row {
	var rows []row
	for _, i := range p.chosen() {
		r := row{index: i, label: plainStyle.wrap(p.Labels[i], maxLabelWidth, 4)}
		for _, series := range p.Series {
			value, interval := "", ""
			if e, ok := series.at(i); ok {
				value, interval = n.write(e.Value), n.interval(e.interval())
			}
			r.values, r.intervals = append(r.values, value), append(r.intervals, interval)
		}
		rows = append(rows, r)
	}
	return rows
}

// chosen lists the rows to draw. Of too many it keeps the first, which is the baseline, and the extremes
// of the first series.
func (p Intervals) chosen() []int {
	order := indices(len(p.Labels))
	limit := maxBars / len(p.Series)
	if len(order) <= limit {
		return order
	}
	rest := slices.DeleteFunc(order[1:], func(i int) bool { _, ok := p.Series[0].at(i); return !ok })
	slices.SortStableFunc(rest, func(a, b int) int {
		return cmp.Compare(p.Series[0].Values[a].Value, p.Series[0].Values[b].Value)
	})
	if half := min(limit-1, 24) / 2; len(rest) > 2*half {
		rest = slices.Delete(rest, half, len(rest)-half)
	}
	return order[:1+len(rest)]
}

func indices(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

const barPitch = 20

func (r row) height() float64 {
	return max(barPitch*float64(len(r.values)), plainStyle.leading()*float64(len(r.label))) + 12
}

func (p Intervals) drawRow(s *sheet, r row, x scale, valueEdge float64) {
	middle := s.y + r.height()/2
	s.writeLines(r.label, point{x.from - 12, middle}, plainStyle, alignRight)
	for k, series := range p.Series {
		y := middle + barPitch*(float64(k)-float64(len(p.Series)-1)/2)
		e, ok := series.at(r.index)
		if !ok {
			s.write("–", point{valueEdge, y}, tickStyle, alignRight)
			continue
		}
		if p.Differences {
			s.lollipop(look(k), point{x.at(0), y}, point{x.at(e.Value), y})
		} else {
			s.fill(look(k).colour(), rectangle(x.at(0), y-barPitch/2+1, x.at(e.Value), y+barPitch/2-1)...)
		}
		// An interval narrower than its dot would only blot it. The numbers are beside it.
		if lo, hi := e.interval(); lo < hi && (!p.Differences || x.at(hi)-x.at(lo) >= 12) {
			s.whiskers(point{x.at(lo), y}, point{x.at(hi), y}, point{0, 4})
		}
		s.write(r.values[k], point{valueEdge, y}, valueStyle, alignRight)
		s.write(r.intervals[k], point{valueEdge + 6, y}, noteStyle, alignLeft)
	}
	s.y += r.height()
}

func (s *sheet) lollipop(l look, from, to point) {
	s.stroke(l.band(), pen{width: 4}, from, to)
	l.mark(s, to)
}

// whiskers joins a to b, with a cap reaching that far to each side of both.
func (s *sheet) whiskers(a, b, reach point) {
	s.stroke(ink, whisker, a, b)
	for _, end := range []point{a, b} {
		s.stroke(ink, whisker, point{end.x - reach.x, end.y - reach.y}, point{end.x + reach.x, end.y + reach.y})
	}
}
