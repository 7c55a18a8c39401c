package formula

import (
	"errors"
	"math/bits"
	"slices"

	"tohit/sim/formula/internal/dice"
)

const (
	// maxWork is the budget of one formula: under half a second, and under 200 MB.
	maxWork = 300_000_000
	// maxLeft is the most probability that an answer may leave unfollowed. Each roll starts well below it.
	maxLeft, firstCut, lastCut = 1e-12, 1e-14, 1e-280
	// nodeWork is the cost of a node without dice, and distWork the overhead of one with.
	nodeWork, distWork = 12, 250
)

// An evaluator works out distributions.
//
// Cases that a given throws out are simply missing from a distribution, until the node is reached at which
// no outer let-name has a bearing on them. There the rest are rescaled.
type evaluator struct {
	reader Reader
	budget dice.Budget
	notes  notes
	// hands are the hands that pools' locals point to.
	hands []*dice.Hand
	// wholeHands tells all hands apart, whatever is read of them.
	wholeHands bool
	memo       map[memoKey]dist
	// secondDeals are waiting for these bodies.
	secondDeals map[*node][]secondDeal
	// leadsToDeal has the lets on the way to such a body, which must go through [evaluator.let] even with no dice.
	leadsToDeal map[*node]bool
	// rare is the last given whose condition nothing was found to meet.
	rare *node
}

// A memoKey is a node with the values of the locals that it reads.
type memoKey struct {
	node   *node
	locals [3]Value
}

func newEvaluator(r Reader) *evaluator {
	return &evaluator{reader: r, budget: dice.Budget{Work: maxWork, Cut: firstCut}}
}

// closely works out n with chances that add up to 1, following open-ended rolls as far as it takes.
func (e *evaluator) closely(n *node, locals []Value) (dist, error) {
	defer func(cut float64, memo map[memoKey]dist) { e.budget.Cut, e.memo = cut, memo }(e.budget.Cut, e.memo)
	for unmet := false; ; e.memo = nil {
		d, err := e.dist(n, locals)
		if unmet && (errors.Is(err, dice.ErrTooLarge) || err == nil && len(d.Outcomes) == 0 && e.budget.Cut <= lastCut) {
			return d, e.rare.errorf("has a condition after given that is never true, or too rare to work out; loosen the condition")
		}
		if err != nil {
			return d, err
		}
		if d.Left > 0 || n.conditional {
			d = d.Rescaled()
		}
		switch unmet = len(d.Outcomes) == 0 && e.rare != nil; {
		case d.Left == 0 && len(d.Outcomes) == 0:
			return d, e.rare.blame(errNeverTrue)
		case d.Left < maxLeft:
			if err := e.reserveMean(d); err != nil {
				return d, n.blame(err)
			}
			return e.oneKind(d)
		case e.budget.Cut <= lastCut:
			return d, n.blame(dice.ErrTooLarge)
		case d.Left < 0.5:
			e.budget.Cut = max(e.budget.Cut*firstCut/d.Left, lastCut)
		default:
			e.budget.Cut = max(e.budget.Cut*e.budget.Cut, lastCut)
		}
	}
}

// oneKind turns true and false into numbers if they come among numbers.
func (e *evaluator) oneKind(d dist) (dist, error) {
	if !has(d, Truth) || !has(d, Number) {
		return d, nil
	}
	return e.numbers(d)
}

func has(d dist, k Kind) bool {
	return slices.ContainsFunc(d.Outcomes, func(v Value) bool { return v.Kind() == k })
}

func (e *evaluator) numbers(d dist) (dist, error) {
	if !has(d, Truth) {
		return d, nil
	}
	return dice.Map(&e.budget, d, ascending, func(v Value) (Value, error) {
		if v.tag == tagTruth {
			v = v.number()
		}
		return v, nil
	})
}

func (e *evaluator) value(n *node, locals []Value) (Value, error) {
	if err := e.budget.Spend(int(n.size), nodeWork); err != nil {
		return Value{}, err
	}
	return n.valueIn(context{reader: e.reader, evaluator: e}, locals)
}

func (e *evaluator) dist(n *node, locals []Value) (dist, error) {
	if !n.random && !e.leadsToDeal[n] {
		v, err := e.value(n, locals)
		return dice.Sure(v), err
	}
	key, repeats := memoise(n, locals)
	if d, ok := e.memo[key]; ok && repeats {
		return d, nil
	}
	if err := e.budget.Spend(1, distWork); err != nil {
		return dist{}, err
	}
	d, err := e.form(n, locals)
	if err == nil && n.conditional && n.tests == 0 {
		if d = d.Rescaled(); len(d.Outcomes) == 0 && d.Left == 0 {
			err = e.rare.blame(errNeverTrue)
		}
	}
	if err == nil && repeats {
		if e.memo == nil {
			e.memo = map[memoKey]dist{}
		}
		e.memo[key], err = d, e.budget.Spend(2, distWork)
	}
	return d, n.blame(err)
}

