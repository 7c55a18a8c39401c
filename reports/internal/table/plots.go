package table

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// mostMapped is how many variants each get a heat map of their own, besides that of their difference.
const mostMapped = 3

func (h hitTables) figure() chart.Figure {
	f := chart.Figure{
		Title: words.Capital(h.quantity()), Subtitle: h.names.Titled(h.grid.Matchup(), h.shared()),
		Note: pick.Either(h.sampled(), "Some cells are sampled; the table has their intervals.", "Exact."),
	}
	if !h.grid.Mapped() {
		f.Panels = []chart.Panel{h.grid.Strip(pick.Each(h.variants(), func(t analysis.Table) chart.Series {
			return h.grid.Series(h.names.Label(t.Settings), t)
		}))}
	}
	for _, t := range pick.Either(h.grid.Mapped(), h.variants(), nil) {
		// With many variants, what matters is how each differs from the first.
		if t.Diff == nil || len(h.variants()) <= mostMapped {
			f.Panels = append(f.Panels, h.grid.HeatMap(h.names.Titled("", t.Settings), t.Cells, t.Marked))
		}
		if t.Diff != nil {
			f.Panels = append(f.Panels, h.grid.DifferenceMap(h.differenceTitle(t), t.Diff))
		}
	}
	if h.grid.Mapped() && slices.Contains(slices.Concat(h.variants()[0].Marked...), true) {
		f.Note += " The best weapons are outlined."
	}
	f.Note = words.Sentences(f.Note, h.whyEmpty())
	return f
}
