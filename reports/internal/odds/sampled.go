package odds

import (
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func isSampled(a analysis.Answer) bool { return a.Tries > 0 }

func (q odds) anySampled() bool { return slices.ContainsFunc(q.Answers, isSampled) }

// estimated writes a sampled mean or chance with its interval.
func estimated(a analysis.Answer) string {
	return answer.Sampled(pick.Either(a.Kind == analysis.TruthAnswer, words.Percent, words.Number), a.MeanInterval()).Of("")
}

// chance writes a probability that was worked out, or else its interval too.
func chance(e analysis.Estimate) string {
	switch {
	case e.Lo < e.Hi:
		return answer.Percent(e).Of("")
	case e.Value == 0:
		return "0%"
	}
	return words.Percent.Exact(e.Value, 2)
}

// sampledNote says which answers are not exact, and how far their chances may be out.
func (q odds) sampledNote() string {
	sampled := pick.Filter(q.Answers, isSampled)
	fewest, most := pick.Extremes(sampled, func(a analysis.Answer) float64 { return float64(a.Tries) })
	note := fmt.Sprintf("Too large to work out exactly, so sampled from %s%s rolls: %s. Brackets give 95%% intervals, and the chance of any value is within about ±%s points.",
		pick.Either(fewest.Tries < most.Tries, "at least ", ""), words.Whole(fewest.Tries),
		words.Some(pick.Each(sampled, q.name), answer.MostNamed), words.Points.AtMost(fewest.Rate(0.5).HalfWidth()))
	return note + pick.Either(len(sampled) < len(q.Answers), " The rest are exact.", "")
}

const noneSeen = "none seen"

// sampledShare writes a chance in a table. A sample cannot show that something never or always happens.
func sampledShare(p float64) string {
	switch {
	case p == 0:
		return noneSeen
	case p > 1-1e-9:
		return "all seen"
	}
	return words.Percent.Exact(p, 1)
}
