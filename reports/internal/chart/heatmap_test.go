package chart

import (
	"image/color"
	"math"
	"testing"
)

func TestCellsAreNumberedAndColouredAboutZero(t *testing.T) {
	p := drawn(HeatMap{Rows: []string{"flail", "sword"}, Cols: []string{"one", "two", "three"}, Scale: Axis{Unit: Points}, Diverging: true,
		Cells: [][]float64{{-0.5, 0, 0.25}, {math.Inf(1)}}})
	if at := p.find(t, "+25"); !near(at.X, p.find(t, "three").X) || !near(at.Y, p.find(t, "flail").Y) {
		t.Errorf("+25 is at %v", at)
	}
	for text, want := range map[string]color.NRGBA{"−50": orangeToBlue[0], "0": orangeToBlue[2], "+25": orangeToBlue[3], "–": blank} {
		if got := p.colourUnder(t, text); got != want {
			t.Errorf("%s is on %v, want %v", text, got, want)
		}
	}
}

func TestDuelsAreColouredAboutEven(t *testing.T) {
	p := drawn(HeatMap{Rows: []string{"a"}, Cols: []string{"b", "c"}, Scale: Axis{Unit: Percent}, Diverging: true, Even: 0.5, Cells: [][]float64{{0.5, 0.21}}})
	if p.colourUnder(t, "50%") != orangeToBlue[2] || p.colourUnder(t, "21%") != orangeToBlue[0] {
		t.Error("want white for an even duel, and orange for a lost one")
	}
}

func TestMapsOfOneThingShareTheirColours(t *testing.T) {
	needed := func(cells ...float64) Panel {
		return HeatMap{Rows: []string{"a"}, Cols: []string{"b", "c"}, Scale: Axis{Label: "Roll needed"}, Cells: [][]float64{cells}}
	}
	if got := drawn(needed(7, 2), needed(7, 12)).colourUnder(t, "7"); got != paleToBlue[2] {
		t.Errorf("7 is halfway from 2 to 12, but is coloured %v", got)
	}
}

func TestAWideMapIsCutIntoPartsToKeepItsNumbers(t *testing.T) {
	cells := counting(20, 101)
	p := drawn(HeatMap{Rows: numbered("weapon %d", 20), Cols: numbered("c%d", 20), Cells: [][]float64{cells}})
	for c, name := range numbered("c%d", 20) {
		if !near(p.find(t, short(cells[c], Number)).X, p.find(t, name).X) {
			t.Errorf("%g is not over %s", cells[c], name)
		}
	}
}

func TestAHugeMapAveragesNeighbours(t *testing.T) {
	small, averaged := HeatMap{Rows: []string{"a"}, Cols: numbered("%d", 200), Cells: [][]float64{counting(199, 1)}}.averaged()
	if row := small.Cells[0]; !averaged || len(row) != 100 || row[0] != 1.5 || row[99] != 199 {
		t.Errorf("cells: %v", row)
	}
}

func TestJoinedMapsKeepWhatDiffers(t *testing.T) {
	var maps []Panel
	for i, title := range numbered("Change from the matrix to bonus %d", 5) {
		maps = append(maps, HeatMap{Title: title, Rows: []string{"axe", "flail"}, Cols: []string{"plate"}, Cells: [][]float64{{0}, {float64(10 + i)}}, Diverging: true})
	}
	p := drawn(maps...)
	p.says(t, "Change from the matrix to bonus…", "Only the rows that change are shown.")
	if !near(p.find(t, "… 4: flail").Y, p.find(t, "+13").Y) {
		t.Error("+13 is not in the fourth map's row")
	}
}
