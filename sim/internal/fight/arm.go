package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// An arm keeps a weapon's swings where a fight can find them in a few steps.
type arm struct {
	// swings is indexed by the target's stance and then by range. The last entry stands for all greater
	// ranges, so a swing that never changes has only one. It is unknown if the swing reads anything else.
	swings [][]luck.Cells
	// numbered has the like for each of a round's first swings, if it matters which it is.
	numbered [][][]luck.Cells
	*plan.Arm
}

// keptRanges is how many feet out anything is kept by range, and keptSwings for how many of a round's swings.
const keptRanges, keptSwings = 512, 12

var unknownSwings = []luck.Cells{luck.Unknown}

func newArm(written *plan.Arm) arm {
	a := arm{swings: make([][]luck.Cells, len(written.Against)), Arm: written}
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

// swingsFor is swings for the swing with that number, and reports whether more can be kept in it.
func (a *arm) swingsFor(number int) (swings [][]luck.Cells, keeps bool) {
	if !a.BySwing || number > keptSwings {
		return a.swings, !a.BySwing
	}
	for len(a.numbered) <= number {
		a.numbered = append(a.numbered, slices.Clone(a.swings))
	}
	return a.numbered[number], true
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
		a.keep(stance, number, c.back+t.back, table.Cells)
	}
	return table
}

func (a *arm) keep(stance, number, feet int, cells luck.Cells) {
	swings, keeps := a.swingsFor(number)
	if !keeps || feet < 0 || feet >= keptRanges {
		return
	}
	// The append never writes to unknownSwings, which has no room to spare.
	for len(swings[stance]) < feet+2 {
		swings[stance] = append(swings[stance], luck.Unknown)
	}
	swings[stance][feet] = cells
}

// resolve is the cell of c's swing at t, where the arm's own cells do not say.
func (f *Fight) resolve(a *arm, c, t *creature, number int, draw uint64) luck.Cell {
	table := f.swingTable(a, c, t, t.stance, number)
	if cell := table.Cells.At(draw); cell != luck.Mixed {
		return cell
	}
	return table.Cell(draw)
}
