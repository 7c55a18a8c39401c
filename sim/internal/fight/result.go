package fight

import "tohit/sim/internal/plan"

// An Outcome is the index of the side that won, or one of these.
type Outcome int

// The outcomes other than a win.
const (
	Draw Outcome = 2 + iota
	Stalemate
)

// A Result is how the last fight went. It is overwritten by the next.
type Result struct {
	Outcome Outcome
	Rounds  int
	// Cleared is how many encounters the first side won.
	Cleared int
	// Groups and Weapons are indexed by Group.Index and Arm.Tally.
	Groups   []GroupResult
	Weapons  []WeaponResult
	Measures []*plan.Stored
}

// A GroupResult is what became of a group.
type GroupResult struct {
	Size int
	// Heads counts the members that have left, by [plan.Headcount].
	Heads     [plan.CountAll]int
	Disrupted int
	// StruckFirst is 1 or 0.
	StruckFirst int
}

// A WeaponResult is what one group did with one weapon.
type WeaponResult struct{ Swings, Hits, Damage int }

func (w *WeaponResult) add(hit, damage int) {
	w.Swings++
	w.Hits += hit
	w.Damage += damage
}

func (r *GroupResult) count(which plan.Headcount) int {
	switch which {
	case plan.CountAll:
		return r.Size
	case plan.CountStanding:
		return r.Size - r.Heads[plan.CountDown] - r.Heads[plan.CountFled] - r.Heads[plan.CountOut]
	}
	return r.Heads[which]
}
