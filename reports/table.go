package reports

import (
	"cmp"
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// mostMaps is how many heat maps one plot holds.
const mostMaps = 6

// Table tells how a swing fares over two axes, which weapons are best, and how the variants differ.
func Table(t *analysis.Tables, o Origin) *Document {
	h := newHitTables(t)
	d := newDocument(t.Basis, words.Capital(h.quantity()), o)
	d.data, d.sheet = h.data, h.sheet
	d.add(h.findings()...)
	shown := h.telling()
	d.addPlot(shown.figure())
	d.add(shown.repeated(shown.layout())...)
	d.add(shown.method())
	return d
}

type hitTables struct {
	*analysis.Tables
	grid grid
}

func newHitTables(t *analysis.Tables) hitTables { return hitTables{t, grid{t.Layout}} }

func (h hitTables) quantity() string { return h.grid.quantity() }

func (h hitTables) variants() []analysis.Table { return h.Tables.Tables }

// alike reports whether a later variant's cells are all those of the first.
func (h hitTables) alike(t analysis.Table) bool {
	return len(h.grid.differing(t.Cells, h.variants()[0].Cells)) == 0
}

// telling leaves out the variants that only repeat the first. Tables of one row are stacked, and so keep them
// unless all do.
func (h hitTables) telling() hitTables {
	kept := slices.Concat(h.variants()[:1], filter(h.variants()[1:], func(t analysis.Table) bool { return !h.alike(t) }))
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
	if h.Swings > 0 || 2*len(h.variants())-1 > mostMaps || !h.grid.mapped() {
		return tables
	}
	return []doc.Block{plottedToo(tables)}
}

// shared is the settings of every variant, but for those that the heading names anyway.
func (h hitTables) shared() []scenarios.Setting { return besidesMatchup(h.Set) }

func (h hitTables) method() doc.Note {
	note := "Exact, apart from rounding."
	if h.Swings > 0 {
		note = fmt.Sprintf("Simulated rows have %s a cell, seed %d; brackets and ± give 95%% intervals. %s The rest is exact.",
			words.Count(h.Swings, "swing"), h.Seed, h.agreement())
	}
	if h.variants()[0].Best != nil {
		note += " The best weapon in each " + either(h.RowKey == weaponKey, "column", "row") + " is marked."
	}
	return doc.Note(note)
}

// agreement tells how the simulator's intervals bear out the exact cells.
func (h hitTables) agreement() string {
	held, all := 0, 0
	for _, t := range h.variants() {
		for _, c := range h.grid.all(t.Cells) {
			e := t.Simulated[c.Row][c.Col]
			all, held = all+1, held+either(negligible(c.Value-min(max(c.Value, e.Lo), e.Hi)), 1, 0)
		}
	}
	return fmt.Sprintf("They hold the exact value in %d of %s, where about 19 in 20 are expected to.", held, words.Count(all, "cell"))
}

func (h hitTables) figure() chart.Figure {
	f := chart.Figure{Title: words.Capital(h.quantity()), Subtitle: captioned(h.grid.matchup(), h.shared()), Note: "Exact."}
	if !h.grid.mapped() {
		f.Panels = []chart.Panel{h.grid.strip(each(h.variants(), func(t analysis.Table) chart.Series {
			return h.grid.series(label(t.Settings), t.Cells)
		}))}
		return f
	}
	base := h.variants()[0]
	for _, t := range h.variants() {
		// With many variants, what matters is how each differs from the first.
		if t.Diff == nil || 2*len(h.variants())-1 <= mostMaps {
			f.Panels = append(f.Panels, h.grid.heatMap(captioned("", t.Settings), t.Cells, t.Best))
		}
		if t.Diff != nil {
			f.Panels = append(f.Panels, h.grid.differenceMap(h.differenceTitle(t), t.Diff))
		}
	}
	if base.Best != nil {
		f.Note += " The best weapons are outlined."
	}
	if len(f.Panels) > mostMaps {
		f.Panels = f.Panels[:mostMaps]
		f.Note += fmt.Sprintf(" Only the first %d of %d variants are drawn.", mostMaps, len(h.variants()))
	}
	return f
}

func (h hitTables) data() doc.Object {
	data := basisData(h.Basis)
	if h.Swings > 0 {
		data = data.With("seed", h.Seed).With("swings", h.Swings)
	}
	return data.With("results", doc.Each(h.variants(), func(t analysis.Table) doc.Object {
		result := append(resultData(t.Settings), h.grid.data()...).With("cells", cellsData(t.Cells))
		if t.Simulated != nil {
			result = result.With("simulated", doc.Each(t.Simulated,
				func(row []analysis.Estimate) doc.Array { return doc.Each(row, estimateData) }))
		}
		if t.Best != nil {
			result = result.With("best", doc.Each(t.Best, doc.All)).With("never_best", doc.All(t.NeverBest))
		}
		if t.Diff != nil {
			result = result.With("diff", cellsData(t.Diff)).With("largest", doc.Each(t.Largest, h.grid.cellData))
		}
		return result
	}))
}

func (h hitTables) sheet() doc.Sheet {
	head := []string{h.RowKey, h.ColKey, cmp.Or(string(h.Show), string(analysis.ShowHit)), "diff", "best"}
	if h.Swings > 0 {
		head = append(head, "simulated", "lo", "hi")
	}
	s := variantSheet(h.Axes, head...)
	for _, t := range h.variants() {
		for _, c := range h.grid.all(t.Cells) {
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
			s.Add(doc.All(values(t.Settings)), row...)
		}
	}
	return s
}
