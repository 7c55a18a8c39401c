package run

import (
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// leadingMeasures is how many of a file's measures get a sentence and a panel. The tables have all.
const leadingMeasures = 2

// leading is the first few measures that every variant has.
func (r run) leading() []metric {
	shared := pick.Filter(r.namedMetrics(false), func(m metric) bool {
		return !slices.ContainsFunc(r.Outcomes, func(o analysis.Outcome) bool { return m.value(o) == nil })
	})
	return shared[:min(len(shared), leadingMeasures)]
}

func (r run) measureFinding(m metric) string {
	rate := m.unit == words.Percent
	opening := words.Capital(r.describe(m)) + " "
	amount := func(o analysis.Outcome) string { return answer.Sampled(m.unit, *m.value(o)).Of("") }
	base, later := r.Outcomes[0], r.Outcomes[1:]
	changes := pick.Each(later, func(o analysis.Outcome) *analysis.Difference {
		if m.change == nil {
			return nil
		}
		return m.change(o.Diff)
	})
	switch {
	case len(later) == 0:
		return opening + "is " + amount(base) + "."
	case !slices.ContainsFunc(changes, func(d *analysis.Difference) bool { return d == nil || d.Clear || d.NoSpread && d.Value != 0 }):
		_, widest := pick.Extremes(changes, func(d *analysis.Difference) float64 { return d.RulesOut })
		return fmt.Sprintf("%sis %s with %s. %s", opening, amount(base), r.names.Phrase(base.Settings),
			pick.Either(widest.RulesOut == 0, pick.Either(r.Exact, "It does not change.", "No fight changed it."),
				"Any change is within the noise, and under "+m.unit.AtMost(widest.RulesOut)+pick.Either(rate, " points.", ".")))
	}
	from, to := base, later[0]
	if len(later) > 1 {
		from, to = pick.Extremes(r.Outcomes, func(o analysis.Outcome) float64 { return m.value(o).Value })
	}
	return fmt.Sprintf("%s%s from %s with %s to %s with %s.", opening, pick.Either(len(later) > 1, "runs", "goes"),
		amount(from), r.names.Phrase(from.Settings), amount(to), r.names.Instead(to.Settings))
}

// measurePanels shows how far the first side gets, and the leading measures.
func (r run) measurePanels() []chart.Panel {
	var panels []chart.Panel
	if encounters := r.namedMetrics(true); len(encounters) > 0 {
		panels = append(panels, r.rates("How often "+r.name(0).Does("get")+" through each encounter", encounters))
	}
	for _, m := range r.leading() {
		if len(r.Outcomes) > 1 && m.name != r.Lead {
			panels = append(panels, r.metricPanel(m))
		}
	}
	return panels
}

// metricPanel has one figure in every variant. Whether more of it is better is the designer's to say.
func (r run) metricPanel(m metric) chart.Panel {
	title := words.Capital(words.Spaced(m.name))
	axis := chart.Axis{Label: pick.Either(m.unit == words.Percent, "Share of fights", "Mean"), Unit: answer.PlotUnit(m.unit), Better: chart.Neither}
	if along := r.sweptAxis(); along >= 0 {
		lines := r.lines(along, m, title, axis.Label)
		lines.Y = axis
		return lines
	}
	return r.byVariant(title, axis, r.Outcomes, func(o analysis.Outcome) analysis.Estimate { return *m.value(o) })
}
