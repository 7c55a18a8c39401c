package worth

import (
	"cmp"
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
		at := func(v analysis.Valuation, c analysis.Priced) chart.Estimate {
			return of(v.Changes[slices.IndexFunc(v.Changes, func(own analysis.Priced) bool { return own.Name == c.Name })])
		}
		variant := func(v analysis.Valuation) string { return w.names.Label(v.Settings) }
		p := chart.Intervals{Title: title, Axis: axis, Differences: true}
		// The longer list gives the rows, since only a few series can be told apart.
		if len(w.Results) > max(len(order), mostTold) {
			p.Title, p.Labels = cmp.Or(title, pick.Either(len(order) == 1, w.label(order[0]), "")), pick.Each(w.Results, variant)
			for _, c := range order {
				p.Series = append(p.Series, chart.Series{Name: w.label(c), Values: pick.Each(w.Results, func(v analysis.Valuation) chart.Estimate { return at(v, c) })})
			}
			return p
		}
		p.Labels = pick.Each(order, w.label)
		for _, v := range w.Results {
			p.Series = append(p.Series, chart.Series{Name: variant(v), Values: pick.Each(order, func(c analysis.Priced) chart.Estimate { return at(v, c) })})
		}
		return p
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
