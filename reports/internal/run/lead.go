package run

import (
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// chosenLead is the figure that the user asked to lead with, unless that is a side's wins.
func (r run) chosenLead() (metric, bool) {
	for _, m := range slices.Concat(r.namedMetrics(false), r.namedMetrics(true), undecidedMetrics(), []metric{roundsMetric()}) {
		if m.name == r.Lead && !slices.ContainsFunc(r.Outcomes, func(o analysis.Outcome) bool { return m.value(o) == nil }) {
			return m, true
		}
	}
	return metric{}, false
}

func (r run) leadMetric() metric {
	if m, chosen := r.chosenLead(); chosen {
		return m
	}
	return r.winMetric(r.side)
}

// describe names a figure in a sentence: "the rate of “anyone died”".
func (r run) describe(m metric) string {
	named := func(metrics []metric) bool {
		return slices.ContainsFunc(metrics, func(other metric) bool { return other.name == m.name })
	}
	switch {
	case named(r.namedMetrics(false)):
		return pick.Either(m.unit == words.Percent, "the rate of “", "the mean of “") + words.Spaced(m.name) + "”"
	case named(r.namedMetrics(true)):
		return "the chance that " + r.name(0).Does("get") + " through “" + m.name + "”"
	case named(undecidedMetrics()):
		return "the share of " + m.name
	case m.name == roundsMetric().name:
		return "the mean number of rounds"
	}
	return "how often " + r.name(r.side).Does("win")
}

// leadFindings tells a chosen figure: variant by variant if they are few, and else its range.
func (r run) leadFindings(m metric) []string {
	if len(r.Outcomes) == 1 || len(r.Outcomes) > mostChoices || m.change == nil {
		return []string{r.measureFinding(m)}
	}
	base := r.Outcomes[0]
	return pick.Each(r.Outcomes[1:], func(o analysis.Outcome) string {
		now, was := answer.Differing(o.Settings, base.Settings)
		d, rate := *m.change(o.Diff), m.unit == words.Percent
		sentence := r.names.With(now, r.describe(m)+" is "+answer.Sampled(m.unit, *m.value(o)).Of(""))
		if !d.Clear && d.Exact {
			return sentence + ", the same as with " + r.names.Instead(was) + "."
		}
		if !d.Clear && (!d.NoSpread || d.Value == 0) {
			return fmt.Sprintf("%s. The difference from %s is within the noise, and under %s%s.", sentence, r.names.Instead(was),
				m.unit.AtMost(d.RulesOut), pick.Either(rate, " points", ""))
		}
		than := pick.Either(d.Value > 0, "more", "less") + " than with " + r.names.Instead(was)
		if rate {
			return sentence + ", " + answer.Points(d, than) + "."
		}
		return sentence + ", " + answer.Sampled(words.Number, answer.Size(d)).Of(than) + "."
	})
}
