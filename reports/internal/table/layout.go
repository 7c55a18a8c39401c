package table

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

// layout has a table for each variant and, if asked, each difference. It stacks those of a single row.
func (h hitTables) layout(differences bool) []doc.Block {
	if later := h.variants()[1:]; len(h.Rows) == 1 && len(later) > 0 && h.Swings == 0 {
		title := "Change from " + h.names.Phrase(h.variants()[0].Settings) + h.grid.InUnits()
		return []doc.Block{
			h.stackedCells(h.names.Titled(h.grid.Heading(), h.shared())),
			h.labelled(h.grid.Changes(title, stacked(pick.Each(later, h.change))), later),
		}[:pick.Either(differences, 2, 1)]
	}
	var tables []doc.Block
	for _, t := range h.variants() {
		table := h.grid.Table(h.names.Titled(h.grid.Heading(), slices.Concat(h.shared(), t.Settings)), t)
		if t.Simulated != nil {
			table = h.withSimulated(table, t.Simulated)
		}
		tables = append(tables, table)
		if t.Diff != nil && differences {
			tables = append(tables, h.grid.Changes(h.differenceTitle(t)+h.grid.InUnits(), h.change(t)))
		}
	}
	return tables
}

func (h hitTables) differenceTitle(t analysis.Table) string {
	return "Change from " + h.names.Phrase(h.variants()[0].Settings) + " to " + h.names.Phrase(t.Settings)
}

// change is a variant's difference from the first, as a table. Its margins are the two tables' together.
func (h hitTables) change(t analysis.Table) analysis.Table {
	change := analysis.Table{Cells: t.Diff}
	for i, row := range pick.Either(h.sampled(), t.Cells, nil) {
		change.Margins = append(change.Margins, make([]float64, len(row)))
		for j := range row {
			change.Margins[i][j] = t.Margin(i, j) + h.variants()[0].Margin(i, j)
		}
	}
	return change
}

func (h hitTables) stackedCells(title string) doc.Table {
	return h.labelled(h.grid.Table(title, stacked(h.variants())), h.variants())
}

// stacked makes one table of several, so that they share their decimals and their tints.
func stacked(tables []analysis.Table) (all analysis.Table) {
	for _, t := range tables {
		for _, u := range t.Unusable {
			u.Row += len(all.Cells)
			all.Unusable = append(all.Unusable, u)
		}
		for i, row := range t.Cells {
			margins := make([]float64, len(row))
			for j := range margins {
				margins[j] = t.Margin(i, j)
			}
			all.Cells, all.Margins = append(all.Cells, row), append(all.Margins, margins)
		}
		all.Marked = append(all.Marked, t.Marked...)
	}
	return all
}

// labelled starts each row of a stacked table with its variant.
func (h hitTables) labelled(t doc.Table, variants []analysis.Table) doc.Table {
	t.Head, t.Labels = append(h.names.Keys(h.Axes), t.Head...), t.Labels+len(h.Axes)
	for i, row := range t.Rows {
		t.Rows[i] = append(h.names.Row(variants[i/len(h.Rows)].Settings), row...)
	}
	return answer.WithoutRepeats(t, len(h.Axes))
}

// withSimulated puts the simulator's row under each exact one.
func (h hitTables) withSimulated(t doc.Table, simulated [][]analysis.Estimate) doc.Table {
	var rows [][]doc.Cell
	for i, row := range t.Rows {
		cells := answer.EstimateCells(h.grid.Unit(), pick.Each(simulated[i], func(e analysis.Estimate) *analysis.Estimate {
			return pick.Either(answer.Finite(e.Value), &e, nil)
		}))
		rows = append(rows, slices.Insert(row, 1, doc.Cell{Text: "exact"}), append(doc.Texts("", "simulated"), cells...))
	}
	t.Head, t.Labels, t.Rows = slices.Insert(t.Head, 1, ""), 2, rows
	return t
}
