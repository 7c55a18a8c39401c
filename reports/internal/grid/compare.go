package grid

import (
	"fmt"
	"math"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
)

// gap is how far a cell is above the same one of base. No roll that hits, like a kill that never comes, is higher
// than any number.
func gap(c analysis.Cell, base analysis.Cells) float64 {
	beyond := func(v float64) float64 { return pick.Either(math.IsNaN(v), math.Inf(1), v) }
	return beyond(c.Value) - beyond(base[c.Row][c.Col])
}

// Differing has the cells that are not the same as those of base.
func (g Grid) Differing(cells, base analysis.Cells) []analysis.Cell {
	return pick.Filter(g.All(cells), func(c analysis.Cell) bool { return !math.IsNaN(gap(c, base)) && !answer.Negligible(gap(c, base)) })
}

// Compare tells in how many cells one table is above and below another, and where they are farthest apart.
func (g Grid) Compare(cells, base analysis.Cells, than string, name func(analysis.Cell) string) string {
	all, differing := g.All(cells), g.Differing(cells, base)
	switch {
	case len(differing) == 0:
		return fmt.Sprintf("the %s is exactly as with %s%s.", g.Quantity(), than, pick.Either(len(all) > 1, " in every cell", ""))
	case len(all) == 1:
		return fmt.Sprintf("the %s is %s, against %s with %s.", g.Quantity(), g.Value(cells[0][0]), g.Value(base[0][0]), than)
	}
	higher := len(pick.Filter(differing, func(c analysis.Cell) bool { return gap(c, base) > 0 }))
	lower := len(differing) - higher
	share := pick.Either(max(higher, lower) == len(all), "every cell", fmt.Sprintf("%d of %d cells", max(higher, lower), len(all)))
	sentence := fmt.Sprintf("the %s is %s than with %s in %s", g.Quantity(), pick.Either(higher > lower, "higher", "lower"), than, share)
	if min(higher, lower) > 0 {
		sentence += fmt.Sprintf(" and %s in %d", pick.Either(higher > lower, "lower", "higher"), min(higher, lower))
	}
	_, c := pick.Extremes(differing, func(c analysis.Cell) float64 { return math.Abs(gap(c, base)) })
	now, was := c.Value, base[c.Row][c.Col]
	decimals := g.decimals(analysis.Cells{{now, was}})
	return fmt.Sprintf("%s. The largest gap is %sfor %s: %s instead of %s.",
		sentence, pick.Either(answer.Finite(gap(c, base)), g.Unit().Size(gap(c, base))+", ", ""), name(c), g.text(now, decimals), g.text(was, decimals))
}
