package table

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

// layout has a table for each variant and each difference, but stacks those of a single row.
func (h hitTables) layout() []doc.Block {
	if len(h.Rows) == 1 && len(h.variants()) > 1 && h.Swings == 0 {
		return h.stacked()
	}
	var tables []doc.Block
	for _, t := range h.variants() {
		table := h.grid.Table(h.names.Titled(h.grid.Heading(), slices.Concat(h.shared(), t.Settings)), t.Cells, t.Best)
		if t.Simulated != nil {
			table = h.withSimulated(table, t.Simulated)
		}
		tables = append(tables, table)
		if t.Diff != nil {
			tables = append(tables, h.grid.Differences(h.differenceTitle(t)+h.grid.InUnits(), t.Diff))
		}
	}
	return tables
}

func (h hitTables) differenceTitle(t analysis.Table) string {
	return "Change from " + h.names.Phrase(h.variants()[0].Settings) + " to " + h.names.Phrase(t.Settings)
}

// stacked has all the variants in one table, and then their differences, if there are any, in another.
func (h hitTables) stacked() []doc.Block {
	tables := []doc.Block{h.stackedCells(h.names.Titled(h.grid.Heading(), h.shared()))}
	if later := h.variants()[1:]; len(later) > 0 {
		title := "Change from " + h.names.Phrase(h.variants()[0].Settings) + h.grid.InUnits()
		tables = append(tables, h.stack(title, later, func(t analysis.Table) analysis.Cells { return t.Diff },
			func(title string, cells analysis.Cells, _ [][]bool) doc.Table {
				return h.grid.Differences(title, cells)
			}))
	}
	return tables
}

func (h hitTables) stackedCells(title string) doc.Table {
	return h.stack(title, h.variants(), func(t analysis.Table) analysis.Cells { return t.Cells }, h.grid.Table)
}

// stack lays the cells of several variants out as one table, so that they share their decimals and their tints.
func (h hitTables) stack(title string, variants []analysis.Table, cells func(analysis.Table) analysis.Cells,
	layOut func(string, analysis.Cells, [][]bool) doc.Table,
) doc.Table {
	t := layOut(title, slices.Concat(pick.Each(variants, cells)...),
		slices.Concat(pick.Each(variants, func(t analysis.Table) [][]bool { return t.Best })...))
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
		cells := answer.EstimateCells(h.grid.Unit(), pick.Each(simulated[i], func(e analysis.Estimate) *analysis.Estimate { return &e }))
		rows = append(rows, slices.Insert(row, 1, doc.Cell{Text: "exact"}), append(doc.Texts("", "simulated"), cells...))
	}
	t.Head, t.Labels, t.Rows = slices.Insert(t.Head, 1, ""), 2, rows
	return t
}
