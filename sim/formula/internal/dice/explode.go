package dice

import (
	"math"
	"math/big"
	"slices"
)

// split parts a die into the faces that explode and those that end a chain. If on is nil the top face explodes.
func split(d Die, on func(int64) bool) (test func(int64) bool, more, last Die, err error) {
	if len(d.Outcomes) == 0 {
		return nil, more, last, ErrEveryFace
	}
	if on == nil {
		on = func(face int64) bool { return face == d.Outcomes[len(d.Outcomes)-1] }
	}
	if more, last = d.where(on, true), d.where(on, false); len(last.Outcomes) == 0 {
		err = ErrEveryFace
	}
	return on, more, last, err
}

// extras returns the number of orders in which n chains can hold k exploding dice, C(n+k-1, k), for each k
// until the chance of more is below cut. The chances themselves are in the dice: p for each that explodes.
func extras(b *Budget, n int, more Die, cut float64) (Dist[int], error) {
	orders := Dist[int]{Outcomes: []int{0}, Weights: []*big.Int{one}, Total: one}
	p := ratio(more.Weight(), more.Total)
	if n == 0 || len(more.Outcomes) == 0 {
		return orders, nil
	}
	logChance := float64(n) * math.Log1p(-p)
	for k := 0; ; k++ {
		// Each chance is at most r times the one before, so the rest are below a geometric series.
		r := p * float64(n+k) / float64(k+1)
		if r < 1 && logChance+math.Log(r/(1-r)) < math.Log(cut) {
			orders.Left = cut
			return orders, nil
		}
		logChance += math.Log(r)
		// The caller goes on to work with weights of this length for each k.
		if err := b.Spend(1, 2*storeWork(words(orders.Weights[k])+k*more.Total.BitLen()/64)); err != nil {
			return Dist[int]{}, err
		}
		next := new(big.Int).Mul(orders.Weights[k], big.NewInt(int64(n+k)))
		orders.Outcomes, orders.Weights = append(orders.Outcomes, k+1), append(orders.Weights, next.Quo(next, big.NewInt(int64(k+1))))
	}
}

// Explode adds a die to the pool for each die whose face is on, the added ones too. If on is nil, that
// is the top face.
func (p Pool) Explode(b *Budget, on func(face int64) bool) (Pool, error) {
	ways, err := p.settled(b, true)
	if err != nil {
		return Pool{}, err
	}
	ways, err = Mix(b, ways, nil, func(h *handful) (Dist[*handful], error) {
		if len(h.batches) == 0 {
			return Sure(h), nil
		}
		return h.exploded(b, on)
	})
	return Pool{ways: ways, open: true}, err
}

// exploded follows chains, each of which is some dice that explode and then one that does not.
func (h *handful) exploded(b *Budget, on func(int64) bool) (Dist[*handful], error) {
	fresh := h.batches[0].fresh
	on, more, last, err := split(fresh, on)
	if err != nil {
		return Dist[*handful]{}, err
	}
	chains, known := h.size(), []batch(nil)
	if h.sorted {
		chains, known = 0, h.batches
		for _, g := range known {
			if on(g.shows.Outcomes[0]) {
				chains += g.count
			}
		}
	}
	orders, err := extras(b, chains, more, b.Cut)
	if err != nil {
		return Dist[*handful]{}, err
	}
	return Map(b, orders, nil, func(k int) (*handful, error) {
		batches := slices.Concat(known, []batch{{chains, last, fresh}, {k, more, fresh}})
		return &handful{batches: batches, sorted: true}, b.Spend(len(batches), batchWork)
	})
}

// Compound is like [Pool.Explode], but adds each new roll into the die that exploded.
func (p Pool) Compound(b *Budget, on func(face int64) bool) (Pool, error) {
	most := 1
	for _, h := range p.ways.Outcomes {
		most = max(most, h.size())
	}
	p.open = true
	return p.eachDie(b, func(fresh Die) (func(int64) (Die, error), error) {
		on, more, last, err := split(fresh, on)
		if err != nil {
			return nil, err
		}
		again, err := chain(b, more, last, b.Cut/float64(most))
		return func(face int64) (Die, error) {
			if on(face) {
				return Add(b, again, Sure(face))
			}
			return Sure(face), nil
		}, err
	})
}

// chain returns the total of rolling until a face is one of last.
func chain(b *Budget, more, last Die, cut float64) (Die, error) {
	orders, err := extras(b, 1, more, cut)
	if err != nil {
		return Die{}, err
	}
	exploded := Sure[int64](0)
	return Mix(b, orders, byFace, func(k int) (Die, error) {
		if k > 0 {
			if exploded, err = Add(b, exploded, more); err != nil {
				return Die{}, err
			}
		}
		return Add(b, exploded, last)
	})
}
