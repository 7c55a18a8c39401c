package odds

import (
	"cmp"
	"math"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// figure has a panel or two for each kind of answer that there is.
func (q odds) figure() chart.Figure {
	f := chart.Figure{Title: words.Some(q.titles, answer.MostNamed), Note: "Exact."}
	if q.anySampled() {
		f.Note = q.sampledNote()
	}
	if len(q.Contests) > 0 {
		f.Panels = append(f.Panels, q.contestPanel())
	}
	if len(q.titles) > 1 {
		f.Title = "The odds compared"
	}
	if truths := q.ofKind(analysis.TruthAnswer); len(truths) > 0 {
		f.Panels = append(f.Panels, q.means(truths, chart.Axis{Label: "Chance", Unit: chart.Percent}))
	}
	switch numbers := q.ofKind(analysis.NumberAnswer); {
	case len(numbers) > answer.MostCurves:
		f.Panels = append(f.Panels, q.means(numbers, chart.Axis{Label: "Mean"}))
	case len(numbers) > 0:
		series := pick.Each(numbers, func(a analysis.Answer) chart.Outcomes {
			return chart.Outcomes{
				Name:   q.name(a),
				Values: pick.Each(a.Values, func(c analysis.Chance) float64 { return c.Value }),
				P:      pick.Each(a.Values, func(c analysis.Chance) float64 { return c.P }),
			}
		})
		f.Panels = append(f.Panels,
			chart.Distribution{Title: "Exactly this result", X: "Result", Series: series},
			chart.Distribution{Title: "This result or more", X: "Result", Series: series, AtLeast: true})
	}
	if texts := q.ofKind(analysis.TextAnswer); len(texts) > 0 {
		f.Panels = append(f.Panels, q.outcomes(texts))
	}
	return f
}

// swept is the last varied key as numbers, if it makes a sweep of few enough lines.
func (q odds) swept(lines int) []float64 {
	if len(q.Axes) == 0 {
		return nil
	}
	at := answer.Sweep(q.Axes[len(q.Axes)-1])
	return pick.Either(lines <= 2*answer.MostCurves*len(at), at, nil)
}

// means has a line for each formula along a sweep, or else a bar for each answer.
func (q odds) means(answers []analysis.Answer, axis chart.Axis) chart.Panel {
	at, last := q.swept(len(answers)), len(q.Axes)-1
	if at == nil {
		bars := pick.Each(answers, func(a analysis.Answer) chart.Estimate { return answer.Plotted(a.MeanInterval()) })
		return chart.Intervals{Axis: axis, Labels: pick.Each(answers, q.name), Series: []chart.Series{{Values: bars}}}
	}
	lines := chart.Lines{X: chart.Axis{Label: q.names.Key(q.Axes[last].Key)}, Y: axis, At: at}
	for _, a := range q.Answers {
		value := pick.Either(a.Kind == answers[0].Kind, answer.Plotted(a.MeanInterval()), answer.Exactly(math.NaN()))
		a.Settings = answer.Without(a.Settings, last)
		lines.Series = answer.Extend(lines.Series, q.name(a), value)
	}
	lines.Series = pick.Filter(lines.Series, func(s chart.Series) bool {
		return len(pick.Filter(s.Values, func(e chart.Estimate) bool { return answer.Finite(e.Value) })) > 0
	})
	return lines
}

// outcomes has the chances of named outcomes: a line for each along a sweep of one formula, or else bars.
func (q odds) outcomes(texts []analysis.Answer) chart.Panel {
	labels, axis := textLabels(texts), chart.Axis{Label: "Chance", Unit: chart.Percent}
	chance := func(a analysis.Answer, label string) chart.Estimate {
		p, _ := textChance(a, label)
		return answer.Plotted(a.Rate(p))
	}
	if at := q.swept(len(texts) * len(labels)); at != nil && len(at) == len(texts) {
		return chart.Lines{X: chart.Axis{Label: q.names.Key(q.Axes[len(q.Axes)-1].Key)}, Y: axis, At: at,
			Series: pick.Each(labels, func(label string) chart.Series {
				return chart.Series{Name: cmp.Or(label, `""`), Values: pick.Each(texts, func(a analysis.Answer) chart.Estimate { return chance(a, label) })}
			})}
	}
	return chart.Intervals{Axis: axis, Labels: labels, Series: pick.Each(texts, func(a analysis.Answer) chart.Series {
		return chart.Series{Name: q.name(a), Values: pick.Each(labels, func(label string) chart.Estimate { return chance(a, label) })}
	})}
}
