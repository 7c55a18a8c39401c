package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A turn is a creature's swings in one phase. Swings with another weapon, or that are not consecutive, are
// further runs of the same turn.
type turn struct {
	place uint64
	c     *creature
	run
}

// A run is consecutive swings with one weapon. It has none in a turn that is only for moving.
type run struct {
	arm *plan.Arm
	// first is the number of the first swing, and nth its number among those of its weapon.
	first, nth, swings int32
	// next is the index in runs of the turn's next run, plus one; or 0.
	next int32
}

// onlyMoves marks, in a run's first, the turn that initiative.move_phase gives.
const onlyMoves = -1

// ordering is the state of the order step.
type ordering struct {
	turns []turn
	runs  []run
	// sorted has the indexes of turns in the order of play.
	sorted, spare []int32
	keys          [1 << plan.SpareBits]uint64
	// queue is the roster with tied rollers in random order.
	queue   []*creature
	rollers [][]*creature
}

// order works out every turn of the round, and sorts them.
func (f *Fight) order() {
	initiative, queue := &f.plan.Initiative, f.roster
	if f.round == 1 || !initiative.EachFight {
		f.rollInitiative()
	}
	if initiative.RandomTies {
		f.queue = dropGone(f.queue, f.tick+1)
		queue = f.queue
	}
	f.turns, f.runs = f.turns[:0], f.runs[:0]
	for _, c := range queue {
		f.addTurns(c)
	}
	f.sortTurns()
	if f.plan.Brawl != nil && f.inMelee() {
		// As in a brawl, which this round stands in for when someone is watching.
		for _, c := range queue {
			c.target = nil
		}
	}
}

func (f *Fight) addTurns(c *creature) {
	r, t, at := c.routine, c.target, f.at+c.key
	f.actor, f.target, f.arm, f.swing = c, t, r.Lead, 1
	lead, own := r.Lead.Against[t.stance], len(f.turns)
	if lead.MovePhase != nil {
		place := plan.Place(f.number(lead.MovePhase, at+forMovePhase), *c.initiative+f.number(lead.Bonus, at+forBonus))
		f.turns = append(f.turns, turn{place, c, run{arm: r.Lead, first: onlyMoves}})
		own++
	}
	swung := 0
	if r != c.group.Unarmed {
		for _, arm := range r.Arms {
			pairing := arm.Against[t.stance]
			f.arm, f.swing = arm, swung+1
			if arm != r.Lead && (!c.has(arm) || !f.allows(c, arm, pairing)) {
				continue
			}
			count := f.swingCount(c, arm, pairing)
			for nth := 1; nth <= count; nth++ {
				swung++
				f.swing = swung
				f.addSwing(c, own, pairing, run{arm: arm, first: int32(swung), nth: int32(nth), swings: 1})
			}
		}
	}
	if c.swings = int32(swung); swung == 0 {
		f.arm, f.swing = r.Lead, 1
		f.addSwing(c, own, lead, run{arm: r.Lead})
	}
}

// swingCount is how many swings the arm has this round against the target in the scene.
func (f *Fight) swingCount(c *creature, arm *plan.Arm, pairing *plan.Pairing) int {
	return plan.Swings(f.number(pairing.Count, f.at+c.key+arm.Key+forCount), f.round)
}

// addSwing adds a swing to the turn that c has in its phase, among the turns from own on, or starts one.
func (f *Fight) addSwing(c *creature, own int, pairing *plan.Pairing, swing run) {
	at := f.at + c.key
	phase := f.number(pairing.Phase, at+luck.Address(f.swing)*luck.Swing+forPhase)
	for i := own; i < len(f.turns); i++ {
		if plan.PhaseOf(f.turns[i].place) == phase {
			f.extend(&f.turns[i].run, swing)
			return
		}
	}
	f.turns = append(f.turns, turn{plan.Place(phase, *c.initiative+f.number(pairing.Bonus, at+forBonus)), c, swing})
}

func (f *Fight) extend(last *run, swing run) {
	for last.next != 0 {
		last = &f.runs[last.next-1]
	}
	if last.arm == swing.arm && last.first+last.swings == swing.first {
		last.swings++
		return
	}
	last.next = int32(len(f.runs) + 1)
	f.runs = append(f.runs, swing)
}
