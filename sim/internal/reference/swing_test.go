package reference

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"tohit/sim/rules"
)

// use makes a routine's swings, and then any extra ones.
func (a actor) use(routine rules.Routine, swings []declaredSwing, cost price) {
	f := a.fight
	var extras []*rules.Weapon
	for i := 0; i < len(swings)+len(extras) && a.goesOn(); i++ {
		var next declaredSwing
		if i < len(swings) {
			next = swings[i]
		} else {
			a.numbered++
			next.weapon, next.number = extras[i-len(swings)], a.numbered
		}
		w := next.weapon
		if !a.hasUses(w) || !a.findTarget(&routine[0]) {
			continue
		}
		if !a.paid {
			a.paid = true
			a.begin(&routine[0], cost)
			if !a.goesOn() || !a.isThereFor(&routine[0], a.target) && !a.findTarget(&routine[0]) {
				continue
			}
		}
		s := a.against(a.target, w, a.swings+1)
		if f.rules.Turn == nil {
			s.swing = next.number
		}
		if a.target != next.against && next.nth > 0 && next.nth > s.swingsThisRound() {
			continue
		}
		if f.rules.Turn == nil || a.target.side != a.side {
			a.swings = s.swing
		}
		a.swingAtAll(s)
		for ; a.extraSwings > 0; a.extraSwings-- {
			extras = append(extras, w)
		}
	}
}

// findTarget picks a new target if the old one will not do, and reports whether there is one.
func (c *creature) findTarget(w *rules.Weapon) bool {
	if c.mayStrike(w, c.target) {
		return true
	}
	other := c.pick(w, c.strikable(w), c.fight.random.Float64())
	if other != nil {
		c.aimAt(other, w)
	}
	return other != nil
}

func (c *creature) begin(w *rules.Weapon, cost price) {
	s := c.against(c.target, w, c.swings+1)
	c.wielded = w
	c.pay(cost)
	c.shared = s.rollShared()
	s.rolled = c.shared
	s.fire(rules.OnUse)
}

// swingAtAll makes one swing at each of its targets.
func (a actor) swingAtAll(s scope) {
	w := s.weapon
	a.uses[supplyOf(w)]--
	var struck []*creature
	for targets := s.whole(cmp.Or(w.Attack.Targets, s.rules.Attack.Targets), 1); s.defender != nil && len(struck) < targets && a.goesOn(); {
		s.rolled = maps.Clone(a.shared)
		s.strike()
		struck = append(struck, s.defender)
		if len(struck) < targets {
			others := where(a.strikable(w), func(c *creature) bool { return !slices.Contains(struck, c) })
			s.defender = a.pick(w, others, s.random.Float64())
		}
	}
}

func (s scope) rollNamed(rolls []rules.Assignment) {
	for _, a := range rolls {
		s.rolled[a.Name] = s.value(a.Value)
	}
}

func (s scope) rollShared() map[string]value {
	s.rolled = map[string]value{}
	s.rollNamed(merged(s.rules.Attack.Shared, s.weapon.Attack.Shared))
	return s.rolled
}

func (s scope) rollSwing() {
	s.rollNamed(merged(s.rules.Attack.Rolls, s.weapon.Attack.Rolls))
	if e := cmp.Or(s.weapon.Attack.Roll, s.rules.Attack.Roll); e != nil {
		s.rolled["roll"] = s.value(e)
	} else {
		s.rolled["roll"] = s.rollDice(1, 20, "")
	}
}

func (s scope) hits() bool { return s.allows(cmp.Or(s.weapon.Attack.Hit, s.rules.Attack.Hit)) }

func (s scope) damage() float64 {
	if e := cmp.Or(s.weapon.Attack.Damage, s.rules.Attack.Damage); e != nil {
		return max(0, math.Floor(s.number(e, 0)))
	}
	return max(0, math.Floor(s.attacker.field(s.weapon, "damage").number))
}

// strike is one swing at one target.
func (s scope) strike() {
	c, d := s.attacker, s.defender
	c.tally("swings", 1)
	c.tally("swings with "+s.weapon.Name, 1)
	if d.side != c.side {
		c.side.hasSwung = true
		if !d.side.hasSwung {
			s.tallies[figure{c.group.Name, "struck_first"}] = 1
		}
	}
	c.engage(d, s.weapon)
	outer := s.awaiting
	if s.awaiting = d; d == c {
		s.awaiting = nil
	}
	s.rollSwing()
	s.fire(rules.OnRoll)
	if s.hits() {
		c.tally("hit_rate", 1)
		s.rolled["damage"] = value{number: s.damage()}
		s.fire(rules.OnHit)
	} else {
		s.rolled["damage"] = value{}
		s.fire(rules.OnMiss)
	}
	s.awaiting = nil
	if damage := max(0, math.Floor(s.rolled["damage"].number)); damage > 0 {
		s.deal(damage)
	} else {
		s.settle()
	}
	s.awaiting = outer
}

func (s scope) deal(damage float64) {
	d := s.defender
	s.attacker.tally("damage", damage)
	s.rolled["damage"] = value{number: damage}
	d.firstHurt = cmp.Or(d.firstHurt, s.tick())
	d.stats["hp"] -= damage
	if d.state != down && d.stats["hp"] <= 0 {
		d.state, d.falling = down, true
		s.fire(rules.OnDown)
		d.falling = false
		if d.stats["hp"] > 0 {
			d.state = standing
		}
	}
	s.settle()
	s.fire(rules.OnHurt)
}
