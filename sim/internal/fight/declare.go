package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// declare has each standing creature pick a target and a routine.
func (f *Fight) declare() {
	if f.program.CountsTargets {
		for i := 0; i < len(f.roster) && f.program.Reads[program.Attackers]; i++ {
			f.roster[i].LastAttackers = f.roster[i].Attackers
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
		far := bit(c.gap() > f.program.MeleeRange) | bit(c.Rank > 1)
		if c.Routine = c.group.sure[far]; c.Routine == 0 && f.declareUnusual(c, &c.group.Usual[far]) {
			continue
		}
		enemy := c.enemy
		n := enemy.foremost
		if reach := f.program.MeleeRange - c.Back; reach >= enemy.second {
			n = enemy.within(reach)
		}
		c.target = enemy.line[below(min(n, f.front), f.at+c.key+luck.Swing)]
		if f.program.CountsTargets {
			f.engage(c)
		}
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
				if at := f.pick(c, w, 0, f.at+c.key+w.Pick); f.worthUsing(c, at, shot) {
					r, t = shot, at
					break
				}
			}
		}
		if t == nil && c.group.byChance {
			c.Routine = r.Index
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

func (f *Fight) worthUsing(c, t *creature, r *program.Routine) bool {
	seen := t.group.Unarmed.Index
	if p := r.Lead.Against[seen]; p.Rate > 0 && p.Listed && p.Joint.Fixed == nil {
		return f.recallFor(p.Joint, c, t, r.Lead, 1, f.at+c.key+forMean).Mean > 0
	}
	return f.meanDamage(c, t, r, seen, 1) > 0
}

// chooseDeclared gives no weapon, and no target yet, to one who can use none.
func (f *Fight) chooseDeclared(c *creature) (*program.Routine, *creature) {
	if ch := f.newChoice(c, f.at+c.key, 1); f.choose(&ch) {
		return ch.routine, ch.target
	}
	return c.group.Unarmed, nil
}
