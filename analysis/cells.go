package analysis

import (
	"cmp"
	"slices"

	"tohit/scenarios"
)

// A Show is what the cells of a table hold: one of the constants, or else a formula, whose mean is taken.
type Show string

// The built-in things to show.
const (
	ShowHit          Show = "hit"
	ShowDamage       Show = "damage"
	ShowRoundDamage  Show = "round-damage"
	ShowRoundsToKill Show = "rounds-to-kill"
	ShowNeeded       Show = "needed"
)

// A Layout says what a table's cells are.
type Layout struct {
	Show Show
	// Chance is true if the cells are probabilities.
	Chance bool
	// Rolling says which rolls hit, in a table of the roll needed.
	Rolling Rolling
	// RowKey and ColKey are the keys of the two axes, such as "weapon" and "defender.ac"; Rows and Cols are their values.
	RowKey, ColKey string
	Rows, Cols     []string
	// Attacker, Defender, Weapon and Range name what all cells share. One that differs between cells is empty,
	// as is a range that nobody set.
	Attacker, Defender, Weapon, Range string
}

// Cells are a list of rows. A cell is +Inf for a kill that never comes and NaN where no roll hits or the weapon cannot be used;
// a difference that involves such a cell is NaN.
type Cells [][]float64

// A Cell is one place in a table.
type Cell struct {
	Row, Col int
	Value    float64
}

// Tables are one table for each variant.
type Tables struct {
	Basis
	Layout
	Tables []Table
	// Beside has the tables of any further things to show, over the same axes and variants.
	Beside []*Tables
	// Swings is how many were simulated for each cell, or 0. Seed is that of all that is sampled.
	Swings int64
	Seed   uint64
}

// A Table is the cells of one variant.
type Table struct {
	Settings scenarios.Variant
	Cells    Cells
	// Margins is nil if every cell is exact. Otherwise it has the half-width of each cell's 95% interval, or 0.
	Margins Cells
	// Unusable has the cells in which the weapon cannot be used, row by row.
	Unusable []Unusable
	// Simulated has the simulator's estimate of each cell, if that was asked for.
	Simulated [][]Estimate
	// Best marks the best weapon, ties and all, against each value of the other axis. It is nil unless one axis has
	// several weapons and the cells are of a built-in kind. NeverBest names the weapons that have no mark.
	Best      [][]bool
	NeverBest []string
	// Marked is Best, less where all the weapons are equal.
	Marked [][]bool
	// Diff is this table less the first, and Largest its few largest cells by size, none of them 0.
	// The first table has neither.
	Diff    Cells
	Largest []Cell
}

// A Rolling says whether high or low rolls hit.
type Rolling int

// RollEither is of a table whose cells disagree.
const (
	RollOver Rolling = iota
	RollUnder
	RollEither
)

// LowerIsBetter reports whether a lower cell favours the attacker.
func (l Layout) LowerIsBetter() bool {
	return l.Show == ShowRoundsToKill || l.Show == ShowNeeded && l.Rolling == RollOver
}

// An Unusable is a cell in which the weapon cannot be used. Why follows the weapon's name in a sentence.
type Unusable struct {
	Row, Col    int
	Weapon, Why string
}

// Why is that of a cell in which the weapon cannot be used, or else empty.
func (t Table) Why(row, col int) string {
	i, found := slices.BinarySearchFunc(t.Unusable, 0, func(u Unusable, _ int) int { return cmp.Or(u.Row-row, u.Col-col) })
	if !found {
		return ""
	}
	return t.Unusable[i].Why
}

// Margin is 0 for an exact cell.
func (t Table) Margin(row, col int) float64 {
	if t.Margins == nil {
		return 0
	}
	return t.Margins[row][col]
}

// Estimate is a cell with its interval.
func (t Table) Estimate(row, col int) Estimate {
	v, margin := t.Cells[row][col], t.Margin(row, col)
	return Estimate{Value: v, Lo: v - margin, Hi: v + margin}
}

// Sampled reports whether any number rests on the seed.
func (t *Tables) Sampled() bool {
	return t.Swings > 0 || slices.ContainsFunc(t.Beside, (*Tables).Sampled) ||
		slices.ContainsFunc(t.Tables, func(one Table) bool { return one.Margins != nil })
}
