package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
)

func (h hitTables) findings() []doc.Block {
	later := h.variants()[1:]
	alike, changed := filter(later, h.alike), filter(later, func(t analysis.Table) bool { return !h.alike(t) })
	if len(changed) == 0 {
		only := h.telling().variants()[0]
		same := fmt.Sprintf("Changing %s makes no difference to the %s.", words.List(axisKeys(h.Axes)), h.quantity())
		return []doc.Block{doc.Finding(words.Sentences(either(len(alike) > 0, same, ""), cmp.Or(h.twoRows(only), h.spread(only)),
			words.Capital(h.best(only))))}
	}
	// The variant that differs most comes first.
	slices.SortStableFunc(changed, func(a, b analysis.Table) int { return cmp.Compare(largestGap(b), largestGap(a)) })
	points := each(changed[1:min(len(changed), mostNamed)], h.contrast)
	if len(alike) > 0 {
		names := each(alike, func(t analysis.Table) string {
			return either(len(h.Axes) > 1, "["+label(t.Settings)+"]", label(t.Settings))
		})
		points = append(points, fmt.Sprintf("With %s, the %s is exactly as with %s.", words.Some(names, mostNamed), h.quantity(),
			named(h.variants()[0].Settings)))
	}
	blocks := []doc.Block{doc.Finding(h.contrast(changed[0]))}
	if points = append(points, h.telling().bestOfEach()...); len(points) > 0 {
		blocks = append(blocks, doc.List{Items: points})
	}
	return blocks
}

// bestOfEach tells the best weapons of each variant, or of all at once if they agree.
func (h hitTables) bestOfEach() []string {
	switch told := distinct(each(h.variants(), h.best)); {
	case h.variants()[0].Best == nil:
	case len(told) == 1:
		return []string{"In every variant, " + told[0]}
	case len(h.variants()) <= mostNamed:
		return each(h.variants(), func(t analysis.Table) string { return under(t.Settings, h.best(t)) })
	}
	return nil
}

func largestGap(t analysis.Table) float64 {
	if len(t.Largest) == 0 {
		return 0
	}
	return math.Abs(t.Largest[0].Value)
}

// spread tells the lowest and highest cell of one table.
func (h hitTables) spread(t analysis.Table) string {
	g := h.grid
	all := g.all(t.Cells)
	known := filter(all, func(c analysis.Cell) bool { return finite(c.Value) })
	never := either(h.Show == analysis.ShowRoundsToKill, "the defender never falls", "no roll hits")
	if len(known) == 0 {
		return under(t.Settings, never+either(len(all) > 1, ", anywhere in this table.", "."))
	}
	low, high := extremes(known, func(c analysis.Cell) float64 { return c.Value })
	var sentence string
	switch {
	case len(all) == 1:
		sentence = fmt.Sprintf("the %s is %s for %s.", g.quantity(), g.value(low.Value), g.place(low))
	case negligible(high.Value - low.Value):
		sentence = fmt.Sprintf("the %s is %s %s.", g.quantity(), g.value(low.Value),
			either(len(known) < len(all), "wherever it has a value", "in every cell"))
	default:
		sentence = fmt.Sprintf("the %s runs from %s (%s) to %s (%s).", g.quantity(), g.value(low.Value), g.place(low),
			g.value(high.Value), g.place(high))
	}
	if len(known) < len(all) {
		sentence += fmt.Sprintf(" In %d of the %d cells %s.", len(all)-len(known), len(all), never)
	}
	return under(t.Settings, sentence)
}

// contrast tells how a variant's table differs from the first.
func (h hitTables) contrast(t analysis.Table) string {
	base := h.variants()[0]
	return under(t.Settings, h.grid.compare(t.Cells, base.Cells, named(base.Settings), h.grid.place))
}

// twoRows tells how the second row differs from the first, in a table that is there to compare two rules.
func (h hitTables) twoRows(t analysis.Table) string {
	if len(h.Rows) != 2 || len(h.Cols) < 2 || h.RowKey == weaponKey {
		return ""
	}
	place := func(c analysis.Cell) string { return h.grid.col(c.Col) }
	return "With " + h.grid.row(1) + ", " + h.grid.compare(t.Cells[1:], t.Cells[:1], h.grid.row(0), place)
}

