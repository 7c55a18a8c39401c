package formula

import (
	"errors"
	"slices"

	"tohit/sim/formula/internal/dice"
)

// A looper numbers the states of one loop for [dice.Until]. A state holds the values that are carried to
// the next time round, or at the end those that the result reads.
type looper struct {
	*evaluator
	node  *node
	outer []Value
	// states are found a value at a time, through paths: from a state so far and its next value.
	states [][]Value
	paths  map[path]int
	// locals and spare are room to work in.
	locals, spare []Value
}

type path struct {
	from int
	next Value
}

func (e *evaluator) loop(n *node, locals []Value) (dist, error) {
	l := &looper{evaluator: e, node: n, outer: slices.Clip(locals), states: [][]Value{nil}, paths: map[path]int{}}
	l.locals = make([]Value, 0, len(locals)+len(n.kids))
	starts, err := each(e, n.deciders(), locals, nil, func(first []Value) (dice.Dist[dice.State], error) {
		s, err := l.state(first, false)
		return dice.Sure(s), err
	})
	if err != nil {
		return dist{}, err
	}
	ends, err := dice.Until(&e.budget, starts, func(s dice.State) (dice.Dist[dice.State], error) {
		l.locals = append(append(l.locals[:0], l.outer...), l.states[s.ID]...)
		return l.round(l.locals)
	})
	switch {
	case errors.Is(err, dice.ErrEndless):
		return dist{}, n.errorf("has a repeat that may never end: it can come to values from which its until is never met; change the steps, or add a limit such as or n >= 100")
	case errors.Is(err, dice.ErrTooLarge):
		return dist{}, n.errorf("has a repeat that may never end, or is %w; use fewer names or smaller numbers, or add a limit such as or n >= 100", dice.ErrTooLarge)
	case err != nil:
		return dist{}, err
	}
	return dice.Mix(&e.budget, ends, ascending, func(s dice.State) (dist, error) {
		return e.dist(n.kids[len(n.kids)-1], slices.Concat(l.outer, l.states[s.ID]))
	})
}

// round goes on with one time round, from the first part that locals has no value for.
func (l *looper) round(locals []Value) (dice.Dist[dice.State], error) {
	parts := l.node.kids[len(locals)-len(l.outer) : len(l.node.kids)-1]
	d, err := l.dist(parts[0], locals)
	if err != nil {
		return dice.Dist[dice.State]{}, err
	}
	if slices.ContainsFunc(parts[1:], func(n *node) bool { return n.random }) {
		return dice.Mix(&l.budget, d, nil, func(v Value) (dice.Dist[dice.State], error) { return l.round(append(locals, v)) })
	}
	return dice.Map(&l.budget, d, nil, func(v Value) (dice.State, error) {
		all := locals
		for _, part := range parts[1:] {
			all = append(all, v)
			if v, err = l.value(part, all); err != nil {
				return dice.State{}, err
			}
		}
		return l.state(l.kept(all[len(l.outer):], v.True()), v.True())
	})
}

// kept picks what matters after a round, leaving the rest blank so that states merge.
func (l *looper) kept(own []Value, ended bool) []Value {
	n := l.node
	l.spare = l.spare[:0]
	if ended {
		for i, v := range own {
			if n.kids[len(n.kids)-1].reads>>(len(own)-1-i)&1 == 0 {
				v = Value{}
			}
			l.spare = append(l.spare, v)
		}
		return l.spare
	}
	for _, step := range n.detail.carries {
		var v Value
		if step >= 0 {
			v = own[n.index+step]
		}
		l.spare = append(l.spare, v)
	}
	return l.spare
}

func (l *looper) state(values []Value, ended bool) (dice.State, error) {
	const findWork, storeWork = 60, 700
	id, work := 0, findWork*len(values)
	for _, v := range values {
		next, ok := l.paths[path{id, v}]
		if !ok {
			next, work = len(l.states), work+storeWork
			l.states, l.paths[path{id, v}] = append(l.states, nil), next
		}
		id = next
	}
	if l.states[id] == nil {
		l.states[id] = slices.Clone(values)
	}
	return dice.State{ID: id, Ended: ended}, l.budget.Spend(1, work)
}
