package chart

import (
	"cmp"
	"math"
	"slices"
)

const (
	// faintTail is the chance that may be left off each end of a long distribution.
	faintTail    = 1e-4
	maxBarSeries = 3
)

// An outcome has its own chance p, and the height drawn for it: p, or the chance of it or more.
type outcome struct{ value, p, height float64 }

func (p Distribution) draw(s *sheet) {
	if p.Names != nil {
		p.asIntervals().draw(s)
		return
	}
	s.heading(p.Title)
	shown := spaced(p.Series, maxLines)
	series, names := make([][]outcome, len(shown)), make([]Series, len(shown))
	for k, one := range shown {
		series[k], names[k].Name = one.sorted(p.AtLeast), one.Name
	}
	trimmed := trimTails(series)
	var across, heights span
	for _, o := range slices.Concat(series...) {
		across.add(o.value)
		heights.add(0, o.height)
	}
	if !across.any {
		s.nothing()
		return
	}
	gap := leastGap(series)
	places := (across.hi-across.lo)/gap + 1
	bars := !p.AtLeast && (len(series) == 1 || len(series) <= maxBarSeries && places*float64(len(series)) <= 70)
	marked := places <= maxMarkers
	if bars {
		s.legend(names, barSwatch)
		heights.add(min(heights.hi*1.06, 1)) // room for the tallest bar's number
	} else {
		s.lineLegend(names, marked)
	}
	y, left := s.frame(heights, p.chance())
	slot := min((rightEdge-left-16)/places, 120)
	x := outcomeScale(across, left, slot*(places-1), gap)
	for k, outcomes := range series {
		if bars {
			s.bars(outcomes, x, y, k, len(series), slot)
		} else {
			s.outcomeCurve(outcomes, x, y, look(k), p.AtLeast, marked)
		}
	}
	s.baseline(left, x)
	s.ticksBelow(x)
	s.caption(p.X, left, rightEdge)
	s.noteSpaced(len(shown), len(p.Series), "distributions")
	if trimmed {
		s.note("Outcomes beyond the ends of the axis come up less than once in 10,000 on either side.")
	}
}

func (p Distribution) chance() Axis {
	if p.AtLeast && p.Names == nil {
		return Axis{Label: cmp.Or(p.Y, "Chance of at least this"), Unit: Percent}
	}
	return Axis{Label: cmp.Or(p.Y, "Chance"), Unit: Percent}
}

// asIntervals gives named outcomes a row each, where long names have room.
func (p Distribution) asIntervals() Intervals {
	rows := Intervals{Title: p.Title, Axis: p.chance(), Labels: p.Names}
	for _, one := range p.Series {
		values := make([]Estimate, len(p.Names))
		for _, o := range one.sorted(false) {
			if o.value >= 0 && o.value < float64(len(values)) {
				values[int(o.value)].Value += o.p
			}
		}
		rows.Series = append(rows.Series, Series{Name: one.Name, Values: values})
	}
	return rows
}

func (d Outcomes) sorted(atLeast bool) []outcome {
	var outcomes []outcome
	for i := range min(len(d.Values), len(d.P)) {
		if drawable(d.Values[i]) && drawable(d.P[i]) && d.P[i] >= 0 {
			outcomes = append(outcomes, outcome{d.Values[i], d.P[i], d.P[i]})
		}
	}
	slices.SortStableFunc(outcomes, func(a, b outcome) int { return cmp.Compare(a.value, b.value) })
	for i := len(outcomes) - 2; atLeast && i >= 0; i-- {
		outcomes[i].height += outcomes[i+1].height
	}
	return outcomes
}

// trimTails drops faint ends that would squeeze the rest, and reports whether there were any.
func trimTails(series [][]outcome) bool {
	var all, bulk span
	for _, outcomes := range series {
		total, below := 0.0, 0.0
		for _, o := range outcomes {
			total += o.p
		}
		for _, o := range outcomes {
			all.add(o.value)
			if below+o.p >= faintTail && total-below >= faintTail {
				bulk.add(o.value)
			}
			below += o.p
		}
	}
	if !bulk.any || bulk.hi-bulk.lo >= 0.8*(all.hi-all.lo) {
		return false
	}
	for k := range series {
		series[k] = slices.DeleteFunc(series[k], func(o outcome) bool { return o.value < bulk.lo || o.value > bulk.hi })
	}
	return true
}

// leastGap is the distance between the two closest different outcomes, or 1 if there is only one.
func leastGap(series [][]outcome) float64 {
	all := slices.Concat(series...)
	slices.SortFunc(all, func(a, b outcome) int { return cmp.Compare(a.value, b.value) })
	gap := math.Inf(1)
	for i := 1; i < len(all); i++ {
		if d := all[i].value - all[i-1].value; d > 1e-100 {
			gap = min(gap, d)
		}
	}
	if math.IsInf(gap, 1) {
		return 1
	}
	return gap
}

// outcomeScale centres an axis of that length in the frame, with no ticks between neighbouring outcomes.
func outcomeScale(across span, left, length, gap float64) scale {
	length = max(length, 1)
	x := tightScale(across, Number, length)
	x.from, x.to = (left+rightEdge-length)/2, (left+rightEdge+length)/2
	if places := math.Round((across.hi-across.lo)/gap) + 1; places <= float64(len(x.ticks)) || places == 1 {
		n := across.notation(Number, 3, false)
		x.ticks = nil
		for i := range int(places) {
			v := across.lo + float64(i)*gap
			x.ticks = append(x.ticks, tick{v, n.write(v)})
		}
	}
	return x
}

// bars draws the k-th of n series' bars, in slots of that width, with their chances if those have room.
func (s *sheet) bars(outcomes []outcome, x, y scale, k, n int, slot float64) {
	width := slot * 0.84 / float64(n)
	if slot < 4 {
		width = max(slot, 1) + 0.5 // no gaps, which would only shimmer
	}
	offset := width * (float64(k) - float64(n-1)/2)
	var heights span
	heights.add(y.hi)
	tops := make([]point, len(outcomes))
	for i, o := range outcomes {
		tops[i] = point{x.at(o.value) + offset, y.at(o.height)}
		if width >= 26 {
			text := heights.notation(Percent, 3, false).write(o.height)
			s.write(text, point{tops[i].x, tops[i].y - 9}, style{size: min(12, slot/float64(n)/3.2), colour: ink}, alignCentre)
		}
	}
	for _, top := range thin(tops) {
		s.fill(look(k).colour(), rectangle(top.x-width/2, top.y, top.x+width/2, y.from)...)
	}
}

// outcomeCurve joins the chances. An at-least curve is level between outcomes, and starts at the axis's left end.
func (s *sheet) outcomeCurve(outcomes []outcome, x, y scale, l look, atLeast, marked bool) {
	var tops, steps []point
	from := x.from
	for _, o := range outcomes {
		top := point{x.at(o.value), y.at(o.height)}
		tops, steps = append(tops, top), append(steps, point{from, top.y}, top)
		from = top.x
	}
	if !atLeast || len(tops) == 0 {
		s.curve(tops, l, marked || len(tops) == 1)
		return
	}
	if from < x.to-0.01 {
		steps = append(steps, point{from, y.from})
	}
	s.curve(steps, l, false)
	for _, top := range tops {
		if marked {
			l.mark(s, top)
		}
	}
}
