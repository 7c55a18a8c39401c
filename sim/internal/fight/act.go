package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// scratch is room that steps reuse, so as not to allocate.
type scratch struct {
	// tiedAt is the tick of the last tie of several turns.
	tiedAt int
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

// act plays the round's turns. The fight can end only between ties.
//
// A plain swing is made right here. It is what makeSwing would do, and gives the same digits. A call
// for each would cost a tenth of the speed.
func (f *Fight) act() {
	f.tiedAt = 0
	for turns, tied := f.turns, false; len(turns) > 1; turns = turns[1:] {
		turn, starts := turns[0], !tied
		if tied = turn^turns[1] <= f.tieMask; starts {
			if f.over() {
				return
			}
			if f.tick++; tied {
				turn = f.toss(turns)
			}
		}
		c := f.queue[turn&f.indexMask]
		s := c.step
		if c.step = s.nextTurn; c.goneAt < f.tick {
			continue
		}
		if !s.plain {
			f.playTurn(c, s)
			continue
		}
		for ; ; s = s.next {
			t := c.target
			if left := &c.uses[s.supply]; t.standing() && c.back+t.back <= s.reach && *left > 0 {
				*left--
			} else {
				t = f.prepare(c, s)
			}
			if t != nil {
				draw := (f.at + c.key + s.at).Draw()
				cell := swingAt(s.swings[t.stance], c.back+t.back).At(draw)
				if cell == luck.Mixed {
					cell = f.resolve(&f.arms[s.arm.Index], c, t, s.number, draw)
				}
				s.tally.add(cell.Hit(), cell.N())
				t.hurt(cell.N())
				if f.swung != bothSwung {
					f.noteFirst(c.group)
				}
				if t.hp <= 0 {
					f.leave(t, plan.CountDown)
				} else if f.needs.trees {
					t.changed()
				}
			}
			if s.next == s.nextTurn {
				break
			}
		}
	}
}

func (f *Fight) playTurn(c *creature, first *step) {
	if c.stunned > 0 {
		f.loseTurn(c, first)
		return
	}
	if first.walks && c.gap() > f.meleeRange {
		f.advance(c)
	}
	if first.number == 0 {
		f.standBy(c, first)
		return
	}
	if first.arm.Disruptable && f.disrupted(c, first.arm) {
		return
	}
	goneAt := c.goneAt
	for s := first; s != first.nextTurn && c.goneAt == goneAt; s = s.next {
		f.makeSwing(c, s.arm, s.number, s.nth)
	}
	if len(f.extra) > 0 {
		f.makeExtraSwings(c, first, goneAt)
	}
	if first.arm.Retreats {
		f.retreat(c, first.arm)
	}
}

// prepare does whatever a plain swing needs done first, and returns its target, or nil if it is lost.
func (f *Fight) prepare(c *creature, s *step) *creature {
	if s.walks && c.gap() > f.meleeRange {
		f.advance(c)
	}
	if c.gap() > s.reach || !c.has(s.arm) {
		return nil
	}
	c.uses[s.supply]--
	switch t := c.target; {
	case t.standing() && c.back+t.back <= s.reach:
		return t
	case c.group.near:
		// A habit's targets are random.
		draw := (f.at + c.key + s.at + forRepick).Draw()
		c.target = c.enemy.members[luck.Below(draw, c.enemy.within(s.reach-c.back))]
		c.repicked = true
		return c.target
	}
	return f.repick(c, s.arm, f.at+c.key+s.at)
}

// makeExtraSwings numbers them on from the round's own, and from any that an earlier turn had.
func (f *Fight) makeExtraSwings(c *creature, s *step, goneAt int) {
	if c.addedAt != f.at {
		c.addedAt, c.added = f.at, 0
	}
	for i := 0; i < len(f.extra) && c.goneAt == goneAt; i++ {
		c.added++
		f.makeSwing(c, f.extra[i], s.total+c.added, 0)
	}
	f.extra = f.extra[:0]
}

func (f *Fight) loseTurn(c *creature, s *step) {
	if s.onlyMoves {
		return
	}
	c.stunned--
	if f.watcher != nil {
		f.watcher.Stunned(c.who())
	}
}

// standBy is a turn with no swing. An exchange goes on through it.
func (f *Fight) standBy(c *creature, s *step) {
	if t := c.target; f.plan.Exchange && s.arm.Reach == plan.Melee && c.stance != c.group.Bare && t.standing() && f.inReach(c, t, s.arm) {
		c.engage(t)
	}
}

// disrupted spends a use, and reports true, if damage from before this tie spoils the turn.
func (f *Fight) disrupted(c *creature, arm *plan.Arm) bool {
	taken := c.taken
	if f.tiedAt == f.tick {
		taken = c.takenBefore
	}
	if taken == 0 || !c.has(arm) {
		return false
	}
	f.actor, f.target, f.arm, f.swing = c, c.target, arm, 1
	disruptable := arm.Against[c.target.stance].Disruptable
	if disruptable == nil || f.number(disruptable, f.at+c.key+forDisruption) == 0 {
		return false
	}
	c.uses[arm.Supply]--
	c.group.result.Disrupted++
	if f.watcher != nil {
		f.watcher.Disrupted(c.who(), arm.Name)
	}
	return true
}
