package chart

import "testing"

func TestDifferencesStandEitherSideOfZero(t *testing.T) {
	s := drawn(Intervals{Axis: Axis{"Change", Points}, Labels: []string{"up", "down", "none"}, Differences: true,
		Series: []Series{{Values: []Estimate{{0.2, 0.1, 0.3}, {-0.1, -0.1, -0.1}}}}})
	says(t, s, "+20.0", "(+10.0 to +30.0)", "−10.0", "–", "Change (percentage points)")
	dots := s.shapesOf(true)
	if len(dots) != 2 || !near(dots[0].points[0].x, s.find("+20").x) || !near(dots[1].points[0].x, s.find("−10").x) {
		t.Errorf("dots: %v", dots)
	}
	for _, sh := range s.shapes {
		if sh.colour == ink && near(sh.points[0].x, s.find("+10").x) && near(sh.points[1].x, s.find("+30").x) {
			return
		}
	}
	t.Error("no whisker from +10 to +30")
}

func TestHundredsOfRowsKeepTheBaselineAndTheExtremes(t *testing.T) {
	values := wave(500, 0, 0.01)
	values[200], values[300] = about(0.01, 0.01), about(0.99, 0.01)
	s := drawn(Intervals{Axis: Axis{Unit: Percent}, Labels: numbered("v%d", 500), Series: []Series{{Values: values}}})
	says(t, s, "v1", "v201", "v301", "Showing the first of 500 rows, then the lowest and highest of the rest: 25 in all.")
}

func TestNoiseGetsNoExtraDigits(t *testing.T) {
	says(t, drawn(Intervals{Axis: Axis{Unit: Points}, Labels: []string{"a"}, Differences: true,
		Series: []Series{{Values: []Estimate{{0.00202, -0.00181, 0.00586}}}}}), "+0.2", "(−0.2 to +0.6)")
}
