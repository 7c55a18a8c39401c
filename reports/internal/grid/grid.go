// Package grid lays out cells over two axes as words, tables, plots and data, for tables and fits alike.
package grid

import (
	"math"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// WeaponKey is the key of an axis of weapons.
const WeaponKey = "weapon"

// A Grid lays out exact cells over two axes, for tables and fits alike.
type Grid struct {
	analysis.Layout
	names answer.Names
}

// New gives the grid of a result.
func New(l analysis.Layout, b analysis.Basis) Grid { return Grid{l, answer.NamesOf(b)} }

// Quantity names what the cells hold.
func (g Grid) Quantity() string {
	switch g.Show {
	case analysis.ShowHit, "":
		return "chance to hit"
	case analysis.ShowDamage:
		return "mean damage a swing"
	case analysis.ShowRoundDamage:
		return "mean damage a round"
	case analysis.ShowRoundsToKill:
		return "mean number of rounds to kill"
	case analysis.ShowNeeded:
		return map[analysis.Rolling]string{analysis.RollOver: "lowest roll that hits", analysis.RollUnder: "highest roll that hits",
			analysis.RollEither: "worst roll that hits"}[g.Rolling]
	}
	return pick.Either(g.Chance, "chance of ", "average ") + words.Possessives(string(g.Show))
}

// ShortQuantity heads a column that stands beside those of other quantities.
func (g Grid) ShortQuantity() string {
	return strings.NewReplacer("mean number of ", "", "mean ", "", "chance to hit", "hit", " that hits", "").Replace(g.Quantity())
}

// Unit is how the cells are written.
func (g Grid) Unit() words.Unit { return pick.Either(g.Chance, words.Percent, words.Number) }

// InUnits ends the title of a table of differences.
func (g Grid) InUnits() string { return pick.Either(g.Chance, ", in percentage points", "") }

// Value writes a cell for a sentence.
func (g Grid) Value(v float64) string { return g.text(v, g.decimals(analysis.Cells{{v}})) }

func (g Grid) text(v float64, decimals int) string {
	switch {
	case math.IsInf(v, 1):
		return "∞"
	case math.IsNaN(v):
		return pick.Either(g.Show == analysis.ShowNeeded, "none", "nothing")
	}
	return g.Unit().Exact(v, decimals)
}

// decimals is how many the cells are written to: none if they are all whole numbers.
func (g Grid) decimals(cells analysis.Cells) int {
	fractional := slices.ContainsFunc(slices.Concat(cells...),
		func(v float64) bool { return answer.Finite(v) && !answer.Negligible(v-math.Round(v)) })
	return pick.Either(g.Chance, 1, pick.Either(fractional, 2, 0))
}

// All lists the cells, row by row.
func (g Grid) All(cells analysis.Cells) []analysis.Cell {
	var all []analysis.Cell
	for i, row := range cells {
		for j, v := range row {
			all = append(all, analysis.Cell{Row: i, Col: j, Value: v})
		}
	}
	return all
}

// Table lays out cells, with the best marked, a margin for the sampled and a dash for the unusable.
func (g Grid) Table(title string, cells analysis.Table) doc.Table {
	decimals := g.decimals(cells.Cells)
	t := g.fill(title, cells, g.Unit(), func(v float64) string { return g.text(v, decimals) })
	for _, c := range g.All(cells.Cells) {
		t.Rows[c.Row][1+c.Col].Strong = len(cells.Marked) > 0 && cells.Marked[c.Row][c.Col]
	}
	for _, u := range cells.Unusable {
		t.Rows[u.Row][1+u.Col] = doc.Cell{Text: words.None}
	}
	return t
}

// Changes lays out cells that are differences.
func (g Grid) Changes(title string, cells analysis.Table) doc.Table {
	decimals, unit := g.decimals(cells.Cells), g.Unit().Difference()
	return g.fill(title, cells, unit, func(v float64) string { return unit.Exact(pick.Either(answer.Negligible(v), 0, v), decimals) })
}

// fill lays out the cells of one table, or of several in turn.
func (g Grid) fill(title string, cells analysis.Table, unit words.Unit, text func(float64) string) doc.Table {
	t := doc.Table{Title: title, Head: append([]string{g.RowAxis().Title() + ` \ ` + g.ColAxis().Title()}, g.ColAxis().Labels()...), Labels: 1}
	deepest := pick.Either(g.Chance, 0.5, 0)
	for _, c := range g.All(cells.Cells) {
		deepest = max(deepest, pick.Either(answer.Finite(c.Value), math.Abs(c.Value), 0))
	}
	labels := g.RowAxis().Labels()
	for i, values := range cells.Cells {
		row := doc.Texts(labels[i%len(labels)])
		for j, v := range values {
			cell := doc.Cell{Text: text(v), Shade: pick.Either(g.LowerIsBetter(), -v, v) / deepest}
			if cells.Margin(i, j) > 0 && answer.Finite(v) {
				s := answer.Sampled(unit, cells.Estimate(i, j))
				cell.Text, cell.Margin = s.Value, s.Margin
			}
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// Mapped is true if the cells make a heat map. A single row or column is better seen as a line or as bars.
func (g Grid) Mapped() bool { return len(g.Rows) > 1 && len(g.Cols) > 1 }

// Scale is the axis on which the cells are drawn.
func (g Grid) Scale() chart.Axis {
	return chart.Axis{Label: words.Capital(g.Quantity()), Unit: answer.PlotUnit(g.Unit()), Better: g.better()}
}

// better is the way that favours the attacker.
func (g Grid) better() chart.Direction {
	return pick.Either(g.LowerIsBetter(), chart.Lower, chart.Higher)
}

// HeatMap draws cells, and outlines the best if best is not nil.
func (g Grid) HeatMap(title string, cells analysis.Cells, best [][]bool) chart.HeatMap {
	return chart.HeatMap{
		Title: title, RowTitle: g.RowAxis().Title(), ColTitle: g.ColAxis().Title(), Rows: g.RowAxis().Labels(), Cols: g.ColAxis().Labels(),
		Cells: cells, Scale: g.Scale(), Marked: best,
	}
}

// DifferenceMap draws cells that are differences.
func (g Grid) DifferenceMap(title string, cells analysis.Cells) chart.HeatMap {
	m := g.HeatMap(title, cells, nil)
	m.Scale, m.Diverging = chart.Axis{Label: "Difference", Unit: answer.PlotUnit(g.Unit().Difference()), Better: g.better()}, true
	return m
}

// Series is one line or set of bars for [Grid.Strip].
func (g Grid) Series(name string, t analysis.Table) chart.Series {
	return chart.Series{Name: name, Values: pick.Each(g.All(t.Cells), func(c analysis.Cell) chart.Estimate {
		return answer.Plotted(t.Estimate(c.Row, c.Col))
	})}
}

// ValueAt writes a cell of a table for a sentence.
func (g Grid) ValueAt(t analysis.Table, c analysis.Cell) string {
	if t.Why(c.Row, c.Col) != "" {
		return "unusable"
	}
	if t.Margin(c.Row, c.Col) > 0 {
		return answer.Sampled(g.Unit(), t.Estimate(c.Row, c.Col)).Brief("")
	}
	return g.Value(t.Cells[c.Row][c.Col])
}

// Strip draws tables of one row or one column, a series each.
func (g Grid) Strip(series []chart.Series) chart.Panel {
	along := pick.Either(len(g.Rows) > 1, g.RowAxis(), g.ColAxis())
	if at := answer.Ordered(along.Labels()); at != nil {
		return chart.Lines{X: chart.Axis{Label: along.Title()}, Y: g.Scale(), At: at, Series: series}
	}
	return chart.Intervals{Axis: g.Scale(), Labels: along.Names(), Series: series}
}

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
