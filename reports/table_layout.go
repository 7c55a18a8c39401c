package reports

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
)

// layout has a table for each variant and each difference, but stacks those of a single row.
func (h hitTables) layout() []doc.Block {
	if len(h.Rows) == 1 && len(h.variants()) > 1 && h.Swings == 0 {
		return h.stacked()
	}
	var tables []doc.Block
	for _, t := range h.variants() {
		table := h.grid.table(captioned(h.grid.heading(), slices.Concat(h.shared(), t.Settings)), t.Cells, t.Best)
		if t.Simulated != nil {
			table = h.withSimulated(table, t.Simulated)
		}
		tables = append(tables, table)
		if t.Diff != nil {
			tables = append(tables, h.grid.differences(h.differenceTitle(t)+h.grid.inUnits(), t.Diff))
		}
	}
	return tables
}

func (h hitTables) differenceTitle(t analysis.Table) string {
	return "Change from " + label(h.variants()[0].Settings) + " to " + label(t.Settings)
}

// stacked has all the variants in one table, and then their differences, if there are any, in another.
func (h hitTables) stacked() []doc.Block {
	tables := []doc.Block{h.stackedCells(captioned(h.grid.heading(), h.shared()))}
	if later := h.variants()[1:]; len(later) > 0 {
		caption := "Change from " + label(h.variants()[0].Settings) + h.grid.inUnits()
		tables = append(tables, h.stack(caption, later, func(t analysis.Table) analysis.Cells { return t.Diff },
			func(caption string, cells analysis.Cells, _ [][]bool) doc.Table {
				return h.grid.differences(caption, cells)
			}))
	}
	return tables
}

func (h hitTables) stackedCells(caption string) doc.Table {
	return h.stack(caption, h.variants(), func(t analysis.Table) analysis.Cells { return t.Cells }, h.grid.table)
}

// stack lays the cells of several variants out as one table, so that they share their decimals and their tints.
func (h hitTables) stack(caption string, variants []analysis.Table, cells func(analysis.Table) analysis.Cells,
	layOut func(string, analysis.Cells, [][]bool) doc.Table,
) doc.Table {
	t := layOut(caption, slices.Concat(each(variants, cells)...),
		slices.Concat(each(variants, func(t analysis.Table) [][]bool { return t.Best })...))
	t.Head, t.Labels = append(axisKeys(h.Axes), t.Head...), t.Labels+len(h.Axes)
	for i, row := range t.Rows {
		t.Rows[i] = append(variantRow(variants[i/len(h.Rows)].Settings), row...)
	}
	return withoutRepeats(t, len(h.Axes))
}

// withSimulated puts the simulator's row under each exact one.
func (h hitTables) withSimulated(t doc.Table, simulated [][]analysis.Estimate) doc.Table {
	var rows [][]doc.Cell
	for i, row := range t.Rows {
		cells := estimateCells(h.grid.unit(), each(simulated[i], func(e analysis.Estimate) *analysis.Estimate { return &e }))
		rows = append(rows, slices.Insert(row, 1, doc.Cell{Text: "exact"}), append(doc.Texts("", "simulated"), cells...))
	}
	t.Head, t.Labels, t.Rows = slices.Insert(t.Head, 1, ""), 2, rows
	return t
}
