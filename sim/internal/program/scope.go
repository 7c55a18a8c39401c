package program

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A fileScope knows terms and tables, as every other scope does through it.
type fileScope struct{ rules *rules.Rules }

func (s *fileScope) Defines(word string) bool { return s.rules.Terms[word] != nil }

func (s *fileScope) Name(name string) (formula.Meaning, error) { return s.term(name) }

// term is where each scope ends up. others are the bare names that it would also have known.
func (s *fileScope) term(name string, others ...string) (formula.Meaning, error) {
	if e := s.rules.Terms[name]; e != nil {
		return formula.Meaning{Expr: e}, nil
	}
	if s.rules.Tables[name] != nil {
		return formula.Meaning{}, fmt.Errorf("that is a table; look something up in it, as in %s[...]", name)
	}
	known := slices.Concat(others, sortedKeys(s.rules.Terms))
	return formula.Meaning{}, errors.New("there is no such name here" + fault.Suggest(name, known, "there are"))
}

func (s *fileScope) Table(name string) (*formula.Table, error) {
	if t := s.rules.Tables[name]; t != nil {
		return t, nil
	}
	return nil, errors.New("there is no such table" + fault.Suggest(name, sortedKeys(s.rules.Tables), "there are"))
}

// builtIn refuses to choose between a built-in name and a term that is spelt the same.
func (s *fileScope) builtIn(name string, v Var) (formula.Meaning, error) {
	if s.Defines(name) {
		return formula.Meaning{}, errors.New("that is both a built-in name and one of the terms; rename the term")
	}
	return v.meaning()
}

// A namesScope gives the names in the compiler's own formulas their meanings.
type namesScope struct {
	*fileScope
	names map[string]formula.Meaning
}

func (s *namesScope) Name(name string) (formula.Meaning, error) { return s.names[name], nil }

// An oddsScope adds names of the asker's own to a file's.
type oddsScope struct {
	fileScope
	names map[string]*formula.Expr
}

// OddsScope is the scope of a formula asked about on its own. r may be nil.
func OddsScope(r *rules.Rules, names map[string]*formula.Expr) formula.Scope {
	if r == nil {
		r = &rules.Rules{}
	}
	return &oddsScope{fileScope{r}, names}
}

func (s *oddsScope) Defines(word string) bool {
	return s.names[word] != nil || s.fileScope.Defines(word)
}

func (s *oddsScope) Name(name string) (formula.Meaning, error) {
	if e := s.names[name]; e != nil {
		return formula.Meaning{Expr: e}, nil
	}
	m, err := s.term(name, sortedKeys(s.names)...)
	if err != nil && s.rules.Tables[name] == nil {
		err = fmt.Errorf("%w; give it a value with --vary %s=1..5, or put text in quotes", err, name)
	}
	return m, err
}

// A sideScope is what a side can see without looking at any one creature.
type sideScope struct {
	*fileScope
	c    *compiler
	side int
	// rolls has the named rolls of the swing or trigger in hand.
	rolls map[string]namedRoll
}

type namedRoll struct {
	slot int
	pool bool
	// made is false until it has been rolled.
	made bool
}

var sideNames = []string{"round", "side.standing", "side.size", "enemy.standing", "enemy.size"}

func (s *sideScope) Name(name string) (formula.Meaning, error) { return s.shared(name) }

func (s *sideScope) Defines(word string) bool {
	_, rolled := s.rolls[word]
	return rolled || s.fileScope.Defines(word)
}

func (s *sideScope) shared(name string, others ...string) (formula.Meaning, error) {
	prefix, stat, _ := strings.Cut(name, ".")
	side, ok := s.sideNamed(prefix)
	roll, rolled := s.rolls[name]
	switch {
	case rolled && !roll.made:
		return formula.Meaning{}, errors.New("that has not been rolled yet; a named roll is seen by those below it, attack.roll, hit, damage and the swing's triggers")
	case rolled && roll.pool:
		r := formula.Total(name, formula.Source{Label: name})
		r.Scope = s
		return s.Reading(r)
	case rolled:
		return scratch(roll.slot).meaning()
	case name == "round":
		return s.builtIn(name, Var{What: Round})
	case s.PoolOf(name) != "":
		return formula.Meaning{}, fmt.Errorf("%s are many; read them with total(...), count(...), highest(...) or lowest(...), as in total(%[1]s.hp)", prefix)
	case !s.Defines(name) && s.c.weaponThatRolls(name) != "":
		return formula.Meaning{}, fmt.Errorf("that is a roll of %s, and is not rolled here; move it to the file's attack.rolls, "+
			"or read it only if weapon.name == %[1]q", s.c.weaponThatRolls(name))
	case !ok || stat == "":
		return s.term(name, slices.Concat(others, sideNames, sortedKeys(s.rolls))...)
	case stat == "standing":
		return sideVar(Standing, side).meaning()
	case stat == "size":
		return sideVar(Size, side).meaning()
	}
	return s.c.sides[side].stat(stat, FirstSide+Who(side))
}

// weaponThatRolls names a weapon with a named roll of its own by that name, or is empty.
func (c *compiler) weaponThatRolls(name string) string {
	for _, w := range c.weapons {
		if indexOf(w.weapon.Attack.Rolls, name) >= 0 || indexOf(w.weapon.Attack.Shared, name) >= 0 {
			return w.Name
		}
	}
	return ""
}

func (s *sideScope) sideNamed(prefix string) (side int, ok bool) {
	if prefix == "enemy" {
		return 1 - s.side, true
	}
	return s.side, prefix == "side"
}

// with is s with one more named roll.
func (s *sideScope) with(name string, roll namedRoll) *sideScope {
	wider := *s
	wider.rolls = map[string]namedRoll{}
	maps.Copy(wider.rolls, s.rolls)
	wider.rolls[name] = roll
	return &wider
}

// A selfScope is that of morale, of triggers that have a self, and of a condition's until.
type selfScope struct {
	*sideScope
	self *owner
	// source is nil but in an until. readsSource notes that it has been looked at.
	source      *owner
	readsSource bool
}

var swingPrefixes = []string{"attacker", "defender", "weapon", "defender_weapon"}

func (s *selfScope) Name(name string) (formula.Meaning, error) {
	prefix, stat, _ := strings.Cut(name, ".")
	switch {
	case prefix == "self" && stat != "":
		return s.self.stat(stat, Actor)
	case prefix == "source" && stat != "" && s.source != nil:
		s.readsSource = true
		return s.source.stat(stat, Target)
	case slices.Contains(swingPrefixes, prefix) && stat != "":
		return formula.Meaning{}, errors.New("no swing is being made here; the creature is called self, as in self.hp")
	case s.self.has(name) && !s.Defines(name) && name != "round":
		return formula.Meaning{}, fmt.Errorf("that is a stat; write self.%s", name)
	}
	return s.shared(name)
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
