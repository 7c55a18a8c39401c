// Package formula is the one language of tohit's rules and questions, described in docs/formulas.md.
//
// A formula goes through three stages. [Parse] gives an [Expr], which knows only its text. [Bind] replaces
// each name by what a [Scope] says it means, leaving numbered variables for what changes during a fight,
// and folds away all that is constant. The resulting [Bound] gives its exact [Dist], or if it has no dice
// its [Value]. A [Roller] rolls one that is too large for that.
//
// Binding never fails: a mistake becomes a part of the tree that raises it if reached, since only a branch
// that can be taken must make sense. Binding and evaluation both have a budget. Every error is a
// [fault.Fault] that points into the text, and everything returned is safe for concurrent use.
package formula

import (
	"slices"
	"strings"

	"tohit/sim/formula/internal/syntax"
)

// Timing says when a stat's dice are rolled.
type Timing int

// The timings: not said, once a fight, and at each mention.
const (
	Unsaid Timing = iota
	Once
	Each
)

// previous is the name by which a formula reads the one that it replaces.
const previous = "previous"

// An Expr is a parsed formula.
type Expr struct {
	source Source
	tree   *syntax.Node
	timing Timing
	// literal is the value of a formula that needs no scope and no working out.
	literal *node
	// orText is set for words that are text unless a scope defines one of them.
	orText  bool
	pool    bool
	earlier *Expr

	ambiguities []syntax.Ambiguity
}

// Parse reads a formula.
func Parse(s Source) (*Expr, error) { return parse(s, 0) }

func parse(s Source, from int) (*Expr, error) {
	tree, err := syntax.Parse(s.Text, from)
	if err != nil {
		return nil, s.fault(err.At, err.Message)
	}
	e := &Expr{source: s, tree: tree, ambiguities: syntax.Ambiguities(tree, s.Text)}
	if tree.Op == syntax.Number {
		e.literal = constant(ratio(tree.Num, tree.Den))
	}
	return e, nil
}

// ParseValue reads a stat, a field or a cell. It may start with once or each. A word or a phrase of words
// (magic-user, chain mail) is text, unless it holds dice, is true or false, or reads as a formula with a
// name that the scope defines. One word that was quoted in its file is never a name.
func ParseValue(s Source, quoted bool) (*Expr, error) {
	timing, from := timingOf(s.Text)
	text := strings.TrimFunc(s.Text, syntax.IsSpace)
	phrase := syntax.IsPhrase(text)
	if phrase {
		// This is tried apart, since placing a fault in a long file takes time.
		if tree, err := syntax.Parse(s.Text, from); err != nil || quoted && !strings.ContainsFunc(text, syntax.IsSpace) && tree.Op != syntax.Truth {
			return Literal(String(text), s), nil
		}
	}
	e, err := parse(s, from)
	if err != nil {
		return nil, err
	}
	e.timing, e.orText = timing, phrase && len(e.tree.Names()) > 0
	return e, nil
}

// ParseRoll reads a named roll, which may start with the word pool to keep its dice apart.
func ParseRoll(s Source) (*Expr, error) {
	from := syntax.AfterPool(s.Text)
	e, err := parse(s, from)
	if err != nil {
		return nil, err
	}
	e.pool = from > 0
	return e, nil
}

// Pool reports whether e is a named roll that keeps its dice apart.
func (e *Expr) Pool() bool { return e.pool }

// timingOf finds a leading once or each, and where the formula after it starts.
func timingOf(text string) (Timing, int) {
	const length = len("once")
	rest := strings.TrimLeftFunc(text, syntax.IsSpace)
	if len(rest) <= length {
		return Unsaid, 0
	}
	after := rest[length:]
	formula := strings.TrimLeftFunc(after, syntax.IsSpace)
	// In "each + 1" the word is a name.
	if formula == "" || formula == after && after[0] != '(' || strings.ContainsAny(formula[:1], "+*/<>=!") || strings.HasPrefix(formula, "- ") {
		return Unsaid, 0
	}
	switch strings.ToLower(rest[:length]) {
	case "once":
		return Once, len(text) - len(after)
	case "each":
		return Each, len(text) - len(after)
	}
	return Unsaid, 0
}

// Literal returns a formula that is just v.
func Literal(v Value, s Source) *Expr {
	return &Expr{source: s, literal: constant(v), tree: &syntax.Node{End: len(s.Text)}}
}

// Source returns what e was parsed from.
func (e *Expr) Source() Source { return e.source }

// Timing says whether e starts with once or each.
func (e *Expr) Timing() Timing { return e.timing }

// IsTest reports whether e is plainly true or false: a comparison, or made with and, or or not.
func (e *Expr) IsTest() bool {
	return e.tree.Op.Compares() || slices.Contains([]syntax.Op{syntax.And, syntax.Or, syntax.Not}, e.tree.Op)
}

// Names returns the names that e reads, dotted ones whole, with those of any formula that it is [Expr.Over].
func (e *Expr) Names() []string {
	names := e.tree.Names()
	if e.earlier == nil {
		return names
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == previous })
	for _, name := range e.earlier.Names() {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Over returns e with the name previous meaning earlier, whose timing it takes if it has none.
// It returns e itself if e has no such name left to fill, or earlier is nil.
func (e *Expr) Over(earlier *Expr) *Expr {
	if earlier == nil || !slices.Contains(e.Names(), previous) {
		return e
	}
	over := *e
	if e.earlier != nil {
		earlier = e.earlier.Over(earlier)
	}
	over.earlier, over.orText = earlier, false
	if over.timing == Unsaid {
		over.timing = earlier.timing
	}
	return &over
}

// Words restates e in plain English, so that a misreading shows.
func (e *Expr) Words() string {
	if e.literal != nil {
		return e.literal.value.quoted()
	}
	return syntax.Words(e.tree, e.source.Text)
}

// At returns e for another place that has the same text, which saves parsing it again.
func (e *Expr) At(s Source) *Expr {
	moved := *e
	moved.source = s
	return &moved
}
