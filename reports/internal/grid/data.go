package grid

import (
	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

// Data is the layout in JSON.
func (g Grid) Data() doc.Object {
	orNull := func(s string) any { return pick.Either[any](s == "", nil, s) }
	return doc.Object{}.
		With("show", string(g.Show)).
		With("attacker", orNull(g.Attacker)).With("defender", orNull(g.Defender)).
		With("weapon", orNull(g.Weapon)).With("range", orNull(g.Range)).
		With("row_key", g.RowKey).With("col_key", g.ColKey).
		With("rows", doc.All(g.Rows)).With("cols", doc.All(g.Cols))
}

// CellData is one cell in JSON.
func (g Grid) CellData(c analysis.Cell) doc.Object {
	return doc.Object{}.With("row", g.Rows[c.Row]).With("col", g.Cols[c.Col]).With("value", c.Value)
}

// CellsData is rows of cells in JSON, or null.
func CellsData(cells analysis.Cells) any {
	if cells == nil {
		return nil
	}
	return doc.Each(cells, doc.All)
}
