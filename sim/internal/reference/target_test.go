package reference

import (
	"cmp"
	"slices"
	"strings"

	"tohit/sim/rules"
)

func (g *game) aim(w *rules.Weapon) string {
	if e := cmp.Or(w.Attack.Aim, g.rules.Attack.Aim); e != nil {
		return e.Source().Text
	}
	return "enemy"
}

func (g *game) helps(w *rules.Weapon) bool { return g.aim(w) == "ally" || g.aim(w) == "self" }

// mayAim reports whether a weapon may pick the other, wherever the two stand.
func (c *creature) mayAim(w *rules.Weapon, other *creature) bool {
	f := c.fight
	aim, ally := f.aim(w), other.side == c.side
	aimed := aim == "enemy" && !ally || aim == "ally" && ally || aim == "self" && other == c || aim == "anyone" && other != c
	return aimed && c.isThereFor(w, other) && c.against(other, w, c.swings+1).allows(cmp.Or(w.Attack.Only, f.rules.Attack.Only))
}

// isThereFor reports whether the other stands, or lingers and the weapon asks for that.
func (c *creature) isThereFor(w *rules.Weapon, other *creature) bool {
	f := c.fight
	only := cmp.Or(w.Attack.Only, f.rules.Attack.Only)
	namesDown := func(k rules.Condition) bool {
		return k.Down && only != nil && strings.Contains(only.Source().Text, "."+k.Name)
	}
	return other.stands() || other.lingers() && other != c && slices.ContainsFunc(f.rules.Conditions, namesDown)
}

func (c *creature) mayStrike(w *rules.Weapon, other *creature) bool {
	return other != nil && c.mayAim(w, other) && c.reaches(other, w)
}

// others lists the enemies first, so that "as listed" favours neither side.
func (c *creature) others() []*creature { return slices.Concat(c.side.enemy.present, c.side.present) }

// strikable lists those whom a weapon may strike now.
func (c *creature) strikable(w *rules.Weapon) []*creature {
	return where(c.others(), func(other *creature) bool { return c.mayStrike(w, other) })
}

// choosable lists those whom a weapon may be chosen against. A melee weapon may still have to be brought in reach.
func (c *creature) choosable(w *rules.Weapon) []*creature {
	if w.Kind != rules.Melee || c.fight.helps(w) {
		return c.strikable(w)
	}
	all := where(c.others(), func(other *creature) bool { return c.mayAim(w, other) && other.rank() == 1 })
	if c.engaged() {
		return where(all, c.inRange)
	}
	return c.nearest(all)
}

// pick applies attack.prefer and then the target rule. A random pick takes the one at that fraction of the list.
func (c *creature) pick(w *rules.Weapon, among []*creature, fraction float64) *creature {
	prefer := cmp.Or(w.Attack.Prefer, c.fight.rules.Attack.Prefer)
	among = best(among, func(other *creature) float64 { return c.against(other, w, c.swings+1).number(prefer, 0) })
	if len(among) == 0 {
		return nil
	}
	switch c.group.Target {
	case rules.Random:
		return among[int(fraction*float64(len(among)))]
	case rules.Weakest:
		among = best(among, func(other *creature) float64 { return -other.stats["hp"] })
	case rules.Nearest:
		among = c.nearest(among)
	case rules.Paired:
		if slices.Contains(among, c.foe) {
			return c.foe
		}
		among = best(among, func(other *creature) float64 {
			return -float64(len(where(c.side.standing(), func(a *creature) bool { return a != c && a.foe == other })))
		})
	}
	return among[0]
}

// aimAt makes the other the creature's target.
func (c *creature) aimAt(other *creature, w *rules.Weapon) {
	c.target = other
	if other == nil || other.side == c.side {
		return
	}
	c.foe = other
	if w.Kind == rules.Melee {
		c.meleeTarget = other
	}
}
