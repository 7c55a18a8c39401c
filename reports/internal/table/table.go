// Package table tells how a swing fares over two axes.
package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/grid"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// screenful is how many rows of tables an answer has before it leaves their differences to the detail.
const screenful = 18

// Answer tells how a swing fares over two axes, which weapons are best, and how the variants differ.
func Answer(t *analysis.Tables, detail bool) *answer.Answer {
	h := newHitTables(t)
	d := answer.New(t.Basis, words.Capital(h.quantity()))
	d.Data, d.Sheet = h.data, h.sheet
	d.Add(h.findings(detail)...)
	shown := h.telling()
	figure := shown.figure()
	for _, q := range h.quantities()[1:] {
		d.Add(q.findings(false)[0])
		figure.Title, figure.Panels = cmp.Or(t.Title, "Side by side"), append(figure.Panels, q.telling().figure().Panels...)
	}
	d.AddPlot(figure)
	differences := detail || len(t.Rows)*(2*len(shown.variants())-1) <= screenful
	if len(t.Beside) > 0 {
		d.Add(h.sideBySide()...)
	} else {
		d.Add(shown.repeated(shown.layout(differences))...)
	}
	if why := h.whyEmpty(); why != "" {
		d.Add(doc.Paragraph(why))
	}
	d.Add(doc.Note(words.Sentences(h.method(),
		pick.Either(!differences && len(shown.variants()) > 1 && len(t.Beside) == 0, "--detail adds tables of the differences.", ""))))
	return d
}

type hitTables struct {
	*analysis.Tables
	names answer.Names
	grid  grid.Grid
}

func newHitTables(t *analysis.Tables) hitTables {
	return hitTables{t, answer.NamesOf(t.Basis), grid.New(t.Layout, t.Basis)}
}

func (h hitTables) quantity() string { return h.grid.Quantity() }

func (h hitTables) variants() []analysis.Table { return h.Tables.Tables }

// alike reports whether a later variant's cells are all those of the first.
func (h hitTables) alike(t analysis.Table) bool {
	return len(h.grid.Differing(t, h.variants()[0])) == 0
}

// telling leaves out the variants that only repeat the first. Tables of one row are stacked, and so keep them
// unless all do.
func (h hitTables) telling() hitTables {
	kept := slices.Concat(h.variants()[:1], pick.Filter(h.variants()[1:], func(t analysis.Table) bool { return !h.alike(t) }))
	if len(kept) == len(h.variants()) || len(kept) > 1 && len(h.Rows) == 1 {
		return h
	}
	if len(kept) == 1 {
		kept[0].Settings = nil // It stands for all.
	}
	fewer := *h.Tables
	fewer.Tables = kept
	return newHitTables(&fewer)
}

// repeated folds away tables whose every number is in the plot as well.
func (h hitTables) repeated(tables []doc.Block) []doc.Block {
	if h.Swings > 0 || h.sampled() || len(h.variants()) > mostMapped || !h.grid.Mapped() {
		return tables
	}
	return []doc.Block{answer.PlottedToo(tables)}
}

// shared is the settings of every variant, but for those that the heading names anyway.
func (h hitTables) shared() []scenarios.Setting { return grid.BesidesMatchup(h.Set) }

func (h hitTables) sampled() bool {
	return slices.ContainsFunc(h.variants(), func(t analysis.Table) bool { return t.Margins != nil })
}

func (h hitTables) endless() bool {
	return slices.ContainsFunc(h.variants(), func(t analysis.Table) bool { return slices.Contains(slices.Concat(t.Cells...), math.Inf(1)) })
}

// whyEmpty gives the reasons for the empty cells, if there are any, each with the weapons that it holds for.
func (h hitTables) whyEmpty() string {
	var reasons []string
	weapons := map[string][]string{}
	for _, t := range h.variants() {
		for _, u := range t.Unusable {
			reasons, weapons[u.Why] = append(reasons, u.Why), append(weapons[u.Why], u.Weapon)
		}
	}
	if len(reasons) == 0 {
		return ""
	}
	return "A dash is where a weapon cannot be used. " + words.Sentences(pick.Each(pick.Distinct(reasons), func(why string) string {
		names := pick.Distinct(weapons[why])
		return words.Capital(pick.Either(len(names) > 1, "each of ", "")+words.Some(names, 3)) + " " + words.Possessives(why) + "."
	})...)
}

func (h hitTables) method() string {
	note := "Exact, apart from rounding."
	switch {
	case h.Swings > 0:
		note = fmt.Sprintf("Simulated rows have %s a cell, seed %d; brackets and ± give 95%% intervals. %s The rest is exact.",
			words.Count(h.Swings, "swing"), h.Seed, h.agreement())
	case slices.ContainsFunc(h.quantities(), hitTables.sampled):
		note = fmt.Sprintf("Cells with ± were too large to work out, and are sampled with seed %d; it gives their 95%% intervals. The rest is exact.", h.Seed)
	}
	if slices.ContainsFunc(h.quantities(), hitTables.endless) {
		note += " ∞ is a kill that may never come, as when the uses run out, or that takes over " + words.Count(analysis.LongestKill, "round") + "."
	}
	if h.Rolling == analysis.RollEither {
		note += " High rolls hit in some cells and low rolls in others, so the numbers cannot be compared."
	}
	if slices.ContainsFunc(h.variants(), func(t analysis.Table) bool { return slices.Contains(slices.Concat(t.Marked...), true) }) {
		note += " The best weapon in each " + pick.Either(h.RowKey == grid.WeaponKey, "column", "row") + " is marked, unless all are equal."
	}
	return note
}

// agreement tells how the simulator's intervals bear out the exact cells.
func (h hitTables) agreement() string {
	inside, all := 0, 0
	for _, t := range h.variants() {
		for _, c := range h.grid.All(t.Cells) {
			if e := t.Simulated[c.Row][c.Col]; answer.Finite(c.Value) {
				all, inside = all+1, inside+pick.Either(answer.Negligible(c.Value-min(max(c.Value, e.Lo), e.Hi)), 1, 0)
			}
		}
	}
	return fmt.Sprintf("They hold the exact value in %d of %s, where about 19 in 20 are expected to.", inside, words.Count(all, "cell"))
}
