package chart

import (
	"fmt"
	"slices"
	"testing"
)

func TestDifferencesStandEitherSideOfZero(t *testing.T) {
	p := drawn(Intervals{Axis: Axis{Label: "Change", Unit: Points}, Labels: []string{"up", "down", "none"}, Differences: true,
		Series: []Series{{Values: []Estimate{{0.2, 0.1, 0.3}, {-0.1, -0.1, -0.1}}}}})
	p.says(t, "+20.0", "(+10.0 to +30.0)", "−10.0", "–", "Change (percentage points)")
	up, down := coloured(p.fills, blue), coloured(p.fills, orange)
	if len(up) != 1 || len(down) != 1 || !near(up[0].Min.X, p.find(t, "+20").X) || !near(down[0].Min.X, p.find(t, "−10").X) {
		t.Errorf("dots: %v and %v", up, down)
	}
	if whisker := coloured(p.strokes, ink)[0]; !near(whisker.Min.X, p.find(t, "+10").X) || !near(whisker.Max.X, p.find(t, "+30").X) {
		t.Errorf("the whisker is at %v", whisker.Rectangle)
	}
}

func TestOrangeMeansWorse(t *testing.T) {
	for better, want := range map[Direction][]float64{Higher: {-1}, Lower: {1}, Neither: nil} {
		var got []float64
		for _, change := range []float64{-1, 1} {
			bars := Intervals{Axis: Axis{Better: better}, Labels: []string{"a"}, Differences: true, Series: []Series{{Values: []Estimate{{Value: change}}}}}
			dot := len(coloured(drawn(bars).fills, orange)) > 0
			if cell := bars.asMap().colourScale(nil).at(change) == orangeToBlue[0]; cell != dot {
				t.Errorf("direction %d: a dot and a cell of %g disagree", better, change)
			}
			if dot {
				got = append(got, change)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("direction %d: %v is orange", better, got)
		}
	}
}

func TestEveryRowIsDrawn(t *testing.T) {
	for rows, named := range map[int]int{18: 18, 60: 60, 500: 50} {
		p := drawn(Intervals{Axis: Axis{Unit: Percent}, Labels: numbered("variant %d", rows), Series: waves("%d", 1, rows, 0.01)})
		if bars := len(coloured(p.fills, blue)); bars != rows || p.height > figureRoom+120 {
			t.Errorf("%d rows have %d bars in a height of %.0f", rows, bars, p.height)
		}
		if named == rows {
			p.says(t, numbered("variant %d", rows)...)
		} else {
			p.says(t, fmt.Sprintf("All %d rows are drawn, and %d of them are named.", rows, named))
		}
	}
}

func TestASingleChanceIsShownOutOfAHundred(t *testing.T) {
	p := drawnFigure(gallery()["chance"])
	bar := coloured(p.fills, blue)[0]
	if !near(bar.Size().X, 0.15*(p.find(t, "100%").X-p.find(t, "0%").X)) {
		t.Errorf("the bar is at %v", bar.Rectangle)
	}
}

func TestNoiseGetsNoExtraDigits(t *testing.T) {
	drawn(Intervals{Axis: Axis{Unit: Points}, Labels: []string{"a"}, Differences: true,
		Series: []Series{{Values: []Estimate{{0.00202, -0.00181, 0.00586}}}}}).says(t, "+0.2", "(−0.2 to +0.6)")
}

func TestALadderPutsTheBestFirst(t *testing.T) {
	p := drawn(Ladder{Axis: Axis{Unit: Percent}, Labels: []string{"club", "axe", "mace"}, Even: 0.5, Places: []int{3, 1, 1},
		Series: []Series{{Values: []Estimate{{Value: 0.3}, {Value: 0.59}, {Value: 0.61}}}}})
	mace, axe, club := p.find(t, "=1. mace").Y, p.find(t, "=1. axe").Y, p.find(t, "3. club").Y
	if worse := coloured(p.fills, orange); mace <= axe || axe <= club || len(worse) != 1 || !near(worse[0].Min.Y, club) || !near(p.find(t, "30.0%").Y, club) {
		t.Errorf("rows at %v, %v and %v; orange at %v", mace, axe, club, worse)
	}
}

func TestATornadoShowsWhereAnAnswerTurns(t *testing.T) {
	p := drawnFigure(Figure{Panels: gallery()["unsure"].Panels[:1]})
	// The distance's lowest answer lies in the middle of its range.
	p.says(t, "−55.0 to +14.0", "−15.0 to −7.0", "80")
	worse, better, zero := coloured(p.fills, orange)[0], coloured(p.fills, blue)[0], p.find(t, "0").X
	if !near(worse.Max.X, zero) || !near(better.Min.X, zero) || !near(worse.Size().X/55, better.Size().X/14) {
		t.Errorf("the bar's parts are at %v and %v", worse.Rectangle, better.Rectangle)
	}
	if p.find(t, "the flail's bonus").Y < p.find(t, "the starting distance").Y || p.find(t, "3").X > zero || p.find(t, "7").X < zero {
		t.Error("the widest bar should be on top, from 3 to 7")
	}
}

func TestAMissedTargetLiesOutsideItsBand(t *testing.T) {
	p := drawnFigure(Figure{Panels: gallery()["unsure"].Panels[1:]})
	p.says(t, "fair (45% to 55%)", "brisk (at most 5)")
	bands, met, missed := coloured(p.fills, pale(blue)), coloured(p.fills, blue)[0], coloured(p.fills, orange)[0]
	if !near(met.Min.X, bands[0].Min.X+0.7*bands[0].Size().X) || missed.Min.X <= bands[1].Max.X {
		t.Errorf("bands %v, dots at %v and %v", bands, met.Min, missed.Min)
	}
}
