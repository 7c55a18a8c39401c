package analysis

import (
	"math"
	"slices"
)

// bestWeapons finds the best weapons against each value of the other axis. A sampled cell ties with any
// that its interval meets.
func bestWeapons(l Layout, t Table) (best, marked [][]bool, never []string) {
	weapons, others, byRow := l.Rows, l.Cols, l.RowKey == weaponKey
	if !byRow {
		weapons, others = others, weapons
	}
	if readers[l.Show] == nil || l.Rolling == RollEither || len(weapons) < 2 || !byRow && l.ColKey != weaponKey {
		return nil, nil, nil
	}
	best = slices.Collect(slices.Chunk(make([]bool, len(l.Rows)*len(l.Cols)), len(l.Cols)))
	marked = slices.Collect(slices.Chunk(make([]bool, len(l.Rows)*len(l.Cols)), len(l.Cols)))
	unbeaten := make([]bool, len(weapons))
	for other := range others {
		cell := func(weapon int) (row, col int) {
			if byRow {
				return weapon, other
			}
			return other, weapon
		}
		// The best is at least as good as top.
		top := math.Inf(-1)
		for w := range weapons {
			row, col := cell(w)
			top = max(top, merit(l, t.Cells[row][col])-t.Margin(row, col))
		}
		var tied []int
		for w := range weapons {
			row, col := cell(w)
			if most := merit(l, t.Cells[row][col]) + t.Margin(row, col); finite(most) && (most >= top || level(most, top)) {
				tied, unbeaten[w] = append(tied, w), true
			}
		}
		for _, w := range tied {
			row, col := cell(w)
			best[row][col], marked[row][col] = true, len(tied) < len(weapons)
		}
	}
	for w, name := range weapons {
		if !unbeaten[w] {
			never = append(never, name)
		}
	}
	return best, marked, never
}

// merit is higher for a better weapon, and -Inf for one that does nothing.
func merit(l Layout, cell float64) float64 {
	switch {
	case !finite(cell) || cell == 0 && l.Show != ShowNeeded:
		return math.Inf(-1)
	case l.LowerIsBetter():
		return -cell
	}
	return cell
}
