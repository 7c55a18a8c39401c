package answer

import (
	"math"

	"tohit/analysis"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func interval(e analysis.Estimate) words.Interval {
	if e.NoSpread { // Its bounds are a guess, so the words say only what was seen.
		e.Lo, e.Hi = e.Value, e.Value
	}
	return words.Interval{Value: e.Value, Lo: e.Lo, Hi: e.Hi, Exact: e.Exact}
}

// Sampled rounds an estimate in a unit, for a sentence.
func Sampled(u words.Unit, e analysis.Estimate) words.Sampled { return u.Sample(interval(e)) }

// Percent is [Sampled] for a rate.
func Percent(e analysis.Estimate) words.Sampled { return Sampled(words.Percent, e) }

// Finite is true of a number that can be written or drawn.
func Finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// Negligible is true of what floating point leaves when equal numbers are subtracted.
func Negligible(difference float64) bool { return math.Abs(difference) < 1e-12 }

// Size is how large a difference is, its direction being left to words.
func Size(d analysis.Difference) analysis.Estimate {
	if d.Value < 0 {
		d.Value, d.Lo, d.Hi = -d.Value, -d.Hi, -d.Lo
	}
	return d.Estimate
}

// Points is the size of a difference in a rate, its direction being left to the words after it.
func Points(d analysis.Difference, direction string) string {
	return Sampled(words.Gap, Size(d)).Of(words.Sentences("points", direction))
}

// RulesOut says how large a difference in win rate could have hidden in the noise of any of these.
func RulesOut(differences ...analysis.Difference) string {
	_, widest := pick.Extremes(differences, func(d analysis.Difference) float64 { return d.RulesOut })
	return "the run rules out any effect above " + words.Points.AtMost(widest.RulesOut) + " points either way"
}

// Noise says of differences that are not clear how little they may be: "within the noise: the run rules out...".
func Noise(differences ...analysis.Difference) string {
	if differences[0].Exact {
		return "exactly 0"
	}
	return "within the noise: " + RulesOut(differences...)
}
