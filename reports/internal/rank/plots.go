package rank

import (
	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/pick"
)

func (r rankings) figure() chart.Figure {
	score := chart.Axis{Label: "Score", Unit: chart.Percent}
	panels := []chart.Panel{chart.Ladder{
		Title: "Overall", Axis: score, Labels: r.choices, Even: 0.5, Places: r.Results[0].Places,
		Series: pick.Each(r.Results, func(v analysis.Ranking) chart.Series {
			return chart.Series{Name: r.names.Label(v.Settings), Values: pick.Each(v.Overall, answer.Plotted)}
		}),
	}}
	for _, v := range r.Results {
		if names, order := r.opponents(r.Results[0]); len(order) > 1 {
			panels = append(panels, chart.HeatMap{
				Title: r.gridTitle(v), Scale: score, Diverging: true, Even: 0.5,
				Rows: pick.Each(r.Results[0].Ladder, func(i int) string { return r.choices[i] }),
				Cols: pick.Each(order, func(j int) string { return names[j] }),
				Cells: pick.Each(r.Results[0].Ladder, func(i int) []float64 {
					return pick.Each(order, func(j int) float64 { return v.Scores[i][j].Value })
				}),
			})
		}
	}
	return chart.Figure{Title: "Which choice is best", Subtitle: r.names.Titled(r.Title, r.Set), Panels: panels,
		Note: "A score is wins plus half of the draws and stalemates. Whiskers are 95% intervals."}
}
