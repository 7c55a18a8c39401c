package worth

import (
	"fmt"
	"math"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func (w worths) figure() chart.Figure {
	order := w.shown(w.Results[0])
	panel := func(title string, axis chart.Axis, of func(analysis.Priced) chart.Estimate) chart.Panel {
		return chart.Intervals{Title: title, Axis: axis, Differences: true, Labels: pick.Each(order, w.label),
			Series: pick.Each(w.Results, func(v analysis.Valuation) chart.Series {
				return chart.Series{Name: w.names.Label(v.Settings), Values: pick.Each(order, func(c analysis.Priced) chart.Estimate {
					return of(v.Changes[slices.IndexFunc(v.Changes, func(own analysis.Priced) bool { return own.Name == c.Name })])
				})}
			})}
	}
	figure := chart.Figure{Title: "What each change is worth to " + w.side.The(), Subtitle: w.names.Titled(w.Title, w.Set),
		Note: fmt.Sprintf("%s, seed %d. Whiskers and brackets are 95%% intervals.", words.Count(w.Fights, "fight"), w.Seed)}
	figure.Panels = append(figure.Panels, panel("", chart.Axis{Label: "Change in win rate", Unit: chart.Points},
		func(c analysis.Priced) chart.Estimate { return answer.Plotted(c.Win.Estimate) }))
	bounded := func(c analysis.Priced) bool { return c.In != nil && answer.Finite(c.In.Hi-c.In.Lo) }
	if slices.ContainsFunc(order, bounded) {
		figure.Panels = append(figure.Panels, panel("In "+w.names.The(w.In), chart.Axis{Label: "Amount that gains as much", Better: chart.Neither},
			func(c analysis.Priced) chart.Estimate {
				if !bounded(c) {
					return answer.Exactly(math.NaN())
				}
				return answer.Plotted(*c.In)
			}))
	}
	return figure
}
