package run

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// A metric is one of the numbers that a variant's fights come to. Its funcs give nil where a variant lacks it.
type metric struct {
	name  string
	unit  words.Unit
	value func(analysis.Outcome) *analysis.Estimate
	// change is nil for a metric whose differences are not shown.
	change func(*analysis.Change) *analysis.Difference
}

func (m metric) cells(outcomes []analysis.Outcome) []doc.Cell {
	return answer.EstimateCells(m.unit, pick.Each(outcomes, m.value))
}

func (m metric) changeCells(changes []*analysis.Change) []doc.Cell {
	return answer.DifferenceCells(m.unit, pick.Each(changes, m.change))
}

func (r run) winMetric(side int) metric {
	m := metric{
		name: r.name(side).Wins(), unit: words.Percent,
		value: func(o analysis.Outcome) *analysis.Estimate { return &o.Win[side] },
	}
	if side == r.side {
		m.change = func(c *analysis.Change) *analysis.Difference { return &c.Win[side] }
	}
	return m
}

func roundsMetric() metric {
	return metric{
		name: "rounds", unit: words.Number,
		value:  func(o analysis.Outcome) *analysis.Estimate { return &o.Rounds },
		change: func(c *analysis.Change) *analysis.Difference { return &c.Rounds },
	}
}

// endingMetrics are the ways for a fight to end. Draws and stalemates are left out unless some variant has more
// than the least share of them.
func (r run) endingMetrics(least float64) []metric {
	return append([]metric{r.winMetric(0), r.winMetric(1)},
		pick.Filter(undecidedMetrics(), func(m metric) bool { return r.most(m).Value > least })...)
}

func undecidedMetrics() []metric {
	return []metric{
		{name: "draws", unit: words.Percent, value: func(o analysis.Outcome) *analysis.Estimate { return &o.Draw }},
		{name: "stalemates", unit: words.Percent, value: func(o analysis.Outcome) *analysis.Estimate { return &o.Stalemate }},
	}
}

func (r run) most(m metric) analysis.Estimate {
	_, o := pick.Extremes(r.Outcomes, func(o analysis.Outcome) float64 { return m.value(o).Value })
	return *m.value(o)
}

// rareEndings accounts for the draws and stalemates that were seen, but too seldom for a column.
func (r run) rareEndings(least float64) string {
	rare := pick.Filter(undecidedMetrics(), func(m metric) bool { return r.most(m).Value > 0 && r.most(m).Value <= least })
	if len(rare) == 0 {
		return ""
	}
	return words.Capital(words.List(pick.Each(rare, func(m metric) string {
		return m.name + " are under " + words.Percent.AtMost(r.most(m).Hi) + "%"
	}))) + "."
}

// namedMetrics has a metric for each measure, or each encounter, that any variant has.
func (r run) namedMetrics(encounters bool) []metric {
	of := func(o analysis.Outcome) []analysis.Measure { return pick.Either(encounters, o.Encounters, o.Measures) }
	var metrics []metric
	for _, o := range r.Outcomes {
		for _, measure := range of(o) {
			at := slices.IndexFunc(metrics, func(m metric) bool { return m.name == measure.Name })
			if at < 0 {
				at, metrics = len(metrics), append(metrics, namedMetric(measure.Name, encounters))
			}
			if !measure.Rate {
				metrics[at].unit = words.Number
			}
		}
	}
	return metrics
}

func namedMetric(name string, encounter bool) metric {
	return metric{
		name: name, unit: words.Percent,
		value: func(o analysis.Outcome) *analysis.Estimate {
			for _, m := range pick.Either(encounter, o.Encounters, o.Measures) {
				if m.Name == name && answer.Finite(m.Value) {
					return &m.Estimate
				}
			}
			return nil
		},
		change: func(c *analysis.Change) *analysis.Difference {
			for _, m := range pick.Either(encounter, c.Encounters, c.Measures) {
				if m.Name == name {
					return &m.Difference
				}
			}
			return nil
		},
	}
}

func (r run) changeMetrics(detail bool) []metric {
	metrics := []metric{r.winMetric(r.side), roundsMetric()}
	if detail {
		return slices.Concat(metrics, r.namedMetrics(false), r.namedMetrics(true))
	}
	return metrics
}

// measureTables has the encounters, with their changes only in detail, and the file's measures.
func (r run) measureTables(detail bool) []doc.Block {
	encounters := pick.Each(r.namedMetrics(true), func(m metric) metric {
		m.change = pick.Either(detail, m.change, nil)
		return m
	})
	var tables []doc.Block
	add := func(title, head string, metrics []metric) {
		switch {
		case len(metrics) == 0:
		case len(r.Outcomes) > 1:
			tables = append(tables, r.metricTable(title, metrics))
		default:
			t := doc.Table{Title: title, Head: []string{head, "result"}, Labels: 1}
			for _, m := range metrics {
				t.Rows = append(t.Rows, []doc.Cell{{Text: m.name}, m.cells(r.Outcomes)[0]})
			}
			tables = append(tables, t)
		}
	}
	add("How often "+r.name(0).Does("get")+" through each encounter", "encounter", encounters)
	add("At the end of a fight, on average", "measure", r.namedMetrics(false))
	return tables
}

// metricTable has a row for each variant, and after each metric its change from the first row.
func (r run) metricTable(title string, metrics []metric) doc.Table {
	t := r.names.Table(title, r.Axes, 0)
	t.Rows = pick.Each(r.Outcomes, func(o analysis.Outcome) []doc.Cell { return r.names.Row(o.Settings) })
	changes := pick.Each(r.Outcomes[1:], func(o analysis.Outcome) *analysis.Change { return o.Diff })
	for _, m := range metrics {
		answer.AddColumn(&t, m.name, m.cells(r.Outcomes))
		if m.change != nil && len(changes) > 0 {
			t.Joined = append(t.Joined, len(t.Head))
			answer.AddColumn(&t, "change", append([]doc.Cell{{}}, m.changeCells(changes)...))
		}
	}
	return t
}
