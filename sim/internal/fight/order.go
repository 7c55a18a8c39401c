package fight

import (
	"math"
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// ordering is the state of the order step.
type ordering struct {
	// routines is indexed by stance.
	routines []*plan.Routine
	// scripts has those that are kept; see scriptFor.
	scripts []*step
	// steps holds this round's scripts, of those that cannot be kept.
	steps []step

	// queue is the roster, or with random ties its copy in shuffled.
	queue, shuffled []*creature
	rollers         [][]*creature
	// ownRolls, if not nil, gives each creature its own initiative roll as it is needed.
	ownRolls luck.Cells

	// turns has the round's turns in the order of play, and then a last one that ties with none. The bits of
	// indexMask are the creature's index in queue, and turns tie if they differ only in those of tieMask.
	turns              []uint64
	indexMask, tieMask uint64
	// fewTurns or manyTurns holds them.
	fewTurns  [few]uint64
	manyTurns []uint64
	// owners and the spares are for sorting many turns.
	owners, spareOwners []uint32
	spareTurns          []uint64
}

// lastTurn ends the round.
const lastTurn = math.MaxUint64

// few is how many creatures' indexes fit below a place.
const few = 1 << plan.SpareBits

func (f *Fight) prepareOrdering() {
	f.routines, f.ownRolls = f.plan.Routines, f.rollsAsNeeded()
	f.scripts = make([]*step, len(f.routines)*len(f.routines))
}

// order works out every turn of the round, and sorts them.
func (f *Fight) order() {
	initiative := &f.plan.Initiative
	if f.ownRolls == nil && (f.round == 1 || !initiative.EachFight) {
		f.rollInitiative()
	}
	if f.queue = f.roster; initiative.RandomTies {
		f.shuffled = dropGone(f.shuffled, f.shuffled)
		f.queue = f.shuffled
	}
	f.steps = f.steps[:0]
	f.indexMask = few - 1
	if len(f.queue) > few/2 || !f.sortFew() {
		f.indexMask = math.MaxUint32
		f.sortMany()
	}
	f.tieMask = f.indexMask * uint64(bit(!initiative.RandomTies))
}

// toss settles which side is resolved first in the tie that turns begins with, and returns its first turn.
func (f *Fight) toss(turns []uint64) uint64 {
	c, n := f.queue[turns[0]&f.indexMask], 0
	for f.tiedAt = f.tick; turns[n]^turns[0] <= f.tieMask; n++ {
		tied := f.queue[turns[n]&f.indexMask]
		tied.takenBefore = tied.taken
	}
	// The sort keeps the roster's order, so the first side's turns come first.
	if f.queue[turns[n-1]&f.indexMask].enemy == c.enemy ||
		luck.Below(f.tieDraw(c.step.place-uint64(f.initiativeOf(c))<<plan.SpareBits), 2) == 0 {
		return turns[0]
	}
	first := 1
	for f.queue[turns[first]&f.indexMask].enemy == c.enemy {
		first++
	}
	slices.Reverse(turns[:first])
	slices.Reverse(turns[first:n])
	slices.Reverse(turns[:n])
	return turns[0]
}
