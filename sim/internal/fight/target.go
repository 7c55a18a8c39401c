package fight

import (
	"math"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// pick returns a target for a weapon, or nil. In melee it looks no farther than feet.
func (f *Fight) pick(c *creature, w *program.Weapon, feet int, at luck.Address) *creature {
	enemy := c.enemy
	n := len(enemy.line)
	if w.Melee {
		n = min(enemy.within(feet-c.Back), f.front)
	}
	switch rule := c.group.Target; {
	case w.Choosy:
	case n == 0:
		return nil
	case rule == rules.Random && len(f.struck) == 0:
		return enemy.line[f.below(n, at)]
	case !enemy.large:
		return f.pickByRule(c, enemy.line[:n], at)
	}
	return f.seek(&search{c, w, at}, n)
}

// pickByRule is what seek comes to among a few enemies, for a weapon that may be aimed at any of them.
func (f *Fight) pickByRule(c *creature, line []*creature, at luck.Address) *creature {
	rule := c.group.Target
	if rule == rules.Paired {
		if t := &f.creatures[c.Enemy]; t.stands() && t.Place < len(line) && !t.struck {
			return t
		}
	}
	if len(f.struck) == 0 && rule != rules.Random {
		return &c.enemy.all[leastOrder(line, rule)&(1<<indexBits-1)]
	}
	left := f.unstruck[:0]
	for _, t := range line {
		if !t.struck {
			left = append(left, t)
		}
	}
	switch {
	case len(left) == 0:
		return nil
	case rule == rules.Random:
		return left[f.below(len(left), at)]
	}
	return &c.enemy.all[leastOrder(left, rule)&(1<<indexBits-1)]
}

func leastOrder(line []*creature, rule rules.Target) uint64 {
	least := uint64(math.MaxUint64)
	if rule == rules.Weakest {
		for _, t := range line {
			least = min(least, orderOf(t, rules.Weakest))
		}
		return least
	}
	for _, t := range line {
		least = min(least, orderOf(t, rule))
	}
	return least
}

// stillAllowed reports whether c may go on swinging at t.
func (f *Fight) stillAllowed(c, t *creature, w *program.Weapon) bool {
	if !w.Choosy {
		return t.stands() && f.inReach(c, t, w)
	}
	f.weapon = w
	return (t.stands() || t.Lingers && w.Lingering) && f.inReach(c, t, w) && f.allows(c, t, w.Against[t.Routine])
}
