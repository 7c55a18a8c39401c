package chart

import "testing"

func TestBarsOfTwoDice(t *testing.T) {
	p := drawn(Distribution{Series: []Outcomes{sumOfDice(2, 6)}})
	p.says(t, "2", "12", "2.8", "Chance")
	bars := coloured(p.fills, blue)
	if len(bars) != 11 || !near(bars[5].Size().Y, 6*bars[0].Size().Y) || !near(p.find(t, "16.7").X, p.find(t, "7").X) {
		t.Errorf("bars: %v", bars)
	}
}

func TestAtLeastSumsFromTheTop(t *testing.T) {
	p := drawn(Distribution{AtLeast: true, Series: []Outcomes{{Values: []float64{3, 1, 2}, P: []float64{0.2, 0.4, 0.4}}}})
	lines := coloured(p.strokes, blue)
	p.passes(t, lines[len(lines)-1].points,
		[2]string{"1", "100%"}, [2]string{"1", "60%"}, [2]string{"2", "60%"}, [2]string{"2", "20%"}, [2]string{"3", "20%"})
}

func TestFaintTailsAreTrimmedWithANote(t *testing.T) {
	// The mean is 3500 and the standard deviation 54; one in 10,000 lies 3.7 of those away.
	drawn(Distribution{Series: []Outcomes{sumOfDice(1000, 6)}}).
		says(t, "3300", "3700", "Outcomes beyond the ends of the axis come up less than once in 10,000")
}
