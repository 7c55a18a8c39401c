package unsure

import (
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func (g guesses) quantity() string {
	return pick.Either(g.compares(), "Change in the win rate of ", "Win rate of ") + words.Name(g.Side).The()
}

func (g guesses) table() doc.Table {
	t := g.names.Table(g.quantity()+", as each guess moves", g.Axes, 2, "guess", "tried")
	var lowest, highest []*analysis.Estimate
	var verdicts []doc.Cell
	for _, r := range g.told() {
		for _, m := range g.moving(r) {
			low, high := extremes(m)
			t.Rows = append(t.Rows, g.names.Row(r.Settings, strings.TrimPrefix(g.name(m), "the "), g.value(m, m.At[0])+" to "+g.value(m, m.At[len(m.At)-1])))
			lowest, highest = append(lowest, &m.Values[low].Estimate), append(highest, &m.Values[high].Estimate)
			verdicts = append(verdicts, doc.Cell{Text: pick.Either(m.Flips, "turns", pick.Either(m.Holds, "holds", "unclear"))})
		}
	}
	answer.AddColumn(&t, "lowest", answer.EstimateCells(g.unit(), lowest))
	answer.AddColumn(&t, "highest", answer.EstimateCells(g.unit(), highest))
	if g.compares() {
		answer.AddColumn(&t, "answer", verdicts)
	}
	return answer.WithoutRepeats(t, len(g.Axes))
}

func (g guesses) figure() chart.Figure {
	f := chart.Figure{Title: title, Subtitle: g.Title, Note: "The thick stroke is the answer as written. " + g.method()}
	for _, r := range g.told() {
		f.Panels = append(f.Panels, chart.Tornado{
			Title: g.names.Titled("", r.Settings), Axis: chart.Axis{Label: g.quantity(), Unit: answer.PlotUnit(g.unit())},
			Base: r.Written.Value, Differences: g.compares(),
			Guesses: pick.Each(g.moving(r), func(m analysis.MovedGuess) chart.Guess {
				return chart.Guess{Name: strings.TrimPrefix(g.name(m), "the "), At: pick.Each(m.At, func(at string) string { return g.mark(m, at) }),
					Values: pick.Each(m.Values, func(d analysis.Difference) chart.Estimate { return answer.Plotted(d.Estimate) })}
			}),
		})
	}
	return f
}
