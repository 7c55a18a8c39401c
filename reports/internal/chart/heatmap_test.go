package chart

import (
	"math"
	"testing"
)

func TestCellsAreNumberedAndColouredAboutZero(t *testing.T) {
	s := drawn(HeatMap{Rows: []string{"flail", "sword"}, Cols: []string{"one", "two", "three"}, Scale: Axis{Unit: Points}, Diverging: true,
		Cells: [][]float64{{-0.5, 0, 0.25}, {math.Inf(1)}}})
	says(t, s, "−50", "0", "+25", "–")
	if got, want := s.find("+25"), (point{s.find("three").x, s.find("flail").y}); !near(got.x, want.x) || !near(got.y, want.y) {
		t.Errorf("+25 is at %v, not %v", got, want)
	}
	for i, want := range append(ramp{diverging[0], diverging[2], diverging[3]}, blank, blank, blank) {
		if s.shapes[i].colour != want {
			t.Errorf("cell %d is %v, want %v", i, s.shapes[i].colour, want)
		}
	}
}

func TestChancesAreColouredFromNoneToAll(t *testing.T) {
	s := drawn(HeatMap{Rows: []string{"a"}, Cols: []string{"b", "c"}, Scale: Axis{Unit: Percent},
		Cells: [][]float64{{0.5, 0.25}}, Marked: [][]bool{{false, true}}})
	if s.shapes[0].colour != sequential[2] || s.shapes[1].colour != sequential[1] || s.shapes[2].pen.width == 0 {
		t.Errorf("want the middle colour, a paler one and its outline: %v", s.shapes[:3])
	}
}

func TestAHugeMapSaysWhatItLeavesOut(t *testing.T) {
	says(t, drawn(heat(numbered("%d", 100), numbered("%d", 300), Axis{Unit: Percent}, 0)),
		"Showing 50 of 100 rows, evenly spaced.", "Showing 60 of 300 columns, evenly spaced.",
		"There are too many columns to write each cell's number.")
}

func TestMapsOfOneThingShareTheirColours(t *testing.T) {
	needed := func(cells ...float64) Panel {
		return HeatMap{Rows: []string{"a"}, Cols: []string{"b", "c"}, Scale: Axis{Label: "Roll needed"}, Cells: [][]float64{cells}}
	}
	if s := layOut(Figure{Panels: []Panel{needed(7, 2), needed(7, 12)}}); s.shapes[0].colour != sequential[2] {
		t.Errorf("7 is halfway from 2 to 12, but is coloured %v", s.shapes[0].colour)
	}
}
