package infer

import (
	"math"

	"tohit/sim"
)

// A Term is a number and its weight in a sum.
type Term struct {
	Weight float64
	Number Number
}

// Sum is a weighted sum of numbers. Luck that they share cancels batch by batch, even if their variants played
// different numbers of fights.
func Sum(terms ...Term) Number {
	if len(terms) == 1 && terms[0].Weight == 1 {
		return terms[0].Number
	}
	sum := Exact(0)
	sum.noise = new(sim.Batches)
	var rise, fall float64
	for _, t := range terms {
		n := &t.Number
		if t.Weight == 0 {
			continue
		}
		sum.Value += t.Weight * n.Value
		sum.least += min(t.Weight*n.least, t.Weight*n.most)
		sum.most += max(t.Weight*n.least, t.Weight*n.most)
		sum.rate, sum.exact, sum.batches = sum.rate && n.rate, sum.exact && n.exact, min(sum.batches, n.batches)
		rise, fall = rise+max(t.Weight, 0)*n.step, fall+max(-t.Weight, 0)*n.step
		if n.noise != nil {
			for i, e := range n.noise {
				sum.noise[i] += t.Weight * e
			}
		}
	}
	sum.step = max(rise, fall)
	return sum
}

// Less is n minus other.
func (n Number) Less(other Number) Number { return Sum(Term{1, n}, Term{-1, other}) }

// Part is a / (a + b) for two rates, by the delta method. It is not known if both are 0.
func Part(a, b Number) Number {
	whole := a.Value + b.Value
	part := a.Value / whole
	n := Sum(Term{(1 - part) / whole, a}, Term{-part / whole, b})
	n.Value, n.least, n.most, n.step = part, 0, 1, max(a.step, b.step)/whole
	return n
}

// fewDiffering is about how many fights must differ before their spread alone can be trusted.
const fewDiffering = 16

// contrastInterval is Student's on the batches. Its allowance for rare fights fades as more fights are seen to differ.
func (n Number) contrastInterval(c Confidence) Interval {
	var variance, fourths float64
	for _, e := range n.noise {
		variance, fourths = variance+e*e, fourths+e*e*e*e
	}
	// Sums of fractions carry rounding that must not pass for spread.
	constant := math.Sqrt(variance) < 1e-6*n.step
	step := n.step
	if !constant {
		// This is k if the noise comes from k fights alike, and about a third of the batches if it comes from many.
		differing := variance * variance / fourths
		step /= math.Hypot(1, differing/fewDiffering)
	}
	i := c.student(n.Value, variance, n.batches, step, step)
	i.NoSpread = constant && !n.rate
	return i
}
