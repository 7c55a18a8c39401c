package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// rollUp makes new creatures for every group, in all encounters.
func (f *Fight) rollUp(at luck.Address) {
	for i := range f.groups {
		g := &f.groups[i]
		count := f.number(g.Count, at+g.Key+forCount)
		*g.result = GroupResult{}
		g.members, g.result.Size = g.all[:count], count
		for j := range g.members {
			c := &g.members[j]
			if f.actor = c; !f.formed {
				c.condition = condition{goneAt: never, stance: g.Bare}
				if f.plan.Brawl != nil {
					c.stance = g.Steady.Stance
				}
			}
			clear(c.stats)
			for k := range g.Rolls {
				roll := &g.Rolls[k]
				f.store(roll.Var, f.sample(roll.Value, at+c.key+roll.Key))
				c.hp = c.maxHP
			}
			for _, arm := range g.Limited {
				c.uses[arm.Supply] = f.number(arm.Uses, at+c.key+arm.Key+forUses)
			}
		}
	}
}

// A start is how a creature begins every fight of a plan with a fixed formation.
type start struct {
	condition
	c *creature
	// home is its entry in the line.
	home **creature
}

// renew puts the creatures back as they were first formed. In a simple plan that is all of rollUp.
func (f *Fight) renew(at luck.Address) {
	copy(f.Groups, f.blank)
	for i := range f.starts {
		s := &f.starts[i]
		s.c.condition = s.condition
		*s.home = s.c
	}
	for _, g := range f.rolled {
		for i := range g.members {
			c := &g.members[i]
			if len(g.hitDice) > 0 {
				c.hp = max(1, g.hitDice.At((at + c.key + g.hpKey).Draw()).N())
				c.maxHP = c.hp
			}
			for _, arm := range g.Limited {
				c.uses[arm.Supply] = arm.Uses.N
			}
		}
	}
}

// meet forms the two lines for an encounter.
func (f *Fight) meet(e *plan.Encounter, at luck.Address) {
	if !f.formed {
		f.form(e, at)
	}
	f.round, f.roster = 0, f.opening
	for i := range f.sides {
		s := &f.sides[i]
		s.members, s.standing = s.members[:s.size], s.size
		s.front, s.rear = s.members[0].back, s.members[s.size-1].back
		if f.needs.resetSides {
			f.resetSide(s, at)
		}
	}
	if f.watcher != nil {
		f.tellMeeting(e)
	}
}

func (f *Fight) resetSide(s *side, at luck.Address) {
	if f.plan.Attackers || f.plan.Exchange {
		for _, c := range s.members {
			c.target, c.contact = nil, contact{}
			if f.plan.Exchange {
				c.foes, c.lastFoes = c.foes[:0], c.lastFoes[:0]
			}
		}
	}
	for i := range s.trees {
		s.trees[i].fill(s.members)
	}
	clear(s.checked)
	clear(s.stats)
	for i := range s.Rolls {
		roll := &s.Rolls[i]
		f.store(roll.Var, f.sample(roll.Value, at+s.Key+roll.Key))
	}
}

// form lists the standing creatures and lines them up. If that can go only one way, it is done only once.
func (f *Fight) form(e *plan.Encounter, at luck.Address) {
	distance, room := f.number(e.Distance, at+forDistance), farAway/2
	if e.Room != nil {
		room = f.number(e.Room, at+forRoom)
	}
	if f.frontage = 0; e.Frontage != nil {
		f.frontage = f.number(e.Frontage, at+forFrontage)
	}
	f.opening = f.opening[:0]
	for i := range f.sides {
		s := &f.sides[i]
		s.groups, s.wall = e.Groups[i], i*distance+room
		f.formSide(s, i*distance, at)
	}
	if f.sides[0].front+f.sides[1].front < 0 {
		raise(f.plan.Pos, "a negative behind starts one side beyond the other, which is only %d feet away; make distance greater", distance)
	}
	if f.formed = f.plan.Formed; f.formed {
		for _, c := range f.opening {
			f.starts = append(f.starts, start{c.condition, c, &c.group.side.members[c.slot]})
		}
		f.blank = slices.Clone(f.Groups)
	}
}

func (f *Fight) formSide(s *side, line int, at luck.Address) {
	trees := s.trees
	s.members, s.queued, s.trees = s.members[:0], f.frontage > 0, nil
	for _, written := range s.groups {
		g := &f.groups[written.Index]
		for i := range g.members {
			if c := &g.members[i]; c.standing() {
				f.actor = c
				c.back, f.opening = line+f.number(g.Behind, at+c.key+forBehind), append(f.opening, c)
				s.insert(c)
			}
		}
	}
	s.size, s.trees = len(s.members), trees
}

// rest readies the first side for its next encounter. All but the down come back. It reports whether
// anyone is left to go on.
func (f *Fight) rest(next *plan.Encounter, at luck.Address) bool {
	f.at, f.round = at, 0
	s := &f.sides[0]
	for _, c := range s.everyone {
		if c.place() >= len(c.group.members) || c.state == state(plan.CountDown) {
			continue
		}
		if !c.standing() {
			c.group.result.Heads[c.state]--
			c.goneAt, c.state = never, state(plan.CountStanding)
			s.insert(c)
			s.standing++
		}
		f.actor, c.stunned, c.moved = c, 0, 0
		for _, arm := range c.group.Limited {
			if next.Refill[arm] {
				c.uses[arm.Supply] = f.number(arm.Uses, at+c.key+arm.Key+forUses)
			}
		}
	}
	f.roundTriggers(s, func(g *plan.Group) []plan.Trigger { return g.Rest })
	f.dropFallen()
	return s.standing > 0
}
