package chart

import (
	"slices"
	"testing"
)

func TestThinKeepsSpikes(t *testing.T) {
	points := make([]point, 100_000)
	for i := range points {
		points[i] = point{float64(i) / 200, 50}
	}
	points[777].y, points[778].y = 99, 1
	kept := thin(points)
	if len(kept) > 1000 || !slices.Contains(kept, points[777]) || !slices.Contains(kept, points[778]) {
		t.Errorf("%d points kept", len(kept))
	}
}
