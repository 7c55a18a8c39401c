package reference

import (
	"cmp"
	"slices"

	"tohit/sim/rules"
)

func (c *creature) feetTo(other *creature) int { return max(c.place-other.place, other.place-c.place) }

// depth is how far the creature is behind its side's starting line.
func (c *creature) depth() int { return (c.side.start - c.place) * c.side.forward }

func (c *creature) nearest(among []*creature) []*creature {
	return best(among, func(e *creature) float64 { return -float64(c.feetTo(e)) })
}

// gap is the feet that the creature must cover to have an enemy within melee range.
func (c *creature) gap() int {
	enemies := c.nearest(c.side.enemy.standing())
	if len(enemies) == 0 {
		return 0
	}
	return max(0, c.feetTo(enemies[0])-c.fight.meleeRange)
}

func (c *creature) engaged() bool { return slices.ContainsFunc(c.side.enemy.standing(), c.inRange) }

func (c *creature) inRange(other *creature) bool { return c.feetTo(other) <= c.fight.meleeRange }

func (c *creature) rank() int {
	if c.fight.frontage == 0 {
		return 1
	}
	ahead := where(c.side.standing(), func(a *creature) bool {
		return cmp.Or(a.depth()-c.depth(), a.arrived-c.arrived) < 0
	})
	return len(ahead)/c.fight.frontage + 1
}

func (c *creature) ranks(w *rules.Weapon) int {
	return c.against(nil, w, 1).whole(cmp.Or(w.Attack.Ranks, c.fight.rules.Attack.Ranks), 1)
}

func (c *creature) nearEnoughTheFront(w *rules.Weapon) bool { return c.swingRank <= c.ranks(w) }

// reaches reports whether a weapon can strike the other from where the two stand.
func (c *creature) reaches(other *creature, w *rules.Weapon) bool {
	return w.Kind != rules.Melee || c.inRange(other) && (other.side == c.side || other.rank() == 1 && c.nearEnoughTheFront(w))
}

func (c *creature) speed() int { return max(0, int(c.stat("speed"))) }

func (c *creature) mayAdvance() bool {
	return c.group.Tactic != rules.Hold && c.gap() > 0 && c.speed() > 0 && c.canAct()
}

func (c *creature) advance() {
	enemy := c.nearest(c.side.enemy.standing())[0]
	c.move(min(c.speed(), c.gap()) * cmp.Compare(enemy.place, c.place))
}

// retreatFeet is the ground that the creature would give after using a weapon.
func (c *creature) retreatFeet(w *rules.Weapon, target *creature) int {
	feet := c.against(target, w, 1).whole(cmp.Or(w.Attack.Retreat, c.fight.rules.Attack.Retreat), 0)
	return min(feet, c.speed(), c.fight.room-c.depth())
}

func (c *creature) retreat(w *rules.Weapon, feet int) {
	for _, enemy := range c.attackers() {
		if c.stands() && c.inRange(enemy) {
			c.against(enemy, w, 1).fire(rules.OnWithdraw)
		}
	}
	if c.stands() && c.canAct() {
		c.move(-feet * c.side.forward)
	}
}

func (c *creature) move(feet int) {
	c.place += feet
	c.moved += max(feet, -feet)
	c.arrived = c.fight.tick()
	if c.stands() {
		c.swingRank = c.rank()
	}
	c.fight.settle()
}
