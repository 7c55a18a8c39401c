package dice

import (
	"errors"
	"slices"
)

// ErrEndless is returned for a process that can reach a state from which it never ends.
var ErrEndless = errors.New("the process may never end")

// A State is where a process has got to. The caller chooses the IDs.
type State struct {
	ID    int
	Ended bool
}

// A process is a Markov chain, explored as far as it has been needed.
type process struct {
	budget *Budget
	step   func(State) (Dist[State], error)
	// met lists the states that have not ended, in the order met. The first len(next) have been explored.
	met    []State
	places map[State]int
	next   []Dist[State]
}

// Until returns the state in which a process ends, given where it starts and the chances of each step.
//
// The answer is exact if the process has finitely many states, unless they are very many or lead back to
// each other in too many ways. Otherwise it is followed until less than the budget's Cut is still going.
func Until(b *Budget, start Dist[State], step func(State) (Dist[State], error)) (Dist[State], error) {
	const fewStates = 600
	p := &process{budget: b, step: step, places: map[State]int{}}
	p.meet(start)
	if ends, ok, err := p.exactly(start, fewStates, b.Work/4); ok || err != nil {
		return ends, err
	}
	explored := len(p.next) == len(p.met)
	ends, err := p.follow(start)
	if err != nil || explored {
		return ends, err
	}
	// Now that the likely states are known, the rest may be few enough.
	if exact, ok, err := p.exactly(start, 4*len(p.next), b.Work/4*3); ok || err != nil {
		return exact, err
	}
	return ends, nil
}

func (p *process) meet(d Dist[State]) {
	for _, s := range d.Outcomes {
		if _, known := p.places[s]; !known && !s.Ended {
			p.places[s], p.met = len(p.met), append(p.met, s)
		}
	}
}

// explore works out the steps from the first n states met.
func (p *process) explore(n int) error {
	for len(p.next) < min(n, len(p.met)) {
		d, err := p.step(p.met[len(p.next)])
		if err == nil {
			d, err = d.Reduced(p.budget)
		}
		if err == nil {
			err = p.budget.Spend(len(d.Outcomes)+8, storeWork(1))
		}
		if err != nil {
			return err
		}
		p.next = append(p.next, d)
		p.meet(d)
	}
	return nil
}

// exactly tries for an exact answer within so many states and so much work. A state that fails
// only spoils the try: it may be too unlikely to matter, and if not, following will come to it.
func (p *process) exactly(start Dist[State], states int, work int64) (ends Dist[State], ok bool, err error) {
	saved := p.budget.Work - work
	p.budget.Work -= saved
	defer func() { p.budget.Work += saved }()
	if p.explore(states) != nil || len(p.next) < len(p.met) {
		return ends, false, nil
	}
	if p.trapped() {
		return ends, false, ErrEndless
	}
	var failed error
	if order, cycles := p.flowOrder(); cycles {
		ends, failed = p.eliminate(start, order)
	} else {
		ends, failed = p.playOut(start)
	}
	return ends, failed == nil, nil
}

// trapped reports whether some state, of a process that is fully explored, leads to no end.
func (p *process) trapped() bool {
	from, ends := make([][]int, len(p.met)), make([]bool, len(p.met))
	var found []int
	for i, d := range p.next {
		for _, s := range d.Outcomes {
			if !s.Ended {
				from[p.places[s]] = append(from[p.places[s]], i)
			}
		}
		// The way out may be among the cases that were cut.
		if d.Left > 0 || slices.ContainsFunc(d.Outcomes, func(s State) bool { return s.Ended }) {
			ends[i], found = true, append(found, i)
		}
	}
	for n := 0; n < len(found); n++ {
		for _, i := range from[found[n]] {
			if !ends[i] {
				ends[i], found = true, append(found, i)
			}
		}
	}
	return len(found) < len(p.met)
}

// eliminate removes the states one by one, replacing each step into a state by the steps out of it. A
// step from a state to itself only delays, so it is dropped. Taking them in the order of flow keeps the
// rewriting to where there are cycles.
func (p *process) eliminate(start Dist[State], order []int) (Dist[State], error) {
	rows := make([]*row, len(p.next)+1)
	into := make([][]int, len(p.met))
	link := func(i int, s State) {
		if !s.Ended {
			into[p.places[s]] = append(into[p.places[s]], i)
		}
	}
	for i, d := range append(slices.Clip(p.next), start) {
		if err := p.budget.Spend(len(d.Outcomes), 2*storeWork(2*words(d.Total))); err != nil {
			return start, err
		}
		rows[i] = newRow(d, func(s State) { link(i, s) })
	}
	for _, i := range order {
		gone := rows[i]
		rows[i] = nil
		gone.dropDelay(p.met[i])
		for _, j := range into[i] {
			if rows[j] == nil {
				continue
			}
			if err := rows[j].substitute(p.budget, p.met[i], gone, func(s State) { link(j, s) }); err != nil {
				return start, err
			}
		}
	}
	return rows[len(p.next)].dist(p.budget)
}

// flowOrder lists the states so that each comes before those it leads to, as far as cycles allow.
func (p *process) flowOrder() (order []int, cycles bool) {
	seen, listed := make([]bool, len(p.met)), make([]bool, len(p.met))
	var visit func(i int)
	visit = func(i int) {
		if seen[i] {
			cycles = cycles || !listed[i]
			return
		}
		seen[i] = true
		for _, s := range p.next[i].Outcomes {
			if !s.Ended {
				visit(p.places[s])
			}
		}
		order, listed[i] = append(order, i), true
	}
	for i := range p.met {
		visit(i)
	}
	slices.Reverse(order)
	return order, cycles
}
