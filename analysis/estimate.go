package analysis

import "tohit/analysis/internal/infer"

// An Estimate is a sampled number with its 95% interval. Its Value is NaN if no fight gave the number.
type Estimate struct {
	Value, Lo, Hi float64
	// NoSpread is true of a mean for which every fight gave the same number. That is "none seen" or "the same in
	// every fight seen", not an exact result, and Lo and Hi can only guess at how far a rare fight might differ.
	NoSpread bool
	// Exact is true of a number that was worked out, not sampled. Lo and Hi are then Value.
	Exact bool
}

// HalfWidth is the farthest that the interval reaches from Value.
func (e Estimate) HalfWidth() float64 { return max(e.Hi-e.Value, e.Value-e.Lo) }

// A Difference is an estimate formed from several variants on the same fights, with a verdict.
// The interval is a plain 95% one; the verdict allows for how many comparisons were made.
type Difference struct {
	Estimate
	// Clear is true if the difference is beyond the noise.
	Clear bool
	// RulesOut is the size, up or down, that the true difference is unlikely to exceed.
	// It is 0 for a mean with NoSpread, of which nothing can be said but that none was seen.
	RulesOut float64
}

func estimate(n infer.Number) Estimate { return Estimate(n.Interval(infer.Plain)) }

// A confidence is that of the intervals that are shown, and the stricter one that verdicts use.
type confidence struct{ shown, strict infer.Confidence }

// among is the confidence for so many verdicts on a number of fights that was fixed beforehand.
func among(comparisons int) confidence { return confidence{infer.Plain, infer.Among(comparisons)} }

func (c confidence) estimate(n infer.Number) Estimate { return Estimate(n.Interval(c.shown)) }

func (c confidence) difference(n infer.Number) Difference {
	d := Difference{Estimate: c.estimate(n), Clear: n.Sign(0, c.strict) != 0}
	if strict := n.Interval(c.strict); !strict.NoSpread {
		d.RulesOut = max(-strict.Lo, strict.Hi)
	}
	return d
}
