package analysis

import "tohit/scenarios"

// Rankings say which of some choices is best, for each variant. A score is wins plus half of the draws and stalemates.
type Rankings struct {
	Basis
	// Choices are the values of one setting. Group is the group that takes them, or empty for the default creature.
	Choices []scenarios.Setting
	Group   string
	// Against has the encounters that every choice meets. If it is empty, the choices fight one another.
	Against []Case
	Seed    uint64
	// Fights is how many were played in all, and Fewest and Most how many a cell of the grid had.
	Fights, Fewest, Most int64
	// Comparisons is how many the verdicts allow for.
	Comparisons int
	// Partial is true if the run was cancelled.
	Partial bool
	Results []Ranking
}

// A Ranking is how the choices fare in one variant. Its lists follow [Rankings.Choices], and its numbers index that.
type Ranking struct {
	Settings scenarios.Variant
	// Scores has each choice's score against each other choice, or in each encounter.
	Scores [][]Estimate
	// Overall is each one's mean score against the others, or its weighted mean over the encounters.
	Overall []Estimate
	// Ladder lists the choices, best first. Places has each one's place, from 1; those that the noise cannot part from
	// the best of them share one.
	Ladder, Places []int
	// Outclassed has, for each choice, the best that is clearly better overall, and against every opponent is not clearly
	// worse and is within [Leeway] or better. It is -1 if there is none, so that the choice may be worth taking.
	Outclassed []int
	// Circles has the plainest few sets of three in which each clearly beats the next, and the last the first.
	Circles [][3]int
	// Mix has each one's share of the equilibrium: the mix of choices that no single choice beats. Choices that the
	// noise cannot tell apart have equal shares. It is nil for choices that do not fight one another.
	Mix []float64
	// Change is Overall less that of the first variant, which has none.
	Change []Difference
}
