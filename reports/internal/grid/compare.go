package grid

import (
	"fmt"
	"math"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
)

// gap is how far a cell is above the same one of base. A cell without a number is worse than any that has one.
func (g Grid) gap(c analysis.Cell, base analysis.Table) float64 {
	worst := math.Inf(pick.Either(g.LowerIsBetter(), 1, -1))
	number := func(v float64) float64 { return pick.Either(math.IsNaN(v), worst, v) }
	return number(c.Value) - number(base.Cells[c.Row][c.Col])
}

// Differing has the cells that differ from those of base, by more than their margins if they are sampled.
func (g Grid) Differing(t, base analysis.Table) []analysis.Cell {
	return pick.Filter(g.All(t.Cells), func(c analysis.Cell) bool {
		gap := g.gap(c, base)
		return math.Abs(gap) > t.Margin(c.Row, c.Col)+base.Margin(c.Row, c.Col) && !answer.Negligible(gap)
	})
}

// Compare tells in how many cells one table is above and below another, and where they are farthest apart.
func (g Grid) Compare(t, base analysis.Table, than string, name func(analysis.Cell) string) string {
	all, differing := g.All(t.Cells), g.Differing(t, base)
	switch {
	case len(differing) == 0:
		return fmt.Sprintf("the %s is %s with %s%s.", g.Quantity(), pick.Either(t.Margins == nil, "exactly as", "about the same as"), than,
			pick.Either(len(all) > 1, " in every cell", ""))
	case len(all) == 1:
		return fmt.Sprintf("the %s is %s, against %s with %s.", g.Quantity(), g.ValueAt(t, all[0]), g.ValueAt(base, all[0]), than)
	}
	higher := len(pick.Filter(differing, func(c analysis.Cell) bool { return g.gap(c, base) > 0 }))
	lower := len(differing) - higher
	share := pick.Either(max(higher, lower) == len(all), "every cell", fmt.Sprintf("%d of %d cells", max(higher, lower), len(all)))
	sentence := fmt.Sprintf("the %s is %s than with %s in %s", g.Quantity(), pick.Either(higher > lower, "higher", "lower"), than, share)
	if min(higher, lower) > 0 {
		sentence += fmt.Sprintf(" and %s in %d", pick.Either(higher > lower, "lower", "higher"), min(higher, lower))
	}
	_, c := pick.Extremes(differing, func(c analysis.Cell) float64 { return math.Abs(g.gap(c, base)) })
	exact := answer.Finite(g.gap(c, base)) && t.Margin(c.Row, c.Col)+base.Margin(c.Row, c.Col) == 0
	return fmt.Sprintf("%s. The largest gap is %sfor %s: %s instead of %s.",
		sentence, pick.Either(exact, g.Unit().Size(g.gap(c, base))+", ", ""), name(c), g.ValueAt(t, c), g.ValueAt(base, c))
}
