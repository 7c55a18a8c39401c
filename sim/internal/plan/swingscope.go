package plan

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

var swingOwners = []string{"attacker", "defender", "weapon", "defender_weapon"}

// A stage is how far a swing has come, which decides the names that it has.
type stage int

const (
	// noTarget is before there is a defender.
	noTarget stage = iota
	aimed
	rolled
	dealt
)

// A swingName is known from a stage on, and early says why not before.
type swingName struct {
	name  string
	what  What
	stage stage
	early string
}

var swingNames = []swingName{
	{"swing", Swing, aimed, "no swing is being made yet"},
	{"range", Range, aimed, "there is no target yet"},
	{"exchange", Exchange, aimed, "there is no target yet"},
	{"roll", Roll, rolled, "nothing has been rolled yet; only attack.hit, attack.damage and the triggers of a swing can read it"},
	{"damage", Damage, dealt, "no damage has been rolled yet; only the triggers of a swing can read it, and a weapon's is weapon.damage"},
}

// A hand is one party to a swing.
type hand struct {
	*sheet
	who    uint8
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
	attacker, defender hand
	stage              stage
	saw                *sight
	// friendly is true if the weapon can be aimed at friends.
	friendly bool
	// fields has the scopes of the attacker's and defender's weapon fields, by the field hidden from each.
	fields map[statKey]*fieldScope
}

func (c *compiler) swingScope(attacker, defender hand, stage stage) *swingScope {
	return &swingScope{sideScope: c.sideScopes[attacker.side], attacker: attacker, defender: defender, stage: stage, saw: new(sight)}
}

func (s *swingScope) Name(name string) (formula.Meaning, error) {
	if m, ok, err := s.builtInName(name); ok {
		return m, err
	}
	if s.attacker.stats[name] != nil && !s.Defines(name) && name != "round" {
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

func (s *swingScope) builtInName(name string) (m formula.Meaning, ok bool, err error) {
	if owner, stat, dotted := strings.Cut(name, "."); dotted && slices.Contains(swingOwners, owner) {
		m, err = s.owned(owner, stat)
		return m, true, err
	}
	for _, n := range swingNames {
		switch {
		case n.name != name:
		case s.stage >= n.stage:
			v := Var{What: n.what}
			if v.What == Range && s.friendly {
				v.Who = 1
			}
			m, err = s.builtIn(name, v)
			return m, true, err
		case !s.Defines(name):
			return m, true, errors.New(n.early)
		}
	}
	return m, false, nil
}

func (s *swingScope) owned(owner, name string) (formula.Meaning, error) {
	h, other, saw := s.attacker, s.defender, sawNothing
	if strings.HasPrefix(owner, "defender") {
		h, other = other, h
	}
	ofWeapon := strings.HasSuffix(owner, "weapon")
	if h.sheet == nil {
		return formula.Meaning{}, errors.New("there is no defender yet when that is worked out")
	}
	if h.who == Target {
		if saw = sawDefender; ofWeapon {
			saw = sawDefenderWeapon
		}
	}
	*s.saw = max(*s.saw, saw)
	switch {
	case ofWeapon:
		return s.field(h, other, name)
	case name == "ally" && h.stats[name] == nil && other.sheet != nil:
		*s.saw = max(*s.saw, sawDefender)
		return constant(formula.Bool(h.side == other.side))
	}
	return h.stat(name, h.who)
}

// field is a field of h's weapon. Within it h is the attacker, whoever is reading it.
func (s *swingScope) field(h, other hand, name string) (formula.Meaning, error) {
	w := h.weapon
	e := w.Fields[name]
	switch {
	case e != nil:
		return formula.Meaning{Expr: e, Scope: s.fieldScope(h, other, name)}, nil
	case name == "name":
		return constant(formula.String(w.Name))
	case name == "kind":
		return constant(formula.String(w.Kind.String()))
	case name == "disruptable":
		return constant(formula.Bool(w.Kind == rules.Spell))
	case w == &s.rules.DefaultWeapon:
		return formula.Meaning{}, fmt.Errorf("%s has declared no weapon just then, and defaults.weapon has no %s; give it one", h.out.Name, name)
	}
	return formula.Meaning{}, fmt.Errorf("%s has no %s%s", w.Name, name, fault.Suggest(name, sortedKeys(w.Fields), "it has"))
}

// A fieldScope adds a weapon's fields and its owner's stats, by bare name, to the names of the swing.
type fieldScope struct {
	*swingScope
	// hidden is a field that is passed over, so that `damage: damage` reads the owner's stat.
	hidden string
}

func (s *swingScope) fieldScope(h, other hand, field string) *fieldScope {
	key := statKey{who: h.who}
	if h.stats[field] != nil {
		key.hidden = field
	}
	if s.fields == nil {
		s.fields = map[statKey]*fieldScope{}
	}
	if s.fields[key] == nil {
		view := *s
		view.sideScope, view.attacker, view.defender = s.c.sideScopes[h.side], h, other
		s.fields[key] = &fieldScope{&view, key.hidden}
	}
	return s.fields[key]
}

func (s *fieldScope) hasField(name string) bool {
	return name != s.hidden && s.attacker.weapon.Fields[name] != nil
}

func (s *fieldScope) Defines(word string) bool {
	return s.swingScope.Defines(word) || s.attacker.formula(word) != nil
}

func (s *fieldScope) Name(name string) (formula.Meaning, error) {
	m, ok, err := s.builtInName(name)
	// A field or stat called damage is meant far more often than the damage just rolled.
	if ok && name != "damage" || s.swingScope.Defines(name) {
		return s.swingScope.Name(name)
	}
	switch {
	case name != "round" && s.hasField(name):
		return s.owned("weapon", name)
	case name != "round" && s.attacker.formula(name) != nil:
		return s.owned("attacker", name)
	case ok:
		return m, err
	}
	return s.swingScope.Name(name)
}