// gap is how far a cell is above the same one of base. No roll that hits, like a kill that never comes, is higher
// than any number.
func gap(c analysis.Cell, base analysis.Cells) float64 {
	beyond := func(v float64) float64 { return either(math.IsNaN(v), math.Inf(1), v) }
	return beyond(c.Value) - beyond(base[c.Row][c.Col])
}

func (g grid) differing(cells, base analysis.Cells) []analysis.Cell {
	return filter(g.all(cells), func(c analysis.Cell) bool { return !math.IsNaN(gap(c, base)) && !negligible(gap(c, base)) })
}

// compare tells in how many cells one table is above and below another, and where they are farthest apart.
func (g grid) compare(cells, base analysis.Cells, than string, place func(analysis.Cell) string) string {
	all, differing := g.all(cells), g.differing(cells, base)
	switch {
	case len(differing) == 0:
		return fmt.Sprintf("the %s is exactly as with %s%s.", g.quantity(), than, either(len(all) > 1, " in every cell", ""))
	case len(all) == 1:
		return fmt.Sprintf("the %s is %s, against %s with %s.", g.quantity(), g.value(cells[0][0]), g.value(base[0][0]), than)
	}
	higher := len(filter(differing, func(c analysis.Cell) bool { return gap(c, base) > 0 }))
	lower := len(differing) - higher
	share := either(max(higher, lower) == len(all), "every cell", fmt.Sprintf("%d of %d cells", max(higher, lower), len(all)))
	sentence := fmt.Sprintf("the %s is %s than with %s in %s", g.quantity(), either(higher > lower, "higher", "lower"), than, share)
	if min(higher, lower) > 0 {
		sentence += fmt.Sprintf(" and %s in %d", either(higher > lower, "lower", "higher"), min(higher, lower))
	}
	_, c := extremes(differing, func(c analysis.Cell) float64 { return math.Abs(gap(c, base)) })
	now, was := c.Value, base[c.Row][c.Col]
	decimals := g.decimals(analysis.Cells{{now, was}})
	return fmt.Sprintf("%s. The largest gap is %sfor %s: %s instead of %s.",
		sentence, either(finite(gap(c, base)), g.unit().Size(gap(c, base))+", ", ""), place(c), g.text(now, decimals), g.text(was, decimals))
}

// best is a sentence, less its capital, on whether the best weapon depends on the other axis, and which weapons never are.
func (h hitTables) best(t analysis.Table) string {
	if t.Best == nil {
		return ""
	}
	byRow := h.RowKey == weaponKey
	weapons, against, key := either(byRow, h.Rows, h.Cols), either(byRow, h.Cols, h.Rows), either(byRow, h.ColKey, h.RowKey)
	marks := make([][]int, len(weapons))
	for _, c := range h.grid.all(t.Cells) {
		if weapon := either(byRow, c.Row, c.Col); t.Best[c.Row][c.Col] {
			marks[weapon] = append(marks[weapon], either(byRow, c.Col, c.Row))
		}
	}
	var always, sometimes []string
	for i, at := range marks {
		if len(at) == len(against) {
			always = append(always, weapons[i])
		} else if len(at) > 0 {
			sometimes = append(sometimes, weapons[i]+either(key == "defender", " against ",
				" at ")+words.Some(runs(at, against, ordered(against) != nil), mostNamed))
		}
	}
	var sentence string
	everywhere := either(len(against) > 1, ", for every "+key, "")
	switch {
	case len(always) == len(weapons) || len(always)+len(sometimes) == 0:
		return "no weapon is better than another."
	case len(always) > mostNamed:
		sentence = fmt.Sprintf("%d of the %d weapons tie for best%s.", len(always), len(weapons), everywhere)
	case len(always) > 0:
		sentence = fmt.Sprintf("the best %s %s%s.", either(len(always) > 1, "weapons are", "weapon is"), words.List(always), everywhere)
	default:
		sentence = fmt.Sprintf("the best weapon depends on %s: %s%s.",
			either(naming(key), "the "+key, key), strings.Join(sometimes[:min(len(sometimes), 2*mostNamed)], "; "),
			either(len(sometimes) > 2*mostNamed, "; and others", ""))
	}
	if len(t.NeverBest) > 0 {
		sentence += " Never best: " + words.Some(t.NeverBest, 3*mostNamed) + "."
	}
	return sentence
}
