package dice

import (
	"math/big"
	"slices"
)

// A tally adds up weights by outcome, on the way to a Dist.
type tally[T comparable] struct {
	budget   *Budget
	total    *big.Int
	outcomes []T
	weights  []*big.Int
	// places is made only once there are too many outcomes to search.
	places map[T]int
	unused []big.Int
	spare  big.Int
}

func newTally[T comparable](b *Budget, total *big.Int) *tally[T] {
	return &tally[T]{budget: b, total: total}
}

// add gives outcome x times y more weight.
func (t *tally[T]) add(outcome T, x, y *big.Int) error {
	if x.Sign() == 0 || y.Sign() == 0 {
		return nil
	}
	// A large tally misses the processor's cache, and takes long to sort.
	const large, missWork = 8000, 250
	if len(t.outcomes) > large {
		if err := t.budget.Spend(1, missWork); err != nil {
			return err
		}
	}
	i, known := t.place(outcome)
	if !known {
		if err := t.grow(outcome); err != nil {
			return err
		}
		i = len(t.outcomes) - 1
	}
	addProduct(t.weights[i], x, y, &t.spare)
	return nil
}

func (t *tally[T]) place(outcome T) (int, bool) {
	if t.places != nil {
		i, ok := t.places[outcome]
		return i, ok
	}
	i := slices.Index(t.outcomes, outcome)
	return i, i >= 0
}

func (t *tally[T]) grow(outcome T) error {
	const searchable, indexWork = 32, 300
	if len(t.unused) == 0 {
		n, size := len(t.outcomes)/2+4, words(t.total)
		each := storeWork(size)
		if t.places != nil {
			each += indexWork
		}
		if err := t.budget.Spend(n, each); err != nil {
			return err
		}
		t.unused = zeros(n, size)
		t.outcomes, t.weights = slices.Grow(t.outcomes, n), slices.Grow(t.weights, n)
	}
	t.outcomes, t.weights, t.unused = append(t.outcomes, outcome), append(t.weights, &t.unused[0]), t.unused[1:]
	if t.places == nil && len(t.outcomes) > searchable {
		t.places = make(map[T]int, 2*searchable)
		for i, known := range t.outcomes {
			t.places[known] = i
		}
	}
	if t.places != nil {
		t.places[outcome] = len(t.outcomes) - 1
	}
	return nil
}

// dist ends the tally.
func (t *tally[T]) dist(order Order[T], left float64) Dist[T] {
	d := Dist[T]{t.outcomes, t.weights, t.total, left}
	sorted := true
	for i := 1; order != nil && sorted && i < len(d.Outcomes); i++ {
		sorted = order(d.Outcomes[i-1], d.Outcomes[i]) < 0
	}
	if sorted {
		return d
	}
	places := make([]int, len(t.outcomes))
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, func(i, j int) int { return order(t.outcomes[i], t.outcomes[j]) })
	d.Outcomes, d.Weights = make([]T, 0, len(places)), make([]*big.Int, 0, len(places))
	for _, i := range places {
		if last := len(d.Outcomes) - 1; last >= 0 && order(d.Outcomes[last], t.outcomes[i]) == 0 {
			d.Weights[last].Add(d.Weights[last], t.weights[i])
			continue
		}
		d.Outcomes, d.Weights = append(d.Outcomes, t.outcomes[i]), append(d.Weights, t.weights[i])
	}
	return d
}
