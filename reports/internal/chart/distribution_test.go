package chart

import "testing"

func TestBarsOfTwoDice(t *testing.T) {
	s := drawn(Distribution{Series: []Outcomes{sumOfDice(2, 6)}})
	says(t, s, "2", "12", "2.8%", "16.7%", "Chance")
	bars := s.shapesOf(true)
	height := func(i int) float64 { return bars[i].points[2].y - bars[i].points[0].y }
	if len(bars) != 11 || !near(height(5), 6*height(0)) || !near(s.find("16.7%").x, s.find("7").x) {
		t.Errorf("bars: %v", bars)
	}
}

func TestAtLeastSumsFromTheTop(t *testing.T) {
	s := drawn(Distribution{AtLeast: true, Series: []Outcomes{{Values: []float64{3, 1, 2}, P: []float64{0.2, 0.4, 0.4}}}})
	steps := s.shapesOf(false)[0].points
	for i, ticks := range [][2]string{{"1", "100%"}, {"2", "60%"}, {"3", "20%"}} {
		if p := steps[2*i+1]; !near(p.x, s.find(ticks[0]).x) || !near(p.y, s.find(ticks[1]).y) {
			t.Errorf("at least %s is not drawn at %s", ticks[0], ticks[1])
		}
	}
}

func TestFaintTailsAreTrimmedWithANote(t *testing.T) {
	s := drawn(Distribution{Series: []Outcomes{sumOfDice(1000, 6)}})
	// The mean is 3500 and the standard deviation 54; one in 10,000 lies 3.7 of those away.
	says(t, s, "3300", "3700", "Outcomes beyond the ends of the axis come up less than once in 10,000 on either side.")
}

func TestNamedOutcomesGetARowEach(t *testing.T) {
	says(t, drawn(Distribution{Names: []string{"miss", "hit"}, Series: []Outcomes{{Values: []float64{1}, P: []float64{1}}}}),
		"miss", "hit", "0.0%", "100.0%")
}
