package reference

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"tohit/sim/rules"
)

// fire runs an event's triggers, as listed.
func (s scope) fire(event rules.Event) {
	hadTurns := s.self != nil && s.self.hasTurns()
	for i := range s.rules.Triggers {
		if event == rules.OnDown && s.defender.stats["hp"] > 0 || hadTurns && !s.self.hasTurns() || s.counted != nil && !s.self.stands() {
			return
		}
		if t := &s.rules.Triggers[i]; t.On == event {
			s.run(t)
		}
	}
}

func (s scope) run(t *rules.Trigger) {
	swing := s.rolled
	s.rolled = map[string]value{}
	maps.Copy(s.rolled, swing)
	if t.On == rules.OnRoll {
		s.rolled["hits"] = value{number: oneIf(s.hits())}
	}
	s.rollNamed(t.Rolls)
	if !s.allows(t.If) {
		return
	}
	by := s.creatureCalled(t.By)
	var answer scope
	if by != nil {
		cost := s.priceOf(t.Cost)
		if t.Swing != "" {
			answer = s.answer(by, t.Swing)
		}
		if !by.stays() || !by.canAct() || !by.canPay(cost) || t.Swing != "" && answer.weapon == nil {
			return
		}
		by.pay(cost)
	}
	values := make([]float64, len(t.Set))
	for i, a := range t.Set {
		values[i] = s.number(a.Value, 0)
	}
	s.rolled = swing
	for i, a := range t.Set {
		s.store(a.Name, values[i], cmp.Or(by, s.attacker, s.self))
	}
	s.settle()
	if answer.weapon != nil && by.stays() && by.canAct() && answer.defender.stays() {
		by.uses[supplyOf(answer.weapon)]--
		answer.reacting, answer.rolled = true, answer.rollShared()
		answer.strike()
	}
}

// answer is the swing that a trigger gives to by. It has no weapon if none can be made.
func (s scope) answer(by *creature, name string) scope {
	other := s.attacker
	if by == other {
		other = s.defender
	}
	var all []choice
	for _, routine := range by.group.Weapons {
		for i := range routine {
			o := choice{scope: by.against(other, &routine[i], 1)}
			fits := o.weapon.Name == name ||
				name == rules.BestWeapon && o.weapon.Kind == rules.Melee && !s.helps(o.weapon) && o.allows(o.weapon.Fields["when"])
			aimed := s.aim(o.weapon) == "anyone" || s.helps(o.weapon) == (other.side == by.side)
			if fits && aimed && other != by && other.stays() && by.hasUses(o.weapon) && by.reaches(other, o.weapon) &&
				o.allows(cmp.Or(o.weapon.Attack.Only, s.rules.Attack.Only)) {
				all = append(all, o)
			}
		}
	}
	return highest(all, choice.meanOfSwing, false).scope
}

func (s scope) store(target string, x float64, source *creature) {
	root, name, dotted := strings.Cut(target, ".")
	c := s.creatureCalled(root)
	switch {
	case target == "extra_swings":
		s.attacker.extraSwings += int(oneIf(!s.reacting) * x)
	case !dotted:
		s.rolled[target] = value{number: x}
	case c == nil:
		s.sideCalled(root).stats[name] = x
	case name == "out" && !c.stands() && !c.falling:
		// It has left the fight, and this does not bring it back.
	case name == "hp":
		c.stats[name] = math.Floor(x)
	default:
		c.stats[name] = x
		if x > 0 && slices.ContainsFunc(s.rules.Conditions, func(k rules.Condition) bool { return k.Name == name }) {
			c.marks[name] = mark{source, s.tick()}
			s.tallies[figure{c.group.Name, "ever " + name}] = 1
		}
	}
}

// settle draws all that follows from a change: who stands, whose melee target is gone, and which conditions end.
func (f *fight) settle() {
	for changed := true; changed; changed = f.endUntimedConditions() {
		for _, c := range f.present {
			if !c.falling {
				c.settle()
			}
		}
	}
	for _, c := range f.present {
		// One who is falling may yet be kept up.
		if !c.stands() && !c.falling {
			c.meleeTarget, c.foe = nil, nil
		}
		if t := c.meleeTarget; f.rules.Turn != nil && t != nil && (!t.stands() && !t.falling || !c.inRange(t)) {
			c.meleeTarget = nil
		}
	}
}
