package reference

import (
	"cmp"
	"math"
	"slices"

	"tohit/sim/rules"
)

// A choice is a routine with the target that it would have. Its first weapon speaks for it.
type choice struct {
	scope
	routine rules.Routine
}

// A draw has, for each kind of weapon that is tried, the fraction of a list at which a random pick falls.
type draw map[rules.Kind]float64

func (f *fight) drawPicks() draw {
	return draw{rules.Melee: f.random.Float64(), rules.Missile: f.random.Float64(), rules.Spell: f.random.Float64()}
}

// choices lists what the creature has the uses, the price and a target for. It keeps to the enemy kept, if it may.
func (c *creature) choices(kept *creature, picks draw) []choice {
	var all []choice
	for _, routine := range c.group.Weapons {
		w := &routine[0]
		if !c.hasUses(w) || c.group.Tactic == rules.Charge && w.Kind != rules.Melee {
			continue
		}
		among, target := c.choosable(w), kept
		if c.fight.helps(w) || !slices.Contains(among, kept) {
			target = c.pick(w, among, picks[c.triedAs(w)])
		}
		s := c.against(target, w, c.swings+1)
		if target != nil && c.canPay(s.price()) && s.allows(w.Fields["when"]) {
			all = append(all, choice{s, routine})
		}
	}
	return all
}

// triedAs is the kind whose pick of a target a weapon shares. Those that compete by mean damage have the same.
func (c *creature) triedAs(w *rules.Weapon) rules.Kind {
	byMean := !c.scores() && w.Fields["when"] == nil && !c.fight.helps(w)
	switch {
	case w.Kind == rules.Melee, byMean && w.Kind == rules.Spell && c.engaged():
		return rules.Melee
	case w.Kind == rules.Spell:
		return rules.Spell
	case byMean && c.group.Tactic == rules.Best:
		return rules.Melee
	}
	return rules.Missile
}

// choose follows the steps of "Declare". It gives a choice with no routine if there is none.
func (c *creature) choose(all []choice) choice {
	if c.scores() {
		return highest(where(all, func(o choice) bool {
			return !c.engaged() || o.weapon.Kind != rules.Melee || c.fight.helps(o.weapon) || c.nearEnoughTheFront(o.weapon)
		}), choice.score, true)
	}
	for _, o := range all {
		if o.weapon.Fields["when"] != nil || c.fight.helps(o.weapon) {
			return o
		}
	}
	ofKind := func(kinds ...rules.Kind) []choice {
		return where(all, func(o choice) bool { return slices.Contains(kinds, o.weapon.Kind) })
	}
	melee := where(ofKind(rules.Melee), func(o choice) bool { return c.nearEnoughTheFront(o.weapon) })
	if c.engaged() && len(melee) > 0 {
		return highest(where(all, func(o choice) bool {
			return o.weapon.Kind == rules.Melee && c.nearEnoughTheFront(o.weapon) || o.weapon.Kind == rules.Spell && o.meanDamage() > 0
		}), choice.meanDamage, false)
	}
	second := []rules.Kind{rules.Missile, rules.Thrown}
	if c.group.Tactic == rules.Best {
		second = append(second, rules.Melee)
	}
	for _, kinds := range [][]rules.Kind{{rules.Spell}, second} {
		if o := highest(ofKind(kinds...), choice.meanDamage, true); o.routine != nil {
			return o
		}
	}
	return highest(ofKind(rules.Melee), choice.meanDamage, false)
}

// highest is the first of the best choices. If they must gain something, those worth 0 or less are left out.
func highest(all []choice, worth func(choice) float64, mustGain bool) choice {
	if len(all) > 1 {
		all = best(all, worth)
	}
	if len(all) == 0 || mustGain && worth(all[0]) <= 0 {
		return choice{}
	}
	return all[0]
}

func (c *creature) scores() bool {
	return slices.ContainsFunc(c.group.Weapons, func(r rules.Routine) bool {
		return cmp.Or(r[0].Attack.Score, c.fight.rules.Attack.Score) != nil
	})
}

func (o choice) score() float64 {
	if e := cmp.Or(o.weapon.Attack.Score, o.rules.Attack.Score); e != nil {
		return o.mean(func() float64 { return o.number(e, 0) })
	}
	return o.meanDamage()
}

// meanDamage is that of a whole use, with a fractional count at its average.
func (o choice) meanDamage() float64 {
	sum := 0.0
	for i := range o.routine {
		o.weapon = &o.routine[i]
		for left := o.mean(o.count); left > 0; left-- {
			sum += min(1, left) * o.meanOfSwing()
			o.swing++
		}
	}
	return sum
}

func (s scope) count() float64 {
	return s.number(cmp.Or(s.weapon.Attack.Count, s.rules.Attack.Count), 1)
}

func (s scope) swingsThisRound() int {
	c, round := s.count(), float64(s.round)
	return int(math.Ceil(c*round) - math.Ceil(c*(round-1)))
}
