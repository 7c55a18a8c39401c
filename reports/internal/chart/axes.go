package chart

import (
	"math"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// newPlot has our text on its axes, and no lines or ticks yet.
func newPlot() *plot.Plot {
	p := plot.New()
	p.HideAxes()
	p.BackgroundColor, p.X.Padding, p.Y.Padding = nil, 4, 2
	p.X.Color, p.Y.Color, p.Y.Label.TextStyle = paper, paper, smallStyle
	p.X.Tick.Label, p.Y.Tick.Label = aligned(smallStyle, draw.XCenter, draw.YTop), aligned(smallStyle, draw.XRight, draw.YCenter)
	return p
}

func setAxis(a *plot.Axis, lo, hi float64, ticks []plot.Tick) {
	a.Min, a.Max, a.Tick.Marker = lo, hi, plot.ConstantTicks(ticks)
}

// roundTicks covers the span with ticks at 1, 2 or 5 times a power of ten, as close as their numbers can stand
// side by side in the given length. gonum's default is three ticks, such as 2, 7 and 12 for two dice.
func roundTicks(s span, u Unit, signed bool, length vg.Length) []plot.Tick {
	s = s.widened(u)
	least := (s.hi - s.lo) / 21
	if u == Number && !s.fractions {
		least = max(least, 1)
	}
	for power := math.Pow(10, math.Floor(math.Log10(least))); ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if step < least*(1-1e-9) {
				continue
			}
			var ticks []plot.Tick
			var width vg.Length
			n := showing(step, u, signed)
			for i := math.Floor(s.lo/step + 1e-6); i <= math.Ceil(s.hi/step-1e-6); i++ {
				ticks = append(ticks, plot.Tick{Value: i * step, Label: n.write(i * step)})
				width = max(width, smallStyle.Width(n.write(i*step)))
			}
			if step >= s.hi-s.lo || width+12 <= length*vg.Length(step/(s.hi-s.lo)) {
				return ticks
			}
		}
	}
}

// ticksWithin drops the ticks beyond the ends of an axis, for which gonum would still leave room.
func ticksWithin(ticks []plot.Tick, lo, hi float64) (within []plot.Tick) {
	for _, t := range ticks {
		if slack := (hi - lo) * 1e-9; t.Value >= lo-slack && t.Value <= hi+slack {
			within = append(within, t)
		}
	}
	return within
}

// nameTicks has a tick for each name, given its place and size along an axis. If they would collide, it has
// only some, well apart, and all is false.
func nameTicks(names []string, at func(int) float64, size func(string) float64) (ticks []plot.Tick, all bool) {
	spread := func(spacing float64) (ticks []plot.Tick, all bool) {
		all = true
		for i, name := range names {
			if last := len(ticks) - 1; last >= 0 && math.Abs(at(i)-ticks[last].Value) < spacing*(size(name)+size(ticks[last].Label))/2-1e-9 {
				all = all && name == ""
			} else if name != "" {
				ticks = append(ticks, plot.Tick{Value: at(i), Label: name})
			}
		}
		return ticks, all
	}
	if ticks, all = spread(1); all {
		return ticks, true
	}
	return spread(1.3)
}

// text is the axis's label, with its unit if the ticks cannot show that.
func (a Axis) text() string {
	switch {
	case a.Unit != Points || strings.Contains(a.Label, "points"):
		return a.Label
	case a.Label == "":
		return "Percentage points"
	}
	return a.Label + " (percentage points)"
}

func segment(st draw.LineStyle, x0, y0, x1, y1 float64) *plotter.Line {
	return &plotter.Line{XYs: plotter.XYs{{X: x0, Y: y0}, {X: x1, Y: y1}}, LineStyle: st}
}

func rectangle(x0, y0, x1, y1 float64) []plotter.XYs {
	return []plotter.XYs{{{X: x0, Y: y0}, {X: x1, Y: y0}, {X: x1, Y: y1}, {X: x0, Y: y1}}}
}

// label is text at a point of the data, moved by an offset. gonum shrinks the data to keep it on the page.
func label(text string, st draw.TextStyle, x, y float64, offset vg.Point) *plotter.Labels {
	return &plotter.Labels{XYs: plotter.XYs{{X: x, Y: y}}, Labels: []string{text}, TextStyle: []draw.TextStyle{st}, Offset: offset}
}