// memoise returns a key if n reads only a few of the locals, and so will be asked the same thing again.
func memoise(n *node, locals []Value) (key memoKey, repeats bool) {
	if count := bits.OnesCount64(n.reads); count >= len(locals) || count > len(key.locals) {
		return key, false
	}
	for i, set := 0, n.reads; set != 0; i, set = i+1, set&(set-1) {
		key.locals[i] = locals[len(locals)-1-bits.TrailingZeros64(set)]
	}
	key.node = n
	return key, true
}

func (e *evaluator) form(n *node, locals []Value) (dist, error) {
	switch {
	case n.op == opRoll:
		return e.roll(n, locals)
	case n.op == opPool:
		return e.pool(n, locals)
	case n.op == opLoop:
		return e.loop(n, locals)
	case n.op == opExplode:
		return e.explode(n, locals)
	case n.op > opMax && n.op != opLet:
		return each(e, n.deciders(), locals, ascending, func(first []Value) (dist, error) { return e.after(n, locals, first) })
	}
	x, err := e.dist(n.kids[0], locals)
	switch {
	case err != nil:
		return x, err
	case n.op == opLet:
		return e.let(x, n.kids[1], locals)
	case n.op < opAdd:
		return dice.Map(&e.budget, x, ascending, func(v Value) (Value, error) { return applyOne(n.op, v) })
	}
	y, err := e.dist(n.kids[1], locals)
	if err != nil {
		return y, err
	}
	return e.combine(n.op, x, y)
}

// let works out body with one more local, for each of its values.
func (e *evaluator) let(values dist, body *node, locals []Value) (dist, error) {
	locals = append(slices.Clip(locals), Value{})
	if deals := e.secondDeals[body]; len(deals) > 0 {
		return dice.Mix(&e.budget, values, ascending, func(v Value) (dist, error) {
			locals[len(locals)-1] = v
			return e.dealAgain(deals, body, locals)
		})
	}
	if !body.random && !e.leadsToDeal[body] {
		return dice.Map(&e.budget, values, ascending, func(v Value) (Value, error) {
			locals[len(locals)-1] = v
			return e.value(body, locals)
		})
	}
	return dice.Mix(&e.budget, values, ascending, func(v Value) (dist, error) {
		locals[len(locals)-1] = v
		return e.dist(body, locals)
	})
}

// each mixes what then gives over every combination of the values of nodes.
func each[T comparable](e *evaluator, nodes []*node, locals []Value, order dice.Order[T], then func([]Value) (dice.Dist[T], error)) (dice.Dist[T], error) {
	values := make([]Value, len(nodes))
	var rolled []int
	var rolls []dist
	for i, n := range nodes {
		var err error
		if n.random {
			var d dist
			d, err = e.dist(n, locals)
			rolled, rolls = append(rolled, i), append(rolls, d)
		} else {
			values[i], err = e.value(n, locals)
		}
		if err != nil {
			return dice.Dist[T]{}, err
		}
	}
	return combinations(e, values, rolled, rolls, order, then)
}

func combinations[T comparable](e *evaluator, values []Value, rolled []int, rolls []dist, order dice.Order[T], then func([]Value) (dice.Dist[T], error)) (dice.Dist[T], error) {
	if len(rolls) == 0 {
		return then(values)
	}
	return dice.Mix(&e.budget, rolls[0], order, func(v Value) (dice.Dist[T], error) {
		values[rolled[0]] = v
		return combinations(e, values, rolled[1:], rolls[1:], order, then)
	})
}

// after goes on from the values of n's deciders.
func (e *evaluator) after(n *node, locals, first []Value) (dist, error) {
	switch n.op {
	case opClamp:
		v, err := clamp(first[0], first[1], first[2])
		return dice.Sure(v), err
	case opRepeat:
		times, err := n.whole(first[0], 0, "tries")
		if times == 0 {
			return dice.Sure(Int(0)), err
		}
		d, err := e.dist(n.kids[1], locals)
		if err != nil {
			return d, err
		}
		return e.repeat(d, times)
	}
	next, err := n.follow(first)
	if errors.Is(err, errNeverTrue) {
		e.rare = n
		return dice.Never[Value](), nil
	}
	if err != nil {
		return dist{}, err
	}
	return e.dist(next, locals)
}
