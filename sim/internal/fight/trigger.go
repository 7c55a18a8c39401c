package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// fire runs a trigger in the scene, if its condition holds.
func (f *Fight) fire(t *plan.Trigger, at luck.Address) (fired bool) {
	if t.If != nil && f.number(t.If, at+t.Key) == 0 {
		return false
	}
	f.values = f.values[:0]
	for i := range t.Sets {
		f.values = append(f.values, f.sample(t.Sets[i].Value, at+t.Sets[i].Key))
	}
	if f.watcher != nil {
		f.tellTrigger(t)
	}
	for i := range t.Sets {
		f.store(t.Sets[i].Var, f.values[i])
	}
	if len(f.extra) > plan.MaxSwings {
		raise(t.Pos, "trigger %s has added more than %d swings to one turn; give it an if that ends the chain, such as swing < 10",
			t.Name, plan.MaxSwings)
	}
	return true
}

// store sets a variable. It marks a creature that is put out, and leaves taking it out to settle.
func (f *Fight) store(v plan.Var, to drawn) {
	c := f.creature(v)
	switch v.What {
	case plan.Damage:
		f.damage = to.n
	case plan.ExtraSwings:
		for range min(to.n, plan.MaxSwings+1) {
			f.extra = append(f.extra, f.arm)
		}
	case plan.HP:
		c.hp = to.n
	case plan.MaxHP:
		c.maxHP = max(1, to.n)
	case plan.Stunned:
		c.stunned = int32(max(0, to.n))
	case plan.Out:
		if c.standing() {
			c.state = state(plan.CountOut) * state(to.n)
		}
	case plan.Stat:
		c.stats[v.Slot] = to.Stored
	case plan.SideStat:
		f.sides[v.Who].stats[v.Slot] = to.Stored
	}
}

// fate is how a standing creature has to leave after a trigger, or CountStanding if it stays.
func (c *creature) fate() plan.Headcount {
	if c.hp <= 0 {
		return plan.CountDown
	}
	return plan.Headcount(c.state)
}

func (f *Fight) settle(c *creature) {
	if !c.standing() {
		return
	}
	if how := c.fate(); how != plan.CountStanding {
		f.leave(c, how)
	} else {
		c.changed()
	}
}

func (f *Fight) swingTriggers(triggers []plan.Trigger, at luck.Address) {
	for i := range triggers {
		if f.fire(&triggers[i], at) {
			f.settle(f.actor)
			// Being put out waits for the damage, since a blow that also fells leaves its target down.
			if f.target.hp <= 0 {
				f.settle(f.target)
			}
		}
	}
}

// staysUp runs the down triggers, and reports whether one of them kept t up. They see t's side without t.
func (f *Fight) staysUp(t *creature, triggers []plan.Trigger, at luck.Address) bool {
	t.group.side.standing--
	for i := 0; i < len(triggers) && t.hp <= 0; i++ {
		if f.fire(&triggers[i], at) && f.actor != t {
			f.settle(f.actor)
		}
	}
	t.group.side.standing++
	if t.hp > 0 {
		f.settle(t)
	}
	return t.hp > 0
}

func (f *Fight) startRound() {
	for i := range f.sides {
		for _, c := range f.sides[i].members {
			c.moved = 0
		}
	}
	f.bothSides(func(g *plan.Group) []plan.Trigger { return g.RoundStart })
}

func (f *Fight) endRound() {
	if f.plan.RoundEnd {
		f.bothSides(func(g *plan.Group) []plan.Trigger { return g.RoundEnd })
	}
	if f.plan.Morale {
		f.testMorale()
	}
}

// bothSides runs an event's triggers for everyone. So that neither side is favoured, a coin says which goes
// first, and the sides' numbers stay as they were until both are done.
func (f *Fight) bothSides(event func(*plan.Group) []plan.Trigger) {
	lead := luck.Below((f.at + forLead).Draw(), 2)
	f.roundTriggers(&f.sides[lead], event)
	f.roundTriggers(&f.sides[1-lead], event)
	f.dropFallen()
}

func (f *Fight) roundTriggers(s *side, event func(*plan.Group) []plan.Trigger) {
	for _, written := range s.groups {
		g, triggers := &f.groups[written.Index], event(written)
		for i := 0; i < len(g.members) && len(triggers) > 0; i++ {
			c := &g.members[i]
			f.actor, f.target = c, &f.noOne
			for j := 0; j < len(triggers) && c.standing(); j++ {
				if !f.fire(&triggers[j], f.at+c.key) {
					continue
				}
				if how := c.fate(); how != plan.CountStanding {
					f.markGone(c, how)
					f.noteGone(c, how)
					f.fallen = append(f.fallen, c)
				}
				c.changed()
			}
		}
	}
}

func (f *Fight) dropFallen() {
	for _, c := range f.fallen {
		c.group.side.remove(c)
		c.group.side.standing--
	}
	f.fallen = f.fallen[:0]
}
