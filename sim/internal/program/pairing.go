package program

import (
	"slices"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A pairer compiles one weapon's pairings. A formula is bound again only if it looked at what has changed.
type pairer struct {
	carried
	defender party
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

func (w carried) compilePairings() {
	c := w.c
	p := &pairer{carried: w, done: map[string]compiled{}}
	w.Against = make([]*Pairing, len(c.defenders))
	w.Choosy = w.Aim != AtEnemy
	lenient := c.lenient
	var last *Pairing
	// Backwards, so that a group without a weapon, which may never be met, comes after the same with one.
	for i, defender := range slices.Backward(c.defenders) {
		if !w.meets(defender.owner) {
			continue
		}
		sameGroup := defender.owner == p.defender.owner
		if p.changed = sawDefender; sameGroup {
			p.changed = sawDefenderWeapon
		}
		if last == nil || p.saw >= p.changed {
			p.defender, p.saw = defender, sawNothing
			c.lenient = lenient || w.unarmed() || sameGroup && i == defender.group.Unarmed.Index ||
				w.group.Tactic == rules.Charge && !w.routine.Lead.Melee
			last = p.compilePairing()
		}
		w.Against[i] = last
	}
	c.lenient = lenient
}

// shared returns what build gave for the last pairing if that still holds, and otherwise calls it.
func shared[T any](p *pairer, key string, build func(*swingScope) T) T {
	done, ok := p.done[key]
	if !ok || done.saw >= p.changed || !done.checked && !p.c.lenient {
		scope := p.scope()
		done.value = build(scope)
		done.saw, done.checked = *scope.saw, !p.c.lenient
		p.done[key] = done
	}
	p.saw = max(p.saw, done.saw)
	return done.value.(T)
}

// scope is that of a swing that has been aimed, and knows which rolls are still to come.
func (p *pairer) scope() *swingScope {
	scope := p.c.swingScope(p.party, p.defender, aimed)
	scope.friendly = p.Aim != AtEnemy
	for _, a := range slices.Concat(p.attack.Shared, p.attack.Rolls) {
		scope.sideScope = scope.with(a.Name, namedRoll{})
	}
	return scope
}

// knowing is scope at a later stage, at which it can read these rolls.
func knowing(scope *swingScope, stage stage, rolls []Set) *swingScope {
	side := scope.sideScope
	for _, roll := range rolls {
		side = side.with(roll.Name, namedRoll{int(roll.Var.Slot), roll.Value.Pool, true})
	}
	return scope.at(stage, side)
}

func (p *pairer) formula(key string, e *formula.Expr, need need) *Formula {
	if e == nil {
		return nil
	}
	return shared(p, key, func(s *swingScope) *Formula { return p.c.compile(e, s, need) })
}

// optional is nil for a formula that always gives what the default does.
func (p *pairer) optional(key string, e, byDefault *formula.Expr, need need, n int) *Formula {
	if e == byDefault {
		return nil
	}
	if f := p.formula(key, e, need); !f.Is(n) {
		return f
	}
	return nil
}

// timing is formula, except that it is 0 for a creature with no weapon if it makes no sense without one.
func (p *pairer) timing(key string, e *formula.Expr, need need) *Formula {
	if !p.unarmed() || e == nil {
		return p.formula(key, e, need)
	}
	return shared(p, key, func(s *swingScope) *Formula {
		if f := p.c.compile(e, s, need); f.Bound.Faults() == nil && (f.Fixed != nil || f.Rolled != nil || len(f.Vars) > 0) {
			return f
		}
		return p.c.compile(defaults().phase, s, need)
	})
}

func (p *pairer) field(name string, need need) *Formula {
	if p.weapon.Fields[name] == nil {
		return nil
	}
	return shared(p, name, func(s *swingScope) *Formula { return p.compileField(name, s, need) })
}

// compileField compiles a field of the weapon as a formula that mentions it would read it.
func (p *pairer) compileField(name string, s *swingScope, need need) *Formula {
	e := p.weapon.Fields[name]
	return p.c.compileMeaning(e, formula.Meaning{Expr: e, Scope: s.fieldScope(p.party, p.defender, name)}, need)
}

func (p *pairer) compilePairing() *Pairing {
	c, initiative := p.c, p.c.rules.Initiative
	out := &Pairing{}
	if !p.unarmed() {
		out.When = p.field("when", asCondition)
		out.Only = p.optional("only", p.attack.Only, defaults().attack.Only, asCondition, 1)
		if out.When != nil && out.When.Is(0) || out.Only != nil && out.Only.Is(0) {
			// Those that the weapon is not for need not have the stats that it reads.
			c.lenient, p.saw = true, max(p.saw, sawDefender)
		}
	}
	if c.rules.Turn == nil {
		out.Phase = p.timing("phase", over(initiative.Phase, defaults().phase), asPhase)
		out.Bonus = p.timing("bonus", over(initiative.Bonus, defaults().bonus), asScore)
		out.MovePhase = p.timing("move_phase", initiative.MovePhase, asPhase)
	}
	if !p.unarmed() {
		p.compileAttack(out)
	}
	p.compileEvents(out)
	return out
}

func (p *pairer) compileAttack(out *Pairing) {
	usual := defaults().attack
	out.Count = p.formula("count", p.attack.Count, asCount)
	out.Targets = p.optional("targets", p.attack.Targets, usual.Targets, asWhole, 1)
	out.Retreat = p.optional("retreat", p.attack.Retreat, usual.Retreat, asWhole, 0)
	out.Score = p.formula("score", p.attack.Score, asNumber)
	if p.attack.Prefer != usual.Prefer {
		out.Prefer = p.formula("prefer", p.attack.Prefer, asNumber)
	}
	if out.Disruptable = p.field("disruptable", asCondition); out.Disruptable == nil && p.weapon.Kind == rules.Spell {
		out.Disruptable = p.formula("spell", usual.Only, asCondition)
	}
	if out.Disruptable != nil && (out.Disruptable.Is(0) || p.c.rules.Turn != nil) {
		out.Disruptable = nil
	}
	out.Swing = shared(p, "swing", p.compileSwing)
	if len(p.routine.Weapons) == 1 && out.Count.Certain && !out.Joint.ReadsSlot(SwingSlot) {
		num, den := CountFraction(out.Count.N)
		out.Rate = float64(num) / float64(den)
	}
	p.Disruptable, p.Retreats = p.Disruptable || out.Disruptable != nil, p.Retreats || out.Retreat != nil
	// One preference for all is none, but a number for each group is one.
	p.Prefers = p.Prefers || out.Prefer != nil && (!out.Prefer.Certain || p.done["prefer"].saw > sawNothing)
	p.Choosy = p.Choosy || p.Prefers || out.Only != nil
	if out.Prefer != nil && out.Prefer.Certain {
		out.Prefer, out.Liking = nil, out.Prefer.Fixed.Values[0].Float()
	}
	p.Lingering = p.Lingering || out.Only != nil && slices.ContainsFunc(out.Only.Vars, func(v Var) bool {
		return v.Who == Target && p.c.conditionIn(v) != nil && p.c.conditionIn(v).Down
	})
}

func (p *pairer) compileEvents(out *Pairing) {
	c := p.c
	for event, t := range swingTriggers {
		if p.unarmed() || !slices.ContainsFunc(c.rules.Triggers, func(written rules.Trigger) bool { return written.On == t.on }) {
			continue
		}
		rolls := out.NamedRolls()
		if t.stage == using {
			rolls = rolls[:len(out.Shared)]
		}
		out.On[event] = shared(p, "on "+string(t.on), func(s *swingScope) []Step { return c.compileTriggers(t.on, knowing(s, t.stage, rolls)) })
		for _, step := range out.On[event] {
			out.KeepsRoll = out.KeepsRoll || slices.Contains(c.program.readBy(step.Trigger), scratch(RollSlot))
		}
	}
	if len(out.On[OnRoll]) > 0 && out.Hit.Bound.Random() {
		source := p.attack.Hit.Source()
		c.refuse(source.Pos, "%s has dice of its own, but trigger %s must know whether the swing hits before that is judged; "+
			"name them under attack.rolls, as in rolls: {bless: d4}", source.Label, out.On[OnRoll][0].Trigger.Name)
	}
}

// readBy lists the variables that a trigger reads.
func (p *Program) readBy(t *Trigger) []Var {
	vars := p.within(t.If)
	for _, set := range slices.Concat(t.Rolls, t.Sets) {
		vars = append(vars, p.within(set.Value)...)
	}
	for _, cost := range t.Cost {
		vars = append(vars, p.within(cost.Value)...)
	}
	return vars
}

func (p *pairer) compileSwing(scope *swingScope) (s Swing) {
	c := p.c
	rolls, _ := c.compileNamedRolls(slices.Concat(p.attack.Shared, p.attack.Rolls), "swing", 0, scope)
	for i, a := range p.attack.Shared {
		// The weapons of a routine share a roll if they write it alike.
		s.Shared = append(s.Shared, Shared{rolls[i], c.creatureSlots.of(hidden(a.Name, a.Value.Source().Text), 0)})
		if indexOf(p.attack.Rolls, a.Name) >= 0 {
			c.refuse(a.Pos, "%s has a roll called %s under both rolls and shared; rename one", p.Name, a.Name)
		}
	}
	s.Rolls = rolls[len(s.Shared):]
	s.Roll = c.compile(p.attack.Roll, knowing(scope, using, rolls), asValue)
	afterRoll := knowing(scope, rolled, rolls)
	if s.Hit = c.compile(p.attack.Hit, afterRoll, asTest); s.Hit == nil {
		err := fault.At(c.rules.Pos, "attack.hit is missing; say when a swing hits, as in attack: {hit: roll >= defender.ac}")
		c.report(err)
		s.Hit = failing(err)
	}
	s.Damage = p.compileDamage(afterRoll)
	c.join(&s)
	return s
}

func (p *pairer) compileDamage(scope *swingScope) *Formula {
	e := p.attack.Damage
	switch {
	case e != defaults().attack.Damage:
		return p.c.compile(e, scope, asDamage)
	case p.weapon.Fields["damage"] != nil:
		// The default has no place in a file, so faults are laid at the weapon's door.
		return p.compileField("damage", scope, asDamage)
	}
	err := fault.At(p.weapon.Pos, "%s has no damage; give it some, as in damage: d6%s", p.Name, fault.Suggest("damage", sortedKeys(p.weapon.Fields), "it has"))
	p.c.report(err)
	return failing(err)
}
