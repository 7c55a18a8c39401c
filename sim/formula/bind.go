package formula

import (
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula/internal/dice"
	"tohit/sim/formula/internal/syntax"
)

// The limits on a formula with all its terms written out.
const (
	maxSize  = 200_000
	maxDepth = 10_000
	maxTerms = 500
)

// A binder turns syntax into nodes.
type binder struct {
	// entered are the formulas being bound, outermost first.
	entered []entry
	// locals are the let-names in force. A place sees those from its floor up.
	locals []*local
	// counted is the count whose condition is being bound.
	counted *counted
	steps   int
	depth   int
	// folder works out constants, on one budget for the whole formula.
	folder *evaluator
}

type entry struct {
	expr  *Expr
	scope Scope
	name  string
}

// A place is a formula in the scope that it is being bound in.
type place struct {
	expr  *Expr
	scope Scope
	floor int
}

func (p place) site(s *syntax.Node) site { return site{&p.expr.source, s} }

// A local is a name given by let or repeat.
type local struct {
	name string
	// known stands in for a name whose value is a constant or a variable.
	known *node
	// rolled is set if dice went into the value.
	pool, rolled, read bool
}

// Bind gives e's names their meanings in s, which may be nil if there are none. It writes out terms and
// folds away constants and branches that cannot be taken. A fault is raised only when it is reached.
func Bind(e *Expr, s Scope) *Bound {
	if e.literal != nil {
		return &Bound{e.literal}
	}
	var b binder
	return &Bound{b.root(e, s)}
}

func (b *binder) root(e *Expr, s Scope) *node {
	b.steps = 0
	at := site{&e.source, e.tree}
	n := b.enter(at, "", place{expr: e, scope: s})
	if b.steps > maxSize || n.size > maxSize || n.depth > maxDepth {
		return failure(at.errorf("grows too large when its terms are written out; have each term mention the next only once, using let"), true)
	}
	return n
}

// enter binds a formula that name stands for, unless it is already being bound.
func (b *binder) enter(from site, name string, p place) *node {
	e := p.expr
	switch {
	case e.literal != nil:
		return e.literal
	case b.steps > maxSize:
		return abandoned()
	case e.orText && !slices.ContainsFunc(e.tree.Names(), func(word string) bool { return b.defines(p, word) }):
		return constant(String(strings.TrimFunc(e.source.Text, syntax.IsSpace)))
	case e.timing == Once && name != "" && name != previous:
		// Whoever keeps such a roll answers to its name with a variable.
		return failure(fault.At(e.source.Pos, "%s is worked out at each mention, so it cannot be rolled once; "+
			"give a creature a stat such as luck: %s, and read that", e.source.Label, e.source.Text), true)
	case len(b.entered) > maxTerms:
		return failure(from.errorf("reads %s through more than %d other formulas; shorten the chain", name, maxTerms), true)
	}
	b.steps += len(b.entered) / 32
	for i, outer := range b.entered {
		if outer.expr == e && outer.scope == p.scope {
			b.steps += len(b.entered)
			cycle := []string{name}
			for _, link := range b.entered[i+1:] {
				cycle = append(cycle, link.name)
			}
			return failure(from.errorf("goes round in a circle: %s -> %s; give one of these a value that does not read the others", strings.Join(cycle, " -> "), name), true)
		}
	}
	b.entered = append(b.entered, entry{e, p.scope, name})
	n := b.bind(p, b.treeOf(p))
	b.entered = b.entered[:len(b.entered)-1]
	return n
}

// treeOf reads names such as the L of 4d6-L as dice notation, unless one of them is defined.
func (b *binder) treeOf(p place) *syntax.Node {
	tree := p.expr.tree
	if tree.Shorthand == nil || slices.ContainsFunc(tree.Shorthand.Names, func(name string) bool {
		return b.findLocal(p, name) >= 0 || b.defines(p, name)
	}) {
		return tree
	}
	return tree.Shorthand.Tree
}

// abandoned stands for what is left unbound once the limits are passed. The root reports that.
func abandoned() *node { return failure(dice.ErrTooLarge, false) }

func (b *binder) defines(p place, word string) bool {
	return p.scope != nil && p.scope.Defines(word)
}

func (b *binder) bind(p place, s *syntax.Node) *node {
	if b.steps++; b.depth > maxDepth {
		b.steps = maxSize + 1
	}
	if b.steps > maxSize {
		return abandoned()
	}
	b.depth++
	n := b.translate(p, s)
	b.depth--
	return n
}

func (b *binder) translate(p place, s *syntax.Node) *node {
	at := p.site(s)
	switch s.Op {
	case syntax.Number:
		return constant(ratio(s.Num, s.Den))
	case syntax.Truth:
		return constant(Bool(s.Num == 1))
	case syntax.Text:
		return constant(String(s.Word))
	case syntax.Name:
		return b.name(p, s)
	case syntax.Negate:
		return b.build(at, opNegate, b.bind(p, s.Kids[0]))
	case syntax.Not:
		return b.build(at, opNot, b.bind(p, s.Kids[0]))
	case syntax.And, syntax.Or:
		return b.logic(p, s)
	case syntax.If:
		return b.branch(p, s)
	case syntax.Given:
		return b.build(at, opGiven, b.all(p, s.Kids)...)
	case syntax.Let:
		return b.let(p, s)
	case syntax.Pool:
		return b.pool(at, s.Word, b.dice(p, s.Kids[0]), func() *node { return b.bind(p, s.Kids[1]) })
	case syntax.Loop:
		return b.loop(p, s)
	case syntax.Call:
		return b.call(p, s)
	case syntax.Lookup:
		return b.lookup(p, s)
	case syntax.Roll:
		return b.roll(p, s)
	}
	return b.arithmetic(at, binary(s.Op), b.bind(p, s.Kids[0]), b.bind(p, s.Kids[1]))
}

func (b *binder) all(p place, list []*syntax.Node) []*node {
	nodes := make([]*node, len(list))
	for i, s := range list {
		nodes[i] = b.bind(p, s)
	}
	return nodes
}
