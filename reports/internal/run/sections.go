package run

import (
	"fmt"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// Opening is the start of a balance report: the findings, and the variants compared.
func Opening(c *analysis.Comparison) []doc.Block {
	r := newRun(c)
	return slices.Concat(r.alerts(), r.findings(true), r.winSection())
}

// Closing is a balance report's sections on the length of fights and on losses.
func Closing(c *analysis.Comparison) []doc.Block {
	r := newRun(c)
	return slices.Concat(r.lengthSection(), r.lossSection())
}

func (r run) plot(title string, panels ...chart.Panel) doc.Figure {
	return doc.Figure{Figure: r.framed(title, panels...)}
}

func (r run) winSection() []doc.Block {
	var measures []doc.Block
	if panels := r.measurePanels(); len(panels) > 0 {
		measures = append(measures, r.plot("Along the way", panels...))
	}
	return slices.Concat(
		answer.Section(pick.Either(len(r.Outcomes) > 1, "The variants compared", "Who wins"), r.plot("Who wins", r.winPanels()...),
			r.metricTable("", r.endingMetrics(notable))),
		measures, r.measureTables(true), r.effectTables(len(r.Effects) <= answer.LongTable), []doc.Block{r.method(notable, true)},
	)
}

func (r run) lengthSection() []doc.Block {
	shortest, longest := pick.Extremes(r.Outcomes, func(o analysis.Outcome) float64 { return o.Rounds.Value })
	sentence := length(shortest.Rounds)
	if from, to := answer.Sampled(words.Number, shortest.Rounds), answer.Sampled(words.Number, longest.Rounds); from.Value != to.Value {
		sentence = fmt.Sprintf("On average, fights last from %s with %s to %s with %s.", from.Of("rounds"),
			r.names.Phrase(shortest.Settings), to.Of(""), r.names.Phrase(longest.Settings))
	}
	return answer.Section("Fight length", doc.Paragraph(words.Sentences(sentence, r.stalemates())),
		r.plot(lengthTitle, r.lengthPanel("")), answer.FoldedIfLong(r.metricTable("", []metric{roundsMetric()})))
}

func (r run) lossSection() []doc.Block {
	section := answer.Section("Losses", doc.Paragraph(r.losses()), answer.FoldedIfLong(r.downTable()), answer.Folded(r.lossTable()), answer.Folded(r.swingTable()),
		answer.Folded(r.weaponTable()))
	return append(section, r.conditionTables(true)...)
}

// downTable has a column for each group, so that the variants can be compared at a glance.
func (r run) downTable() doc.Table {
	var names []string
	for _, o := range r.Outcomes {
		names = append(names, pick.Each(o.Groups, func(g analysis.Group) string { return g.Name })...)
	}
	return r.metricTable("How many of each group are down at the end, on average", pick.Each(pick.Distinct(names), func(name string) metric {
		return metric{name: name, unit: words.Number, value: func(o analysis.Outcome) *analysis.Estimate {
			if i := slices.IndexFunc(o.Groups, func(g analysis.Group) bool { return g.Name == name }); i >= 0 {
				return o.Groups[i].Statistic("down")
			}
			return nil
		}}
	}))
}

// losses tells which group of each side loses the largest share of itself in the baseline.
func (r run) losses() string {
	base := r.Outcomes[0]
	var clauses []string
	for side := range base.Sides {
		groups := pick.Filter(base.Groups, func(g analysis.Group) bool { return g.Side == side && g.Statistic("size").Value > 0 })
		if len(groups) == 0 {
			continue
		}
		_, g := pick.Extremes(groups, func(g analysis.Group) float64 { return g.Statistic("down").Value / g.Statistic("size").Value })
		group := words.Name(g.Name)
		switch {
		case g.Statistic("down").Value == 0:
			clauses = append(clauses, r.name(side).The()+" never had anyone down")
		case g.Statistic("size").NoSpread && g.Statistic("size").Value == 1:
			clauses = append(clauses, group.Does("fall")+" in "+answer.Percent(*g.Statistic("down")).Of("of fights"))
		default:
			clauses = append(clauses, group.Does("lose")+" "+answer.Sampled(words.Number,
				*g.Statistic("down")).Of("of "+words.Number.Short(g.Statistic("size").Value)+" on average"))
		}
	}
	return words.Sentences(r.names.With(base.Settings, strings.Join(clauses, ", and ")+"."),
		pick.Either(len(base.Groups) > len(base.Sides), "Those are the hardest hit on each side.", ""))
}
