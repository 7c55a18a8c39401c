package plan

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
}

var sideNames = []string{"round", "side.standing", "side.size", "enemy.standing", "enemy.size"}

func (s *sideScope) Name(name string) (formula.Meaning, error) { return s.shared(name) }

func (s *sideScope) shared(name string, others ...string) (formula.Meaning, error) {
	owner, stat, _ := strings.Cut(name, ".")
	side, ok := s.sideNamed(owner)
	switch {
	case name == "round":
		return s.builtIn(name, Var{What: Round})
	case !ok || stat == "":
		return s.term(name, append(others, sideNames...)...)
	case stat == "standing":
		return Var{What: Standing, Who: uint8(side)}.meaning()
	case stat == "size":
		return Var{What: Size, Who: uint8(side)}.meaning()
	}
	return s.c.sides[side].stat(stat, 0)
}

func (s *sideScope) sideNamed(owner string) (side int, ok bool) {
	if owner == "enemy" {
		return 1 - s.side, true
	}
	return s.side, owner == "side"
}

// builtIn refuses to choose between a built-in name and a term that is spelt the same.
func (s *fileScope) builtIn(name string, v Var) (formula.Meaning, error) {
	if s.Defines(name) {
		return formula.Meaning{}, errors.New("that is both a built-in name and one of the terms; rename the term")
	}
	return v.meaning()
}

// A selfScope is that of morale and round triggers.
type selfScope struct {
	*sideScope
	self *sheet
}

func (s *selfScope) Name(name string) (formula.Meaning, error) {
	owner, stat, _ := strings.Cut(name, ".")
	switch {
	case owner == "self" && stat != "":
		return s.self.stat(stat, Actor)
	case slices.Contains(swingOwners, owner) && stat != "":
		return formula.Meaning{}, errors.New("no swing is being made here; the creature is called self, as in self.hp")
	case s.self.stats[name] != nil && !s.Defines(name) && name != "round":
		return formula.Meaning{}, fmt.Errorf("that is a stat; write self.%s", name)
	}
	return s.shared(name)
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
