package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
	"tohit/sim/rules"
)

// scratch is room that steps reuse, so as not to allocate.
type scratch struct {
	// found are the targets that seek likes best so far, and liking is how much.
	found  []*creature
	liking float64
	// struck are those that the swing in hand has landed on.
	struck []*creature
	// extra has the weapon of each swing that triggers have added to the turn in hand.
	extra []*plan.Arm
	// values are the right-hand sides of the set in hand.
	values []drawn
	// fallen are those that round triggers or morale have taken out, but that are still in their lines.
	fallen  []*creature
	fleeing []*group
}

// act plays the round's turns, a tie at a time.
func (f *Fight) act() {
	simultaneous := !f.plan.Initiative.RandomTies
	for sorted := f.sorted; len(sorted) > 0 && !f.over(); {
		f.tick++
		first, n := &f.turns[sorted[0]], 1
		for simultaneous && n < len(sorted) && f.turns[sorted[n]].place == first.place {
			n++
		}
		if n == 1 {
			f.playTurn(first)
		} else {
			f.playTie(sorted[:n])
		}
		sorted = sorted[n:]
	}
}

func (f *Fight) playTie(tie []int32) {
	// The first side's turns come first, since the sort keeps the roster's order.
	start := 0
	for _, i := range tie {
		start += 1 - f.turns[i].c.group.Side
	}
	start *= luck.Below(f.tieDraw(f.turns[tie[0]].place), 2)
	for n := range tie {
		if n += start; n >= len(tie) {
			n -= len(tie)
		}
		f.playTurn(&f.turns[tie[n]])
	}
}

func (f *Fight) playTurn(t *turn) {
	c := t.c
	if c.goneAt < f.tick {
		return
	}
	if c.stunned > 0 {
		f.loseTurn(t)
		return
	}
	if (t.arm.Closes || c.swings == 0) && c.gap() > f.plan.MeleeRange && (t.first == onlyMoves || f.plan.Initiative.MovePhase == nil) {
		f.advance(c)
	}
	if t.swings == 0 {
		f.standBy(t)
		return
	}
	if t.arm.Disruptable && f.disrupted(c, t.arm) {
		return
	}
	goneAt := c.goneAt
	for r := &t.run; ; r = &f.runs[r.next-1] {
		for i := int32(0); i < r.swings && c.goneAt == goneAt; i++ {
			f.makeSwing(c, r.arm, int(r.first+i), int(r.nth+i))
		}
		if r.next == 0 {
			break
		}
	}
	if len(f.extra) > 0 {
		for i := 0; i < len(f.extra) && c.goneAt == goneAt; i++ {
			c.swings++
			f.makeSwing(c, f.extra[i], int(c.swings), 0)
		}
		f.extra = f.extra[:0]
	}
	if t.arm.Retreats {
		f.retreat(c, t.arm)
	}
}

func (f *Fight) loseTurn(t *turn) {
	if t.first == onlyMoves {
		return
	}
	t.c.stunned--
	if f.Watcher != nil {
		f.Watcher.Stunned(t.c.who())
	}
}

// standBy is a turn with no swing. An exchange goes on through it.
func (f *Fight) standBy(t *turn) {
	c, target := t.c, t.c.target
	if f.plan.Exchange && t.arm.Reach == plan.Melee && c.routine != c.group.Unarmed && target.standing() && f.inReach(c, target, t.arm) {
		c.engage(target)
	}
}

func (f *Fight) speed(c *creature) int {
	f.actor = c
	return f.number(c.group.Speed, f.at+c.key+forSpeed)
}

func (f *Fight) advance(c *creature) {
	g := c.group
	if c.hasMoved || g.Tactic == rules.Hold || len(g.enemy.members) == 0 {
		return
	}
	f.move(c, -max(0, min(f.speed(c), c.gap()-f.plan.MeleeRange)))
}

func (f *Fight) retreat(c *creature, arm *plan.Arm) {
	pairing := arm.Against[c.target.stance]
	if c.hasMoved || pairing.Retreat == nil || !c.standing() || f.over() {
		return
	}
	f.actor, f.target, f.arm = c, c.target, arm
	feet := f.number(pairing.Retreat, f.at+c.key+forRetreat)
	f.move(c, max(0, min(feet, f.speed(c), c.group.side.wall-c.back)))
}

// move takes c that many feet away from the enemy.
func (f *Fight) move(c *creature, feet int) {
	if feet == 0 {
		return
	}
	c.hasMoved, c.moved = true, max(feet, -feet)
	c.group.side.shift(c, c.back+feet)
	if f.frontage > 0 && c.standing() {
		c.rank = f.rankOf(c)
	}
	if f.plan.Attackers {
		f.count(c)
	}
	if f.Watcher != nil {
		f.Watcher.Moved(c.who(), feet < 0, c.moved, c.gap())
	}
}

// disrupted spends a use, and reports true, if damage from before this tie spoils the turn.
func (f *Fight) disrupted(c *creature, arm *plan.Arm) bool {
	if c.hurtAt >= f.tick || !c.has(arm) {
		return false
	}
	f.actor, f.target, f.arm, f.swing = c, c.target, arm, 1
	disruptable := arm.Against[c.target.stance].Disruptable
	if disruptable == nil || f.number(disruptable, f.at+c.key+forDisruption) == 0 {
		return false
	}
	if arm.Supply >= 0 {
		c.uses[arm.Supply]--
	}
	c.group.result.Disrupted++
	if f.Watcher != nil {
		f.Watcher.Disrupted(c.who(), arm.Name)
	}
	return true
}
