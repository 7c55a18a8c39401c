package chart

import (
	"math"
	"slices"
	"testing"
)

func TestLinesRunInOrderAndBreakAtGaps(t *testing.T) {
	s := drawn(Lines{Y: Axis{Unit: Percent}, At: []float64{9, 1, 3, 5, 7},
		Series: []Series{{Values: []Estimate{{Value: 1}, {Value: 0}, {Value: 0.2}, {Value: math.NaN()}, {Value: 0.8}}}}})
	at := func(x, y string) point { return point{s.find(x).x, s.find(y).y} }
	same := func(a, b point) bool { return near(a.x, b.x) && near(a.y, b.y) }
	lines := s.shapesOf(false)
	if len(lines) != 2 || !slices.EqualFunc(lines[0].points, []point{at("1", "0%"), at("3", "20%")}, same) ||
		!slices.EqualFunc(lines[1].points, []point{at("7", "80%"), at("9", "100%")}, same) {
		t.Errorf("lines: %v", lines)
	}
}

func TestABandCoversTheIntervals(t *testing.T) {
	s := drawn(Lines{Y: Axis{Unit: Percent}, Names: []string{"a", "b"},
		Series: []Series{{Values: []Estimate{{0.2, 0, 0.4}, {0.8, 0.6, 1}}}}})
	band := s.shapes[slices.IndexFunc(s.shapes, func(sh shape) bool { return sh.colour == look(0).band() })]
	for i, tick := range []string{"0%", "60%", "100%", "40%"} {
		if !near(band.points[i].y, s.find(tick).y) {
			t.Errorf("corner %d is not at %s", i, tick)
		}
	}
}

func TestLegendIsAboveThePlot(t *testing.T) {
	s := drawn(Lines{Y: Axis{Unit: Percent}, At: counting(10, 1), Series: waves("line %d", 100, 10, 0.01)})
	says(t, s, "line 1", "line 100", "Showing 12 of 100 lines, evenly spaced.")
	if s.find("line 100").y+plainStyle.size > s.find("100%").y {
		t.Error("the legend reaches into the plot")
	}
}
