package chart

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"
)

// passes fails unless the points are, in order, at the ticks with those pairs of texts.
func (p *picture) passes(t *testing.T, points []vg.Point, ticks ...[2]string) {
	t.Helper()
	if !slices.EqualFunc(points, ticks, func(at vg.Point, tick [2]string) bool {
		return near(at.X, p.find(t, tick[0]).X) && near(at.Y, p.find(t, tick[1]).Y)
	}) {
		t.Errorf("%v is not %v", points, ticks)
	}
}

func TestLinesRunInOrderAndBreakAtGaps(t *testing.T) {
	p := drawn(Lines{Y: Axis{Unit: Percent}, At: []float64{9, 1, 3, 5, 7},
		Series: []Series{{Values: []Estimate{{Value: 1}, {Value: 0}, {Value: 0.2}, {Value: math.NaN()}, {Value: 0.8}}}}})
	lines := coloured(p.strokes, blue)
	p.passes(t, lines[0].points, [2]string{"1", "0%"}, [2]string{"3", "20%"})
	p.passes(t, lines[1].points, [2]string{"7", "80%"}, [2]string{"9", "100%"})
}

func TestABandCoversTheIntervals(t *testing.T) {
	p := drawn(Lines{Y: Axis{Unit: Percent}, At: []float64{1, 2}, Series: []Series{{Values: []Estimate{{0.2, 0, 0.4}, {0.8, 0.6, 1}}}}})
	p.passes(t, coloured(p.fills, pale(blue))[0].points, [2]string{"1", "0%"}, [2]string{"2", "60%"}, [2]string{"2", "100%"}, [2]string{"1", "40%"})
}

func TestEveryLineIsNamed(t *testing.T) {
	for _, lines := range []int{len(hues), 40} {
		drawn(Lines{Y: Axis{Unit: Percent}, At: counting(10, 1), Series: waves("line %d", lines, 10, 0.01)}).says(t, numbered("line %d", lines)...)
	}
}
