package table

import (
	"slices"

	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// quantities has the tables of each thing that is shown.
func (h hitTables) quantities() []hitTables {
	return append([]hitTables{h}, pick.Each(h.Beside, newHitTables)...)
}

// sideBySide has a table for each variant, in which each column is split into one for each quantity.
func (h hitTables) sideBySide() []doc.Block {
	var tables []doc.Block
	columns := h.grid.ColAxis().Names()
	for i, variant := range h.variants() {
		parts := pick.Each(h.quantities(), func(q hitTables) doc.Table { return q.grid.Table("", q.variants()[i]) })
		title := words.Sentences(words.Capital(h.grid.Matchup()), pick.Either(len(columns) == 1 && h.Defender != "", "("+columns[0]+")", ""))
		t := doc.Table{Title: h.names.Titled(title, slices.Concat(h.shared(), variant.Settings)), Head: []string{h.grid.RowAxis().Title()}, Labels: 1}
		t.Rows = pick.Each(parts[0].Rows, func(row []doc.Cell) []doc.Cell { return row[:1:1] })
		for col, name := range columns {
			for j, q := range h.quantities() {
				if j > 0 {
					t.Joined = append(t.Joined, len(t.Head))
				}
				head := pick.Either(len(columns) > 1, name+": ", "") + q.grid.ShortQuantity()
				answer.AddColumn(&t, head, pick.Each(parts[j].Rows, func(row []doc.Cell) doc.Cell { return row[1+col] }))
			}
		}
		tables = append(tables, t)
	}
	return tables
}
