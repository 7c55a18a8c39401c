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
	if more, last = d.Where(on, true), d.Where(on, false); len(last.Outcomes) == 0 {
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

// An Explosion says what a die that explodes adds to its pool.
type Explosion int

// The kinds of explosion.
const (
	// Again adds a die, which may explode too.
	Again Explosion = iota
	// Once adds a die that does not.
	Once
	// Penetrating is like Again, but each added die counts 1 less than it rolled.
	Penetrating
)

// Explode adds a die to the pool for each die whose face is on. If on is nil, that is the top face.
func (p Pool) Explode(b *Budget, on func(face int64) bool, kind Explosion) (Pool, error) {
	list := func() (Pool, error) {
		ways, err := p.afterDrops(b, true)
		if err != nil {
			return Pool{}, err
		}
		ways, err = Mix(b, ways, nil, func(h *handful) (Dist[*handful], error) {
			if len(h.batches) == 0 {
				return Sure(h), nil
			}
			return h.exploded(b, on, kind)
		})
		return Pool{ways: ways, open: p.open || kind != Once}, err
	}
	if !p.drops() {
		return list()
	}
	if _, _, _, err := split(p.ways.Outcomes[0].batches[0].fresh, on); err != nil && kind != Once {
		return Pool{}, err
	}
	sum := func(score func(int64) int64) (Die, error) { return p.sumExploded(b, on, kind, score) }
	return Pool{open: p.open || kind != Once, pending: &pending{list, sum}}, nil
}

// drops reports whether p is one handful, with dice waiting to be dropped.
func (p Pool) drops() bool {
	return len(p.ways.Outcomes) == 1 && p.ways.Outcomes[0].dropLow+p.ways.Outcomes[0].dropHigh > 0
}

// sumExploded needs only two things of the kept dice: their total, and how many of them explode.
func (p Pool) sumExploded(b *Budget, on func(int64) bool, kind Explosion, score func(int64) int64) (Die, error) {
	fresh := p.ways.Outcomes[0].batches[0].fresh
	on, _, _, _ = split(fresh, on)
	explodes := func(face int64) int64 {
		if on(face) {
			return 1
		}
		return 0
	}
	readings := []Reading{{To: All, Score: score}, {To: All, Score: explodes}}
	hands, err := Hands(b, []Pool{p}, readings)
	if err != nil {
		return Die{}, err
	}
	chains, err := Map(b, hands, byFace, func(h *Hand) (int64, error) { return h.Read(readings[1]), nil })
	if err != nil {
		return Die{}, err
	}
	// Each number of chains is counted once: its chance is in the hands.
	chains.Weights, chains.Total = slices.Repeat(justOne, len(chains.Outcomes)), one
	sum, err := Mix(b, chains, byFace, func(n int64) (Die, error) {
		these := hands.Where(func(h *Hand) bool { return h.Read(readings[1]) == n }, true)
		kept, err := Map(b, these, byFace, func(h *Hand) (int64, error) { return h.Read(readings[0]), nil })
		if err != nil {
			return Die{}, err
		}
		ways, err := added(b, nil, int(n), fresh, on, kind)
		if err != nil {
			return Die{}, err
		}
		more, err := Pool{ways: ways}.Sum(b, score)
		if err != nil {
			return Die{}, err
		}
		return Add(b, kept, more)
	})
	sum.Left = missing(sum)
	return sum, err
}

// exploded gives the handfuls that h can come to. If h is sorted, its faces must be known.
func (h *handful) exploded(b *Budget, on func(int64) bool, kind Explosion) (Dist[*handful], error) {
	fresh := h.batches[0].fresh
	on, more, last, err := split(fresh, on)
	if err != nil && (kind != Once || on == nil) {
		return Dist[*handful]{}, err
	}
	if h.sorted {
		chains := 0
		for _, g := range h.batches {
			if on(g.shows.Outcomes[0]) {
				chains += g.count
			}
		}
		return added(b, h.batches, chains, fresh, on, kind)
	}
	if kind == Again {
		// The first die of a chain is like the rest.
		return added(b, nil, h.size(), fresh, on, kind)
	}
	// Of n dice, k explode in C(n, k) ways. The chances themselves are in the dice.
	n, choices := h.size(), Dist[int]{Total: one}
	if err := b.Spend(n+1, storeWork(n/64+1)); err != nil {
		return Dist[*handful]{}, err
	}
	for k, ways := 0, big.NewInt(1); k <= n; k++ {
		if (k == 0 || len(more.Outcomes) > 0) && (k == n || len(last.Outcomes) > 0) {
			choices.Outcomes, choices.Weights = append(choices.Outcomes, k), append(choices.Weights, ways)
		}
		next := new(big.Int).Mul(ways, big.NewInt(int64(n-k)))
		ways = next.Quo(next, big.NewInt(int64(k+1)))
	}
	return Mix(b, choices, nil, func(k int) (Dist[*handful], error) {
		return added(b, []batch{{k, more, fresh}, {n - k, last, fresh}}, k, fresh, on, kind)
	})
}

// added gives the handfuls of the known dice and so many chains, each some dice that explode and then one that does not.
func added(b *Budget, known []batch, chains int, fresh Die, on func(int64) bool, kind Explosion) (Dist[*handful], error) {
	if kind == Once {
		return Sure(&handful{batches: append(slices.Clip(known), batch{chains, fresh, fresh}), sorted: true}), b.Spend(len(known)+1, batchWork)
	}
	more, last := fresh.Where(on, true), fresh.Where(on, false)
	orders, err := extras(b, chains, more, b.Cut)
	if err != nil {
		return Dist[*handful]{}, err
	}
	if kind == Penetrating {
		more, last = lessOne(more), lessOne(last)
	}
	return Map(b, orders, nil, func(k int) (*handful, error) {
		batches := slices.Concat(known, []batch{{chains, last, fresh}, {k, more, fresh}})
		return &handful{batches: batches, sorted: true}, b.Spend(len(batches), batchWork)
	})
}

func lessOne(d Die) Die {
	d.Outcomes = slices.Clone(d.Outcomes)
	for i := range d.Outcomes {
		d.Outcomes[i]--
	}
	return d
}

// Compound is like [Pool.Explode], but adds each new roll into the die that exploded.
func (p Pool) Compound(b *Budget, on func(face int64) bool) (Pool, error) {
	if !p.drops() {
		return p.compound(b, on)
	}
	// The total is the same as if the new rolls were dice of their own.
	apart, err := p.Explode(b, on, Again)
	list := func() (Pool, error) { return p.compound(b, on) }
	sum := func(score func(int64) int64) (Die, error) {
		if score == nil {
			return apart.Sum(b, nil)
		}
		return Pool{pending: &pending{list: list}}.Sum(b, score)
	}
	return Pool{open: true, pending: &pending{list, sum}}, err
}

func (p Pool) compound(b *Budget, on func(face int64) bool) (Pool, error) {
	p, err := p.listed()
	if err != nil {
		return Pool{}, err
	}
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
