package reports

import (
	"cmp"
	"math"

	"tohit/analysis"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/words"
)

// figure has a panel or two for each kind of answer that there is.
func (q odds) figure() chart.Figure {
	f := chart.Figure{Title: words.Some(q.Formulas, mostNamed), Note: "Exact."}
	if len(q.Formulas) > 1 {
		f.Title = "The odds compared"
	}
	if truths := q.ofKind(analysis.TruthAnswer); len(truths) > 0 {
		f.Panels = append(f.Panels, q.means(truths, chart.Axis{Label: "Chance", Unit: chart.Percent}))
	}
	switch numbers := q.ofKind(analysis.NumberAnswer); {
	case len(numbers) > mostCurves:
		f.Panels = append(f.Panels, q.means(numbers, chart.Axis{Label: "Mean"}))
	case len(numbers) > 0:
		series := each(numbers, func(a analysis.Answer) chart.Outcomes {
			return chart.Outcomes{
				Name:   q.name(a),
				Values: each(a.Values, func(c analysis.Chance) float64 { return c.Value }),
				P:      each(a.Values, func(c analysis.Chance) float64 { return c.P }),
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
	at := sweep(q.Axes[len(q.Axes)-1])
	return either(lines <= 2*mostCurves*len(at), at, nil)
}

// means has a line for each formula along a sweep, or else a bar for each answer.
func (q odds) means(answers []analysis.Answer, axis chart.Axis) chart.Panel {
	at, last := q.swept(len(answers)), len(q.Axes)-1
	if at == nil {
		bars := each(answers, func(a analysis.Answer) chart.Estimate { return exactly(a.Mean) })
		return chart.Intervals{Axis: axis, Labels: each(answers, q.name), Series: []chart.Series{{Values: bars}}}
	}
	lines := chart.Lines{X: chart.Axis{Label: q.Axes[last].Key}, Y: axis, At: at}
	for _, a := range q.Answers {
		value := either(a.Kind == answers[0].Kind, a.Mean, math.NaN())
		a.Settings = without(a.Settings, last)
		lines.Series = extend(lines.Series, q.name(a), exactly(value))
	}
	lines.Series = filter(lines.Series, func(s chart.Series) bool {
		return len(filter(s.Values, func(e chart.Estimate) bool { return finite(e.Value) })) > 0
	})
	return lines
}

// outcomes has the chances of named outcomes: a line for each along a sweep of one formula, or else bars.
func (q odds) outcomes(texts []analysis.Answer) chart.Panel {
	labels, axis := textLabels(texts), chart.Axis{Label: "Chance", Unit: chart.Percent}
	chance := func(a analysis.Answer, label string) chart.Estimate {
		p, _ := textChance(a, label)
		return exactly(p)
	}
	if at := q.swept(len(texts) * len(labels)); at != nil && len(at) == len(texts) {
		return chart.Lines{X: chart.Axis{Label: q.Axes[len(q.Axes)-1].Key}, Y: axis, At: at,
			Series: each(labels, func(label string) chart.Series {
				return chart.Series{Name: cmp.Or(label, `""`), Values: each(texts, func(a analysis.Answer) chart.Estimate { return chance(a, label) })}
			})}
	}
	return chart.Intervals{Axis: axis, Labels: labels, Series: each(texts, func(a analysis.Answer) chart.Series {
		return chart.Series{Name: q.name(a), Values: each(labels, func(label string) chart.Estimate { return chance(a, label) })}
	})}
}
