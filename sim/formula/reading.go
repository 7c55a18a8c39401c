package formula

import (
	"errors"
	"slices"

	"tohit/sim/formula/internal/syntax"
)

// A PoolScope has pools that come from outside the formula, such as a named roll's dice or a side's creatures.
type PoolScope interface {
	Scope
	// PoolOf returns the pool that a name is, or reads a member of; or else "".
	PoolOf(name string) string
	// Reading returns the meaning of a reading of such a pool.
	Reading(Reading) (Meaning, error)
}

// A Reading is a call such as count(dice >= 5) or total(allies.hp).
type Reading struct {
	Pool string
	// Scope is the one in which the call stands.
	Scope Scope
	// Each gives a member's value. It is nil for count(pool), which needs none.
	Each *Expr
	// Places is how many are read, for highest and its kin; otherwise nil.
	Places *Expr
	node   *node
}

// Total is the reading that a pool's bare name stands for.
func Total(pool string, s Source) Reading {
	s.Text = pool
	name := &syntax.Node{Op: syntax.Name, Word: pool, End: len(pool)}
	each := &Expr{source: s, tree: name}
	return Reading{Pool: pool, Each: each, node: &node{op: opSum, site: site{&each.source, name}}}
}

// Of makes the reading from the members' values, which it may reorder.
func (r *Reading) Of(values []Value, places Value) (Value, error) {
	if r.Places == nil {
		places = Int(1)
	}
	v, err := r.node.readAll(values, places)
	return v, located(r.node.blame(err))
}

// readAll makes the reading n. For a count, the values are whether each die passes.
func (n *node) readAll(values []Value, places Value) (Value, error) {
	switch n.op {
	case opSize:
		return Int(int64(len(values))), nil
	case opMatches:
		return mostAlike(values), nil
	case opCount:
		return countTrue(values)
	case opSum:
		return sumOf(values)
	}
	nth := n.op == opNthHighest || n.op == opNthLowest
	count, err := n.whole(places, Bool(nth).num, "dice")
	switch {
	case err != nil:
		return Value{}, err
	case nth && count > int64(len(values)):
		return Value{}, n.tooFew(int(count))
	}
	slices.SortFunc(values, order)
	if n.op == opHighest || n.op == opNthHighest {
		slices.Reverse(values)
	}
	if nth {
		return sumOf(values[count-1 : count])
	}
	return sumOf(values[:min(count, int64(len(values)))])
}

func (s site) tooFew(count int) error {
	return s.errorf("has %s, but the pool can have fewer dice than that; guard it with if count(p) >= %d", s.text(), count)
}

func sumOf(values []Value) (sum Value, err error) {
	for i := 0; i < len(values) && err == nil; i++ {
		sum, err = apply(opAdd, sum, values[i])
	}
	return sum, err
}

func countTrue(values []Value) (count Value, err error) {
	for _, v := range values {
		holds, err := truth(v)
		if err != nil {
			return count, err
		}
		count.num += Bool(holds).num
	}
	return count, nil
}

func mostAlike(values []Value) Value {
	slices.SortFunc(values, order)
	most, from := 0, 0
	for i, v := range values {
		if order(v, values[from]) != 0 {
			from = i
		}
		most = max(most, i-from+1)
	}
	return Int(int64(most))
}

// outerReading binds a reading of one of the scope's pools. It is nil if s reads none.
func (b *binder) outerReading(p place, s *syntax.Node, o op) *node {
	scope, ok := p.scope.(PoolScope)
	if !ok {
		return nil
	}
	at, subject := p.site(s), s.Kids[0]
	pools := b.outerPools(p, scope, subject, nil)
	switch {
	case len(pools) == 0:
		return nil
	case len(pools) > 1:
		return failure(at.errorf("reads both %s and %s in %s; read one, and the other with highest(...), lowest(...) or total(...)",
			pools[0], pools[1], at.text()), true)
	}
	for _, name := range s.Names() {
		if b.findLocal(p, name) >= 0 {
			return failure(at.errorf("reads %s from a let inside %s; make it a term, or a named roll", name, at.text()), true)
		}
	}
	part := func(tree *syntax.Node) *Expr {
		return &Expr{source: p.expr.source, tree: tree, earlier: p.expr.earlier}
	}
	r := Reading{Pool: pools[0], Scope: scope, Each: part(subject), node: &node{op: o, site: at}}
	if o == opCount && subject.Op == syntax.Name && subject.Word == r.Pool {
		r.Each, r.node.op = nil, opSize
	}
	if len(s.Kids) > 1 {
		r.Places = part(s.Kids[1])
	}
	m, err := scope.Reading(r)
	if err != nil {
		return unknown(at, err)
	}
	return b.meaning(p, at, m)
}

// outerPools adds the scope's pools that s mentions, apart from those that it has readings of.
func (b *binder) outerPools(p place, scope PoolScope, s *syntax.Node, pools []string) []string {
	if s.Op == syntax.Name && b.findLocal(p, s.Word) < 0 {
		if pool := scope.PoolOf(s.Word); pool != "" && !slices.Contains(pools, pool) {
			return append(pools, pool)
		}
	}
	if s.Op != syntax.Call || !function(s.Word).readsPool() {
		for _, kid := range s.Kids {
			pools = b.outerPools(p, scope, kid, pools)
		}
	}
	return pools
}

// BindPool binds a named roll that is a pool, for [Roller.Pool] and [Bound.Hands].
func BindPool(e *Expr, s Scope) *Bound {
	var b binder
	n := b.pool(site{&e.source, e.tree}, e.source.Label, b.root(e, s), func() *node { return b.local(0) })
	if n.op == opFail {
		n = failure(n.detail.err, true)
	}
	return &Bound{n}
}

// Hands lists what a formula from [BindPool] can show, with the chance of each. It gives up as
// [Bound.QuickDist] does.
func (b *Bound) Hands(r Reader) (hands [][]Value, chances []float64, err error) {
	if b.root.op != opPool {
		return nil, nil, b.Faults()
	}
	e := newEvaluator(r)
	e.budget.Work, e.wholeHands = quickWork, true
	d, err := e.pool(b.root, nil)
	if errors.Is(err, ErrTooLarge) {
		return nil, nil, ErrTooLarge
	}
	for i, index := range d.Outcomes {
		var hand []Value
		for _, face := range e.hands[index.num].Faces() {
			hand = append(hand, Int(face))
		}
		hands, chances = append(hands, hand), append(chances, d.P(i))
	}
	return hands, chances, located(b.root.blame(err))
}
