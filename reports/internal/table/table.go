// Package table tells how a swing fares over two axes.
package table

import (
	"cmp"
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/grid"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// Answer tells how a swing fares over two axes, which weapons are best, and how the variants differ.
func Answer(t *analysis.Tables) *answer.Answer {
	h := newHitTables(t)
	d := answer.New(t.Basis, words.Capital(h.quantity()))
	d.Data, d.Sheet = h.data, h.sheet
	d.Add(h.findings()...)
	shown := h.telling()
	d.AddPlot(shown.figure())
	d.Add(shown.repeated(shown.layout())...)
	d.Add(shown.method())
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
	return len(h.grid.Differing(t.Cells, h.variants()[0].Cells)) == 0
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
	if h.Swings > 0 || 2*len(h.variants())-1 > answer.MostMaps || !h.grid.Mapped() {
		return tables
	}
	return []doc.Block{answer.PlottedToo(tables)}
}

// shared is the settings of every variant, but for those that the heading names anyway.
func (h hitTables) shared() []scenarios.Setting { return grid.BesidesMatchup(h.Set) }

func (h hitTables) method() doc.Note {
	note := "Exact, apart from rounding."
	if h.Swings > 0 {
		note = fmt.Sprintf("Simulated rows have %s a cell, seed %d; brackets and ± give 95%% intervals. %s The rest is exact.",
			words.Count(h.Swings, "swing"), h.Seed, h.agreement())
	}
	if h.variants()[0].Best != nil {
		note += " The best weapon in each " + pick.Either(h.RowKey == grid.WeaponKey, "column", "row") + " is marked."
	}
	return doc.Note(note)
}

// agreement tells how the simulator's intervals bear out the exact cells.
func (h hitTables) agreement() string {
	inside, all := 0, 0
	for _, t := range h.variants() {
		for _, c := range h.grid.All(t.Cells) {
			e := t.Simulated[c.Row][c.Col]
			all, inside = all+1, inside+pick.Either(answer.Negligible(c.Value-min(max(c.Value, e.Lo), e.Hi)), 1, 0)
		}
	}
	return fmt.Sprintf("They hold the exact value in %d of %s, where about 19 in 20 are expected to.", inside, words.Count(all, "cell"))
}

func (h hitTables) figure() chart.Figure {
	f := chart.Figure{Title: words.Capital(h.quantity()), Subtitle: h.names.Titled(h.grid.Matchup(), h.shared()), Note: "Exact."}
	if !h.grid.Mapped() {
		f.Panels = []chart.Panel{h.grid.Strip(pick.Each(h.variants(), func(t analysis.Table) chart.Series {
			return h.grid.Series(h.names.Label(t.Settings), t.Cells)
		}))}
		return f
	}
	base := h.variants()[0]
	for _, t := range h.variants() {
		// With many variants, what matters is how each differs from the first.
		if t.Diff == nil || 2*len(h.variants())-1 <= answer.MostMaps {
			f.Panels = append(f.Panels, h.grid.HeatMap(h.names.Titled("", t.Settings), t.Cells, t.Best))
		}
		if t.Diff != nil {
			f.Panels = append(f.Panels, h.grid.DifferenceMap(h.differenceTitle(t), t.Diff))
		}
	}
	if base.Best != nil {
		f.Note += " The best weapons are outlined."
	}
	return f
}

func (h hitTables) data() doc.Object {
	data := answer.BasisData(h.Basis)
	if h.Swings > 0 {
		data = data.With("seed", h.Seed).With("swings", h.Swings)
	}
	return data.With("results", doc.Each(h.variants(), func(t analysis.Table) doc.Object {
		result := append(answer.ResultData(t.Settings), h.grid.Data()...).With("cells", grid.CellsData(t.Cells))
		if t.Simulated != nil {
			result = result.With("simulated", doc.Each(t.Simulated,
				func(row []analysis.Estimate) doc.Array { return doc.Each(row, answer.EstimateData) }))
		}
		if t.Best != nil {
			result = result.With("best", doc.Each(t.Best, doc.All)).With("never_best", doc.All(t.NeverBest))
		}
		if t.Diff != nil {
			result = result.With("diff", grid.CellsData(t.Diff)).With("largest", doc.Each(t.Largest, h.grid.CellData))
		}
		return result
	}))
}

func (h hitTables) sheet() doc.Sheet {
	head := []string{h.RowKey, h.ColKey, cmp.Or(string(h.Show), string(analysis.ShowHit)), "diff", "best"}
	if h.Swings > 0 {
		head = append(head, "simulated", "lo", "hi")
	}
	s := answer.VariantSheet(h.Axes, head...)
	for _, t := range h.variants() {
		for _, c := range h.grid.All(t.Cells) {
			row := doc.Array{h.Rows[c.Row], h.Cols[c.Col], c.Value, nil, nil}
			if t.Diff != nil {
				row[3] = t.Diff[c.Row][c.Col]
			}
			if t.Best != nil {
				row[4] = t.Best[c.Row][c.Col]
			}
			if t.Simulated != nil {
				e := t.Simulated[c.Row][c.Col]
				row = append(row, e.Value, e.Lo, e.Hi)
			}
			s.Add(doc.All(answer.Values(t.Settings)), row...)
		}
	}
	return s
}
