package analysis

import (
	"tohit/scenarios"
	"tohit/sim"
)

// A Comparison is what many fights of each variant came to.
type Comparison struct {
	Basis
	Seed uint64
	// Fights is how many each variant played.
	Fights int64
	// Exact is true if the numbers were worked out, so that no fights were played and no interval has any width.
	Exact bool
	// Partial is true if the run is unfinished: it was cancelled, or this is an interim result.
	Partial bool
	// Precision is the half-width that was asked for, or 0. Reached is then the widest among win rates and their differences.
	Precision, Reached float64
	// Outcomes has one entry for each variant. The first is the baseline.
	Outcomes []Outcome
	// Effects, with two or more varied keys, has each key's effect at every level of the others, key by key.
	Effects []Effect
	// MainEffects has each key's effect averaged over the levels of the others.
	MainEffects []Effect
	// Interactions says, for each pair of keys, how much one changes the effect of the other.
	Interactions []Interaction
	// Comparisons is how many the verdicts allow for, by Bonferroni's rule.
	Comparisons int
}

// An Outcome is what the fights of one variant came to.
type Outcome struct {
	Settings        scenarios.Variant
	Sides           [2]string
	Win             [2]Estimate
	Draw, Stalemate Estimate
	Rounds          Estimate
	// Lengths has the share of fights of each length: Lengths[3] lasted three rounds.
	Lengths []Estimate
	// Measures has the file's measures; Encounters has how often the first side cleared each, in order.
	Measures, Encounters []Measure
	Groups               []Group
	// Diff is this variant less the baseline. The baseline has none.
	Diff *Change
}

// A Measure is the mean of a designer's own formula, or the rate of clearing an encounter.
type Measure struct {
	Name string
	// Rate is true if the number is a share of fights.
	Rate bool
	Estimate
}

// A Group is what one group did and suffered.
type Group struct {
	Name string
	// Side indexes [Outcome.Sides].
	Side int
	// Statistics follows [sim.Statistics]. One is nil where it has no meaning, as a hit rate without swings.
	Statistics []*Estimate
	Weapons    []WeaponUse
	Conditions []Condition
}

// A Condition has the share of fights in which it was ever set on any member of a group.
type Condition struct {
	Name string
	Estimate
}

// Statistic is the one of [sim.Statistics] with that name.
func (g Group) Statistic(name string) *Estimate { return g.Statistics[sim.StatisticIndex(name)] }

// A WeaponUse is how much a group used one weapon.
type WeaponUse struct {
	Name        string
	Disruptable bool
	// Used is the share of fights in which it was swung at all.
	Used   Estimate
	Swings Estimate
}

// A Change is how the numbers of a fight differ between variants.
type Change struct {
	Win    [2]Difference
	Rounds Difference
	// Measures and Encounters have those that all the variants concerned have.
	Measures, Encounters []MeasureChange
}

// A MeasureChange is the difference in one [Measure].
type MeasureChange struct {
	Name string
	Rate bool
	Difference
}

// A Step is a move of one varied key from its first value to another.
type Step struct{ Key, From, To string }

// An Effect is what a step changes.
type Effect struct {
	Step
	// At has the values of the other keys. A main effect has none.
	At scenarios.Variant
	Change
}

// An Interaction is the effect of step A after step B, less its effect before, averaged over any other keys.
type Interaction struct {
	A, B Step
	Change
}
