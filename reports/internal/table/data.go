package table

import (
	"cmp"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/grid"
	"tohit/reports/internal/pick"
)

func (h hitTables) data() doc.Object {
	data := answer.BasisData(h.Basis)
	if h.Swings > 0 || slices.ContainsFunc(h.quantities(), hitTables.sampled) {
		data = data.With("seed", h.Seed)
	}
	if h.Swings > 0 {
		data = data.With("swings", h.Swings)
	}
	results := make(doc.Array, len(h.variants()))
	for i, t := range h.variants() {
		result := slices.Concat(answer.ResultData(t.Settings), h.grid.Data(), h.cellsData(t))
		if len(h.Beside) > 0 {
			result = result.With("beside", doc.Each(h.quantities()[1:], func(q hitTables) doc.Object {
				return append(doc.Object{}.With("show", string(q.Show)), q.cellsData(q.variants()[i])...)
			}))
		}
		results[i] = result
	}
	return data.With("results", results)
}

func (h hitTables) cellsData(t analysis.Table) doc.Object {
	data := doc.Object{}.With("cells", grid.CellsData(t.Cells)).With("unusable", doc.Each(t.Unusable, func(u analysis.Unusable) doc.Object {
		return doc.Object{}.With("row", h.Rows[u.Row]).With("col", h.Cols[u.Col]).With("why", u.Weapon+" "+u.Why)
	}))
	if t.Margins != nil {
		data = data.With("margins", grid.CellsData(t.Margins))
	}
	if t.Simulated != nil {
		data = data.With("simulated", doc.Each(t.Simulated, func(row []analysis.Estimate) doc.Array { return doc.Each(row, answer.EstimateData) }))
	}
	if t.Best != nil {
		data = data.With("best", doc.Each(t.Best, doc.All)).With("never_best", doc.All(t.NeverBest))
	}
	if t.Diff != nil {
		data = data.With("diff", grid.CellsData(t.Diff)).With("largest", doc.Each(t.Largest, h.grid.CellData))
	}
	return data
}

// A column of the sheet has a value for each cell of a variant, or nil.
type column struct {
	head  string
	value func(variant, row, col int) any
}

func at[T any](cells [][]T, row, col int) any {
	if cells == nil {
		return nil
	}
	return cells[row][col]
}

func (h hitTables) columns() []column {
	all := h.variants()
	columns := []column{
		{cmp.Or(string(h.Show), string(analysis.ShowHit)), func(v, row, col int) any { return all[v].Cells[row][col] }},
		{"diff", func(v, row, col int) any { return at(all[v].Diff, row, col) }},
		{"best", func(v, row, col int) any { return at(all[v].Best, row, col) }},
	}
	if h.Swings > 0 {
		columns = append(columns,
			column{"simulated", func(v, row, col int) any { return all[v].Simulated[row][col].Value }},
			column{"lo", func(v, row, col int) any { return all[v].Simulated[row][col].Lo }},
			column{"hi", func(v, row, col int) any { return all[v].Simulated[row][col].Hi }})
	}
	for i, q := range h.quantities() {
		if i > 0 {
			columns = append(columns, q.columns()[0])
		}
		if q.sampled() {
			columns = append(columns, column{string(q.Show) + " margin", func(v, row, col int) any { return at(q.variants()[v].Margins, row, col) }})
		}
	}
	if h.whyEmpty() != "" {
		columns = append(columns, column{"unusable", func(v, row, col int) any { return all[v].Why(row, col) }})
	}
	return columns
}

func (h hitTables) sheet() doc.Sheet {
	columns := h.columns()
	s := answer.VariantSheet(h.Axes, append([]string{h.RowKey, h.ColKey}, pick.Each(columns, func(c column) string { return c.head })...)...)
	for i, t := range h.variants() {
		for _, c := range h.grid.All(t.Cells) {
			lead := doc.All(append(answer.Values(t.Settings), h.Rows[c.Row], h.Cols[c.Col]))
			s.Add(lead, pick.Each(columns, func(of column) any { return of.value(i, c.Row, c.Col) })...)
		}
	}
	return s
}
