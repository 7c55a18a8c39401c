package formula

import (
	"errors"
	"slices"

	"tohit/sim/dice"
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
	spare  []Value
}

type path struct {
	from int
	next Value
}

func (e *evaluator) loop(n *node, locals []Value) (dist, error) {
	l := &looper{evaluator: e, node: n, outer: slices.Clip(locals), states: [][]Value{nil}, paths: map[path]int{}}
	starts, err := each(e, n.deciders(), locals, nil, func(first []Value) (dice.Dist[dice.State], error) {
		return l.state(first, false)
	})
	if err != nil {
		return dist{}, err
	}
	ends, err := dice.Until(&e.budget, starts, func(s dice.State) (dice.Dist[dice.State], error) {
		return l.round(slices.Concat(l.outer, l.states[s.ID]))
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

// round goes on with one time round, from the first step that locals has no value for.
func (l *looper) round(locals []Value) (dice.Dist[dice.State], error) {
	at := len(locals) - len(l.outer)
	d, err := l.dist(l.node.kids[at], locals)
	if err != nil {
		return dice.Dist[dice.State]{}, err
	}
	return dice.Mix(&l.budget, d, nil, func(v Value) (dice.Dist[dice.State], error) {
		if at < len(l.node.kids)-2 {
			return l.round(append(locals, v))
		}
		return l.state(l.kept(locals[len(l.outer):], v.True()), v.True())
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

func (l *looper) state(values []Value, ended bool) (dice.Dist[dice.State], error) {
	const findWork, storeWork = 60, 250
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
	return dice.Sure(dice.State{ID: id, Ended: ended}), l.budget.Spend(1, work)
}
