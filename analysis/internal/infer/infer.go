// Package infer turns sums over fights into intervals.
//
// Every interval is a method of [Sample], which holds the number of fights and the confidence. A verdict uses the
// same method as the printed interval, at the stricter confidence of [Sample.Among], so the two cannot drift apart.
package infer

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// alpha is the share of plain intervals that miss the truth.
const alpha = 0.05

// An Interval is an estimate with its bounds.
type Interval struct {
	Value, Lo, Hi float64
	// NoSpread is true if every fight gave the same number, which leaves nothing to make bounds from.
	NoSpread bool
}

// A Sample is a number of independent fights, one or more, and the quantiles for intervals from that many.
type Sample struct{ n, z, t float64 }

// Of returns a sample of n fights that gives 95% intervals.
func Of(n int64) Sample { return Sample{n: float64(n)}.Among(1) }

// Among returns the sample with Bonferroni's confidence, at which so many intervals all hold 95% of the time.
func (s Sample) Among(comparisons int) Sample {
	p := 1 - alpha/2/float64(max(comparisons, 1))
	s.z = distuv.UnitNormal.Quantile(p)
	s.t = s.z
	// Past this Student's quantile is the normal's to five digits, and gonum's inversion loses accuracy.
	const large = 1e6
	if s.n > 1 && s.n < large {
		s.t = distuv.StudentsT{Sigma: 1, Nu: s.n - 1}.Quantile(p)
	}
	return s
}

// Rate is Wilson's score interval for k successes: (k + z²/2 ± z·√(k(n-k)/n + z²/4)) / (n + z²).
func (s Sample) Rate(k float64) Interval {
	p, z2 := k/s.n, s.z*s.z
	centre := (k + z2/2) / (s.n + z2)
	half := s.z * math.Sqrt(k*(1-p)+z2/4) / (s.n + z2)
	return Interval{Value: p, Lo: centre - half, Hi: centre + half}.Within(0, 1)
}

// Mean is Student's interval, from the sum of the numbers and the sum of their squares.
func (s Sample) Mean(sum, squares float64) Interval {
	mean := sum / s.n
	// Whole numbers are summed exactly; other sums carry rounding that must not pass for spread.
	rounding := 1e-15
	if sum != math.Trunc(sum) || squares != math.Trunc(squares) {
		rounding = 1e-10
	}
	return s.around(mean, squares-sum*mean, rounding*squares, 1)
}

// Ratio is the interval of Σy/Σx by the delta method, with the fight as the unit: the spread is that of y - r·x.
// It takes the sums of x (above 0), y, and their products.
func (s Sample) Ratio(x, y, xx, xy, yy float64) Interval {
	r := y / x
	return s.around(r, yy-2*r*xy+r*r*xx, 1e-14*yy, x/s.n)
}

func (s Sample) around(value, deviations, rounding, unit float64) Interval {
	if s.n < 2 || deviations <= rounding {
		return Interval{Value: value, Lo: value, Hi: value, NoSpread: true}
	}
	half := s.t * math.Sqrt(deviations/(s.n-1)/s.n) / unit
	return Interval{Value: value, Lo: value - half, Hi: value + half}
}

// Paired is Bonett and Price's interval for a difference of rates on the same fights, from the sums of each fight's
// difference and of its square. It is Wald's after adding one fight of +1 and one of -1, a form that serves as well
// for an average of such differences.
func (s Sample) Paired(sum, squares float64) Interval {
	n := s.n + 2
	centre := sum / n
	half := s.z * math.Sqrt(max((squares+2)/n-centre*centre, 0)/n)
	value := sum / s.n
	return Interval{Value: value, Lo: min(centre-half, value), Hi: max(centre+half, value)}
}

// Within cuts the bounds to what is possible, and keeps the estimate between them in spite of rounding.
func (i Interval) Within(least, most float64) Interval {
	i.Lo, i.Hi = min(max(i.Lo, least), i.Value), max(min(i.Hi, most), i.Value)
	return i
}
