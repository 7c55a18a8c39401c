package formula

import (
	"errors"
	"slices"

	"tohit/sim/fault"
	"tohit/sim/formula/internal/dice"
)

// A Bound is a formula whose names have been given their meanings.
type Bound struct{ root *node }

// Constant returns a formula that is always v.
func Constant(v Value) *Bound { return &Bound{constant(v)} }

// Variable returns a formula whose value a [Reader] gives.
func Variable(id int) *Bound {
	return &Bound{&node{op: opVariable, index: id, varies: true, size: 1, depth: 1}}
}

// A Reader gives the present values of variables.
type Reader interface{ Read(id int) Value }

// Constant returns b's value if it has no dice, variables or faults.
func (b *Bound) Constant() (Value, bool) { return b.root.value, b.root.op == opConstant }

// Random reports whether b has dice.
func (b *Bound) Random() bool { return b.root.random }

// Variables returns the ids of the variables that b reads, in ascending order.
func (b *Bound) Variables() []int {
	var ids []int
	b.root.visit(func(n *node) bool {
		if n.op == opVariable {
			ids = append(ids, n.index)
		}
		return n.varies
	})
	slices.Sort(ids)
	return slices.Compact(ids)
}

// visit calls enter on n and, if that returns true, visits its kids.
func (n *node) visit(enter func(*node) bool) {
	if enter(n) {
		for _, kid := range n.kids {
			kid.visit(enter)
		}
	}
}

// Faults returns the unknown names, unknown tables and cycles that folding has left in b, reached or not.
func (b *Bound) Faults() error {
	const most = 50
	var faults []error
	b.root.visit(func(n *node) bool {
		if n.op == opFail && n.detail.aboutName && len(faults) < most {
			faults = append(faults, located(n.detail.err))
		}
		return n.faulty
	})
	return fault.Join(faults...)
}

// Value works out a formula that has no dice. It allocates nothing unless it fails or meets most, least or mean.
func (b *Bound) Value(r Reader) (Value, error) {
	if b.root.random {
		return Value{}, located(b.root.blame(errors.New("cannot have dice, because it must have one value")))
	}
	var locals [4]Value
	v, err := b.root.valueIn(context{reader: r}, locals[:0])
	if err != nil {
		return Value{}, located(err)
	}
	return v, nil
}

// Dist works out b exactly. The reader may be nil if there are no variables.
func (b *Bound) Dist(r Reader) (*Dist, error) {
	d, err := b.dist(r, maxWork)
	return d, located(err)
}

// ErrTooLarge is returned for a formula that would take more than the work allowed.
var ErrTooLarge = dice.ErrTooLarge

// QuickDist is like [Bound.Dist], but gives up with [ErrTooLarge] after some hundredths of a second's work.
func (b *Bound) QuickDist(r Reader) (*Dist, error) {
	d, err := b.dist(r, quickWork)
	if errors.Is(err, ErrTooLarge) {
		return nil, ErrTooLarge
	}
	return d, located(err)
}

const quickWork = maxWork / 10

func (b *Bound) dist(r Reader, work int64) (*Dist, error) {
	e := newEvaluator(r)
	e.budget.Work = work
	d, err := e.closely(b.root, nil)
	if err != nil {
		return nil, err
	}
	if tailMatters(d) {
		e.notes |= noteHeavyTail
	}
	return &Dist{dist: d, notes: b.root.notes | e.notes}, nil
}
