package why

import (
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func (w reasons) figure() chart.Figure {
	series := func(values func(analysis.Reason) []*analysis.Estimate) []chart.Series {
		return pick.Each(w.Results, func(r analysis.Reason) chart.Series {
			return chart.Series{Name: w.names.Label(r.Settings), Values: pick.Each(values(r), answer.PlottedIfAny)}
		})
	}
	panels := []chart.Panel{chart.Intervals{
		Title: "How often a side wins after it…", Axis: chart.Axis{Label: "Fights won", Unit: chart.Percent}, Guides: []float64{0.5},
		Labels: []string{"draws first blood", "fells the first foe", "trails (" + w.Sides[0] + ")", "trails (" + w.Sides[1] + ")"},
		Series: series(func(r analysis.Reason) []*analysis.Estimate {
			return []*analysis.Estimate{r.FirstBlood, r.FirstDown, r.Comeback[0], r.Comeback[1]}
		}),
	}}
	if stats := w.Results[0].Rolled; len(stats) > 0 {
		stats = stats[:min(len(stats), mostRows)]
		panels = append(panels, chart.Intervals{
			Title: "From a low roll to a high one", Axis: chart.Axis{Label: "Change in how often " + w.side(0).Does("win"), Unit: chart.Points},
			Differences: true, Labels: pick.Each(stats, func(s analysis.RolledStat) string { return w.names.Key(s.Key) }),
			Series: series(func(r analysis.Reason) []*analysis.Estimate {
				return pick.Each(stats, func(s analysis.RolledStat) *analysis.Estimate {
					if at := slices.IndexFunc(r.Rolled, func(own analysis.RolledStat) bool { return own.Key == s.Key }); at >= 0 {
						return &r.Rolled[at].Gap.Estimate
					}
					return nil
				})
			}),
		})
	}
	return chart.Figure{Title: title, Subtitle: w.names.Titled(w.Title, w.Set), Panels: panels,
		Note: fmt.Sprintf("Associations, not causes. %s, seed %d. Whiskers and brackets are 95%% intervals.", words.Count(w.Fights, "fight"), w.Seed)}
}
