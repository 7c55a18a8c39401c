package dice

import (
	"cmp"
	"math/big"
	"slices"
)

// Extreme returns the distribution of the later in order of independent x and y if highest, and otherwise
// of the earlier. It takes one pass over the two.
func Extreme[T comparable](b *Budget, x, y Dist[T], order Order[T], highest bool) (Dist[T], error) {
	t := newTally[T](b, product(x.Total, y.Total))
	err := merge(b, x, y, order, highest, func(outcome T, wx, wy, passedX, passedY *big.Int) error {
		return cmp.Or(t.add(outcome, wx, wy), t.add(outcome, wx, passedY), t.add(outcome, passedX, wy))
	})
	return t.dist(order, x.Left+y.Left), err
}

// Compare returns the distribution of order(x, y), as -1, 0 or 1, for independent x and y in one pass.
func Compare[T comparable](b *Budget, x, y Dist[T], order Order[T]) (Die, error) {
	t := newTally[int64](b, product(x.Total, y.Total))
	err := merge(b, x, y, order, true, func(_ T, wx, wy, passedX, passedY *big.Int) error {
		return cmp.Or(t.add(-1, passedX, wy), t.add(0, wx, wy), t.add(1, wx, passedY))
	})
	return t.dist(byFace, x.Left+y.Left), err
}

// merge visits the outcomes of x and y together, with their weights and the weights already passed.
func merge[T comparable](b *Budget, x, y Dist[T], order Order[T], upward bool, visit func(outcome T, wx, wy, passedX, passedY *big.Int) error) error {
	if err := b.Spend(len(x.Outcomes)+len(y.Outcomes), 3*(callWork+productWork(words(x.Total), words(y.Total)))); err != nil {
		return err
	}
	all := slices.Concat(x.Outcomes, y.Outcomes)
	slices.SortFunc(all, order)
	all = slices.CompactFunc(all, func(v, w T) bool { return order(v, w) == 0 })
	if !upward {
		slices.Reverse(all)
	}
	var none, passedX, passedY big.Int
	weight := func(d Dist[T], outcome T) *big.Int {
		if i, ok := slices.BinarySearchFunc(d.Outcomes, outcome, order); ok {
			return d.Weights[i]
		}
		return &none
	}
	for _, outcome := range all {
		wx, wy := weight(x, outcome), weight(y, outcome)
		if err := visit(outcome, wx, wy, &passedX, &passedY); err != nil {
			return err
		}
		passedX.Add(&passedX, wx)
		passedY.Add(&passedY, wy)
	}
	return nil
}
