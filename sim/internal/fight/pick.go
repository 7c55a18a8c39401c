package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
	"tohit/sim/rules"
)

// reachable is how many of the enemy's line c can strike in melee, were its reach that many feet.
func (f *Fight) reachable(c *creature, feet int) int {
	n := c.enemy.within(feet - c.back)
	if f.frontage > 0 {
		n = min(n, f.frontage)
	}
	return n
}

// gap is the range from c to the nearest enemy.
func (c *creature) gap() int { return c.back + c.enemy.front }

func rangeBetween(a, b *creature) int {
	if a.group.side == b.group.side {
		return max(a.back-b.back, b.back-a.back)
	}
	// The sum is negative if one has run past the other, who fell in the same tie.
	return max(a.back+b.back, -a.back-b.back)
}

// pick returns a target for an arm, or nil. In melee it looks no farther than feet.
func (f *Fight) pick(c *creature, arm *plan.Arm, feet int, at luck.Address) *creature {
	enemy := c.enemy
	n := len(enemy.members)
	if arm.Reach == plan.Melee {
		n = f.reachable(c, feet)
	}
	switch {
	case arm.Choosy:
		return f.seek(c, arm, n, at)
	case n == 0:
		return nil
	case c.group.Target == rules.Random && len(f.struck) == 0:
		return enemy.members[luck.Below(at.Draw(), n)]
	}
	return f.pickByRule(c, n, at)
}

// pickByRule picks among the first n of the enemy's line, passing over those just struck.
func (f *Fight) pickByRule(c *creature, n int, at luck.Address) *creature {
	enemy := c.enemy
	switch rule := c.group.Target; rule {
	case rules.Random:
		return f.pickUnstruck(enemy, n, at)
	case rules.Nearest:
		for end := 0; end < n; {
			end = min(n, enemy.within(enemy.members[end].back))
			if t := enemy.best(rules.First, end); t != nil {
				return t
			}
		}
		return nil
	case rules.Paired:
		if t := c.target; t != nil && t.group.side == enemy && t.standing() && t.slot < n && !t.struck {
			return t
		}
		fallthrough
	default:
		return enemy.best(rule, n)
	}
}

func (f *Fight) pickUnstruck(enemy *side, n int, at luck.Address) *creature {
	// Only when the struck could be all there are is it worth counting them.
	if len(f.struck) >= n && f.allStruck(enemy.members[:n]) {
		return nil
	}
	for ; ; at += luck.Try {
		if t := enemy.members[luck.Below(at.Draw(), n)]; !t.struck {
			return t
		}
	}
}

func (f *Fight) allStruck(members []*creature) bool {
	for _, t := range members {
		if !t.struck {
			return false
		}
	}
	return true
}

// seek picks a target by attack.aim, only and prefer. It has to ask of everyone in reach, which for the
// enemy is the first n of its line.
func (f *Fight) seek(c *creature, arm *plan.Arm, n int, at luck.Address) *creature {
	if f.found = f.found[:0]; f.declaring {
		f.swing = 1
	}
	if arm.Aim == plan.AtEnemy || arm.Aim == plan.AtAnyone {
		for _, t := range c.enemy.members[:n] {
			f.consider(c, t, arm, at)
		}
	}
	switch arm.Aim {
	case plan.AtSelf:
		if c.standing() {
			f.consider(c, c, arm, at)
		}
	case plan.AtAlly, plan.AtAnyone:
		for _, t := range c.group.side.members {
			if (t != c || arm.Aim == plan.AtAlly) && f.inReach(c, t, arm) {
				f.consider(c, t, arm, at)
			}
		}
	}
	return f.breakTie(c, at)
}

// consider keeps t in found if no one found so far is preferred.
func (f *Fight) consider(c, t *creature, arm *plan.Arm, at luck.Address) {
	if t.struck {
		return
	}
	pairing := arm.Against[f.stanceOf(t)]
	f.actor, f.target, f.arm = c, t, arm
	if pairing.Only != nil && f.number(pairing.Only, f.onlyAt(c, t)) == 0 {
		return
	}
	liking := 0.0
	if pairing.Prefer != nil {
		liking = f.sample(pairing.Prefer, at+t.key*luck.Target+forPrefer).Value.Float()
	}
	if len(f.found) == 0 || liking > f.liking {
		f.found, f.liking = f.found[:0], liking
	}
	if liking == f.liking {
		f.found = append(f.found, t)
	}
}

// breakTie picks one of found by c's target rule.
func (f *Fight) breakTie(c *creature, at luck.Address) *creature {
	rule := c.group.Target
	if len(f.found) > 0 && rule == rules.Random {
		return f.found[luck.Below(at.Draw(), len(f.found))]
	}
	var best *creature
	least := uint64(nobody)
	for _, t := range f.found {
		key := keyOf(rule, t)
		switch {
		case rule == rules.Paired && t == c.target:
			return t
		case rule == rules.Paired && t.enemy == c.enemy:
			// A friend's attackers depend on which side has declared first, so they are not counted.
			key = keyOf(rules.First, t)
		case rule == rules.Nearest:
			key |= uint64(rangeBetween(c, t)) << indexBits
		}
		// Enemies are found first, and so win a tie of index with a friend on either side alike.
		if key < least {
			best, least = t, key
		}
	}
	return best
}

// inReach reports whether a swing could land on t, who is standing, from where c is.
func (f *Fight) inReach(c, t *creature, arm *plan.Arm) bool {
	switch {
	case arm.Reach != plan.Melee:
		return true
	case t.enemy == c.enemy:
		return rangeBetween(c, t) <= f.meleeRange
	}
	return c.back+t.back <= f.meleeRange && (f.frontage == 0 || t.slot < f.frontage)
}

// stanceOf hides declared weapons until everyone has declared.
func (f *Fight) stanceOf(t *creature) int {
	if f.declaring {
		return t.group.Bare
	}
	return t.stance
}
