package fight

import (
	"cmp"
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A step is one swing, or a turn that has none. A script is a list of all that a creature does in a round,
// in order, and its steps in one phase are a turn.
type step struct {
	// place is the turn's, before the initiative roll is counted.
	place uint64
	next  *step
	// nextTurn is the first step of the next turn.
	nextTurn *step
	// at is the swing's address, less the round's and the creature's.
	at luck.Address
	// swings is the arm's, for this number.
	swings [][]luck.Cells
	tally  *WeaponResult
	// plain is true of a turn's first step if the turn needs nothing that act leaves out.
	plain bool
	// walks is true if the creature advances first, when no enemy is in melee range.
	walks bool
	// onlyMoves marks the turn that initiative.move_phase gives.
	onlyMoves bool
	// reach is the greatest range at which the swing can be made.
	reach, supply int

	arm *plan.Arm
	// number counts the script's swings, and nth those with this weapon. Both are 0 if there is no swing.
	number, nth int
	// total is how many swings the script has.
	total int
}

// scriptFor is where c's script against t is kept, if it is the same every round.
func (f *Fight) scriptFor(c, t *creature) **step {
	return &f.scripts[c.stance*len(f.routines)+t.stance]
}

func (f *Fight) writeScript(c, t *creature) *step {
	r, at := f.routines[c.stance], f.at+c.key
	f.actor, f.target, f.arm, f.swing = c, t, r.Lead, 1
	lead, start := r.Lead.Against[t.stance], len(f.steps)
	if lead.MovePhase != nil {
		place := plan.Place(f.number(lead.MovePhase, at+forMovePhase), f.number(lead.Bonus, at+forBonus))
		f.steps = append(f.steps, step{place: place, arm: r.Lead, onlyMoves: true})
	}
	own, total := len(f.steps), 0
	for _, arm := range r.Arms {
		pairing := arm.Against[t.stance]
		f.arm, f.swing = arm, total+1
		if pairing.Count == nil || arm != r.Lead && (!c.has(arm) || !f.allows(c, arm, pairing)) {
			continue
		}
		for n := range f.swingCount(c, arm, pairing) {
			total++
			f.swing = total
			f.addStep(c, own, pairing, total, n+1)
		}
	}
	if total == 0 {
		f.arm, f.swing = r.Lead, 1
		f.addStep(c, own, lead, 0, 0)
	}
	script := f.steps[start:]
	if r.Repeats[t.stance] {
		script, f.steps = slices.Clone(script), f.steps[:start]
		*f.scriptFor(c, t) = &script[0]
	}
	f.link(script, total)
	return &script[0]
}

// swingCount is how many swings the arm has this round against the target in the scene.
func (f *Fight) swingCount(c *creature, arm *plan.Arm, pairing *plan.Pairing) int {
	return plan.Swings(f.number(pairing.Count, f.at+c.key+arm.Key+forCount), f.round)
}

// addStep adds the swing in the scene. It joins a turn that c has in its phase, among the steps from own on.
func (f *Fight) addStep(c *creature, own int, pairing *plan.Pairing, number, nth int) {
	arm, at := f.arm, luck.Address(number)*luck.Swing
	phase := f.number(pairing.Phase, f.at+c.key+at+forPhase)
	f.steps = append(f.steps, step{at: at, reach: farAway / 2, supply: arm.Supply, arm: arm, number: number, nth: nth})
	s := &f.steps[len(f.steps)-1]
	s.swings, _ = f.arms[arm.Index].swingsFor(number)
	if arm.Reach == plan.Melee {
		s.reach = f.meleeRange
	}
	for i := len(f.steps) - 2; i >= own; i-- {
		if plan.PhaseOf(f.steps[i].place) == phase {
			s.place = f.steps[i].place
			return
		}
	}
	s.place = plan.Place(phase, f.number(pairing.Bonus, f.at+c.key+forBonus))
}

// link puts a script in order, and works out what playing it will want to know.
func (f *Fight) link(script []step, total int) {
	if len(script) > 1 {
		slices.SortStableFunc(script, func(a, b step) int { return cmp.Compare(a.place, b.place) })
	}
	var next *step
	for i := len(script) - 1; i >= 0; i-- {
		s := &script[i]
		s.next, s.nextTurn, s.total = next, next, total
		s.walks = s.arm.Closes && (s.onlyMoves || f.plan.Initiative.MovePhase == nil)
		if s.number > 0 {
			s.tally, s.plain = &f.Weapons[s.arm.Tally], s.arm.Plain && !f.needs.fullTurns
		}
		if next != nil && next.place == s.place && !s.onlyMoves {
			s.nextTurn, s.plain, next.walks = next.nextTurn, s.plain && next.plain, false
		}
		next = s
	}
}
