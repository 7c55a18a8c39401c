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
	for _, c := range f.roster {
		enemy, reach := c.enemy, f.meleeRange-c.Back
		// Which of its usual choices applies is chance, so there is no branch on it.
		far := bit(reach < enemy.front) | bit(c.Rank > 1)
		if c.Routine = c.sure[far]; c.Routine == 0 {
			if c.target = f.shootByChance(c, far); c.Routine == 0 {
				f.declareInFull(c, far)
			}
			if c.target != nil {
				continue
			}
		}
		// All that is left is to pick among those in melee range, or else the nearest.
		n := enemy.foremost
		if reach >= enemy.second {
			n = min(enemy.within(reach), f.front)
		}
		if at := f.at + c.key + luck.Swing; c.group.byChance[far] != nil {
			c.target = enemy.line[below(n, at)]
		} else if c.target = f.pickByRule(c, enemy.line[:n], at); c.side.counts {
			f.engage(c)
		}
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

// shootByChance is declareInFull for one whose picks are only draws, and who has only shots to try. It gives c its routine,
// and returns the target if that is a shot. It does nothing if it cannot tell.
func (f *Fight) shootByChance(c *creature, far int) *creature {
	usual, spent := c.group.byChance[far&1], true
	if usual == nil || f.hasAny(c, usual.Spent) {
		return nil
	}
	for _, r := range usual.Tries {
		w, line := r.Lead, c.enemy.line
		if !f.has(c, w) {
			continue
		}
		if !w.AtRandom {
			return nil
		}
		t := line[below(len(line), f.at+c.key+w.Pick)]
		p := w.Against[t.unarmed]
		if spent = false; r.First {
			if !f.wants(c, t, w, 1) {
				continue
			}
		} else if table := p.At(c.Back + t.Back); table == nil || p.Rate == 0 {
			return nil
		} else if table.Mean == 0 {
			continue
		}
		c.Routine = r.Index
		return t
	}
	// Uses come back only between encounters.
	c.Routine, c.sure[far&1] = usual.Routine.Index, usual.Routine.Index*bit(spent)
	return nil
}

func (f *Fight) declareInFull(c *creature, far int) {
	r, t := f.chooseUsual(c, &c.group.Usual[far&1])
	if t == nil {
		t = f.pick(c, r.Lead, max(c.gap(), f.meleeRange), f.at+c.key+r.Lead.Pick)
	}
	if c.Routine, c.target = r.Index, t; c.side.counts {
		f.engage(c)
	}
}

// chooseUsual is what chooseDeclared comes to, where the program has narrowed the choice down.
func (f *Fight) chooseUsual(c *creature, usual *program.Usual) (*program.Routine, *creature) {
	if usual.Routine == nil || c.Lingers || f.hasAny(c, usual.Spent) {
		return f.chooseDeclared(c)
	}
	for _, r := range usual.Tries {
		if !f.has(c, r.Lead) {
			continue
		}
		ch := f.newChoice(c, f.at+c.key, 1)
		if t := f.offer(&ch, r, r.Lead.Pick); t != nil && (r.First || f.meanDamage(c, t, r, t.unarmed, 1) > 0) {
			return r, t
		}
	}
	return usual.Routine, nil
}

// chooseDeclared gives no weapon, and no target yet, to one who can use none.
func (f *Fight) chooseDeclared(c *creature) (*program.Routine, *creature) {
	if ch := f.newChoice(c, f.at+c.key, 1); !c.Lingers && f.choose(&ch) {
		return ch.routine, ch.target
	}
	return c.group.Unarmed, nil
}
