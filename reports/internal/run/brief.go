package run

import (
	"fmt"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/render"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// These keep the answer without detail to about a screen.
const (
	// mostRows is how many variants get a row each. Of more, thinnedRows are shown.
	mostRows, thinnedRows = 16, 10
	// mostColumns is how many values of a key can each have a column.
	mostColumns = 4
	// mostPoints is how many sentences follow the finding.
	mostPoints = 3
)

// briefTables has one table of the variants, and for a single variant its encounters and measures.
func (r run) briefTables() []doc.Block {
	title := r.names.Titled(r.Title, r.Set)
	if len(r.Axes) == 2 && len(r.Outcomes) > 6 && min(len(r.Axes[0].Values), len(r.Axes[1].Values)) <= mostColumns {
		return thinned(r.crossTable(title))
	}
	lead := r.leadMetric()
	metrics := append(r.endingMetrics(notable), roundsMetric())
	if !slices.ContainsFunc(metrics, func(m metric) bool { return m.name == lead.name }) {
		metrics = slices.Insert(metrics, 0, lead)
	}
	for i, m := range metrics {
		metrics[i].change = pick.Either(m.name == lead.name, lead.change, nil)
	}
	for len(metrics) > 2 && metrics[len(metrics)-1].name != lead.name && !render.Fits(r.metricTable(title, metrics)) {
		metrics = metrics[:len(metrics)-1]
	}
	tables := thinned(r.metricTable(title, metrics))
	if len(r.Outcomes) == 1 {
		return append(tables, r.measureTables(false)...)
	}
	return tables
}

// crossTable has the leading figure over two keys: a column for each value of the one with fewer, and a row for the other's.
func (r run) crossTable(title string) doc.Table {
	across := pick.Either(len(r.Axes[0].Values) <= len(r.Axes[1].Values), 0, 1)
	down, m := r.Axes[1-across], r.leadMetric()
	t := r.names.Table(words.Sentences(pick.Either(title == "", "", strings.TrimRight(title, ".:")+":"), r.describe(m)), []scenarios.Axis{down}, 0)
	t.Rows = pick.Each(r.names.Values(down.Values), func(value string) []doc.Cell { return doc.Texts(value) })
	for i, column := range r.Axes[across].Values {
		outcomes := pick.Filter(r.Outcomes, func(o analysis.Outcome) bool { return o.Settings[across].Value == column.Value })
		if len(outcomes) != len(t.Rows) {
			return r.metricTable(title, []metric{m}) // A value was given twice.
		}
		answer.AddColumn(&t, r.names.Label([]scenarios.Setting{column}), m.cells(outcomes))
		effects := pick.Filter(r.Effects, func(e analysis.Effect) bool { return e.Key == column.Key && e.To == column.Value })
		if i == 1 && len(r.Axes[across].Values) == 2 && len(effects) == len(t.Rows) && m.change != nil {
			t.Joined = append(t.Joined, len(t.Head))
			answer.AddColumn(&t, "change", m.changeCells(pick.Each(effects, func(e analysis.Effect) *analysis.Change { return &e.Change })))
		}
	}
	return t
}

// thinned keeps evenly spaced rows of a long table, and says so.
func thinned(t doc.Table) []doc.Block {
	all := t.Rows
	if len(all) <= mostRows {
		return []doc.Block{t}
	}
	t.Rows = nil
	for i := range thinnedRows {
		t.Rows = append(t.Rows, all[i*(len(all)-1)/(thinnedRows-1)])
	}
	return []doc.Block{t, doc.Note(fmt.Sprintf("These are %d of %d rows; --detail gives them all.", thinnedRows, len(all)))}
}
