package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// An arm keeps a weapon's swings where a fight can find them in a few steps.
type arm struct {
	// swings is indexed by the target's stance and then by range. The last entry stands for all greater
	// ranges, so a swing that never changes has only one. It is unknown if the swing reads anything else.
	swings [][]luck.Cells
	*plan.Arm
}

// keptRanges is how many feet out anything is kept by range.
const keptRanges = 512

var unknownSwings = []luck.Cells{luck.Unknown}

func newArm(written *plan.Arm) arm {
	a := arm{make([][]luck.Cells, len(written.Against)), written}
	for stance, pairing := range written.Against {
		switch {
		case stance > 0 && pairing == written.Against[stance-1]:
			a.swings[stance] = a.swings[stance-1]
		case pairing != nil && pairing.Swing != nil && pairing.Swing.Fixed != nil:
			a.swings[stance] = []luck.Cells{pairing.Swing.Fixed.Cells}
		default:
			a.swings[stance] = unknownSwings
		}
	}
	return a
}

// swingAt does not branch. Feet are negative if an enemy has run past the fallen, and that too is the last entry.
func swingAt(byRange []luck.Cells, feet int) luck.Cells {
	last := len(byRange) - 1
	return byRange[last+(feet-last)&-bit(uint(feet) < uint(last))]
}

// swingTable is the table of c's swing at t, who has that stance. It needs no scene but the weapon.
func (f *Fight) swingTable(a *arm, c, t *creature, stance, number int) *plan.Table {
	pairing := a.Against[stance]
	if pairing.Swing.Fixed != nil {
		return pairing.Swing.Fixed
	}
	table := f.recallFor(pairing.Swing, c, t, number)
	if pairing.ByRange {
		a.keep(stance, c.back+t.back, table.Cells)
	}
	return table
}

func (a *arm) keep(stance, feet int, cells luck.Cells) {
	if feet < 0 || feet >= keptRanges {
		return
	}
	// The append never writes to unknownSwings, which has no room to spare.
	for len(a.swings[stance]) < feet+2 {
		a.swings[stance] = append(a.swings[stance], luck.Unknown)
	}
	a.swings[stance][feet] = cells
}

// resolve is the cell of c's swing at t, where the arm's own cells do not say.
func (f *Fight) resolve(a *arm, c, t *creature, number int, draw uint64) luck.Cell {
	table := f.swingTable(a, c, t, t.stance, number)
	if cell := table.Cells.At(draw); cell != luck.Mixed {
		return cell
	}
	return table.Cell(draw)
}
