package program

import (
	"slices"
	"strings"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// An eventScope is the scope of an event's triggers.
type eventScope interface {
	formula.Scope
	// ofSide is the part of it that knows the named rolls, and seeing is the same scope with another such part.
	ofSide() *sideScope
	seeing(*sideScope) eventScope
	// creature finds whom a word such as "defender" means. Its owner is nil if no one.
	creature(word string) party
}

func (s *sideScope) ofSide() *sideScope { return s }

func (s *swingScope) seeing(side *sideScope) eventScope { return s.at(s.stage, side) }

func (s *selfScope) seeing(side *sideScope) eventScope {
	return &selfScope{sideScope: side, self: s.self}
}

func (s *swingScope) creature(word string) party {
	switch word {
	case "attacker":
		return s.attacker
	case "defender":
		*s.saw = max(*s.saw, sawDefender)
		return s.defender
	}
	return party{}
}

func (s *selfScope) creature(word string) party {
	if word == "self" {
		return party{owner: s.self}
	}
	return party{}
}

// compileTriggers returns a step for each of an event's triggers that can fire in a scope.
func (c *compiler) compileTriggers(on rules.Event, scope eventScope) (steps []Step) {
	for i := range c.rules.Triggers {
		if written := &c.rules.Triggers[i]; written.On == on {
			if t := c.compileTrigger(written, scope); t != nil {
				steps = append(steps, Step{Trigger: t})
			}
		}
	}
	return steps
}

func (c *compiler) compileTrigger(written *rules.Trigger, scope eventScope) *Trigger {
	t := &Trigger{Name: written.Name, Pos: written.Pos, Key: luck.Named("trigger " + written.Name), By: Nobody}
	t.BeforeDamage = written.On == rules.OnRoll || written.On == rules.OnHit || written.On == rules.OnMiss
	by := scope.creature(written.By)
	if by.owner != nil && !c.canReact(t, written, by) {
		return nil
	}
	t.Rolls, scope = c.compileNamedRolls(written.Rolls, "trigger", t.Key, scope)
	if t.If = c.compile(written.If, scope, asCondition); t.If != nil && t.If.Is(0) {
		return nil
	}
	if t.If != nil && t.If.Is(1) {
		t.If = nil
	}
	if by.owner != nil {
		t.By, t.Cost = by.who, by.compileCost(written.Cost, scope, "trigger "+t.Name)
	}
	for _, a := range written.Set {
		if set, need, ok := c.assigned(written, a, scope); ok {
			set.Key, set.Value = t.Key+luck.Named(a.Name), c.compile(c.wordOrFormula(a.Value, need, scope), scope, need)
			t.Sets = append(t.Sets, set)
			noteGiven(set)
			c.stuns, c.putsOut = c.stuns || set.Var.What == Stunned, c.putsOut || set.Var.What == Out
		}
	}
	return t
}

// canReact finds the weapons for a trigger's swing, and reports whether its by has those and the stats to pay with.
func (c *compiler) canReact(t *Trigger, written *rules.Trigger, by party) bool {
	for _, a := range written.Cost {
		if !strings.Contains(a.Name, ".") && !by.has(a.Name) && c.anyoneHas(a.Name) {
			return false
		}
	}
	t.Best = written.Swing == rules.BestWeapon
	for _, w := range c.weapons {
		if w.owner == by.owner && !w.unarmed() && (t.Best && w.Closes || !t.Best && sameName(w.Name, written.Swing)) {
			t.Swings = append(t.Swings, w.Weapon)
		}
	}
	return written.Swing == "" || t.Swings != nil
}

func (c *compiler) anyoneHas(stat string) bool {
	return slices.ContainsFunc(c.groups, func(o *owner) bool { return o.has(stat) })
}

func sameName(a, b string) bool { return formula.Fold(a) == formula.Fold(b) }

// compileNamedRolls returns the rolls, and the scope that sees them all. Those of one kind share slots by name.
func (c *compiler) compileNamedRolls(rolls []rules.Assignment, kind string, key luck.Address, scope eventScope) ([]Set, eventScope) {
	var sets []Set
	for _, a := range rolls {
		if c.file.Defines(a.Name) || a.Name == "round" || swingNamed(a.Name) != nil && !swingNamed(a.Name).yields {
			c.refuse(a.Pos, "the roll %s has the name of a term or a built-in name; rename the roll", a.Name)
		}
		f, cases := c.compile(a.Value, scope, asValue), 20
		if f.Fixed != nil {
			cases = min(cases, len(f.Fixed.Rows))
		}
		slot := c.scratchSlots.of(hidden(kind, a.Name), float64(cases))
		sets = append(sets, Set{Name: a.Name, Var: scratch(slot), Key: key + luck.Named("roll "+a.Name), Value: f})
		scope = scope.seeing(scope.ofSide().with(a.Name, namedRoll{slot, f.Pool, true}))
	}
	return sets, scope
}

// wordOrFormula lets a stat be set to one word of text, as it can be written to start with.
func (c *compiler) wordOrFormula(e *formula.Expr, need need, scope formula.Scope) *formula.Expr {
	word := strings.TrimSpace(e.Source().Text)
	if need != asValue || !slices.Equal(e.Names(), []string{word}) || strings.Contains(word, ".") || word == "round" ||
		scope.Defines(word) || c.anyoneHas(word) {
		return e
	}
	if n := swingNamed(word); n != nil {
		if m, err := scope.Name(word); !n.yields || err == nil && len(m.Bound.Variables()) > 0 {
			return e
		}
	}
	return formula.Literal(formula.String(word), e.Source())
}

// assigned finds what an assignment sets. It is not ok if there is nothing, which is no fault when only
// this creature lacks the stat, since nothing can read it there.
func (c *compiler) assigned(t *rules.Trigger, a rules.Assignment, scope eventScope) (Set, need, bool) {
	set := Set{Name: a.Name}
	refuse := func(why string) (Set, need, bool) {
		c.refuse(a.Pos, "trigger %s sets %s, but %s", t.Name, a.Name, why)
		return set, asValue, false
	}
	switch a.Name {
	case "damage":
		if set.Var = scratch(DamageSlot); t.On != rules.OnHit && t.On != rules.OnMiss {
			return refuse("there is damage to change only on hit or miss; set someone's hp instead")
		}
		return set, asDamage, true
	case "roll":
		if set.Var = scratch(RollSlot); t.On != rules.OnRoll {
			return refuse("the roll can be changed only by a trigger with on: roll")
		}
		return set, asValue, true
	case "extra_swings":
		if set.Var.What = ExtraSwings; t.On.OfSelf() || t.On == rules.OnWithdraw {
			return refuse("there is a turn to add to only in the triggers of a use or a swing; set a stat that attack.count reads instead")
		}
		return set, asAmount, true
	}
	prefix, name, _ := strings.Cut(a.Name, ".")
	p := scope.creature(prefix)
	if side, ok := scope.ofSide().sideNamed(prefix); ok {
		p = party{owner: c.sides[side], who: c.sides[side].who()}
	}
	switch {
	case (p.owner == nil || name == "") && t.On.OfSelf():
		return refuse("it can set only the stats of self, side and enemy, as in self.hp")
	case p.owner == nil || name == "":
		return refuse("it can set only damage, extra_swings and the stats of attacker, defender, side and enemy, as in defender.hp")
	}
	need, why := p.settable(&set, name)
	switch {
	case why == "":
		return set, need, true
	case p.group != nil && p.formula(name) == nil && c.anyoneHas(name):
		return set, need, false
	}
	return refuse(why)
}

// settable points a Set at a stat, or else says why that cannot change.
func (p party) settable(set *Set, name string) (need need, why string) {
	own := p.formula(name) != nil
	if p.group != nil {
		switch set.Var = (Var{What: keptStats[name], Who: p.who}); {
		case p.c.condition(name) != nil:
			set.Var, set.Condition = p.slot(name, p.who), p.c.condition(name)
			return asWhole, ""
		case name == "hp" || name == "stunned":
			return asWhole, ""
		case name == "max_hp" && !own:
			set.Var.What = MaxHP
			return asWhole, ""
		case name == "out":
			return asCondition, ""
		case name == "target" || name == "tactic":
			return need, "that is settled before the fight; set a stat of your own, and read it in attack.prefer or a weapon's when"
		case name == "count" || name == "behind":
			return need, "that counts only at the start of a fight"
		}
	}
	if _, builtIn := p.builtIn(name, p.who); builtIn && !p.common(name) {
		return need, "that is not a stat that can change"
	}
	if !own && !p.common(name) {
		return need, p.lacks(name).Error() + "; give the stat a starting value under defaults"
	}
	set.Var = p.slot(name, p.who)
	return asValue, ""
}

// compileCost compiles what p pays for something.
func (p party) compileCost(written []rules.Assignment, scope formula.Scope, what string) (costs []Cost) {
	c := p.c
	for _, a := range written {
		payer, name := p, a.Name
		if stat, ok := strings.CutPrefix(name, "side."); ok {
			payer, name = party{owner: c.sides[p.side], who: c.sides[p.side].who()}, stat
		}
		cost, amount := Cost{Set: Set{Name: a.Name}}, c.compile(a.Value, scope, asNumber)
		need, why := payer.settable(&cost.Set, name)
		has, err := payer.stat(name, payer.who)
		switch v, constant := amount.Bound.Constant(); {
		case strings.Contains(name, "."):
			c.refuse(a.Pos, "%s costs %s, but only the payer's own stats and its side's can be spent; write {slots: 1} or {side.momentum: 1}", what, a.Name)
		case why != "":
			c.refuse(a.Pos, "%s costs %s, but %s", what, a.Name, why)
		case amount.Bound.Random():
			c.refuse(a.Pos, "%s costs %s by dice, so no one could tell whether it can be paid; charge a number, and roll the rest in a trigger", what, a.Name)
		case constant && v.Kind() == formula.Text:
			_, err = amount.Convert(v)
			c.report(err)
		case err == nil && !amount.Is(0):
			names := &namesScope{c.file, map[string]formula.Meaning{"stat": has, "cost": {Bound: amount.Bound}}}
			// Faults in these are laid at the cost.
			afford, left := a.Value.Source(), a.Value.Source()
			afford.Text, left.Text = "stat >= cost", "stat - cost"
			cost.Afford = c.finish(a.Value, c.bind(parseAt(afford), names), asCondition)
			cost.Value = c.finish(a.Value, c.bind(parseAt(left), names), need)
			noteGiven(cost.Set)
			if amount.Certain && amount.N < Unset && cost.Var.What == InSlot && cost.Condition == nil {
				cost.Whole = amount.N
			}
			costs = append(costs, cost)
		}
	}
	return costs
}

// checkTrigger refuses what makes no sense for a trigger's event, whoever takes part.
func (c *compiler) checkTrigger(t *rules.Trigger) {
	switch {
	case t.By != "" && (t.By == "self") != t.On.OfSelf():
		right := map[bool]string{true: "by: self", false: "by: attacker or by: defender"}[t.On.OfSelf()]
		c.refuse(t.Pos, "trigger %s has by: %s, but there is no %[2]s on %s; write %s", t.Name, t.By, t.On, right)
	case t.Swing != "" && t.On.OfSelf():
		c.refuse(t.Pos, "trigger %s makes a swing, but there is no one to swing at on %s; give the creature another action instead", t.Name, t.On)
	case t.By == "" && (t.Swing != "" || len(t.Cost) > 0):
		c.refuse(t.Pos, "trigger %s has a cost or a swing, but does not say whose; add by: attacker, defender or self", t.Name)
	case t.Swing == "false":
		c.refuse(t.Pos, "trigger %s has swing: false; leave it out, or name a weapon", t.Name)
	}
}
