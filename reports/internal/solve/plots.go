package solve

import (
	"cmp"
	"math"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// mostCurves is how many variants each get a curve of their own.
const mostCurves = 3

// curve is every value that some answers tried, ascending, each from the largest of the runs that tried it.
func curve(answers ...found) (trials []analysis.Trial) {
	for _, f := range answers {
		trials = slices.Concat(f.Neighbours, trials, f.Scan)
	}
	slices.SortStableFunc(trials, func(a, b analysis.Trial) int { return cmp.Compare(a.Value, b.Value) })
	return slices.CompactFunc(trials, func(a, b analysis.Trial) bool { return a.Value == b.Value })
}

func (s solutions) figure() chart.Figure {
	g := s.goal(0)
	figure := chart.Figure{Subtitle: s.names.Titled(s.Title, s.Set)}
	alike := !slices.ContainsFunc(s.Goals, func(other analysis.Goal) bool { return other.Side != g.Side || other.Measure != g.Measure })
	if len(s.Results) > mostCurves || !alike {
		figure.Title = pick.Either(len(s.Goals) > 1, words.Capital(s.names.Key(s.Path))+" for each goal", "Where "+g.closest())
		figure.Panels = []chart.Panel{s.closestValues()}
		if slices.ContainsFunc(s.found(), func(f found) bool { return !f.Reached }) {
			figure.Note = "A goal that is out of reach is left blank."
		}
		return figure
	}
	y := chart.Axis{Label: "Fights won", Unit: answer.PlotUnit(g.unit())}
	figure.Title = "How often " + g.own.Does("win")
	figure.Note = pick.Either(len(s.Goals) > 1, "The dashed lines are the goals.", "The dashed line is the goal.") + " Bands are 95% intervals."
	if g.Fair {
		y.Label = "Share of the fights that either side wins"
	} else if g.Measure != "" {
		figure.Title, y.Label, y.Better = words.Capital(g.Measure), pick.Either(g.Rate, "Share of fights", "Mean"), chart.Neither
	}
	// Variants try different values, and a panel's lines share theirs.
	for answers := range slices.Chunk(s.found(), len(s.Goals)) {
		trials := curve(answers...)
		figure.Panels = append(figure.Panels, chart.Lines{
			Title: s.names.Titled("", answers[0].solution.Settings), X: chart.Axis{Label: s.names.Key(s.Path)}, Y: y,
			Guides: pick.Each(s.Goals, func(g analysis.Goal) float64 { return g.Value }),
			At:     pick.Each(trials, func(t analysis.Trial) float64 { return t.Value }),
			Series: []chart.Series{{Values: pick.Each(trials, func(t analysis.Trial) chart.Estimate { return answer.Plotted(t.Aimed) })}},
		})
	}
	return figure
}

// closestValues has the value found in each variant: a bar for one goal, and a grid for several.
func (s solutions) closestValues() chart.Panel {
	axis := chart.Axis{Label: s.names.Key(s.Path), Better: chart.Neither}
	rows := pick.Each(s.Results, func(r analysis.Solution) string { return s.names.Brief(r.Settings) })
	values := pick.Each(s.found(), func(f found) float64 { return pick.Either(f.Reached, f.Best.Value, math.NaN()) })
	if len(s.Goals) == 1 {
		return chart.Intervals{Axis: axis, Labels: rows, Series: []chart.Series{{Values: pick.Each(values, answer.Exactly)}}}
	}
	grid := chart.HeatMap{Scale: axis, Rows: rows, Cells: slices.Collect(slices.Chunk(values, len(s.Goals)))}
	for i := range s.Goals {
		grid.Cols = append(grid.Cols, s.goal(i).label())
	}
	return grid
}
