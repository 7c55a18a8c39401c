package plan

import (
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// A settable is a stat that some trigger sets.
type settable struct {
	ofSide bool
	name   string
}

func ofSwing(on rules.Event) bool {
	return on == rules.OnHit || on == rules.OnMiss || on == rules.OnDown
}

// findSettable works out which stats can change, and reports whether it had to bind anything to tell.
// It first supposes that every trigger can fire, then leaves out those that no attacker or self can wake.
func (c *compiler) findSettable() bool {
	all := c.rules.Triggers
	if c.settable = setBy(all); len(c.settable) == 0 {
		return false
	}
	lenient := c.lenient
	c.lenient = true
	awake := slices.DeleteFunc(slices.Clone(all), func(t rules.Trigger) bool { return !c.canWake(t) })
	c.lenient, c.settable = lenient, setBy(awake)
	return true
}

func setBy(triggers []rules.Trigger) map[settable]bool {
	stats := map[settable]bool{}
	for _, t := range triggers {
		for _, set := range t.Set {
			if owner, name, dotted := strings.Cut(set.Name, "."); dotted {
				stats[settable{owner == "side" || owner == "enemy", name}] = true
			}
		}
	}
	return stats
}

func (c *compiler) canWake(t rules.Trigger) bool {
	wakes := func(scope formula.Scope) bool {
		if t.If == nil {
			return true
		}
		v, constant := formula.Bind(t.If, scope).Constant()
		return !constant || v.Kind() == formula.Text || v.True()
	}
	if !ofSwing(t.On) {
		return slices.ContainsFunc(c.groups, func(s *sheet) bool { return wakes(&selfScope{c.sideScopes[s.side], s}) })
	}
	// With no defender, whatever reads one is not a constant.
	return slices.ContainsFunc(c.arms, func(a armed) bool { return !a.unarmed() && wakes(c.swingScope(a.hand, hand{}, dealt)) })
}

// compileTriggers returns those of an event's triggers that can fire in a scope.
func (c *compiler) compileTriggers(on rules.Event, scope formula.Scope) []Trigger {
	var triggers []Trigger
	for i := range c.rules.Triggers {
		written := &c.rules.Triggers[i]
		if written.On != on {
			continue
		}
		t := Trigger{Trigger: written, Key: luck.Named("trigger " + written.Name), If: c.compile(written.If, scope, asCondition)}
		if t.If != nil && t.If.is(0) {
			continue
		}
		for _, a := range written.Set {
			if v, use, ok := c.assigned(written, a, scope); ok {
				t.Sets = append(t.Sets, Set{Name: a.Name, Var: v, Key: t.Key + luck.Named(a.Name), Value: c.compile(c.wordOrFormula(a.Value, use), scope, use)})
				c.plan.Stuns = c.plan.Stuns || v.What == Stunned
			}
		}
		triggers = append(triggers, t)
	}
	return triggers
}

// wordOrFormula lets a stat be set to one word of text, as it can be written to start with.
func (c *compiler) wordOrFormula(e *formula.Expr, use use) *formula.Expr {
	word := strings.TrimSpace(e.Source().Text)
	if use != asValue || !slices.Equal(e.Names(), []string{word}) || strings.Contains(word, ".") || word == "round" || c.file.Defines(word) ||
		slices.ContainsFunc(swingNames, func(n swingName) bool { return n.name == word }) ||
		slices.ContainsFunc(c.groups, func(s *sheet) bool { return s.stats[word] != nil }) {
		return e
	}
	return formula.Literal(formula.String(word), e.Source())
}

// assigned finds the variable that an assignment sets. It is not ok if there is none, which is no fault
// when only this creature lacks the stat, since nothing can read it there.
func (c *compiler) assigned(t *rules.Trigger, a rules.Assignment, scope formula.Scope) (Var, use, bool) {
	refuse := func(why string) (Var, use, bool) {
		c.report(fault.At(a.Pos, "trigger %s sets %s, but %s", t.Name, a.Name, why))
		return Var{}, asValue, false
	}
	switch {
	case a.Name == "damage" && (t.On == rules.OnHit || t.On == rules.OnMiss):
		return Var{What: Damage}, asDamage, true
	case a.Name == "damage":
		return refuse("there is damage to change only on hit or miss; set someone's hp instead")
	case a.Name == "extra_swings" && ofSwing(t.On):
		return Var{What: ExtraSwings}, asAmount, true
	case a.Name == "extra_swings":
		return refuse("there is a turn to add to only on hit, miss or down; set a stat that attack.count reads instead")
	}
	owner, name, _ := strings.Cut(a.Name, ".")
	h, owners := c.ownerIn(scope, owner)
	if h.sheet == nil || name == "" {
		return refuse("it can set only " + owners)
	}
	v, use, why := h.settable(name, h.who)
	switch {
	case why == "":
		return v, use, true
	case h.group != nil && h.formula(name) == nil && slices.ContainsFunc(c.groups, func(s *sheet) bool { return s.stats[name] != nil }):
		return v, use, false
	}
	return refuse(why)
}

// ownerIn finds whose stats a prefix such as "defender" means, and says which prefixes there are.
func (c *compiler) ownerIn(scope formula.Scope, owner string) (h hand, owners string) {
	var side *sideScope
	switch s := scope.(type) {
	case *swingScope:
		side, owners = s.sideScope, "damage, extra_swings and the stats of attacker, defender, side and enemy, as in defender.hp"
		if h = map[string]hand{"attacker": s.attacker, "defender": s.defender}[owner]; h.who == Target {
			*s.saw = max(*s.saw, sawDefender)
		}
	case *selfScope:
		side, owners = s.sideScope, "the stats of self, side and enemy, as in self.hp"
		if owner == "self" {
			h.sheet = s.self
		}
	}
	if i, ok := side.sideNamed(owner); ok {
		h.sheet = c.sides[i]
	}
	return h, owners
}

// settable is the variable that holds a stat, or else why it cannot be set.
func (s *sheet) settable(name string, who uint8) (v Var, use use, why string) {
	own := s.formula(name) != nil
	if s.group != nil {
		switch {
		case name == "hp" || name == "stunned":
			return Var{What: keptStats[name], Who: who}, asWhole, ""
		case name == "max_hp" && !own:
			return Var{What: MaxHP, Who: who}, asWhole, ""
		case name == "out" && !own:
			return Var{What: Out, Who: who}, asCondition, ""
		case name == "target" || name == "tactic":
			return v, use, "that is settled before the fight; set a stat of your own, and read it in attack.prefer or a weapon's when"
		case name == "count" || name == "behind":
			return v, use, "that counts only at the start of a fight"
		}
	}
	if _, builtIn := s.builtIn(name, who); builtIn {
		return v, use, "that is not a stat that can change"
	}
	if !own {
		return v, use, s.lacks(name).Error() + "; give the stat a starting value under defaults"
	}
	v, _ = s.slot(name, who)
	return v, asValue, ""
}
