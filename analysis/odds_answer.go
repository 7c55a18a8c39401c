package analysis

import (
	"math"
	"slices"

	"tohit/analysis/internal/infer"
	"tohit/sim"
	"tohit/sim/formula"
)

func newAnswer(d *formula.Dist) Answer {
	a := Answer{Kind: kindOf(d), Left: d.Left(), Notes: d.Notes(), Tries: d.Tries()}
	if a.Kind != TextAnswer {
		mean := d.Mean()
		if a.Mean, _ = mean.Float64(); a.Left == 0 && a.Tries == 0 {
			a.Fraction = mean
		}
	}
	if a.Kind == TruthAnswer {
		return a
	}
	a.Values = make([]Chance, d.Len())
	for i := range a.Values {
		a.Values[i] = Chance{Label: d.Value(i).String(), P: d.P(i)}
	}
	if a.Kind == NumberAnswer {
		a.measure(d)
	}
	return a
}

// Rate is the interval of one of the answer's chances, which has no width unless it was sampled.
func (a Answer) Rate(p float64) Estimate {
	if a.Tries == 0 {
		return Estimate{Value: p, Lo: p, Hi: p}
	}
	n := float64(a.Tries)
	return estimate(infer.Rate(sim.Moments{Count: n, Sum: p * n, Squares: p * n, Most: 1}))
}

// MeanInterval is like [Answer.Rate], for the Mean.
func (a Answer) MeanInterval() Estimate {
	if a.Tries == 0 || a.Kind != NumberAnswer {
		return a.Rate(a.Mean)
	}
	n := float64(a.Tries)
	return estimate(infer.Mean(sim.Moments{
		Count: n, Sum: n * a.Mean, Squares: n * (a.SD*a.SD + a.Mean*a.Mean), Least: a.Values[0].Value, Most: a.Values[len(a.Values)-1].Value,
	}))
}

// Differs reports whether the intervals of two answers' means lie apart.
func (a Answer) Differs(b Answer) bool {
	x, y := a.MeanInterval(), b.MeanInterval()
	return x.Hi < y.Lo || y.Hi < x.Lo
}

func kindOf(d *formula.Dist) AnswerKind {
	kind := TruthAnswer
	for i := range d.Len() {
		switch d.Value(i).Kind() {
		case formula.Text:
			return TextAnswer
		case formula.Number:
			kind = NumberAnswer
		case formula.Truth:
		}
	}
	return kind
}

// measure fills in what only numbers have. Each tail is summed from its own end, to keep small chances accurate.
func (a *Answer) measure(d *formula.Dist) {
	var below, above, variance float64
	for i := range a.Values {
		low, high := &a.Values[i], &a.Values[len(a.Values)-1-i]
		below, above = below+low.P, above+high.P
		low.Value, low.AtMost, high.AtLeast = d.Value(i).Float(), min(below, 1), min(above, 1)
		variance += low.P * (low.Value - a.Mean) * (low.Value - a.Mean)
	}
	a.SD, a.Values[0].AtLeast = math.Sqrt(variance), 1
	if a.Left == 0 {
		a.Values[len(a.Values)-1].AtMost = 1
	}
	for _, percent := range []int{5, 25, 50, 75, 95} {
		i := slices.IndexFunc(a.Values, func(c Chance) bool { return c.AtMost >= float64(percent)/100-1e-12 })
		a.Percentiles = append(a.Percentiles, Percentile{percent, a.Values[i].Label, a.Values[i].Value})
	}
}
