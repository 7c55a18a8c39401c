package dice

import "math/big"

// A row is the chances of going from one state to others, while states are being eliminated.
type row struct {
	chances map[State]*big.Rat
	// order keeps the work, and so the point at which a budget runs out, the same from run to run.
	order []State
	left  float64
}

// newRow calls added for each state that the row leads to, as substitute does.
func newRow(d Dist[State], added func(State)) *row {
	r := &row{chances: make(map[State]*big.Rat, len(d.Outcomes)), order: append([]State(nil), d.Outcomes...), left: d.Left}
	for i, s := range d.Outcomes {
		r.chances[s] = new(big.Rat).SetFrac(d.Weights[i], d.Total)
		added(s)
	}
	return r
}

// dropDelay removes the step from self to self, sharing its chance among the others.
func (r *row) dropDelay(self State) {
	stay := r.chances[self]
	if stay == nil {
		return
	}
	delete(r.chances, self)
	leave := stay.Sub(big.NewRat(1, 1), stay)
	for _, chance := range r.chances {
		chance.Quo(chance, leave)
	}
	if r.left > 0 {
		p, _ := leave.Float64()
		r.left = min(r.left/p, 1)
	}
}

// substitute replaces the step to via by the steps that follow it.
func (r *row) substitute(b *Budget, via State, then *row, added func(State)) error {
	first := r.chances[via]
	delete(r.chances, via)
	if then.left > 0 {
		p, _ := first.Float64()
		r.left += max(p*then.left, tiniest)
	}
	if err := b.Spend(len(then.order), callWork); err != nil {
		return err
	}
	for _, s := range then.order {
		second := then.chances[s]
		if second == nil {
			continue
		}
		both := new(big.Rat).Mul(first, second)
		if err := b.Spend(3, 200+divisorWork(both.Denom(), both.Denom())); err != nil {
			return err
		}
		if sum := r.chances[s]; sum != nil {
			sum.Add(sum, both)
			continue
		}
		r.chances[s], r.order = both, append(r.order, s)
		added(s)
	}
	return nil
}

func (r *row) dist(b *Budget) (Dist[State], error) {
	parts := []Dist[State]{{Total: one, Left: r.left}}
	for _, s := range r.order {
		if chance := r.chances[s]; chance != nil {
			parts = append(parts, Dist[State]{Outcomes: []State{s}, Weights: []*big.Int{chance.Num()}, Total: chance.Denom()})
		}
	}
	return joined(b, parts)
}
