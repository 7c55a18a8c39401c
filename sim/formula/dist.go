package formula

import (
	"math"
	"math/big"

	"tohit/sim/formula/internal/dice"
)

type dist = dice.Dist[Value]

// A Dist is the chance of each of a formula's outcomes. The chances add up to 1.
//
// Outcomes are in ascending order, with text after numbers. True and false come only by themselves or
// with text: among numbers they are 1 and 0.
type Dist struct {
	dist  dist
	notes notes
	tries int64
}

// Len is the number of outcomes, at least 1.
func (d *Dist) Len() int { return len(d.dist.Outcomes) }

// Value is the outcome at i.
func (d *Dist) Value(i int) Value { return d.dist.Outcomes[i] }

// P is the chance of the outcome at i, to the precision of a float.
func (d *Dist) P(i int) float64 { return d.dist.P(i) }

// Chance is the chance of the outcome at i in lowest terms. It is exact if [Dist.Left] is 0.
func (d *Dist) Chance(i int) *big.Rat { return new(big.Rat).SetFrac(d.dist.Weights[i], d.dist.Total) }

// Mean is the average outcome, with true as 1 and text as 0. It is exact if [Dist.Left] is 0.
func (d *Dist) Mean() *big.Rat { return mean(d.dist) }

// Left is the most probability that can have been cut from open-ended rolls. It is below 1e-12, and
// is 0 if the answer is exact.
func (d *Dist) Left() float64 { return d.dist.Left }

// Tries is the size of the sample that the chances come from, or 0 if they were worked out.
func (d *Dist) Tries() int64 { return d.tries }

// Notes are sentences on how the formula was read, where it could be read another way.
func (d *Dist) Notes() []string { return d.notes.sentences() }

// tailMatters reports whether what was cut could show in the mean, as when a stake doubles until a coin falls tails.
func tailMatters(d dist) bool {
	const visible = 1e-7
	var largest, typical float64
	for i := 0; d.Left > 0 && i < len(d.Outcomes); i++ {
		largest = max(largest, math.Abs(d.Outcomes[i].Float()))
	}
	if d.Left*largest < visible {
		return false
	}
	for i, v := range d.Outcomes {
		typical += d.P(i) * math.Abs(v.Float())
	}
	return d.Left*largest > visible*typical
}

func mean(d dist) *big.Rat {
	var term big.Int
	sum, den := partialSum(d.Outcomes, d.Weights, &term)
	return new(big.Rat).SetFrac(sum, den.Mul(den, d.Total))
}

// partialSum adds up outcomes times weights as one fraction. It halves the list, so that many different
// denominators meet only near the top.
func partialSum(outcomes []Value, weights []*big.Int, spare *big.Int) (num, den *big.Int) {
	num = new(big.Int)
	for i, v := range outcomes {
		if v.den() != outcomes[0].den() {
			half := len(outcomes) / 2
			a, b := partialSum(outcomes[:half], weights[:half], spare)
			c, d := partialSum(outcomes[half:], weights[half:], spare)
			shared := new(big.Int).GCD(nil, nil, b, d)
			b.Quo(b, shared)
			return a.Add(a.Mul(a, shared.Quo(d, shared)), c.Mul(c, b)), b.Mul(b, d)
		}
		num.Add(num, spare.Mul(spare.SetInt64(v.num), weights[i]))
	}
	return num, big.NewInt(outcomes[0].den())
}
