package infer

import (
	"math"

	"tohit/sim"
)

// A Number is a rate, a mean or a contrast of them, with what its noise is known from.
type Number struct {
	// Value is NaN if no fight gave the number.
	Value float64
	// least and most bound what is possible.
	least, most float64
	// rate is true of a share of fights, and of a contrast of nothing else.
	rate, exact bool
	// own gives the interval of a single variant's number, from its exact sums. A contrast has none.
	own func(Confidence) Interval
	// noise has what each batch of fights adds to the error of Value. Its squares add up to the variance.
	noise *sim.Batches
	// batches is how many batches have fights, and step how far one unusual fight could move Value.
	batches, step float64
}

// Exact is a number that has no noise.
func Exact(value float64) Number {
	return Number{Value: value, least: value, most: value, rate: true, exact: true, batches: math.Inf(1)}
}

// Rate is the share of fights in which something is true. Its interval is Wilson's.
func Rate(m sim.Moments) Number {
	n := fromBatches(m)
	n.most, n.rate, n.step = 1, true, 1/m.Count
	n.own = func(c Confidence) Interval { return c.wilson(m.Sum, m.Count) }
	return n
}

// Mean is the mean of a fight's number. One that was never negative is taken to be a count, which cannot be.
func Mean(m sim.Moments) Number {
	n := fromBatches(m)
	if !n.Known() {
		return n
	}
	if n.most = math.Inf(1); m.Least < 0 {
		n.least = math.Inf(-1)
	}
	constant, variance := m.Least == m.Most, 0.0
	down, up := n.Value-m.Least, m.Most-n.Value
	if n.step = (m.Most - m.Least) / m.Count; constant {
		// Nothing says how far another fight might differ. Most numbers are counts, so take it to be by 1.
		n.Value, n.noise, down, up, n.step = m.Least, nil, 1, 1, 1/m.Count
	} else {
		variance = max(0, m.Squares-m.Sum*n.Value) / (m.Count - 1) / m.Count
	}
	value := n.Value
	n.own = func(c Confidence) Interval {
		i := c.student(value, variance, m.Count, down/m.Count, up/m.Count)
		i.NoSpread = constant
		return i
	}
	return n
}

// Pooled is a share such as hits a swing, Σy/Σx, by the delta method with the fight as the unit: the spread is that
// of y - r·x. It takes the sum of their products too. It cannot be part of a contrast.
func Pooled(y, x sim.Moments, products float64) Number {
	r := y.Sum / x.Sum
	variance := max(0, y.Squares-2*r*products+r*r*x.Squares) / (x.Sum * x.Sum)
	// (Σx)²/Σx² is a lower bound on the fights that had any x.
	fights := x.Sum * x.Sum / x.Squares
	return Number{Value: r, most: 1, rate: true, own: func(c Confidence) Interval {
		return c.student(r, variance, x.Count, r/fights, (1-r)/fights)
	}}
}

func fromBatches(m sim.Moments) Number {
	n := Number{Value: m.Sum / m.Count}
	if m.Batches == nil || m.Count == 0 {
		return n
	}
	// Deviations from the sample's own mean are too small by this share of the variance, 1/n for n equal batches.
	lost := 0.0
	for _, count := range m.Counts {
		if count > 0 {
			n.batches, lost = n.batches+1, lost+count*count/(m.Count*m.Count)
		}
	}
	if n.batches < 2 {
		return n
	}
	n.noise = new(sim.Batches)
	scale := 1 / (m.Count * math.Sqrt(1-lost))
	for i, sum := range m.Batches {
		n.noise[i] = (sum - n.Value*m.Counts[i]) * scale
	}
	return n
}

// Known is false if no fight gave the number.
func (n Number) Known() bool { return !math.IsNaN(n.Value) }

// Interval gives the number with its bounds, which never pass what is possible.
func (n Number) Interval(c Confidence) Interval {
	var i Interval
	switch {
	case n.exact && math.Abs(n.Value-math.Round(n.Value)) < rounding:
		whole := math.Round(n.Value) + 0 // Adding 0 leaves no -0.
		return Interval{Value: whole, Lo: whole, Hi: whole, Exact: true}
	case n.exact || !n.Known():
		return Interval{Value: n.Value, Lo: n.Value, Hi: n.Value, Exact: n.exact}
	case n.own != nil:
		i = n.own(c)
	default:
		i = n.contrastInterval(c)
	}
	i.Lo, i.Hi = min(max(i.Lo, n.least), i.Value), max(min(i.Hi, n.most), i.Value)
	return i
}

// Sign is 1 or -1 if the number is above or below a value beyond the noise, and otherwise 0.
func (n Number) Sign(from float64, c Confidence) int {
	switch i := n.Interval(c); {
	case i.Lo > from+rounding:
		return 1
	case i.Hi < from-rounding:
		return -1
	}
	return 0
}

// rounding is more than is left of the difference between equal numbers, when each is right to about twelve places.
const rounding = 1e-10
