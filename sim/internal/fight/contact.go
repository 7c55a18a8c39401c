package fight

import "tohit/sim/internal/plan"

// contact is a creature's part in the counts of attackers. A side is small enough for 16 bits.
type contact struct {
	// aimedAt counts the enemies whose target it is, and attackers those of them in melee with it.
	aimedAt, attackers int16
	// lastAttackers is attackers as the last round left it.
	lastAttackers int16
	// counted is 1 more than the index of the enemy in whose counts it is included, or 0.
	counted int16
	// pressing is 1 if that is as an attacker.
	pressing int16
}

// This stops the build if a side outgrows that.
const _ int16 = plan.MaxCreatures

// count includes c in its target's counts of attackers, in place of any earlier target's.
func (f *Fight) count(c *creature) {
	t := c.target
	if t == nil || !c.standing() || t.group.side == c.group.side {
		f.uncount(c)
		return
	}
	if counted := int16(t.index + 1); counted != c.counted {
		f.uncount(c)
		c.counted = counted
		t.aimedAt++
		t.changed()
	}
	arm := f.routines[c.stance].Lead
	pressing := int16(bit(c.stance != c.group.Bare && arm.Reach == plan.Melee && f.inReach(c, t, arm) && (f.frontage == 0 || f.inRank(c, arm))))
	t.attackers += pressing - c.pressing
	c.pressing = pressing
}

func (f *Fight) uncount(c *creature) {
	if c.counted != 0 {
		t := c.enemy.everyone[c.counted-1]
		t.aimedAt--
		t.attackers -= c.pressing
		c.counted, c.pressing = 0, 0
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
