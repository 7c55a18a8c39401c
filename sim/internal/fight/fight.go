// Package fight plays fights by the procedure in docs/fights.md.
//
// A [Fight] is built once for a plan and reset for each fight, so playing allocates nothing. Each step of a
// round has a file: declare, order, act, then triggers and morale.
//
// There is one procedure. What the plan's shape makes needless is skipped, and what it makes constant is
// kept: habits for declaring, scripts for ordering, an arm's cells for swinging. Once everyone is in melee
// with nothing left to decide, those three steps collapse into a brawl. A [Watcher] turns off every plain
// path, and the digits stay the same, which is how the paths are tested.
//
// A fault in a formula is raised by panic, so that the loop has no error checks, and caught by [Catch].
package fight

import (
	"math"
	"sync/atomic"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A Fight plays one plan's fights, one at a time.
type Fight struct {
	Result
	// Stop, once true, cuts short the fight in hand. Its result then means nothing.
	Stop *atomic.Bool

	plan    *plan.Plan
	memory  *Memory
	watcher Watcher
	groups  []group
	arms    []arm
	// opening has the creatures that began the encounter, as listed. roster has those that began the round,
	// and is kept in shortened once it differs.
	opening, roster, shortened []*creature

	// at is the round's address, and initiativeAt that of the round whose initiative rolls count.
	at, initiativeAt luck.Address
	round            int
	// tick counts ties, and turns that are not tied.
	tick       int
	meleeRange int
	// frontage is 0 if there is none.
	frontage int
	// swung has a bit for each side that has swung at the other.
	swung uint8

	// initiativeStep is what initiativeAt moves on by each round.
	initiativeStep luck.Address
	// formed is true once the creatures know where they start, in a plan where that never changes. starts
	// and blank then have the creatures' conditions and the groups' results at the start.
	formed bool
	starts []start
	blank  []GroupResult

	// rolled has the groups that renew has hp to roll or uses to restore for.
	rolled []*group

	needs needs
	sides [2]side
	scene
	ordering
	brawling
	scratch
}

// needs says what the plan's shape, or a watcher, calls for beyond the plainest fight.
type needs struct {
	// resetSides and takeStock are for state kept by side, and by round.
	resetSides, takeStock bool
	// counts is for keeping count of attackers, and noteGone for that or for telling a watcher who leaves.
	counts, noteGone bool
	// trees is for target rules that have them, and orderedLines for those or for ranks.
	trees, orderedLines bool
	// fullTurns and fullBrawl are true if no turn, or no brawl, can be played as a plain one.
	fullTurns, fullBrawl bool
}

// New returns a Fight that keeps the tables it has to make in memory. The watcher may be nil.
func New(p *plan.Plan, memory *Memory, watcher Watcher) *Fight {
	f := &Fight{plan: p, memory: memory, watcher: watcher, Stop: new(atomic.Bool), meleeRange: p.MeleeRange}
	f.Groups, f.Weapons, f.Measures = make([]GroupResult, len(p.Groups)), make([]WeaponResult, p.Weapons), make([]*plan.Stored, len(p.Measures))
	f.actor, f.target, f.totals = &f.noOne, &f.noOne, make([]plan.Stored, len(p.Sums))
	f.initiativeStep = luck.Round * luck.Address(bit(!p.Initiative.EachFight))
	f.muster()
	f.prepareOrdering()
	f.leadKey = forInitiative + f.sides[0].Key
	if f.needs = f.findNeeds(); !f.needs.fullBrawl {
		f.prepareBrawl()
	}
	return f
}

func (f *Fight) findNeeds() needs {
	p, watched := f.plan, f.watcher != nil
	first, second := &f.sides[0], &f.sides[1]
	trees := first.trees != nil || second.trees != nil
	return needs{
		resetSides:   p.Attackers || p.Exchange || trees || first.Slots+second.Slots+len(first.checked) > 0,
		takeStock:    p.Attackers || p.Exchange || p.Narrow || p.Moved,
		counts:       p.Attackers,
		noteGone:     p.Attackers || watched,
		trees:        trees,
		orderedLines: trees || p.Narrow,
		fullTurns:    p.Narrow || p.Stuns || p.Exchange || watched,
		fullBrawl:    p.Brawl == nil || !p.Brawl.Plain || watched,
	}
}

// never is later than any tick.
const never = math.MaxInt

// bit is how code that must not branch on chance turns a condition into a number.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
