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
	// kept is by the range, or by 1 more than the threshold's sign. It is nil for any other formula.
	kept []keptCase
	// ByHP is true if they go by Threshold, which is on the hit points and the most hit points of Whose.
	ByHP      bool
	Whose     Who
	Threshold formula.Threshold
}

type keptCase struct {
	table atomic.Pointer[Table]
	// certain is 1 more than the N of a table of one row, and otherwise 0.
	certain atomic.Int64
}

// findCases is for a formula whose table is made from those bound formulas.
func (f *Formula) findCases(from ...*formula.Bound) {
	if len(f.Vars) == 0 {
		return
	}
	if len(f.Vars) == 1 && f.Reads(Range) {
		f.kept = make([]keptCase, RangesKept)
		return
	}
	who := f.Vars[0].Who
	hp, most := Var{What: HP, Who: who}, Var{What: MaxHP, Who: who}
	if who > Target || slices.ContainsFunc(f.Vars, func(v Var) bool { return v != hp && v != most }) {
		return
	}
	if found := formula.Thresholds(hp.ID(), most.ID(), from...); len(found) == 1 {
		f.Cases = Cases{make([]keptCase, 3), true, who, found[0]}
	}
}

// At is the table for a case, or nil if it has to be found.
func (c *Cases) At(i int) *Table {
	if uint(i) < uint(len(c.kept)) {
		return c.kept[i].table.Load()
	}
	return nil
}

// CertainAt is the N of a case that is known to have only one. It is negative for any other, and may be for that too.
func (c *Cases) CertainAt(i int) int {
	if uint(i) < uint(len(c.kept)) {
		return int(c.kept[i].certain.Load()) - 1
	}
	return -1
}

// Keep has At give a table that has been found, if it can.
func (c *Cases) Keep(i int, t *Table) {
	if uint(i) >= uint(len(c.kept)) {
		return
	}
	if c.kept[i].table.Store(t); len(t.Rows) == 1 {
		c.kept[i].certain.Store(int64(t.Rows[0].N) + 1)
	}
}
