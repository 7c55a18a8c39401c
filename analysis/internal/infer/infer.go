// Package infer turns sums over fights into intervals. docs/method.md gives the formulas in words.
//
// A [Number] is something estimated from fights: a rate, a mean, or any contrast of such numbers, made by [Sum] and
// [Ratio]. It gives an interval at any [Confidence], so a verdict and a printed interval cannot drift apart.
package infer

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// An Interval is an estimate with its bounds.
type Interval struct {
	Value, Lo, Hi float64
	// NoSpread is true of a mean for which every fight gave the same number. Its bounds are a guess.
	NoSpread bool
	// Exact is true of a number that was worked out, not sampled.
	Exact bool
}

// A Confidence says how seldom an interval may miss the truth.
type Confidence struct {
	// tail is the chance of a miss on one side, and z the normal quantile that leaves it.
	tail, z float64
}

// Plain is the confidence of a 95% interval.
var Plain = Among(1)

// Among is Bonferroni's confidence, at which so many intervals all hold 95% of the time.
func Among(comparisons int) Confidence {
	tail := 0.025 / float64(max(comparisons, 1))
	return Confidence{tail, -distuv.UnitNormal.Quantile(tail)}
}

// t is Student's quantile for a spread taken from n observations.
func (c Confidence) t(n float64) float64 {
	z, df := c.z, n-1
	switch {
	case df < 1:
		return z
	case df < 200:
		return -distuv.StudentsT{Sigma: 1, Nu: df}.Quantile(c.tail)
	}
	// Fisher's expansion (Abramowitz and Stegun, 26.7.5) is far quicker, and here good to four digits.
	return z + (z*z*z+z)/(4*df) + (5*math.Pow(z, 5)+16*z*z*z+3*z)/(96*df*df)
}

// wilson is Wilson's score interval for k successes in n: (k + z²/2 ± z·√(k(n-k)/n + z²/4)) / (n + z²).
func (c Confidence) wilson(k, n float64) Interval {
	p, z2 := k/n, c.z*c.z
	centre := (k + z2/2) / (n + z2)
	half := c.z * math.Sqrt(k*(1-p)+z2/4) / (n + z2)
	return Interval{Value: p, Lo: centre - half, Hi: centre + half}
}

// student is Student's interval from the variance of an estimate, widened for rare fights that the sample may lack.
// One such fight would move the estimate by down or by up, and the spread is taken to hold z² more of them, as in
// Wilson's interval. That is next to nothing once many fights have differed.
func (c Confidence) student(value, variance, n, down, up float64) Interval {
	seen := c.t(n) * math.Sqrt(variance)
	return Interval{Value: value, Lo: value - math.Hypot(seen, c.z*c.z*down), Hi: value + math.Hypot(seen, c.z*c.z*up)}
}
