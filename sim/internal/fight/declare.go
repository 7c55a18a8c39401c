package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// declare has each standing creature pick a target and a routine.
func (f *Fight) declare() {
	if f.program.CountsTargets {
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
	f.sides[0].survey()
	f.sides[1].survey()
	for _, c := range f.roster {
		g, enemy, reach := c.group, c.enemy, f.program.MeleeRange-c.Back
		usual := &g.Usual[bit(enemy.front > reach)|bit(c.Rank > 1)]
		if !g.byChance || usual.Routine == nil || len(usual.Spent)+len(usual.Shots) > 0 {
			if f.declareUnusual(c, usual) {
				continue
			}
		}
		n := enemy.foremost
		if reach >= enemy.second {
			n = enemy.within(reach)
		}
		c.Routine, c.target = usual.Routine.Index, enemy.line[below(min(n, f.front), f.at+c.key+luck.Swing)]
	}
	f.declaring = false
}

// declareUnusual declares for c, and reports that it has, unless all that is left is a random pick for its usual routine.
func (f *Fight) declareUnusual(c *creature, usual *program.Usual) bool {
	r := usual.Routine
	for _, uses := range usual.Spent {
		if f.Slots[c.slots+uses] > 0 {
			r = nil
		}
	}
	var t *creature
	switch {
	case c.Lingers:
		r = c.group.Unarmed
	case r == nil:
		r, t = f.chooseDeclared(c)
	default:
		for _, shot := range usual.Shots {
			if w := shot.Lead; f.has(c, w) {
				if at := f.pick(c, w, 0, f.at+c.key+w.Pick); f.meanDamage(c, at, shot, at.group.Unarmed.Index, 1) > 0 {
					r, t = shot, at
					break
				}
			}
		}
		if t == nil && c.group.byChance {
			return false
		}
	}
	if t == nil {
		t = f.pick(c, r.Lead, max(c.gap(), f.program.MeleeRange), f.at+c.key+r.Lead.Pick)
	}
	if c.Routine, c.target = r.Index, t; f.program.CountsTargets {
		f.engage(c)
	}
	return true
}

// chooseDeclared gives no weapon, and no target yet, to one who can use none.
func (f *Fight) chooseDeclared(c *creature) (*program.Routine, *creature) {
	if ch := f.newChoice(c, f.at+c.key, 1); f.choose(&ch) {
		return ch.routine, ch.target
	}
	return c.group.Unarmed, nil
}
