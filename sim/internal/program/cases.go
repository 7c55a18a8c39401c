package program

import (
	"slices"
	"sync/atomic"

	"tohit/sim/formula"
)

// RangesKept bounds the ranges for which anything is remembered.
const RangesKept = 256

// Cases keep the tables of a formula that depends only on the range, or only on one comparison of a creature's hit
// points, such as hp * 2 <= max_hp. They are quicker to find there than by a hash.
type Cases struct {
	// tables is by the range, or by 1 more than the threshold's sign. It is nil for any other formula.
	tables []atomic.Pointer[Table]
	// Threshold is nil unless it goes by that. It is on the hit points and the most hit points of Whose.
	Threshold *formula.Threshold
	Whose     Who
}

// findCases is for a formula whose table is made from those bound formulas.
func (f *Formula) findCases(from ...*formula.Bound) {
	if len(f.Vars) == 0 {
		return
	}
	if len(f.Vars) == 1 && f.Reads(Range) {
		f.tables = make([]atomic.Pointer[Table], RangesKept)
		return
	}
	who := f.Vars[0].Who
	hp, most := Var{What: HP, Who: who}, Var{What: MaxHP, Who: who}
	if who > Target || slices.ContainsFunc(f.Vars, func(v Var) bool { return v != hp && v != most }) {
		return
	}
	if found := formula.Thresholds(hp.ID(), most.ID(), from...); len(found) == 1 {
		f.Cases = Cases{make([]atomic.Pointer[Table], 3), &found[0], who}
	}
}

// At is the table for a case, or nil if it has to be found.
func (c *Cases) At(i int) *Table {
	if uint(i) < uint(len(c.tables)) {
		return c.tables[i].Load()
	}
	return nil
}

// Keep has At give a table that has been found, if it can.
func (c *Cases) Keep(i int, t *Table) {
	if uint(i) < uint(len(c.tables)) {
		c.tables[i].Store(t)
	}
}
