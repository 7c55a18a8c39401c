// Package fight plays fights by the procedure in docs/fights.md.
//
// A [Fight] is built once for a program and reset for each fight, so playing allocates nothing. Read it from
// play.go down. Each file uses only those below it:
//
//	follow, play, matchup, snapshot, new       a whole fight; a table's single swings; saving it between steps
//	onlyhp                                     the one fast loop
//	start, round, measure                      before the first round; a round's steps; after the last
//	declare, order, ties, act                  the steps of a round
//	turn, move, use, position, swing           what a creature does when its turn comes
//	events, morale, trigger                    what happens on events
//	choose, plan, target, seek, shortlist      choosing a weapon and a target; the swings that it means to make
//	rating, mean                               what those choices go by
//	condition, store, standing                 changing a stat, and what follows from it
//	tell, contact, formula, key, read          the observer; who fights whom; working out formulas and variables
//	lead, chance, sort, line, raise            which side goes first; luck; order; positions; faults
//	fight, spare, try, creature, step, memory  the types
//
// A fault in a formula is raised by panic, so that the procedure has no error checks, and caught by [Catch].
package fight

import (
	"sync/atomic"

	"tohit/sim/event"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// A Fight plays one program's fights, one at a time.
type Fight struct {
	state.Fight
	subject
	// at is the address of the round, or of one pass of it. origin is that of the fight.
	at, origin luck.Address
	Options
	// Stop, once true, ends the fight in hand with [ErrStopped].
	Stop *atomic.Bool

	program *program.Program
	plans
	// first is the step that the turn under way began with, and next that of its next swing.
	first, next *step
	// freshSlots is what the creatures' slots hold at the start, and rolling has the groups that need more than that.
	freshSlots []int
	rolling    []*group
	// eventful has each side's groups with steps for the start of a round, and for its end.
	eventful [2][2][]*group
	// opening is how the first encounter starts, once that is known to be always the same.
	opening *opening
	// byCode finds the creature of a turn in Order, by the bits of codeMask. Turns tie if they differ only in those of tieMask.
	byCode            []*creature
	codeMask, tieMask uint64
	// apart is the least by which the codes of two tied turns differ if chance has to order them.
	apart uint64
	// rollsAtOnce is true if everyone declares, and initiative can always be read from the cells.
	rollsAtOnce bool
	// leads is nil unless each side acts as one.
	leads []uint8
	// front is how many of a line can be struck in melee.
	front, meleeRange int
	// patient is true if swings must be made with every check and event, for Branches or an observer.
	patient bool
	memory  *Memory
	// creatures starts with nobody, who never stands. everyone has the rest.
	creatures []creature
	everyone  []*creature
	groups    []group
	sides     [2]side
	// roster has those who have turns this round, as listed.
	roster []*creature
	// inForce counts the bearers of each condition. changed is true if one that ends at once may have to.
	inForce []int
	changed bool

	// Rounds counts those of all encounters, and Deadline is the count at which there is a stalemate. They
	// are outside the state, so that rounds that go alike have equal states.
	Rounds, Deadline int
	// Every is a number of rounds after which all the fractional swing counts met so far repeat.
	Every int
	// Tallies has what the program counts up. Its counts of heads, and Measures, are filled in at the end.
	Tallies  []int
	Measures []Measured

	spare
}

// Options say how a Fight is played. The zero value samples it unobserved.
type Options struct {
	// Branches, if not nil, stands in for random numbers.
	Branches *luck.Branches
	// Observer, if not nil, is told what happens. It must not keep the event.
	Observer func(*event.Event)
	// Explains has the observer also told the rolls that decided each event, which is slow.
	Explains bool
}

type opening struct {
	roster   []placed
	sides    [2]formation
	frontage int
}

type placed struct {
	c           *creature
	back, place int
	rank        int32
}

// Measured is what a measure came to. It is absent if its given is false.
type Measured struct {
	Value  formula.Value
	Absent bool
}

// The subject is what the formula in hand is about. Each step sets the parts that its formulas can read.
type subject struct {
	actor, target *creature
	weapon        *program.Weapon
	// base says where each owner's slots start, by [program.Who].
	base [8]int
	// declaring hides what others have declared.
	declaring bool
}

// bit is how code that must not branch on chance turns a condition into a number.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// pairs counts the pairs of standing enemies.
func (f *Fight) pairs() int { return f.sides[0].Standing * f.sides[1].Standing }

func (f *Fight) over() bool { return f.pairs() == 0 }

// present reports whether a group is in the encounter in hand.
func (f *Fight) present(g *group) bool { return g.Side == 0 || g.encounter == f.Encounter }

// about sets the subject for formulas that have only a self.
func (f *Fight) about(c *creature) { f.actor, f.base[program.Actor] = c, c.slots }

// face sets the subject for formulas of c against t.
func (f *Fight) face(c, t *creature) {
	f.actor, f.base[program.Actor] = c, c.slots
	f.target, f.base[program.Target] = t, t.slots
}

// aim is face with a weapon, for the swing of that number.
func (f *Fight) aim(c, t *creature, w *program.Weapon, number int) {
	f.face(c, t)
	f.weapon, f.Slots[program.SwingSlot] = w, number
}

// has reports whether a weapon has uses left.
func (f *Fight) has(c *creature, w *program.Weapon) bool {
	return w.Uses < 0 || f.Slots[c.slots+w.Uses] > 0
}

// hasAny reports whether any of those slots of uses has some left.
func (f *Fight) hasAny(c *creature, uses []int) bool {
	for _, slot := range uses {
		if f.Slots[c.slots+slot] > 0 {
			return true
		}
	}
	return false
}

// note tallies something that counts once a fight.
func (f *Fight) note(which int) {
	if f.Noted == nil {
		f.Tallies[which] = 1
	} else if !f.Noted[which] {
		f.Noted[which] = true
		f.Tallies[which]++
	}
}
