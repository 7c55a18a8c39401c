package answer

import (
	"math"

	"tohit/analysis"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func interval(e analysis.Estimate) words.Interval {
	return words.Interval{Value: e.Value, Lo: e.Lo, Hi: e.Hi}
}

// Sampled rounds an estimate in a unit, for a sentence.
func Sampled(u words.Unit, e analysis.Estimate) words.Sampled { return u.Sample(interval(e)) }

// Percent is [Sampled] for a rate.
func Percent(e analysis.Estimate) words.Sampled { return Sampled(words.Percent, e) }

// Finite is true of a number that can be written or drawn.
func Finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// Negligible is true of what floating point leaves when equal numbers are subtracted.
func Negligible(difference float64) bool { return math.Abs(difference) < 1e-12 }

// Points is the size of a difference in win rate, its direction being left to the words after it.
func Points(d analysis.Difference, direction string) string {
	size := interval(d.Estimate)
	if d.Value < 0 {
		size = words.Interval{Value: -d.Value, Lo: -d.Hi, Hi: -d.Lo}
	}
	return words.Gap.Sample(size).Of(words.Sentences("points", direction))
}

// RulesOut says how large a difference in win rate could have hidden in the noise of any of these.
func RulesOut(differences ...analysis.Difference) string {
	_, widest := pick.Extremes(differences, func(d analysis.Difference) float64 { return d.RulesOut })
	return "the run rules out any effect above " + words.Points.AtMost(widest.RulesOut) + " points either way"
}
