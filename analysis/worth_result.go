package analysis

import "tohit/scenarios"

// Worths say what some changes gain the first side, for each variant.
type Worths struct {
	Basis
	// Side is the first side, and In the path in which changes are priced, or empty.
	Side, In string
	Seed     uint64
	// Fights is how many each change played, and Played how many there were in all.
	Fights, Played int64
	// Comparisons is how many the verdicts allow for.
	Comparisons int
	// Every is true if no changes were named, so that every number was tried.
	Every bool
	// Partial is true if the run was cancelled. Some prices may then be missing.
	Partial bool
	Results []Valuation
}

// A Valuation is what the changes are worth in one variant.
type Valuation struct {
	Settings scenarios.Variant
	// Win is the first side's win rate before any change.
	Win     Estimate
	Changes []Priced
}

// Priced is what one change is worth.
type Priced struct {
	// Name is the change as it was given. It adds Amount to Key, or if Amount is 0, sets Key to Value.
	Name, Key, Value string
	Amount           float64
	// Win is the difference that it makes to the first side's win rate. Idle is true if it changed no fight at all.
	Win  Difference
	Idle bool
	// Like is the Name of another change that played just the same, if that is the one to tell.
	Like string
	// In is the amount of [Worths.In] that gains as much, or nil if none does. A bound that no amount reaches is infinite.
	In *Estimate
}
