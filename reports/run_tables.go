package reports

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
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

func (m metric) head() string { return m.name }

func (m metric) cell(o analysis.Outcome) doc.Cell {
	if e := m.value(o); e != nil {
		return estimateCell(m.unit, *e)
	}
	return doc.Cell{Text: words.None}
}

func (m metric) changeCell(c *analysis.Change) doc.Cell {
	if c == nil {
		return doc.Cell{}
	}
	d := m.change(c)
	if d == nil {
		return doc.Cell{Text: words.None}
	}
	cell := estimateCell(m.unit.Difference(), d.Estimate)
	if !d.Clear && !d.NoSpread {
		cell.Aside += " noise"
	}
	return cell
}

func (r run) winMetric(side int) metric {
	m := metric{
		name: string(r.name(side)) + " " + r.name(side).Verb("win"), unit: words.Percent,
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

// endingMetrics are the ways for a fight to end, less those never seen.
func (r run) endingMetrics() []metric {
	rare := filter([]metric{
		{name: "draws", unit: words.Percent, value: func(o analysis.Outcome) *analysis.Estimate { return &o.Draw }},
		{name: "stalemates", unit: words.Percent, value: func(o analysis.Outcome) *analysis.Estimate { return &o.Stalemate }},
	}, func(m metric) bool {
		return slices.ContainsFunc(r.Outcomes, func(o analysis.Outcome) bool { return m.value(o).Value > 0 })
	})
	return append([]metric{r.winMetric(0), r.winMetric(1)}, rare...)
}

// namedMetrics has a metric for each measure, or each encounter, that any variant has.
func (r run) namedMetrics(encounters bool) []metric {
	of := func(o analysis.Outcome) []analysis.Measure { return either(encounters, o.Encounters, o.Measures) }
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
			for _, m := range either(encounter, o.Encounters, o.Measures) {
				if m.Name == name {
					return &m.Estimate
				}
			}
			return nil
		},
		change: func(c *analysis.Change) *analysis.Difference {
			for _, m := range either(encounter, c.Encounters, c.Measures) {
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

func (r run) outcomeTable() doc.Table {
	return r.metricTable(captioned(r.Title, r.Set), append(r.endingMetrics(), roundsMetric()))
}

func (r run) measureTables() []doc.Block {
	var tables []doc.Block
	add := func(caption, head string, metrics []metric) {
		switch {
		case len(metrics) == 0:
		case len(r.Outcomes) > 1:
			tables = append(tables, r.metricTable(caption, metrics))
		default:
			t := doc.Table{Caption: caption, Head: []string{head, "result"}, Labels: 1}
			for _, m := range metrics {
				t.Rows = append(t.Rows, []doc.Cell{{Text: m.name}, m.cell(r.Outcomes[0])})
			}
			tables = append(tables, t)
		}
	}
	add("How often "+r.name(0).Does("get")+" through each encounter", "encounter", r.namedMetrics(true))
	add("At the end of a fight, on average", "measure", r.namedMetrics(false))
	return tables
}

// metricTable has a row for each variant, and after each metric its change from the first row.
func (r run) metricTable(caption string, metrics []metric) doc.Table {
	t := variantTable(caption, r.Axes, 0)
	t.Rows = each(r.Outcomes, func(o analysis.Outcome) []doc.Cell { return variantRow(o.Settings) })
	column := func(head string, cell func(analysis.Outcome) doc.Cell) {
		t.Head = append(t.Head, head)
		for i, o := range r.Outcomes {
			t.Rows[i] = append(t.Rows[i], cell(o))
		}
	}
	for _, m := range metrics {
		column(m.name, m.cell)
		if m.change != nil && len(r.Outcomes) > 1 {
			column("change", func(o analysis.Outcome) doc.Cell { return m.changeCell(o.Diff) })
			t.Joined = append(t.Joined, len(t.Head)-1)
		}
	}
	return t
}
