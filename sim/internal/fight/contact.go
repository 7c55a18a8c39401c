package fight

import "tohit/sim/internal/plan"

// count includes c in its target's counts of attackers, in place of any earlier target's.
func (f *Fight) count(c *creature) {
	t := c.target
	if t == nil || !c.standing() || t.group.side == c.group.side {
		f.uncount(c)
		return
	}
	if t != c.counted {
		f.uncount(c)
		c.counted = t
		t.aimedAt++
		t.changed()
	}
	arm := f.routines[c.stance].Lead
	pressing := c.stance != c.group.Bare && arm.Reach == plan.Melee && f.inReach(c, t, arm) && (f.frontage == 0 || f.inRank(c, arm))
	t.attackers += bit(pressing) - bit(c.pressing)
	c.pressing = pressing
}

func (f *Fight) uncount(c *creature) {
	if t := c.counted; t != nil {
		t.aimedAt--
		t.attackers -= bit(c.pressing)
		c.counted, c.pressing = nil, false
		t.changed()
	}
}

// changed keeps the target rules up to date with c.
func (c *creature) changed() {
	if s := c.group.side; s.trees != nil && c.standing() {
		s.refresh(c)
	}
}

// exchange is the rounds running, this one included, that c has fought t in melee.
func (c *creature) exchange(t *creature) int {
	for _, last := range c.lastFoes {
		if last.creature == t {
			return last.rounds + 1
		}
	}
	return 1
}

// engage notes that c fights t in melee this round.
func (c *creature) engage(t *creature) {
	if n := len(c.foes); n == 0 || c.foes[n-1].creature != t {
		c.foes = append(c.foes, foe{t, c.exchange(t)})
	}
}
