package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/grid"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func (h hitTables) findings(detail bool) []doc.Block {
	later := h.variants()[1:]
	alike, changed := pick.Filter(later, h.alike), pick.Filter(later, func(t analysis.Table) bool { return !h.alike(t) })
	if len(changed) == 0 {
		only := h.telling().variants()[0]
		same := fmt.Sprintf("Changing %s makes no difference to the %s.", words.List(pick.Each(answer.AxisKeys(h.Axes), h.names.The)), h.quantity())
		return []doc.Block{doc.Finding(words.Sentences(pick.Either(len(alike) > 0, same, ""), cmp.Or(h.twoRows(only), h.spread(only)),
			words.Capital(h.best(only))))}
	}
	// The variant that differs most comes first.
	slices.SortStableFunc(changed, func(a, b analysis.Table) int { return cmp.Compare(largestGap(b), largestGap(a)) })
	points := pick.Each(changed[1:min(len(changed), answer.MostNamed)], h.contrast)
	if len(alike) > 0 {
		names := pick.Each(alike, func(t analysis.Table) string { return h.names.Phrase(t.Settings) })
		if len(names) > 1 && len(h.Axes) > 1 {
			names = pick.Each(names, func(name string) string { return "[" + name + "]" })
		}
		points = append(points, fmt.Sprintf("With %s, the %s is exactly as with %s.", words.Some(names, answer.MostNamed), h.quantity(),
			h.names.Phrase(h.variants()[0].Settings)))
	}
	blocks := []doc.Block{doc.Finding(h.contrast(changed[0]))}
	if points = append(points, h.telling().bestOfEach()...); len(points) > 0 {
		blocks = append(blocks, doc.List{Items: points[:pick.Either(detail, len(points), min(len(points), 3))]})
	}
	return blocks
}

// bestOfEach tells the best weapons of each variant, or of all at once if they agree.
func (h hitTables) bestOfEach() []string {
	switch told := pick.Distinct(pick.Each(h.variants(), h.best)); {
	case h.variants()[0].Marked == nil:
	case len(told) == 1:
		return []string{"In every variant, " + told[0]}
	case len(h.variants()) <= answer.MostNamed:
		return pick.Each(h.variants(), func(t analysis.Table) string { return h.names.With(t.Settings, h.best(t)) })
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
	all := pick.Filter(g.All(t.Cells), func(c analysis.Cell) bool { return t.Why(c.Row, c.Col) == "" })
	if len(all) == 0 {
		return h.names.With(t.Settings, "no weapon can be used anywhere in this table.")
	}
	known := pick.Filter(all, func(c analysis.Cell) bool { return answer.Finite(c.Value) })
	never := pick.Either(h.Show == analysis.ShowRoundsToKill, "the defender may never fall", "no roll hits")
	if len(known) == 0 {
		return h.names.With(t.Settings, never+pick.Either(len(all) > 1, ", anywhere in this table.", "."))
	}
	low, high := pick.Extremes(known, func(c analysis.Cell) float64 { return c.Value })
	var sentence string
	switch {
	case len(all) == 1:
		sentence = fmt.Sprintf("the %s is %s for %s.", g.Quantity(), g.ValueAt(t, low), g.CellName(low))
	case answer.Negligible(high.Value - low.Value):
		sentence = fmt.Sprintf("the %s is %s %s.", g.Quantity(), g.ValueAt(t, low),
			pick.Either(len(known) < len(h.Rows)*len(h.Cols), "wherever it has a value", "in every cell"))
	default:
		sentence = fmt.Sprintf("the %s runs from %s (%s) to %s (%s).", g.Quantity(), g.ValueAt(t, low), g.CellName(low),
			g.ValueAt(t, high), g.CellName(high))
	}
	if len(known) < len(all) {
		sentence += fmt.Sprintf(" In %d of the %d cells %s.", len(all)-len(known), len(h.Rows)*len(h.Cols), never)
	}
	return h.names.With(t.Settings, sentence)
}

// contrast tells how a variant's table differs from the first.
func (h hitTables) contrast(t analysis.Table) string {
	base := h.variants()[0]
	return h.names.With(t.Settings, h.grid.Compare(t, base, h.names.Phrase(base.Settings), h.grid.CellName))
}

// twoRows tells how the second row differs from the first, in a table that is there to compare two rules.
func (h hitTables) twoRows(t analysis.Table) string {
	if len(h.Rows) != 2 || len(h.Cols) < 2 || h.RowKey == grid.WeaponKey {
		return ""
	}
	row := func(i int) analysis.Table {
		if t.Margins == nil {
			return analysis.Table{Cells: t.Cells[i : i+1]}
		}
		return analysis.Table{Cells: t.Cells[i : i+1], Margins: t.Margins[i : i+1]}
	}
	name := func(c analysis.Cell) string { return h.grid.ColAxis().Name(c.Col) }
	return "With " + h.grid.RowAxis().Setting(1) + ", " + h.grid.Compare(row(1), row(0), h.grid.RowAxis().Setting(0), name)
}

// best is a sentence, less its capital, on whether the best weapon depends on the other axis, and which weapons never are.
func (h hitTables) best(t analysis.Table) string {
	if t.Marked == nil {
		return ""
	}
	byRow := h.RowKey == grid.WeaponKey
	weapons, other := pick.Either(byRow, h.grid.RowAxis(), h.grid.ColAxis()).Labels(), pick.Either(byRow, h.grid.ColAxis(), h.grid.RowAxis())
	against := other.Names()
	marks := make([][]int, len(weapons))
	for _, c := range h.grid.All(t.Cells) {
		if weapon := pick.Either(byRow, c.Row, c.Col); t.Marked[c.Row][c.Col] {
			marks[weapon] = append(marks[weapon], pick.Either(byRow, c.Col, c.Row))
		}
	}
	var always, sometimes []string
	for i, at := range marks {
		if len(at) == len(against) {
			always = append(always, weapons[i])
		} else if len(at) > 0 {
			sometimes = append(sometimes, weapons[i]+" "+other.Preposition()+
				words.Some(words.Runs(at, against, answer.Ordered(other.Values) != nil), answer.MostNamed))
		}
	}
	var sentence string
	everywhere := pick.Either(len(against) > 1, ", whatever "+other.The(), "")
	switch {
	case len(always)+len(sometimes) == 0:
		return "no weapon is better than another."
	case len(always) > answer.MostNamed:
		sentence = fmt.Sprintf("%d of the %d weapons tie for best%s.", len(always), len(weapons), everywhere)
	case len(always) > 0:
		sentence = fmt.Sprintf("the best %s %s%s.", pick.Either(len(always) > 1, "weapons are", "weapon is"), words.List(always), everywhere)
	default:
		if len(sometimes) == 1 {
			sentence = "the best weapon is " + sometimes[0] + "; elsewhere all are equal."
			break
		}
		sentence = fmt.Sprintf("the best weapon depends on %s: %s%s.",
			other.The(), strings.Join(sometimes[:min(len(sometimes), 2*answer.MostNamed)], "; "),
			pick.Either(len(sometimes) > 2*answer.MostNamed, "; and others", ""))
	}
	if len(t.NeverBest) > 0 {
		sentence += " Never best: " + words.Some(t.NeverBest, answer.MostNamed) + "."
	}
	return sentence
}
