package rank

import (
	"slices"
	"strconv"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// widestGrid is the most columns of a grid that is printed. The plot and the data have any.
const widestGrid = 12

func (r rankings) tables() (blocks []doc.Block) {
	for _, v := range r.Results {
		blocks = append(blocks, r.ladder(v))
	}
	switch columns := len(r.Results[0].Scores[0]); {
	case columns > widestGrid:
		blocks = append(blocks, doc.Note("The grid is too wide to print; the plot, CSV and JSON have it."))
	case columns > 1:
		for _, v := range r.Results {
			blocks = append(blocks, answer.Folded(r.grid(v)))
		}
	}
	return blocks
}

func (r rankings) ladder(v analysis.Ranking) doc.Table {
	t := doc.Table{Title: r.names.Titled("The ladder", slices.Concat(r.Set, v.Settings)), Head: []string{"place", "choice"}, Labels: 2}
	for _, i := range v.Ladder {
		tied := slices.ContainsFunc(v.Ladder, func(j int) bool { return j != i && v.Places[j] == v.Places[i] })
		t.Rows = append(t.Rows, doc.Texts(strconv.Itoa(v.Places[i])+pick.Either(tied, " (tie)", ""), r.choices[i]))
	}
	answer.AddColumn(&t, "score", answer.EstimateCells(words.Percent, pick.Each(v.Ladder, func(i int) *analysis.Estimate { return &v.Overall[i] })))
	if v.Change != nil {
		answer.AddColumn(&t, "change",
			answer.DifferenceCells(words.Percent, pick.Each(v.Ladder, func(i int) *analysis.Difference { return &v.Change[i] })))
	}
	if v.Mix != nil {
		answer.AddColumn(&t, "mix", pick.Each(v.Ladder, func(i int) doc.Cell { return doc.Cell{Text: pick.Either(v.Mix[i] > 0, share(v.Mix[i]), "")} }))
	}
	if len(worthTaking(v)) < len(v.Ladder) {
		answer.AddColumn(&t, "outdone by", pick.Each(v.Ladder, func(i int) doc.Cell { return doc.Cell{Text: r.outdoneBy(v, i)} }))
	}
	return t
}

func (r rankings) outdoneBy(v analysis.Ranking, i int) string {
	if v.Outclassed[i] < 0 {
		return ""
	}
	return r.choices[v.Outclassed[i]]
}

// opponents names the grid's columns, and gives their order: that of the ladder if they are the choices.
func (r rankings) opponents(v analysis.Ranking) (names []string, order []int) {
	if r.mirror() {
		return r.choices, v.Ladder
	}
	for i, c := range r.Against {
		names, order = append(names, r.names.Brief(c.Settings)), append(order, i)
	}
	return names, order
}

func (r rankings) gridTitle(v analysis.Ranking) string {
	return r.names.Titled("Each row's score against each column", v.Settings)
}

func (r rankings) grid(v analysis.Ranking) doc.Table {
	t := doc.Table{Title: r.gridTitle(v), Head: []string{"choice"}, Labels: 1}
	t.Rows = pick.Each(v.Ladder, func(i int) []doc.Cell { return doc.Texts(r.choices[i]) })
	names, order := r.opponents(v)
	for _, j := range order {
		answer.AddColumn(&t, names[j], answer.EstimateCells(words.Percent, pick.Each(v.Ladder, func(i int) *analysis.Estimate {
			return pick.Either(r.mirror() && i == j, nil, &v.Scores[i][j])
		})))
	}
	return t
}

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
