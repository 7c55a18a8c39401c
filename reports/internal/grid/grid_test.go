package grid

import (
	"testing"

	"tohit/analysis"
)

func TestASampledChanceStaysAChance(t *testing.T) {
	g := New(analysis.Layout{Show: analysis.ShowHit, Chance: true}, analysis.Basis{})
	if got := g.ValueAt(analysis.Table{Cells: analysis.Cells{{1}}, Margins: analysis.Cells{{0.002}}}, analysis.Cell{}); got != "100% (99.8 to 100)" {
		t.Errorf("got %q", got)
	}
}
