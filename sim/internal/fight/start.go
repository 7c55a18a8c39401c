package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// reset rolls up every group, for all encounters.
func (f *Fight) reset(at luck.Address) {
	f.Rounds, f.Cleared, f.tick, f.swung = 0, 0, 0, [2]bool{}
	clear(f.Weapons)
	for i := range f.groups {
		g := &f.groups[i]
		count := f.number(g.Count, at+g.Key+forCount)
		g.members = g.all[:count]
		*g.result = GroupResult{}
		g.result.Heads[plan.CountStanding], g.result.Heads[plan.CountAll] = count, count
		for j := range g.members {
			c := &g.members[j]
			c.goneAt, c.state, c.stunned, c.moved, c.slot, c.back = never, state(plan.CountStanding), 0, 0, 0, 0
			f.actor = c
			f.rollUp(c, at+c.key)
		}
	}
}

func (f *Fight) rollUp(c *creature, at luck.Address) {
	g := c.group
	if g.Slots > 0 {
		clear(c.stats)
	}
	for i := range g.Rolls {
		if roll := &g.Rolls[i]; roll.Var.What == plan.MaxHP {
			c.hp = max(1, f.number(roll.Value, at+roll.Key))
			c.maxHP = c.hp
		} else {
			f.store(roll.Var, f.sample(roll.Value, at+roll.Key))
		}
	}
	for i, arm := range g.Limited {
		c.uses[i] = f.number(arm.Uses, at+arm.Key+forUses)
	}
}

// meet forms the two lines for an encounter.
func (f *Fight) meet(e *plan.Encounter, at luck.Address) {
	f.round, f.brawling, f.roster = 0, false, f.roster[:0]
	distance := f.number(e.Distance, at+forDistance)
	room := never / 2
	if e.Room != nil {
		room = f.number(e.Room, at+forRoom)
	}
	if f.frontage = 0; e.Frontage != nil {
		f.frontage = f.number(e.Frontage, at+forFrontage)
	}
	for i := range f.sides {
		s := &f.sides[i]
		s.groups, s.wall = e.Groups[i], i*distance+room
		if s.Slots > 0 || len(s.checked) > 0 {
			f.resetSide(s, at)
		}
		f.form(s, i*distance, at)
	}
	if f.sides[0].front+f.sides[1].front < 0 {
		raise(f.plan.Pos, "a negative behind starts one side beyond the other, which is only %d feet away; make distance greater", distance)
	}
	if f.Watcher != nil {
		f.tellMeeting(e)
	}
}

func (f *Fight) resetSide(s *side, at luck.Address) {
	clear(s.checked)
	clear(s.stats)
	for i := range s.Rolls {
		roll := &s.Rolls[i]
		f.store(roll.Var, f.sample(roll.Value, at+s.Key+roll.Key))
	}
}

// form puts a side's standing creatures on the roster and in its line.
func (f *Fight) form(s *side, line int, at luck.Address) {
	s.empty(f.frontage > 0)
	for _, written := range s.groups {
		g := &f.groups[written.Index]
		for i := range g.members {
			c := &g.members[i]
			if !c.standing() {
				continue
			}
			f.actor = c
			c.back, c.stance, c.target = line+f.number(g.Behind, at+c.key+forBehind), g.Unarmed.Stance, nil
			if f.plan.Attackers || f.plan.Exchange {
				*c.extras = extras{stats: c.stats, foes: c.foes[:0], lastFoes: c.lastFoes[:0]}
			}
			f.roster = append(f.roster, c)
			s.insert(c)
		}
	}
	s.standing, s.size = len(s.members), len(s.members)
}

// rest readies the first side for its next encounter. All but the down come back.
func (f *Fight) rest(next *plan.Encounter, at luck.Address) {
	f.at, f.round = at, 0
	s := &f.sides[0]
	for _, c := range s.everyone {
		if c.present() && c.state != state(plan.CountDown) {
			if !c.standing() {
				c.group.result.Heads[c.state]--
				c.group.result.Heads[plan.CountStanding]++
				c.goneAt, c.state = never, state(plan.CountStanding)
				s.insert(c)
				s.standing++
			}
			c.stunned, c.moved = 0, 0
			f.refill(c, next, at)
		}
	}
	f.roundTriggers(s, func(g *plan.Group) []plan.Trigger { return g.Rest })
	f.dropFallen()
}

func (f *Fight) refill(c *creature, next *plan.Encounter, at luck.Address) {
	f.actor = c
	for i, arm := range c.group.Limited {
		if next.Refill[arm] {
			c.uses[i] = f.number(arm.Uses, at+c.key+arm.Key+forUses)
		}
	}
}

// present reports whether c is within its group's count.
func (c *creature) present() bool { return c.place() < len(c.group.members) }

// place is c's index in its group.
func (c *creature) place() int { return c.index - c.group.all[0].index }

// dropGone shortens a roster to those who were standing at a tick.
func dropGone(roster []*creature, tick int) []*creature {
	return slices.DeleteFunc(roster, func(c *creature) bool { return c.goneAt < tick })
}
