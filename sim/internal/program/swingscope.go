package program

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A stage is how far a swing has come, which decides the names that it has.
type stage int

const (
	// noTarget is before there is a defender.
	noTarget stage = iota
	aimed
	// using is once the shared rolls are made.
	using
	rolled
	// judging is while the triggers of the roll event run.
	judging
	dealt
)

// A swingName is known from one stage to another, and otherwise says why not.
type swingName struct {
	name     string
	v        Var
	from, to stage
	whyNot   string
	// yields is true if a term, field or stat of the same name comes first.
	yields bool
}

var swingNames = []swingName{
	{"swing", scratch(SwingSlot), aimed, dealt, "no swing is being made yet", false},
	{"range", Var{What: Range}, aimed, dealt, "there is no target yet", false},
	{"exchange", Var{What: Exchange}, aimed, dealt, "there is no target yet", false},
	{"roll", scratch(RollSlot), rolled, dealt, "nothing has been rolled yet; only attack.hit, attack.damage and the triggers of a swing can read it", false},
	{"damage", scratch(DamageSlot), dealt, dealt, "no damage has been rolled yet; only the triggers of a swing can read it, and a weapon's is weapon.damage", false},
	{"hits", scratch(HitsSlot), judging, judging, "only a trigger with on: roll can read it", true},
	{"reacting", scratch(ReactingSlot), aimed, dealt, "no swing is being made yet", true},
}

// A party is the attacker or the defender of a swing.
type party struct {
	*owner
	who    Who
	weapon *rules.Weapon
}

// sight records how much of the defender a formula has looked at, and so which pairings can share it.
type sight uint8

const (
	sawNothing sight = iota
	sawDefender
	sawDefenderWeapon
)

// A swingScope is that of attack and initiative formulas and the triggers of a swing.
type swingScope struct {
	*sideScope
	attacker, defender party
	stage              stage
	saw                *sight
	// friendly is true if the weapon can be aimed at friends.
	friendly bool
	// fields has the scopes of the attacker's and defender's weapon fields, by the field hidden from each.
	fields map[statKey]*fieldScope
}

func (c *compiler) swingScope(attacker, defender party, stage stage) *swingScope {
	return &swingScope{sideScope: c.sideScopes[attacker.side], attacker: attacker, defender: defender, stage: stage, saw: new(sight)}
}

// at is s at another stage, with the named rolls of side.
func (s *swingScope) at(stage stage, side *sideScope) *swingScope {
	view := *s
	view.stage, view.sideScope, view.fields = stage, side, nil
	return &view
}

func (s *swingScope) Name(name string) (formula.Meaning, error) {
	if m, ok, err := s.builtInName(name); ok {
		return m, err
	}
	if s.attacker.has(name) && !s.Defines(name) && name != "round" {
		return formula.Meaning{}, fmt.Errorf("that is a stat; say whose, as in attacker.%s or defender.%s", name, name)
	}
	return s.shared(name, "roll", "swing", "range", "exchange", "attacker."+tail(name), "defender."+tail(name), "weapon."+tail(name))
}

func tail(name string) string {
	if _, stat, dotted := strings.Cut(name, "."); dotted {
		return stat
	}
	return "*"
}

func swingNamed(name string) *swingName {
	if i := slices.IndexFunc(swingNames, func(n swingName) bool { return n.name == name }); i >= 0 {
		return &swingNames[i]
	}
	return nil
}

func (s *swingScope) builtInName(name string) (m formula.Meaning, ok bool, err error) {
	if prefix, stat, dotted := strings.Cut(name, "."); dotted && slices.Contains(swingPrefixes, prefix) {
		m, err = s.owned(prefix, stat)
		return m, true, err
	}
	n := swingNamed(name)
	switch {
	case n == nil || s.Defines(name) && (n.yields || s.stage < n.from):
		return m, false, nil
	case s.stage < n.from || s.stage > n.to:
		return m, true, errors.New(n.whyNot)
	case n.v.What == Range && s.friendly:
		m, err = s.builtIn(name, Var{What: RangeToAnyone})
	case n.v == scratch(ReactingSlot) && !s.c.reacts():
		m, err = constant(formula.Bool(false))
	default:
		m, err = s.builtIn(name, n.v)
	}
	return m, true, err
}

// reacts reports whether any trigger makes a swing.
func (c *compiler) reacts() bool {
	return slices.ContainsFunc(c.rules.Triggers, func(t rules.Trigger) bool { return t.Swing != "" })
}

