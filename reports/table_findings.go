package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
)

func (h hitTables) findings() []doc.Block {
	base, later := h.variants()[0], h.variants()[1:]
	if len(later) == 0 {
		return []doc.Block{doc.Finding(words.Sentences(h.spread(base), h.best(base, false)))}
	}
	// The variant that differs most comes first.
	later = slices.Clone(later)
	slices.SortStableFunc(later, func(a, b analysis.Table) int { return cmp.Compare(largestGap(b), largestGap(a)) })
	var points []string
	for _, t := range later[1:min(len(later), mostNamed)] {
		points = append(points, h.contrast(t, base))
	}
	if base.Best != nil && len(later) < mostNamed {
		for _, t := range h.variants() {
			points = append(points, h.best(t, true))
		}
	}
	if points = filter(points, func(s string) bool { return s != "" }); len(points) == 0 {
		return []doc.Block{doc.Finding(h.contrast(later[0], base))}
	}
	return []doc.Block{doc.Finding(h.contrast(later[0], base)), doc.List{Items: points}}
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
		sentence = fmt.Sprintf("the %s is %s for %s at %s.", g.quantity(), g.value(low.Value), g.row(0), g.col(0))
	case negligible(high.Value - low.Value):
		sentence = fmt.Sprintf("the %s is %s %s.", g.quantity(), g.value(low.Value), either(len(known) < len(all), "wherever it has a value", "in every cell"))
	default:
		sentence = fmt.Sprintf("the %s runs from %s (%s) to %s (%s).", g.quantity(), g.value(low.Value), g.place(low), g.value(high.Value), g.place(high))
	}
	if len(known) < len(all) {
		sentence += fmt.Sprintf(" In %d of the %d cells %s.", len(all)-len(known), len(all), never)
	}
	return under(t.Settings, sentence)
}

// contrast tells how a variant's table differs from the first.
func (h hitTables) contrast(t, base analysis.Table) string {
	g := h.grid
	all := g.all(t.Cells)
	var higher, lower int
	for _, c := range all {
		// No roll that hits, like a kill that never comes, is higher than any number.
		now, was := beyondAll(c.Value), beyondAll(base.Cells[c.Row][c.Col])
		switch {
		case now == was || negligible(now-was):
		case now > was:
			higher++
		default:
			lower++
		}
	}
	than := named(base.Settings)
	if higher+lower == 0 {
		return under(t.Settings, fmt.Sprintf("the %s is exactly as with %s%s.", g.quantity(), than, either(len(all) > 1, " in every cell", "")))
	}
	if len(all) == 1 {
		return under(t.Settings, fmt.Sprintf("the %s is %s, against %s with %s.", g.quantity(), g.value(all[0].Value), g.value(base.Cells[0][0]), than))
	}
	most, fewest := max(higher, lower), min(higher, lower)
	share := either(most == len(all), "every cell", fmt.Sprintf("%d of %d cells", most, len(all)))
	sentence := fmt.Sprintf("the %s is %s than with %s in %s", g.quantity(), either(higher > lower, "higher", "lower"), than, share)
	if fewest > 0 {
		sentence += fmt.Sprintf(" and %s in %d", either(higher > lower, "lower", "higher"), fewest)
	}
	if len(t.Largest) > 0 {
		c := t.Largest[0]
		sentence += fmt.Sprintf(". The largest gap is %s, for %s: %s instead of %s",
			g.unit().Size(c.Value), g.place(c), g.value(t.Cells[c.Row][c.Col]), g.value(base.Cells[c.Row][c.Col]))
	}
	return under(t.Settings, sentence+".")
}

func beyondAll(v float64) float64 { return either(math.IsNaN(v), math.Inf(1), v) }

// best tells whether the best weapon depends on the other axis, and which weapons never are.
func (h hitTables) best(t analysis.Table, several bool) string {
	if t.Best == nil {
		return ""
	}
	byRow := h.RowKey == weaponKey
	weapons, against, key := either(byRow, h.Rows, h.Cols), either(byRow, h.Cols, h.Rows), either(byRow, h.ColKey, h.RowKey)
	marks := make([]int, len(weapons))
	for _, c := range h.grid.all(t.Cells) {
		if t.Best[c.Row][c.Col] {
			marks[either(byRow, c.Row, c.Col)]++
		}
	}
	var always, sometimes []string
	for i, n := range marks {
		if n == len(against) {
			always = append(always, weapons[i])
		} else if n > 0 {
			sometimes = append(sometimes, fmt.Sprintf("%s (%d)", weapons[i], n))
		}
	}
	whatever := either(len(against) > 1, " whatever the "+key, "")
	var sentence string
	switch {
	case len(always) == len(weapons) || len(always)+len(sometimes) == 0:
		return under(either(several, t.Settings, nil), "no weapon is better than another.")
	case len(always) > 0:
		sentence = fmt.Sprintf("the best %s %s%s.", either(len(always) > 1, "weapons are", "weapon is"), words.Some(always, mostNamed), whatever)
	default:
		sentence = fmt.Sprintf("the best weapon depends on %s. Best or tied, and in how many of the %d %s: %s.",
			key, len(against), either(byRow, "columns", "rows"), words.Some(sometimes, 2*mostNamed))
	}
	if len(t.NeverBest) > 0 {
		sentence += " Never best: " + words.Some(t.NeverBest, 3*mostNamed) + "."
	}
	return under(either(several, t.Settings, nil), sentence)
}
