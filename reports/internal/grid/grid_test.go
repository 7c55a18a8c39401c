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

func TestATermIsShownByItsLabel(t *testing.T) {
	if got := New(analysis.Layout{Show: "far"}, analysis.Basis{Labels: map[string]string{"far": "range modifier"}}).Quantity(); got != "average range modifier" {
		t.Errorf("got %q", got)
	}
}
