package reports

import (
	"cmp"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
)

// Tables of estimates are built a column at a time, so that each column can be rounded as one.

// addColumn appends a column, which has a cell for each row.
func addColumn(t *doc.Table, head string, cells []doc.Cell) {
	t.Head = append(t.Head, head)
	for i, cell := range cells {
		t.Rows[i] = append(t.Rows[i], cell)
	}
}

// estimateCells has a cell for each estimate, and a dash for each nil.
func estimateCells(u words.Unit, estimates []*analysis.Estimate) []doc.Cell {
	rounded := u.Column(each(estimates, func(e *analysis.Estimate) words.Interval {
		if e == nil {
			return words.Interval{}
		}
		return interval(*e)
	}))
	cells := make([]doc.Cell, len(estimates))
	for i, s := range rounded {
		cells[i] = either(estimates[i] == nil, doc.Cell{Text: words.None}, doc.Cell{Text: s.Value, Aside: s.Margin})
	}
	return cells
}

// differenceCells is estimateCells for differences in a unit, marking those that are within the noise.
func differenceCells(u words.Unit, differences []*analysis.Difference) []doc.Cell {
	cells := estimateCells(u.Difference(), each(differences, func(d *analysis.Difference) *analysis.Estimate {
		if d == nil {
			return nil
		}
		return &d.Estimate
	}))
	for i, d := range differences {
		if d != nil && !d.Clear && !d.NoSpread {
			cells[i].Aside += " noise"
		}
	}
	return cells
}

// withoutRepeats empties the first so many labels of each row in which they are all those of the row above.
func withoutRepeats(t doc.Table, labels int) doc.Table {
	for i := len(t.Rows) - 1; i > 0; i-- {
		if slices.Equal(t.Rows[i][:labels], t.Rows[i-1][:labels]) {
			clear(t.Rows[i][:labels])
		}
	}
	return t
}

// folded puts a table away under its caption, where a page can.
func folded(t doc.Table) doc.Block {
	return doc.Fold{Summary: cmp.Or(t.Caption, "The numbers"), Blocks: []doc.Block{t}}
}

// plottedToo puts away tables whose every number is in the plot above them.
func plottedToo(tables []doc.Block) doc.Block {
	return doc.Fold{Summary: "The same numbers as " + either(len(tables) > 1, "tables", "a table"), Blocks: tables}
}
