package chart

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
)

const (
	maxLines   = 12
	maxMarkers = 30
)

func (p Lines) draw(s *sheet) {
	s.heading(p.Title)
	allSeries := len(p.Series)
	p.Series = spaced(p.Series, maxLines)
	named := p.At == nil
	if named {
		for i := range p.Names {
			p.At = append(p.At, float64(i))
		}
	}
	var across, values span
	across.add(p.At...)
	if values.addSeries(p.Series, len(p.At)); !values.any || !across.any {
		s.nothing()
		return
	}
	marked := len(p.At) <= maxMarkers
	s.lineLegend(p.Series, marked)
	y, left := s.frame(p.extent(values), p.Y)
	x := tightScale(across, p.X.Unit, rightEdge-left-32)
	x.from, x.to = left+16, rightEdge-16
	if named {
		x = scale{lo: -0.5, hi: float64(len(p.At)) - 0.5, from: left, to: rightEdge}
	} else if own, ok := ticksAt(p.At, x, across.notation(p.X.Unit, 3, false)); ok && !across.fractions {
		x.ticks = own
	}
	s.baseline(left, x)
	for _, guide := range p.Guides {
		if drawable(guide) {
			s.stroke(faintInk, pen{width: 1, dashes: []vg.Length{4, 4}}, point{left, y.at(guide)}, point{rightEdge, y.at(guide)})
		}
	}
	p.drawSeries(s, x, y, marked)
	if named {
		s.namesBelow(p.Names, x.at(0), x.at(1)-x.at(0), tickStyle)
	} else {
		s.ticksBelow(x)
	}
	s.caption(p.X.caption(), left, rightEdge)
	s.noteSpaced(len(p.Series), allSeries, "lines")
}

func (s *sheet) lineLegend(series []Series, marked bool) {
	if marked {
		s.legend(series, markedLineSwatch)
	} else {
		s.legend(series, lineSwatch)
	}
}

// extent takes in the guides, and zero too if the values come near it.
func (p Lines) extent(values span) span {
	values.add(p.Guides...)
	if values.lo > 0 && values.lo < values.hi/3 {
		values.add(0)
	}
	return values
}

// ticksAt puts a tick at each of a few places, if their numbers have room: a sweep of 1, 3, 5 reads best so.
func ticksAt(places []float64, x scale, n notation) ([]tick, bool) {
	if len(places) > maxMarkers {
		return nil, false
	}
	var ticks []tick
	for _, v := range slices.Sorted(slices.Values(places)) {
		t := tick{v, n.write(v)}
		if !drawable(v) || len(ticks) > 0 && x.at(v)-x.at(ticks[len(ticks)-1].value) < tickStyle.width(t.text)+12 {
			return nil, false
		}
		ticks = append(ticks, t)
	}
	return ticks, true
}

// A run is an unbroken stretch of a line, with the edges of its band.
type run struct{ line, lows, highs []point }

func (p Lines) drawSeries(s *sheet, x, y scale, marked bool) {
	order := slices.DeleteFunc(indices(len(p.At)), func(i int) bool { return !drawable(p.At[i]) })
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p.At[a], p.At[b]) })
	runs := make([][]run, len(p.Series))
	for k, series := range p.Series {
		runs[k] = p.runs(series, order, x, y)
		for _, r := range runs[k] {
			s.band(r, look(k))
		}
	}
	for k := range runs {
		for _, r := range runs[k] {
			s.curve(r.line, look(k), marked || len(r.line) == 1)
		}
	}
}

func (p Lines) runs(series Series, order []int, x, y scale) []run {
	var runs []run
	broken := true
	for _, i := range order {
		e, ok := series.at(i)
		if ok {
			if broken {
				runs = append(runs, run{})
			}
			r, at := &runs[len(runs)-1], x.at(p.At[i])
			lo, hi := e.interval()
			r.line = append(r.line, point{at, y.at(e.Value)})
			r.lows, r.highs = append(r.lows, point{at, y.at(lo)}), append(r.highs, point{at, y.at(hi)})
		}
		broken = !ok
	}
	return runs
}

func (s *sheet) band(r run, l look) {
	switch {
	case slices.Equal(r.lows, r.highs):
	case len(r.line) == 1:
		s.whiskers(r.lows[0], r.highs[0], point{4, 0})
	default:
		back := thin(r.highs)
		slices.Reverse(back)
		s.fill(l.band(), slices.Concat(thin(r.lows), back)...)
	}
}

func (s *sheet) curve(points []point, l look, marked bool) {
	s.stroke(l.colour(), l.pen(), thin(points)...)
	if marked {
		for _, p := range points {
			l.mark(s, p)
		}
	}
}