func (s *swingScope) owned(prefix, name string) (formula.Meaning, error) {
	p, other, saw := s.attacker, s.defender, sawNothing
	if strings.HasPrefix(prefix, "defender") {
		p, other = other, p
	}
	ofWeapon := strings.HasSuffix(prefix, "weapon")
	switch {
	case s.attacker.weapon == nil && ofWeapon && s.defender.owner != nil:
		return formula.Meaning{}, errors.New("no weapon is being used as a creature withdraws; read the stats of attacker and defender")
	case s.attacker.weapon == nil && s.defender.owner == nil && prefix != "attacker":
		return formula.Meaning{}, errors.New("with turn, nothing is chosen until the turn comes, so there is no weapon or defender yet; read the attacker's stats")
	case p.owner == nil:
		return formula.Meaning{}, errors.New("there is no defender yet when that is worked out")
	}
	if p.who == Target {
		if saw = sawDefender; ofWeapon {
			saw = sawDefenderWeapon
		}
	}
	*s.saw = max(*s.saw, saw)
	switch {
	case ofWeapon:
		return s.field(p, other, name)
	case name == "ally" && !p.has(name) && other.owner != nil:
		*s.saw = max(*s.saw, sawDefender)
		return constant(formula.Bool(p.side == other.side))
	}
	return p.stat(name, p.who)
}

// field is a field of p's weapon. Within it p is the attacker, whoever is reading it.
func (s *swingScope) field(p, other party, name string) (formula.Meaning, error) {
	w := p.weapon
	e := w.Fields[name]
	switch {
	case e != nil && s.namesCondition(e) && !slices.Contains(rules.BuiltInFields, name):
		return constant(formula.String(strings.TrimSpace(e.Source().Text)))
	case e != nil:
		return formula.Meaning{Expr: e, Scope: s.fieldScope(p, other, name)}, nil
	case name == "name":
		return constant(formula.String(w.Name))
	case name == "kind":
		return constant(formula.String(w.Kind.String()))
	case name == "disruptable":
		return constant(formula.Bool(w.Kind == rules.Spell))
	case w == &s.rules.DefaultWeapon:
		return formula.Meaning{}, fmt.Errorf("%s has declared no weapon just then, and defaults.weapon has no %s; give it one", p.out.Name, name)
	}
	return formula.Meaning{}, fmt.Errorf("%s has no %s%s", w.Name, name, fault.Suggest(name, sortedKeys(w.Fields), "it has"))
}

// namesCondition reports whether a field is like effect: prone, which says what the weapon does and reads no one.
func (s *swingScope) namesCondition(e *formula.Expr) bool {
	word := strings.TrimSpace(e.Source().Text)
	return s.c.condition(word) != nil && !s.fileScope.Defines(word)
}

// A fieldScope adds a weapon's fields and its owner's stats, by bare name, to the names of the swing.
type fieldScope struct {
	*swingScope
	// hidden is a field that is passed over, so that `damage: damage` reads the owner's stat.
	hidden string
}

func (s *swingScope) fieldScope(p, other party, field string) *fieldScope {
	key := statKey{who: p.who}
	if p.stats[field] != nil {
		key.hidden = field
	}
	if s.fields == nil {
		s.fields = map[statKey]*fieldScope{}
	}
	if s.fields[key] == nil {
		view, side := *s, *s.sideScope
		side.side = p.side
		view.sideScope, view.attacker, view.defender = &side, p, other
		s.fields[key] = &fieldScope{&view, key.hidden}
	}
	return s.fields[key]
}

func (s *fieldScope) hasField(name string) bool {
	return name != s.hidden && s.attacker.weapon.Fields[name] != nil
}

func (s *fieldScope) hasStat(name string) bool {
	return s.attacker.formula(name) != nil || s.attacker.common(name)
}

func (s *fieldScope) Defines(word string) bool { return s.swingScope.Defines(word) || s.hasStat(word) }

func (s *fieldScope) Name(name string) (formula.Meaning, error) {
	n := swingNamed(name)
	switch {
	// A field or stat called damage is meant far more often than the damage just rolled.
	case n != nil && !n.yields && name != "damage" || name == "round" || s.fileScope.Defines(name):
	case s.hasField(name):
		return s.owned("weapon", name)
	case s.hasStat(name):
		return s.owned("attacker", name)
	}
	return s.swingScope.Name(name)
}
