package plan

import (
	"slices"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

func (c *compiler) compilePairings() {
	pairs := 0
	for _, a := range c.arms {
		for _, s := range c.groups {
			if a.meets(s) {
				pairs++
			}
		}
	}
	if pairs > maxPairings {
		c.report(fault.At(c.rules.Pos, "each weapon of each group against each enemy group makes %d pairings, but the limit is %d; "+
			"use count for creatures that are alike", pairs, maxPairings))
		return
	}
	for _, a := range c.arms {
		a.compileAgainst()
	}
	for _, a := range c.arms {
		if a.Arm == a.routine.Lead && !a.unarmed() {
			a.file()
		}
	}
}

func (a armed) meets(s *sheet) bool {
	switch a.Aim {
	case AtEnemy:
		return s.side != a.side
	case AtAlly:
		return s.side == a.side
	case AtSelf:
		return s == a.sheet
	}
	return true
}

// file puts a routine where the choice of weapon will look for it.
func (a armed) file() {
	g := a.plan
	if g.Tactic == rules.Charge && a.Reach != Melee {
		return
	}
	if a.weapon.Fields["when"] != nil || a.Aim == AtAlly || a.Aim == AtSelf {
		g.Special = append(g.Special, a.routine)
		return
	}
	if a.Reach == Melee {
		g.Melee = append(g.Melee, a.routine)
		return
	}
	g.Ranged = append(g.Ranged, a.routine)
	slices.SortStableFunc(g.Ranged, func(a, b *Routine) int { return int(b.Lead.Reach - a.Lead.Reach) })
}

// A pairer compiles one arm's pairings. A formula is bound again only if it looked at what has changed.
type pairer struct {
	armed
	defender hand
	// done has what was last compiled for each key, with how much it saw.
	done map[string]compiled
	// changed is the least that a formula must have seen to differ from the last pairing's.
	changed sight
	// saw is the most that any formula of this pairing saw.
	saw sight
}

type compiled struct {
	value any
	saw   sight
	// checked is false if it was compiled leniently.
	checked bool
}

func (a armed) compileAgainst() {
	c := a.c
	p := &pairer{armed: a, done: map[string]compiled{}}
	a.Against = make([]*Pairing, len(c.stances))
	a.Choosy = a.Aim != AtEnemy
	lenient := c.lenient
	var last *Pairing
	// Backwards, so that a group's stance without a weapon, which may never be met, comes after its others.
	for i := len(c.stances) - 1; i >= 0; i-- {
		defender := c.stances[i]
		if !a.meets(defender.sheet) {
			continue
		}
		sameGroup := defender.sheet == p.defender.sheet
		if p.changed = sawDefender; sameGroup {
			p.changed = sawDefenderWeapon
		}
		if last == nil || p.saw >= p.changed {
			p.defender, p.saw = defender, sawNothing
			c.lenient = lenient || a.unarmed() || sameGroup && i == defender.plan.Bare ||
				a.plan.Tactic == rules.Charge && a.routine.Lead.Reach != Melee
			last = p.compile()
		}
		a.Against[i] = last
	}
	c.lenient = lenient
	a.Plain = !a.Choosy && !a.Disruptable && !a.Retreats && !a.unarmed() && !slices.ContainsFunc(a.Against, func(p *Pairing) bool {
		return p != nil && (p.Triggers || p.Targets != nil || !p.Count.is(last.Count.N))
	})
}

// shared returns what build gave for the last pairing if that still holds, and otherwise calls it.
func shared[T any](p *pairer, key string, stage stage, build func(*swingScope) T) T {
	done, ok := p.done[key]
	if !ok || done.saw >= p.changed || !done.checked && !p.c.lenient {
		scope := p.c.swingScope(p.hand, p.defender, stage)
		scope.friendly = p.Aim != AtEnemy
		done.value = build(scope)
		done.saw, done.checked = *scope.saw, !p.c.lenient
		p.done[key] = done
	}
	p.saw = max(p.saw, done.saw)
	return done.value.(T)
}

func (p *pairer) formula(key string, e *formula.Expr, use use) *Formula {
	return shared(p, key, aimed, func(s *swingScope) *Formula { return p.c.compile(e, s, use) })
}

// optional is nil for a formula that always gives what the default does.
func (p *pairer) optional(key string, e, byDefault *formula.Expr, use use, n int) *Formula {
	if e == byDefault {
		return nil
	}
	if f := p.formula(key, e, use); !f.is(n) {
		return f
	}
	return nil
}

// timing is formula, except that it is 0 for a creature with no weapon if it makes no sense without one.
func (p *pairer) timing(key string, e *formula.Expr, use use) *Formula {
	if !p.unarmed() {
		return p.formula(key, e, use)
	}
	return shared(p, key, aimed, func(s *swingScope) *Formula {
		b := p.c.bind(e, s).bound
		if f := p.c.library.compile(e, b, use); b.Faults() == nil && (f.Fixed != nil || len(f.Vars) > 0) {
			return f
		}
		return p.c.compile(defaults().phase, s, use)
	})
}

func (p *pairer) field(name string, use use) *Formula {
	if p.weapon.Fields[name] == nil {
		return nil
	}
	return shared(p, name, aimed, func(s *swingScope) *Formula {
		field := p.bindField(name, s)
		return p.c.library.compile(field.expr, field.bound, use)
	})
}

// bindField binds a field of the weapon as a formula that mentions it would.
func (p *pairer) bindField(name string, s *swingScope) piece {
	e := p.weapon.Fields[name]
	return piece{e, p.c.bindMeaning(formula.Meaning{Expr: e, Scope: s.fieldScope(p.hand, p.defender, name)})}
}

func (p *pairer) compile() *Pairing {
	c, initiative, usual := p.c, p.c.rules.Initiative, defaults().attack
	out := &Pairing{}
	if !p.unarmed() {
		out.When = p.field("when", asCondition)
		out.Only = p.optional("only", p.attack.Only, usual.Only, asCondition, 1)
		if out.When != nil && out.When.is(0) || out.Only != nil && out.Only.is(0) {
			// Those that the weapon is not for need not have the stats that it reads.
			c.lenient, p.saw = true, max(p.saw, sawDefender)
		}
	}
	out.Phase = p.timing("phase", over(initiative.Phase, defaults().phase), asPhase)
	out.Bonus = p.timing("bonus", over(initiative.Bonus, defaults().bonus), asScore)
	if initiative.MovePhase != nil {
		out.MovePhase = p.timing("move_phase", initiative.MovePhase, asPhase)
	}
	if !p.unarmed() {
		p.compileAttack(out)
	}
	return out
}

func (p *pairer) compileAttack(out *Pairing) {
	usual := defaults().attack
	out.Count = p.formula("count", p.attack.Count, asCount)
	out.Targets = p.optional("targets", p.attack.Targets, usual.Targets, asWhole, 1)
	out.Retreat = p.optional("retreat", p.attack.Retreat, usual.Retreat, asWhole, 0)
	if p.attack.Prefer != usual.Prefer {
		out.Prefer = p.formula("prefer", p.attack.Prefer, asNumber)
	}
	if out.Disruptable = p.field("disruptable", asCondition); out.Disruptable == nil && p.Reach == Spell {
		out.Disruptable = p.formula("spell", usual.Only, asCondition)
	}
	if out.Disruptable != nil && out.Disruptable.is(0) {
		out.Disruptable = nil
	}
	out.Swing = shared(p, "swing", aimed, p.compileSwing)
	if len(p.c.rules.Triggers) > 0 {
		out.OnHit, out.OnMiss, out.OnDown = p.triggers(rules.OnHit), p.triggers(rules.OnMiss), p.triggers(rules.OnDown)
	}
	out.ByRange = out.Swing.Fixed == nil && !slices.ContainsFunc(out.Swing.Vars, func(v Var) bool { return v != Var{What: Range} && v.What != Swing })
	p.BySwing = p.BySwing || out.Swing.Reads(Swing)
	if len(p.routine.Arms) == 1 && out.Count.Certain && !out.Swing.Reads(Swing) && !out.Swing.Reads(Exchange) {
		num, den := countFraction(out.Count.N)
		out.Rate = float64(num) / float64(den)
	}
	out.Triggers = len(out.OnHit)+len(out.OnMiss)+len(out.OnDown) > 0

	p.Disruptable, p.Retreats = p.Disruptable || out.Disruptable != nil, p.Retreats || out.Retreat != nil
	// One preference for all is none, but a number for each group is one.
	p.Choosy = p.Choosy || out.Only != nil || out.Prefer != nil && (!out.Prefer.Certain || p.done["prefer"].saw > sawNothing)
}

func (p *pairer) triggers(on rules.Event) []Trigger {
	return shared(p, string(on), dealt, func(s *swingScope) []Trigger { return p.c.compileTriggers(on, s) })
}

func (p *pairer) compileSwing(beforeRoll *swingScope) *Formula {
	c := p.c
	if p.attack.Hit == nil {
		err := fault.At(c.rules.Pos, "attack.hit is missing; say when a swing hits, as in attack: {hit: roll >= defender.ac}")
		c.report(err)
		return failing(err)
	}
	afterRoll := c.swingScope(p.hand, p.defender, rolled)
	afterRoll.saw, afterRoll.friendly = beforeRoll.saw, beforeRoll.friendly
	return c.library.compileSwing(swing{c.bind(p.attack.Roll, beforeRoll), c.bind(p.attack.Hit, afterRoll), p.bindDamage(afterRoll)})
}

func (p *pairer) bindDamage(scope *swingScope) piece {
	e := p.attack.Damage
	switch {
	case e != defaults().attack.Damage:
		return p.c.bind(e, scope)
	case p.weapon.Fields["damage"] != nil:
		// The default has no place in a file, so faults are laid at the weapon's door.
		return p.bindField("damage", scope)
	}
	p.c.report(fault.At(p.weapon.Pos, "%s has no damage; give it some, as in damage: d6%s",
		p.Name, fault.Suggest("damage", sortedKeys(p.weapon.Fields), "it has")))
	return piece{e, formula.Bind(e, scope)}
}
