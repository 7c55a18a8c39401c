package dice

import (
	"errors"
	"math/big"
	"math/bits"
)

// ErrTooLarge is returned, before the work is done, by whatever would overspend its [Budget].
var ErrTooLarge = errors.New("too large to work out exactly")

// A Budget bounds a calculation.
type Budget struct {
	// Work is what is left to spend. A unit is about a nanosecond, or half a byte of memory.
	Work int64
	// Cut is the probability that each open-ended roll may leave unfollowed. It must be above 0.
	Cut float64
}

// Spend takes count times each from the work that is left.
func (b *Budget) Spend(count, each int) error {
	if cost := float64(count) * float64(each); cost <= float64(b.Work) {
		b.Work -= int64(cost)
		return nil
	}
	b.Work = 0
	return ErrTooLarge
}

const (
	workPerByte = 2
	// weightBytes is the size of a big.Int and a pointer to it, without its digits.
	weightBytes = 40
)

// words is the length of x. It counts 64 bits to the word on every machine, so that budgets agree.
func words(x *big.Int) int { return x.BitLen()/64 + 1 }

// productWork is the cost of adding the product of two weights of these lengths to a third.
func productWork(a, b int) int { return 15 + a*b + 2*(a+b) }

// storeWork is the cost of keeping an outcome whose weight has this length.
func storeWork(words int) int { return workPerByte * (weightBytes + 8*words + 24) }

// one is shared by every weight of 1. Like all weights outside a tally, it is never changed.
var one = big.NewInt(1)

func product(x, y *big.Int) *big.Int {
	switch one {
	case x:
		return y
	case y:
		return x
	}
	return new(big.Int).Mul(x, y)
}

func (b *Budget) power(x *big.Int, n int) (*big.Int, error) {
	if n == 0 || x == one {
		return one, nil
	}
	size := int(min(float64(x.BitLen())*float64(n)/64, 1e9)) + 1
	if err := b.Spend(size+20, size/2+20); err != nil {
		return nil, err
	}
	return new(big.Int).Exp(x, big.NewInt(int64(n)), nil), nil
}

// addProduct adds x times y to sum, using spare for room.
func addProduct(sum, x, y, spare *big.Int) {
	if sum.IsUint64() && x.IsUint64() && y.IsUint64() {
		hi, lo := bits.Mul64(x.Uint64(), y.Uint64())
		if total, carry := bits.Add64(sum.Uint64(), lo, 0); hi|carry == 0 {
			sum.SetUint64(total)
			return
		}
	}
	sum.Add(sum, spare.Mul(x, y))
}

// zeros returns n weights with room for size words each, in two allocations rather than 2n.
func zeros(n, size int) []big.Int {
	size = size*64/bits.UintSize + 1
	weights, digits := make([]big.Int, n), make([]big.Word, n*size)
	for i := range weights {
		weights[i].SetBits(digits[i*size : i*size : (i+1)*size])
	}
	return weights
}

// ratio is x/y, to the precision of a float64 however long the two are.
func ratio(x, y *big.Int) float64 {
	const exact = 53
	if x.BitLen() <= exact && y.BitLen() <= exact {
		return float64(x.Int64()) / float64(y.Int64())
	}
	var a, b, quotient big.Float
	f, _ := quotient.SetPrec(exact).Quo(a.SetPrec(128).SetInt(x), b.SetPrec(128).SetInt(y)).Float64()
	return f
}
