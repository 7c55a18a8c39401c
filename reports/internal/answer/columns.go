package answer

import (
	"cmp"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// LongTable is the most rows that a report shows unasked.
const LongTable = 24

// FoldedIfLong is [Folded] for a table of more than [LongTable] rows.
func FoldedIfLong(t doc.Table) doc.Block {
	return pick.Either[doc.Block](len(t.Rows) > LongTable, Folded(t), t)
}

// AddColumn appends a column, which has a cell for each row.
func AddColumn(t *doc.Table, head string, cells []doc.Cell) {
	t.Head = append(t.Head, head)
	for i, cell := range cells {
		t.Rows[i] = append(t.Rows[i], cell)
	}
}

// EstimateCells has a cell for each estimate, and a dash for each nil.
func EstimateCells(u words.Unit, estimates []*analysis.Estimate) []doc.Cell {
	rounded := u.Column(pick.Each(estimates, func(e *analysis.Estimate) words.Interval {
		if e == nil {
			return words.Interval{}
		}
		return interval(*e)
	}))
	cells := make([]doc.Cell, len(estimates))
	for i, s := range rounded {
		cells[i] = pick.Either(estimates[i] == nil, doc.Cell{Text: words.None}, doc.Cell{Text: s.Value, Margin: s.Margin})
	}
	return cells
}

// DifferenceCells is [EstimateCells] for differences in a unit, marking those that are within the noise.
func DifferenceCells(u words.Unit, differences []*analysis.Difference) []doc.Cell {
	cells := EstimateCells(u.Difference(), pick.Each(differences, func(d *analysis.Difference) *analysis.Estimate {
		if d == nil {
			return nil
		}
		return &d.Estimate
	}))
	for i, d := range differences {
		if d != nil && !d.Clear && !d.NoSpread && !d.Exact {
			cells[i].Margin += " noise"
		}
	}
	return cells
}

// WithoutRepeats empties the first so many labels of each row in which they are all those of the row above.
func WithoutRepeats(t doc.Table, labels int) doc.Table {
	for i := len(t.Rows) - 1; i > 0; i-- {
		if slices.Equal(t.Rows[i][:labels], t.Rows[i-1][:labels]) {
			clear(t.Rows[i][:labels])
		}
	}
	return t
}

// Folded puts a table away under its title, where a page can.
func Folded(t doc.Table) doc.Block {
	return doc.Fold{Summary: cmp.Or(t.Title, "The numbers"), Blocks: []doc.Block{t}}
}

// PlottedToo puts away tables whose every number is in the plot above them.
func PlottedToo(tables []doc.Block) doc.Block {
	return doc.Fold{Summary: "The same numbers as " + pick.Either(len(tables) > 1, "tables", "a table"), Blocks: tables}
}
