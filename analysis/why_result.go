package analysis

import "tohit/scenarios"

// Reasons say what goes with winning and losing, for each variant. They are associations, not causes.
type Reasons struct {
	Basis
	Sides [2]string
	Seed  uint64
	// Fights is how many of each variant were followed, from the first.
	Fights  int64
	Results []Reason
}

// A Reason is how one variant's fights go. An estimate is nil if no fight was of its kind.
type Reason struct {
	Settings scenarios.Variant
	// FirstBlood is how often the side that damages the other first wins. FirstDown is how often the side that first
	// loses a creature loses. Fights in which both sides do so at once are left out.
	FirstBlood, FirstDown *Estimate
	// Behind is how often each side ends a round, other than the last, [FarBehind]. Comeback is how often it then wins.
	Behind, Comeback [2]*Estimate
	// Ahead has, for each round up to Settled, how often the side ahead on hit points at its end is the winner, of the
	// fights that have one. Settled is the first at which that is [AsGoodAsSettled], or 0 if no fight had a winner.
	Ahead   []Estimate
	Settled int
	// Standing and HP are what each side has left when it wins: creatures, and the share of its hit points.
	Standing, HP [2]*Estimate
	// Rolled has each stat that differed from fight to fight at the start, the most telling first.
	Rolled []RolledStat
}

// A RolledStat is how the first side's win rate follows a stat, which for a group is its members' mean.
type RolledStat struct {
	// Key is its path.
	Key string
	// Levels has its low, middling and high rolls, or for text, each value from the worst for the first side.
	Levels []Level
	// Gap is the win rate at the last level less that at the first.
	Gap Difference
}

// A Level is the fights in which a stat was Text, or else from From to To.
type Level struct {
	Text     string
	From, To float64
	Fights   int64
	Win      Estimate
}
