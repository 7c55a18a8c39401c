package analysis

// An Estimate is a sampled number with its 95% interval.
type Estimate struct {
	Value, Lo, Hi float64
	// NoSpread is true of a mean for which every fight gave the same number, so that Lo and Hi are Value.
	// That is "none seen" or "the same in every fight seen", not an exact result.
	NoSpread bool
}

// HalfWidth is the farthest that the interval reaches from Value.
func (e Estimate) HalfWidth() float64 { return max(e.Hi-e.Value, e.Value-e.Lo) }

// A Difference is an estimate formed fight by fight from several variants, with a verdict.
// The interval is a plain 95% one; the verdict allows for how many comparisons were made.
type Difference struct {
	Estimate
	// Clear is true if the difference is beyond the noise.
	Clear bool
	// RulesOut is the size, up or down, that the true difference is unlikely to exceed.
	// It is 0 for a mean with NoSpread, of which nothing can be said but that none was seen.
	RulesOut float64
}
