// Package dice works out exact distributions: of dice, of sums, and of pools that are rerolled, exploded,
// kept and counted.
//
// A chance is a whole-number weight over a common total, so nothing is rounded. Pools are never listed
// roll by roll: the walk takes the faces in turn and asks how many dice show each, with binomial weights
// (the method of Liu's Icepool). An open-ended roll is followed until little is left, and says how much.
// Whatever could take long draws on a [Budget] first.
package dice

import (
	"maps"
	"math"
	"math/big"
	"slices"
)

// A Dist gives Outcomes[i] the chance Weights[i]/Total. Its parts are shared and must not be changed.
//
// Outcomes are distinct and ascending, and weights positive. They add up to less than Total if some cases
// were cut from an open-ended roll or thrown out by a condition.
type Dist[T comparable] struct {
	Outcomes []T
	Weights  []*big.Int
	Total    *big.Int
	// Left is an upper bound on the probability that was cut. It is 0 if none was.
	Left float64
}

// An Order sorts outcomes, and those that it calls equal are merged. If nil, they stay in the order met.
type Order[T any] func(a, b T) int

var justOne = []*big.Int{one}

// Sure returns the distribution that is always outcome.
func Sure[T comparable](outcome T) Dist[T] {
	return Dist[T]{Outcomes: []T{outcome}, Weights: justOne, Total: one}
}

// Never returns the distribution whose every case was thrown out.
func Never[T comparable]() Dist[T] { return Dist[T]{Total: one} }

// Counted returns the distribution in which each outcome is as likely as it was common.
func Counted[T comparable](counts map[T]int64, order Order[T]) Dist[T] {
	t := newTally[T](&Budget{Work: math.MaxInt64}, new(big.Int))
	for _, outcome := range slices.SortedFunc(maps.Keys(counts), order) {
		count := big.NewInt(counts[outcome])
		_ = t.add(outcome, count, one) // The budget is endless.
		t.total.Add(t.total, count)
	}
	return t.dist(order, 0)
}

// P is the chance of the outcome at i.
func (d Dist[T]) P(i int) float64 { return ratio(d.Weights[i], d.Total) }

// Weight is the sum of the weights.
func (d Dist[T]) Weight() *big.Int {
	sum := new(big.Int)
	for _, w := range d.Weights {
		sum.Add(sum, w)
	}
	return sum
}

// Rescaled returns d among the cases that remain, so that its chances add up to 1. If none remain it has
// no outcomes. The cut cases might all have remained, so Left grows by as much as the chances do.
func (d Dist[T]) Rescaled() Dist[T] {
	sum := d.Weight()
	if d.Left > 0 {
		d.Left /= d.Left + ratio(sum, d.Total)
	}
	if sum.Sign() > 0 {
		d.Total = sum
	}
	return d
}

// Reduced returns d with its weights in lowest terms.
func (d Dist[T]) Reduced(b *Budget) (Dist[T], error) {
	divisor := new(big.Int).Set(d.Total)
	for _, w := range d.Weights {
		if err := b.Spend(1, divisorWork(divisor, w)); err != nil {
			return d, err
		}
		if divisor.GCD(nil, nil, divisor, w).Cmp(one) == 0 {
			return d, nil
		}
	}
	weights := make([]*big.Int, len(d.Weights))
	for i, w := range d.Weights {
		weights[i] = new(big.Int).Quo(w, divisor)
	}
	d.Weights, d.Total = weights, new(big.Int).Quo(d.Total, divisor)
	return d, nil
}

func divisorWork(x, y *big.Int) int { return 200*min(words(x), words(y)) + 8*words(x)*words(y) }

// callWork is the cost of calling back for one outcome and finding its place.
const callWork = 40

