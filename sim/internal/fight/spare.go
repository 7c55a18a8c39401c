package fight

import (
	"tohit/sim/event"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// spare is memory that steps reuse, so as not to allocate. None of it outlasts a step.
type spare struct {
	// here is the address of the formula in hand, and nextDie that of the next die that it rolls.
	here, nextDie luck.Address
	roller        formula.Roller
	member        *creature
	values        []formula.Value
	// numbers are the right-hand sides of the set in hand, and the scratch slots of the swings that wait on a reaction.
	numbers []int
	// reacting has the triggers whose swings are under way.
	reacting []*program.Trigger
	// chain counts the reactions since none was under way.
	chain int
	// falling is the one whose down triggers are running.
	falling *creature
	// fallen are out of the fight, but stay in their lines while deferring is true.
	fallen    []*creature
	deferring bool
	// struck are those that the swing in hand has landed on. found and unstruck are room for a side's creatures, or both's.
	struck, found, unstruck []*creature
	fleeing                 []*group
	keyed, spareKeyed       []keyedTurn
	shortlists
	plainRounds
	told event.Event
}

// A keyedTurn is one that is being sorted by something other than its place in Order.
type keyedTurn struct {
	key, turn uint64
}

// shortlists are the indexes by which targets are found in large sides.
type shortlists struct {
	lists []shortlist
	// inUse is how many of the lists are up to date as far as their side's touched.
	inUse int
	// branches hold all that the search in hand may pick.
	branches []branch
}

type shortlist struct {
	key  uint64
	side *side
	// seen is how much of the side's touched it has taken in.
	seen  int
	nodes []rating
}

// A rating sums up some possible targets: the highest liking for any, how many have it, and the one of
// those that the target rule puts first.
type rating struct {
	liking float64
	order  uint64
	count  int32
	best   int32
}

// A branch is a node of a shortlist, with all below it.
type branch struct {
	nodes []rating
	node  int
}

// A leadingSwing tells by its tally whether a group has swung.
type leadingSwing struct {
	group *group
	tally *[3]int
}

// plainRounds is what the fast loop keeps.
type plainRounds struct {
	// firsts has each side's first swing.
	firsts [2]*plainSwing
	// lead is this round's, and last the count of rounds at which to stop.
	lead, nextLead, last int
	// unusual has the groups that may keep the loop from being used, and leading a swing for each of a side's others.
	unusual []*group
	leading [2][]leadingSwing
	// ordering is the address of the next round's initiative, which moves on by step.
	ordering, step luck.Address
}
