package run

import (
	"cmp"
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

func (r run) figure(detail bool) chart.Figure {
	panels := append(r.winPanels(), r.measurePanels()...)
	if m, chosen := r.chosenLead(); chosen {
		panels = slices.Insert(panels, 0, r.metricPanel(m))
	}
	if detail || len(r.Outcomes) == 1 {
		panels = append(panels, r.lengthPanel(lengthTitle))
	}
	return r.framed(cmp.Or(r.Title, "Who wins"), panels...)
}

// winPanels picks a heat map for two long keys, lines for a sweep, and otherwise bars.
func (r run) winPanels() []chart.Panel {
	var panels []chart.Panel
	switch along := r.sweptAxis(); {
	case len(r.Axes) == 2 && along < 0 && len(r.Outcomes) > 2*answer.MostCurves && min(len(r.Axes[0].Values), len(r.Axes[1].Values)) > 2,
		len(r.Axes) == 2 && answer.Sweep(r.Axes[0]) != nil && answer.Sweep(r.Axes[1]) != nil:
		panels = append(panels, r.winMap())
	case along >= 0:
		lines := r.lines(along, r.winMetric(r.side), "How often "+r.name(r.side).Does("win"), "Fights won")
		lines.Guides = []float64{0.5}
		panels = append(panels, lines)
	case len(r.Outcomes) == 1:
		panels = append(panels, r.rates("How fights end", r.endingMetrics(0)))
	default:
		panels = append(panels, r.wins(), r.differences())
	}
	return panels
}

// framed makes a figure of panels, with a note on the uncertainty in those kinds of panel.
func (r run) framed(title string, panels ...chart.Panel) chart.Figure {
	if r.Exact {
		return chart.Figure{Title: title, Subtitle: r.names.Titled("", r.Set), Note: exactNote, Panels: panels}
	}
	notes := []string{fmt.Sprintf("%s%s, seed %d.", pick.Either(r.Partial, "Partial result: ", ""), r.played(), r.Seed)}
	for _, p := range panels {
		switch p.(type) {
		case chart.Intervals:
			notes = append(notes, "Whiskers and brackets are 95% intervals.")
		case chart.Lines:
			notes = append(notes, "Bands are 95% intervals.")
		case chart.HeatMap:
			_, widest := pick.Extremes(r.Outcomes, func(o analysis.Outcome) float64 { return r.win(o).HalfWidth() })
			notes = append(notes, fmt.Sprintf("Every cell's 95%% interval is within ±%s points.",
				words.Points.AtMost(r.win(widest).HalfWidth())))
		}
	}
	return chart.Figure{Title: title, Subtitle: r.names.Titled("", r.Set), Note: words.Sentences(pick.Distinct(notes)...), Panels: panels}
}

// sweptAxis is the longest numeric key that leaves few enough lines to draw, or -1.
func (r run) sweptAxis() int {
	along := -1
	for i, axis := range r.Axes {
		if n := len(answer.Sweep(axis)); n > 0 && len(r.Outcomes) <= answer.MostCurves*n && (along < 0 || n > len(r.Axes[along].Values)) {
			along = i
		}
	}
	return along
}

func (r run) lines(along int, m metric, title, y string) chart.Lines {
	lines := chart.Lines{
		Title: title, At: answer.Sweep(r.Axes[along]),
		X: chart.Axis{Label: r.names.Key(r.Axes[along].Key)}, Y: chart.Axis{Label: y, Unit: answer.PlotUnit(m.unit)},
	}
	for _, o := range r.Outcomes {
		lines.Series = answer.Extend(lines.Series, cmp.Or(r.names.Label(answer.Without(o.Settings, along)), m.name), answer.Plotted(*m.value(o)))
	}
	return lines
}

func (r run) winMap() chart.HeatMap {
	rows, cols := r.Axes[0], r.Axes[1]
	wins := pick.Each(r.Outcomes, func(o analysis.Outcome) float64 { return r.win(o).Value })
	return chart.HeatMap{
		Title: "How often " + r.name(r.side).Does("win"), Scale: chart.Axis{Label: "Fights won", Unit: chart.Percent}, Diverging: true, Even: 0.5,
		RowTitle: r.names.Key(rows.Key), Rows: r.names.Values(rows.Values), ColTitle: r.names.Key(cols.Key), Cols: r.names.Values(cols.Values),
		Cells: slices.Collect(slices.Chunk(wins, len(cols.Values))),
	}
}

// rates has a bar for each rate in each variant.
func (r run) rates(title string, rates []metric) chart.Intervals {
	return chart.Intervals{
		Title: title, Axis: chart.Axis{Label: "Share of fights", Unit: chart.Percent}, Labels: pick.Each(rates, func(m metric) string { return m.name }),
		Series: pick.Each(r.Outcomes, func(o analysis.Outcome) chart.Series {
			return chart.Series{Name: r.names.Label(o.Settings), Values: pick.Each(rates, func(m metric) chart.Estimate {
				return answer.PlottedIfAny(m.value(o))
			})}
		}),
	}
}

func (r run) wins() chart.Intervals {
	return r.byVariant("How often "+r.name(r.side).Does("win"), chart.Axis{Label: "Fights won", Unit: chart.Percent}, r.Outcomes, r.win)
}

func (r run) differences() chart.Intervals {
	panel := r.byVariant("Change from "+r.names.Phrase(r.Outcomes[0].Settings), chart.Axis{Label: "Change in win rate", Unit: chart.Points},
		r.Outcomes[1:], func(o analysis.Outcome) analysis.Estimate { return o.Diff.Win[r.side].Estimate })
	panel.Differences = true
	return panel
}

func (r run) byVariant(title string, axis chart.Axis, outcomes []analysis.Outcome, value func(analysis.Outcome) analysis.Estimate) chart.Intervals {
	return chart.Intervals{
		Title: title, Axis: axis,
		Labels: pick.Each(outcomes, func(o analysis.Outcome) string { return r.names.Label(o.Settings) }),
		Series: []chart.Series{{Values: pick.Each(outcomes, func(o analysis.Outcome) chart.Estimate { return answer.Plotted(value(o)) })}},
	}
}

const lengthTitle = "How long fights last"

// lengthPanel has the distribution of each variant's rounds, or with many variants only the mean.
func (r run) lengthPanel(title string) chart.Panel {
	if along := r.sweptAxis(); along >= 0 {
		return r.lines(along, roundsMetric(), title, "Mean rounds")
	}
	if len(r.Outcomes) > answer.MostCurves {
		return r.byVariant(title, chart.Axis{Label: "Mean rounds"}, r.Outcomes,
			func(o analysis.Outcome) analysis.Estimate { return o.Rounds })
	}
	return chart.Distribution{Title: title, X: "Rounds", Y: "Share of fights",
		Series: pick.Each(r.Outcomes, func(o analysis.Outcome) chart.Outcomes {
			lengths := chart.Outcomes{Name: r.names.Label(o.Settings)}
			for rounds, share := range o.Lengths {
				if share.Value > 0 {
					lengths.Values, lengths.P = append(lengths.Values, float64(rounds)), append(lengths.P, share.Value)
				}
			}
			return lengths
		})}
}
