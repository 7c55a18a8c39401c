package chart

import (
	"cmp"
	"image/color"
	"slices"

	"gonum.org/v1/plot/plotter"
)

// A colourScale is the colours of a heat map, from its lowest value to its highest.
type colourScale struct {
	span
	ramp     ramp
	notation notation
}

// colourScale is shared by the maps of a figure that show the same thing, so that they can be compared.
func (p HeatMap) colourScale(panels []Panel) colourScale {
	s := colourScale{ramp: paleToBlue}
	for _, panel := range append([]Panel{p}, panels...) {
		if other, ok := panel.(HeatMap); ok && other.Scale == p.Scale && other.Diverging == p.Diverging {
			s.add(slices.Concat(other.Cells...)...)
		}
	}
	digits := 3
	if p.Scale.Unit != Number && s.hi-s.lo > 0.1 {
		digits = 2
	}
	s.notation = s.span.notation(p.Scale.Unit, digits, p.Diverging && p.Even == 0)
	switch {
	case p.Diverging:
		reach := cmp.Or(max(s.hi-p.Even, p.Even-s.lo), 1/p.Scale.Unit.factor())
		s.add(p.Even-reach, p.Even+reach)
		if s.ramp = orangeToBlue; p.Scale.Better == Neither {
			s.ramp = purpleToBlue
		}
	case p.Scale.Unit == Percent && s.hi > 0.3:
		s.add(0, 1)
	}
	if s.span = s.widened(p.Scale.Unit); p.Scale.Better == Lower {
		s.ramp = slices.Clone(s.ramp)
		slices.Reverse(s.ramp)
	}
	return s
}

func (s colourScale) at(v float64) color.NRGBA {
	if !drawable(v) {
		return blank
	}
	return s.ramp.at((v - s.lo) / (s.hi - s.lo))
}

func (s colourScale) heatMap(cols, rows int, value func(c, r int) float64) *plotter.HeatMap {
	return &plotter.HeatMap{
		GridXYZ: cells{cols, rows, value}, Palette: s.ramp, Min: s.lo, Max: s.hi, NaN: blank, Underflow: s.at(s.lo), Overflow: s.at(s.hi),
	}
}

// cells is a grid for gonum, with a cell at each pair of whole numbers.
type cells struct {
	cols, rows int
	value      func(c, r int) float64
}

func (g cells) Dims() (c, r int)   { return g.cols, g.rows }
func (g cells) X(c int) float64    { return float64(c) }
func (g cells) Y(r int) float64    { return float64(r) }
func (g cells) Z(c, r int) float64 { return g.value(c, r) }

// drawKey shows what the colours mean. It is a heat map of one row, since gonum's ColorBar is an image that PDF cannot hold.
func (s colourScale) drawKey(pg *page, axis Axis) {
	const steps, inset = 25, 6
	step := (s.hi - s.lo) / (steps - 1)
	ticks := ticksWithin(roundTicks(s.span, axis.Unit, s.notation.signed, 260), s.lo, s.hi)
	for i := range ticks {
		ticks[i].Value = (ticks[i].Value - s.lo) / step
	}
	p := newPlot()
	setAxis(&p.X, -inset, steps-1+inset, ticks)
	p.Add(s.heatMap(steps, 1, func(c, _ int) float64 { return s.lo + float64(c)*step }))
	pg.plot(p, 11, axis.text())
}
