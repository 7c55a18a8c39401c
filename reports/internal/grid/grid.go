// Package grid lays out cells over two axes as words, tables, plots and data, for tables and fits alike.
package grid

import (
	"math"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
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
	name := words.Possessives(string(g.Show))
	if !strings.ContainsAny(string(g.Show), " .()") { // A term may have a label.
		name = g.names.Key(string(g.Show))
	}
	return pick.Either(g.Chance, "chance of ", "average ") + name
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
				s := answer.Sampled(unit, estimate(unit, cells, i, j))
				cell.Text, cell.Margin = s.Value, s.Margin
			}
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// estimate keeps the interval of a sampled chance within 0% and 100%.
func estimate(u words.Unit, t analysis.Table, row, col int) analysis.Estimate {
	e := t.Estimate(row, col)
	if u == words.Percent {
		e.Lo, e.Hi = max(e.Lo, 0), min(e.Hi, 1)
	}
	return e
}

// ValueAt writes a cell of a table for a sentence.
func (g Grid) ValueAt(t analysis.Table, c analysis.Cell) string {
	if t.Why(c.Row, c.Col) != "" {
		return "unusable"
	}
	if t.Margin(c.Row, c.Col) > 0 {
		return answer.Sampled(g.Unit(), estimate(g.Unit(), t, c.Row, c.Col)).Brief("")
	}
	return g.Value(t.Cells[c.Row][c.Col])
}
