package dice

import "math/big"

// Repeat returns the distribution of the sum of n independent rolls of d. It is 0 if n is not positive.
func Repeat(b *Budget, d Die, n int64) (Die, error) {
	switch {
	case n <= 0:
		return Sure[int64](0), nil
	case n == 1 || len(d.Outcomes) == 0:
		return d, nil
	case n > maxDice || !bounded(d, maxFace):
		return Die{}, ErrTooLarge
	}
	// The recurrence passes every possible sum, which does not pay for a few small dice or scattered faces.
	faces, step := int64(len(d.Outcomes)), stride(d)
	if faces > 1 && (n*faces <= 24 || span(d)/step > 8*n*faces) {
		sum, err := d, error(nil)
		for i := int64(1); i < n && err == nil; i++ {
			sum, err = Add(b, sum, d)
		}
		return sum, err
	}
	d, err := d.Reduced(b)
	if err != nil {
		return Die{}, err
	}
	return raise(b, d, n, step)
}

// stride is the greatest common divisor of the gaps between faces.
func stride(d Die) int64 {
	var divisor int64
	for _, face := range d.Outcomes {
		for gap := face - d.Outcomes[0]; gap != 0; {
			divisor, gap = gap, divisor%gap
		}
	}
	return max(divisor, 1)
}

// A term is one step back in the recurrence k·a₀·c[k] = Σ (b - (k-back)·a)·c[k-back].
type term struct {
	back int
	a, b *big.Int
}

// recurrence returns the terms that give the coefficients of C = Pⁿ, where P's are d's weights.
//
// They come from P·C′ = n·P′·C (J. C. P. Miller's formula). With Q = P·(1-x) the same fact reads
// Q·(1-x)·C′ = n·(Q′·(1-x) + Q)·C, which for a fair die has three terms however many sides it has.
func recurrence(d Die, n, step int64) []term {
	p := make([]big.Int, span(d)/step+3)
	var direct, differenced []term
	for i, face := range d.Outcomes {
		j := (face - d.Outcomes[0]) / step
		p[j].Set(d.Weights[i])
		if j > 0 {
			direct = append(direct, term{int(j), d.Weights[i], product(d.Weights[i], big.NewInt(n*j))})
		}
	}
	before := &p[0]
	for j := 1; j < len(p) && len(differenced) < len(direct); j++ {
		q := new(big.Int).Sub(&p[j], &p[j-1])
		if q.Sign() != 0 || before.Sign() != 0 {
			b := new(big.Int).Mul(q, big.NewInt(n*int64(j)))
			b.Sub(b, product(before, big.NewInt(n*int64(j-2))))
			differenced = append(differenced, term{j, new(big.Int).Sub(q, before), b})
		}
		before = q
	}
	if len(differenced) < len(direct) {
		return differenced
	}
	return direct
}

// raise is Repeat by the recurrence. It works upward, so it can leave off the far tail of an open-ended d.
func raise(b *Budget, d Die, n, step int64) (Die, error) {
	total, err := b.power(d.Total, int(n))
	if err == nil {
		err = b.Spend(int(min(span(d)/step, 1<<30))+1, 4*storeWork(words(d.Total)))
	}
	if err != nil {
		return Die{}, err
	}
	first, err := b.power(d.Weights[0], int(n))
	if err != nil {
		return Die{}, err
	}
	unmet, negligible, err := tail(b, d, n)
	if err != nil {
		return Die{}, err
	}
	terms, last := recurrence(d, n, step), n*(span(d)/step)
	each := 2*storeWork(words(total)) + (len(terms)+3)*(30+productWork(words(total), words(d.Total)))
	if d.Left == 0 && float64(last)*float64(each) > float64(b.Work) {
		return Die{}, ErrTooLarge
	}
	c := []*big.Int{first}
	sum := Die{Outcomes: []int64{n * d.Outcomes[0]}, Weights: []*big.Int{first}, Total: total, Left: float64(n) * d.Left}
	var next, factor, spare big.Int
	for k := 1; unmet.Sub(unmet, c[k-1]).Cmp(negligible) > 0; k++ {
		if err := b.Spend(1, each); err != nil {
			return Die{}, err
		}
		next.SetInt64(0)
		for _, t := range terms {
			if t.back > k {
				break
			}
			factor.Sub(t.b, factor.Mul(spare.SetInt64(int64(k-t.back)), t.a))
			next.Add(&next, spare.Mul(&factor, c[k-t.back]))
		}
		c = append(c, new(big.Int).Quo(&next, factor.Mul(spare.SetInt64(int64(k)), d.Weights[0])))
		if c[k].Sign() > 0 {
			sum.Outcomes, sum.Weights = append(sum.Outcomes, sum.Outcomes[0]+int64(k)*step), append(sum.Weights, c[k])
		}
	}
	sum.Left += ratio(unmet, total)
	return sum, nil
}

// tail returns the weight of all the sums of n rolls, and how much of it may be left off.
func tail(b *Budget, d Die, n int64) (all, negligible *big.Int, err error) {
	if all, err = b.power(d.Weight(), int(n)); err != nil {
		return nil, nil, err
	}
	negligible = new(big.Int)
	if d.Left > 0 {
		share := new(big.Float).SetInt(all)
		share.Mul(share, big.NewFloat(b.Cut)).Int(negligible)
	}
	return all, negligible, nil
}
