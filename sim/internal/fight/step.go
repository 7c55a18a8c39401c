package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// A step is one swing that a creature has planned, or a turn that has none. A plan is all its steps of a round, or
// with turns of one use, and those in one phase are a turn.
type step struct {
	// against is the weapon's.
	against []*program.Pairing
	// at is the swing's address, less the round's and the creature's.
	at luck.Address
	// reach is the greatest range at which the swing can be made, and ready that at which nothing need be done first.
	reach, ready int
	// ranked is all ones if the swing can land only on the first rank, and otherwise 0.
	ranked int
	tally  *[3]int
	weapon *program.Weapon
	// place is the turn's, before the initiative roll is counted.
	place uint64
	// next is the turn's next swing, and nextTurn the first step of the next turn.
	next, nextTurn *step
	// ranks is the deepest that the weapon can be swung from.
	id, ranks int32
	// number counts the plan's swings, and nth those with this weapon. Both are 0 if there is no swing, or it is an
	// extra one. total is how many the plan has.
	number, nth, total int32
	// guarded is true if it needs more than a target in reach.
	guarded bool
	// These are for a turn's first step. It walks if the creature advances first, when no enemy is in melee range, and
	// acts unless initiative.move_phase gave it. It opens and closes if there are steps to run before and after.
	walks, acts, opens, closes bool
}

// plans are those that have been made, so that the state needs only an index.
type plans struct {
	// steps is by their ids, and starts with nil. extra has one for each weapon, for a swing that is in no plan.
	steps, extra []*step
	// kept has the plans that are the same every time, by the routine and the target's; planned has all, by a hash.
	kept []*step
	// byRound has a kept for each round of the program's cycle.
	byRound  [][]*step
	routines int
	planned  map[uint64]*step
	draft    []step
}
