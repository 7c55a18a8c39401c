package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// declare has each standing creature pick a target and a routine.
func (f *Fight) declare() {
	if f.program.CountsTargets {
		f.forgetTargets()
	}
	f.declaring = true
	f.sides[0].survey(f.front)
	f.sides[1].survey(f.front)
	for _, c := range f.roster {
		enemy, reach := c.enemy, f.meleeRange-c.Back
		far := bit(reach < enemy.front) | bit(c.Rank > 1)
		if c.Routine = c.sure[far]; c.Routine == 0 && f.declareInFull(c, far) {
			continue
		}
		n := enemy.foremost
		if reach >= enemy.second {
			n = min(enemy.within(reach), f.front)
		}
		c.target = enemy.line[below(n, f.at+c.key+luck.Swing)]
	}
	f.declaring = false
}

func (f *Fight) forgetTargets() {
	for i := 0; i < len(f.roster) && f.program.Reads[program.Attackers]; i++ {
		f.roster[i].LastAttackers = f.roster[i].Attackers
	}
	for _, c := range f.roster {
		if c.Enemy|c.MeleeTarget != 0 && c.group.Target != rules.Paired {
			f.disengage(c)
		}
	}
}

// declareInFull declares for c, and reports that it has, unless all that is left is a random pick for its usual routine.
func (f *Fight) declareInFull(c *creature, far int) bool {
	g := c.group
	usual := &g.Usual[far&1]
	if usual.Routine == nil || c.Lingers || f.hasAny(c, usual.Spent) {
		r, t := f.chooseDeclared(c)
		f.commit(c, r, t)
		return true
	}
	spent := true
	for _, r := range usual.Tries {
		if !f.has(c, r.Lead) {
			continue
		}
		if t := f.try(c, r); t != nil {
			if c.Routine, c.target = r.Index, t; c.side.counts {
				f.engage(c)
			}
			return true
		}
		spent = false
	}
	if !g.byChance {
		f.commit(c, usual.Routine, nil)
		return true
	}
	// Uses come back only between encounters.
	c.Routine, c.sure[far&1] = usual.Routine.Index, usual.Routine.Index*bit(spent)
	return false
}

// commit picks a target for the routine if it has none yet.
func (f *Fight) commit(c *creature, r *program.Routine, t *creature) {
	if t == nil {
		t = f.pick(c, r.Lead, max(c.gap(), f.meleeRange), f.at+c.key+r.Lead.Pick)
	}
	if c.Routine, c.target = r.Index, t; c.side.counts {
		f.engage(c)
	}
}

// try is the target of one of the usual tries, or nil if it is passed over.
func (f *Fight) try(c *creature, r *program.Routine) (t *creature) {
	w := r.Lead
	switch line := c.enemy.line; {
	case r.First:
		ch := f.newChoice(c, f.at+c.key, 1)
		return f.offer(&ch, r, w.Pick)
	case c.group.byChance:
		t = line[below(len(line), f.at+c.key+w.Pick)]
	default:
		t = f.pick(c, w, 0, f.at+c.key+w.Pick)
	}
	p := w.Against[t.unarmed]
	if table := p.At(c.Back + t.Back); table != nil && p.Rate > 0 {
		if table.Mean > 0 {
			return t
		}
	} else if f.meanDamage(c, t, r, t.unarmed, 1) > 0 {
		return t
	}
	return nil
}

// chooseDeclared gives no weapon, and no target yet, to one who can use none.
func (f *Fight) chooseDeclared(c *creature) (*program.Routine, *creature) {
	if ch := f.newChoice(c, f.at+c.key, 1); !c.Lingers && f.choose(&ch) {
		return ch.routine, ch.target
	}
	return c.group.Unarmed, nil
}