// Map returns the distribution of f(x).
func Map[S, T comparable](b *Budget, d Dist[S], order Order[T], f func(S) (T, error)) (Dist[T], error) {
	if err := b.Spend(len(d.Outcomes), 2*callWork); err != nil {
		return Dist[T]{}, err
	}
	outcomes := make([]T, len(d.Outcomes))
	inOrder := order != nil
	for i, x := range d.Outcomes {
		var err error
		if outcomes[i], err = f(x); err != nil {
			return Dist[T]{}, err
		}
		inOrder = inOrder && (i == 0 || order(outcomes[i-1], outcomes[i]) < 0)
	}
	if inOrder {
		return Dist[T]{outcomes, d.Weights, d.Total, d.Left}, nil
	}
	t := newTally[T](b, d.Total)
	for i, x := range outcomes {
		if err := t.add(x, d.Weights[i], one); err != nil {
			return Dist[T]{}, err
		}
	}
	return t.dist(order, d.Left), nil
}

// Combine returns the distribution of f(x, y) for independent x and y.
func Combine[S, T comparable](b *Budget, x, y Dist[S], order Order[T], f func(S, S) (T, error)) (Dist[T], error) {
	switch {
	case y.sure():
		return Map(b, x, order, func(v S) (T, error) { return f(v, y.Outcomes[0]) })
	case x.sure():
		return Map(b, y, order, func(w S) (T, error) { return f(x.Outcomes[0], w) })
	}
	if err := b.Spend(len(x.Outcomes), len(y.Outcomes)*(2*callWork+productWork(words(x.Total), words(y.Total)))); err != nil {
		return Dist[T]{}, err
	}
	t := newTally[T](b, product(x.Total, y.Total))
	for i, v := range x.Outcomes {
		for j, w := range y.Outcomes {
			outcome, err := f(v, w)
			if err == nil {
				err = t.add(outcome, x.Weights[i], y.Weights[j])
			}
			if err != nil {
				return Dist[T]{}, err
			}
		}
	}
	return t.dist(order, x.Left+y.Left), nil
}

func (d Dist[T]) sure() bool {
	return len(d.Outcomes) == 1 && d.Left == 0 && d.Weights[0].Cmp(d.Total) == 0
}

// Mix returns the distribution of rolling d and then whatever f gives for its outcome.
func Mix[S, T comparable](b *Budget, d Dist[S], order Order[T], f func(S) (Dist[T], error)) (Dist[T], error) {
	if d.sure() {
		return f(d.Outcomes[0])
	}
	if err := b.Spend(len(d.Outcomes), 6*callWork); err != nil {
		return Dist[T]{}, err
	}
	parts, common, left := make([]Dist[T], len(d.Outcomes)), one, d.Left
	for i, x := range d.Outcomes {
		var err error
		if parts[i], err = f(x); err != nil {
			return Dist[T]{}, err
		}
		if common, err = b.commonMultiple(common, parts[i].Total); err != nil {
			return Dist[T]{}, err
		}
		if parts[i].Left > 0 {
			left += max(d.P(i)*parts[i].Left, tiniest)
		}
	}
	t := newTally[T](b, product(d.Total, common))
	var scale big.Int
	for i, part := range parts {
		scale.Mul(scale.Quo(common, part.Total), d.Weights[i])
		if err := b.Spend(len(part.Outcomes)+2, callWork+productWork(words(&scale), words(part.Total))); err != nil {
			return Dist[T]{}, err
		}
		for j, outcome := range part.Outcomes {
			if err := t.add(outcome, part.Weights[j], &scale); err != nil {
				return Dist[T]{}, err
			}
		}
	}
	return t.dist(order, left), nil
}

// tiniest keeps a cut that is too small for a float from passing for none.
const tiniest = 1e-300

func (b *Budget) commonMultiple(x, y *big.Int) (*big.Int, error) {
	if x == one || y == one {
		return product(x, y), nil
	}
	if x.Cmp(y) == 0 {
		return x, nil
	}
	if err := b.Spend(1, 200+10*words(x)*words(y)); err != nil {
		return nil, err
	}
	divisor := new(big.Int).GCD(nil, nil, x, y)
	return divisor.Mul(divisor.Quo(x, divisor), y), nil
}

// Where returns the part of d whose outcomes pass, or fail, a test.
func (d Dist[T]) Where(test func(T) bool, want bool) Dist[T] {
	part := Dist[T]{Total: d.Total, Left: d.Left}
	for i, outcome := range d.Outcomes {
		if test(outcome) == want {
			part.Outcomes, part.Weights = append(part.Outcomes, outcome), append(part.Weights, d.Weights[i])
		}
	}
	return part
}
