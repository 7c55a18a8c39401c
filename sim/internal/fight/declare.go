package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// declare has each standing creature pick a target and a routine.
func (f *Fight) declare() {
	counts := f.program.CountsTargets
	if counts {
		for _, c := range f.roster {
			c.LastAttackers = c.Attackers
		}
		for _, c := range f.roster {
			if c.group.Target != rules.Paired {
				f.disengage(c)
			}
		}
	}
	f.declaring = true
	for _, c := range f.roster {
		g, enemy, reach := c.group, c.enemy, f.program.MeleeRange-c.Back
		usual := &g.Usual[bit(enemy.front > reach)]
		r := usual.Routine
		for _, uses := range usual.Spent {
			if f.Slots[c.slots+uses] > 0 {
				r = nil
			}
		}
		var t *creature
		switch {
		case r == nil || c.Rank > 1 || c.Lingers:
			r, t = f.chooseDeclared(c)
		case g.Target == rules.Random && !f.patient:
			n := min(enemy.within(max(reach, enemy.front)), f.front)
			t = enemy.line[luck.Below((f.at+c.key+r.Lead.Pick).Draw(), n)]
		default:
			t = f.pickAhead(c, r)
		}
		if c.Routine, c.Target = r.Index, t.id; counts {
			f.engage(c)
		}
	}
	f.declaring = false
}

// chooseDeclared gives no weapon to one who can use none, but still a target to advance on.
func (f *Fight) chooseDeclared(c *creature) (*program.Routine, *creature) {
	if ch := f.newChoice(c, f.at+c.key, 1); !c.Lingers && f.choose(&ch) {
		return ch.routine, ch.target
	}
	return c.group.Unarmed, f.pickAhead(c, c.group.Unarmed)
}

func (f *Fight) pickAhead(c *creature, r *program.Routine) *creature {
	return f.pick(c, r.Lead, max(c.gap(), f.program.MeleeRange), f.at+c.key+r.Lead.Pick)
}
