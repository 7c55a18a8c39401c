package analysis

import "tohit/scenarios"

// A Goal is what a fight should come to.
type Goal struct {
	// Fair asks that both sides win equally often. Its number is the first side's share of the fights that either wins.
	Fair bool
	// Side, which defaults to the first, should win the share Value of fights, unless there is a Measure.
	Side string
	// Measure is one of the file's measures or a formula, whose mean should be Value.
	Measure string
	Value   float64
	// Bound is 1 if Value is the least that will do, and -1 if it is the most.
	Bound int
	// Rate, in a result, is true if Value is a share of fights.
	Rate bool
}

// Solutions are the values of one setting that come closest to some goals, for each variant.
type Solutions struct {
	Basis
	// Path is the setting, From and To the ends of its range.
	Path, From, To string
	Sides          [2]string
	Goals          []Goal
	// Over has the encounters over which every number is averaged, if there are several.
	Over []Case
	Seed uint64
	// Fights is how many were played in all.
	Fights int64
	// Partial is true if the search was cancelled; Results then has the variants that were finished.
	Partial bool
	Results []Solution
}

// A Solution is one variant's closest values.
type Solution struct {
	Settings scenarios.Variant
	// Goals follows [Solutions.Goals].
	Goals []Closest
	// Skipped has the values tried that give no fight, as when a count of 0 empties a side.
	Skipped []float64
}

// Closest is the value that comes closest to one goal.
type Closest struct {
	Best Trial
	// Neighbours has Best and the values next to it, ascending, all on fights that the search did not see.
	Neighbours []Trial
	// Reached is true if the goal lies between the numbers of two values in the range, or within Best's interval.
	// A goal with a bound is reached if Best keeps to it.
	Reached bool
	// Rival is a neighbour that may do better than Best, within the noise, if there is one.
	Rival *Trial
	// Monotone is false if the number was seen both to rise and to fall, so that another value may do as well.
	Monotone bool
	// Scan has every value that the search tried, ascending, on fewer fights.
	Scan []Trial
}

// A Trial is how the fights went at one value.
type Trial struct {
	Value  float64
	Fights int64
	// Aimed is the number that the goal is about.
	Aimed           Estimate
	Win             [2]Estimate
	Draw, Stalemate Estimate
}
