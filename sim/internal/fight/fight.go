// Package fight plays fights by the procedure in docs/fights.md.
//
// A [Fight] is built once for a program and reset for each fight, so playing allocates nothing. Read it from
// play.go down. Each file uses only those below it:
//
//	play, new, snapshot, matchup    a whole fight; saving it between steps; a table's single swings
//	onlyhp                          the one fast loop
//	start, round, measure           before the first round; a round's steps; after the last
//	declare, order, act, plan       the steps of a round; the swings that a creature means to make
//	turn, move, use, swing          what a creature does when its turn comes
//	steps, morale, trigger          what happens on events
//	choose, target, shortlist, mean choosing a weapon and a target
//	condition, store, standing      changing a stat, and what follows from it
//	tell, contact, formula, memory  the observer; who fights whom; working out formulas
//	read, chance, line, fight       variables; luck; positions; the types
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
	// opening is how the first encounter starts, once that is known to be always the same.
	opening *opening
	// byCode finds the creature of a turn in Order, by the bits of codeMask. Turns tie if they differ only in those of tieMask.
	byCode            []*creature
	codeMask, tieMask uint64
	// rollsAtOnce is true if everyone declares, and initiative can always be read from the cells.
	rollsAtOnce bool
	// head is how much the first side is ahead of the second before they roll, where each acts as one.
	head int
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
	roster   []*creature
	sides    [2]formation
	frontage int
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
	// found are the targets liked best so far, and struck those that the swing in hand has landed on.
	found             []candidate
	struck, unstruck  []*creature
	fleeing           []*group
	keyed, spareKeyed []keyedTurn
	shortlists
	plainRounds
	told event.Event
}

// A keyedTurn is one that is being sorted by something other than its place in Order.
type keyedTurn struct {
	key, turn uint64
}

// A step is one swing that a creature has planned, or a turn that has none. A plan is all its steps of a round, or
// with turns of one use, and those in one phase are a turn.
type step struct {
	// against is the weapon's.
	against []*program.Pairing
	// at is the swing's address, less the round's and the creature's.
	at luck.Address
	// reach is the greatest range at which the swing can be made, and ready that at which nothing need be done first.
	reach, ready int
	tally        *[3]int
	weapon       *program.Weapon
	// place is the turn's, before the initiative roll is counted.
	place uint64
	// next is the turn's next swing, and nextTurn the first step of the next turn.
	next, nextTurn *step
	// after is where the creature's next turn starts: nextTurn, or this again if the order is gone through twice.
	after *step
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
	kept     []*step
	routines int
	planned  map[uint64]*step
	draft    []step
}

// shortlists are the indexes by which targets are found in large sides.
type shortlists struct {
	lists []shortlist
	// inUse is how many of the lists are up to date as far as their side's touched.
	inUse int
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

// A candidate is one possible target, or all those below a node of a shortlist.
type candidate struct {
	rating
	nodes []rating
	node  int
}

type creature struct {
	state.Creature
	// target is nobody until it has one. step is where its next turn starts.
	target *creature
	step   *step
	key    luck.Address
	// sure has the index of each usual routine that is known to need no more than a random pick, or else 0.
	sure [2]int
	// unarmed is the index of its group's routine of that name.
	unarmed int
	// speed is -1 if it can change.
	speed int
	// alarm is the hit points at or below which damage has more to it than their loss.
	alarm       int
	side, enemy *side
	group       *group
	// id is its index among all creatures, and index that among its side's.
	id, index int
	// slots is where its slots start.
	slots int
	// code is the side above the index, as Order has it.
	code uint64
	// roller is the id of the first who shares its initiative roll. rolls and lot are the addresses of that
	// roll and of its tie-break.
	roller     int
	rolls, lot luck.Address
	// firstSwing and lastSwing are for the fast loop.
	firstSwing, lastSwing *plainSwing
	// hp has the cells of its hit points, if nothing else is rolled, and hpAt is their address.
	hp   luck.Cells
	hpAt luck.Address
	// fresh is how it starts a fight, before its rolls.
	fresh state.Creature
	// struck is true while the swing in hand has already landed on it.
	struck bool
}

func (c *creature) stands() bool { return c.GoneAt == state.Never }

func (c *creature) hasTurns() bool { return c.stands() || c.Lingers }

type group struct {
	program.Group
	// all has room for the highest count, and members is the part of it in this fight.
	all, members []creature
	// rolls are those of the program that can differ from fight to fight.
	rolls []program.Set
	// byChance follows Usual, where that has a routine, its pick of an enemy is only a draw, and nothing else depends on it.
	byChance [2]*program.Usual
	// spent has the slots of the uses that must have run out before the fast loop.
	spent []int
	// sure is its members' as they start.
	sure [2]int
	// heads is its place among the tallies.
	heads *[program.AllHeads + 1]int
	// turn is its step, if the rules have turns and that is always the same.
	turn  *step
	names []string
}

// A plainSwing is one of a round's swings in the fast loop. They are linked in a ring, as listed, and a round is one
// trip around it from the first of the side that leads.
type plainSwing struct {
	// at lacks the round's address.
	at             luck.Address
	next, previous *plainSwing
	enemy          *side
	tally          *[3]int
	// tables is by the target's group, and outcomes is what they all have, if they are the same.
	outcomes luck.Cells
	tables   []*program.Table
	// follows is true if it keeps the target of the swing before.
	follows bool
	c       *creature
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
	// lead is the side that leads this round, and last the count of rounds at which to stop.
	lead, last int
	tied       int
	// unusual has the groups that may keep the loop from being used, and leading a swing for each of a side's others.
	unusual []*group
	leading [2][]leadingSwing
	// ordering is the address of the round's initiative, which moves on by step.
	ordering, step luck.Address
}

// A formation is a side as it stands in an encounter.
type formation struct {
	state.Side
	// line has its standing creatures, nearest the enemy first. Those within any range are the first so many.
	line []*creature
	// front and rear are the backs of the first and the last. With no one, both are far away.
	front, rear int
	// queued is true if those at one position keep their order, as they must to form ranks.
	queued bool
	// surveyed is true if the line has not changed since. foremost is how many stood at the front then, and second is the back of the next.
	surveyed         bool
	foremost, second int
	// groups has those in this encounter.
	groups []*program.Group
}

type side struct {
	formation
	// counts is true if it matters whom its creatures have as targets.
	counts bool
	// large is true if it is worth shortlists. touched then lists the places that have changed.
	large   bool
	touched []int32

	index      int
	all        []creature
	initiative luck.Cells
	// half is the factor that gives its half of an initiative draw.
	half uint64
	// declared is for the fast loop. It is the line as the round began.
	declared []*creature
}

// bit is how code that must not branch on chance turns a condition into a number.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (f *Fight) over() bool { return f.sides[0].Standing*f.sides[1].Standing == 0 }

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
