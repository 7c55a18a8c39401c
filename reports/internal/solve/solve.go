// Package solve tells the value that brings a fight closest to a goal.
package solve

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// wide is how far from the goal a closest win rate can be before the step between values is worth a remark.
const wide = 0.05

// Answer tells the value that brings a side's win rate closest to a goal, or that none gets there.
func Answer(s *analysis.Solutions) *answer.Answer {
	v := solutions{s, answer.NamesOf(s.Basis), words.Name(s.Side)}
	d := answer.New(s.Basis, "Solving for "+v.names.Key(s.Path))
	d.Data, d.Sheet = v.data, v.sheet
	if s.Partial {
		d.Add(doc.Alert("Partial result: the search stopped with " + words.Count(len(s.Results), "variant") + " finished."))
	}
	switch len(s.Results) {
	case 0:
		return d
	case 1:
		d.Add(doc.Finding(v.finding(s.Results[0])))
	default:
		d.Add(doc.Finding(v.summary()))
		doubtful := pick.Filter(s.Results, func(r analysis.Solution) bool { return !r.Reached || !r.Monotone || r.Rival != nil })
		if len(doubtful) > 0 {
			d.Add(doc.List{Items: pick.Each(doubtful, v.finding)})
		}
	}
	d.AddPlot(v.figure())
	d.Add(v.table(), doc.Note(fmt.Sprintf("The closest value is marked. It and its neighbours were confirmed on %s each that the search had not seen, "+
		"seed %d. Brackets and ± give 95%% intervals.", words.Count(s.Fights, "fight"), s.Seed)))
	return d
}

type solutions struct {
	*analysis.Solutions
	names answer.Names
	side  words.Name
}

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

func (s solutions) setting(t analysis.Trial) string { return s.names.At(s.Path, number(t.Value)) }

// aim is the goal as a sentence has it: "the party comes closest to winning 50% of fights".
func (s solutions) aim() string {
	return fmt.Sprintf("%s closest to winning %s of fights", s.side.Does("come"), words.Percent.Short(s.Goal))
}

// missed says that the goal is out of range.
func (s solutions) missed() string {
	return fmt.Sprintf("no %s from %s to %s gives %s a win rate of %s", s.names.Key(s.Path), s.From, s.To, s.side.The(), words.Percent.Short(s.Goal))
}

func (s solutions) finding(r analysis.Solution) string {
	best := fmt.Sprintf("%s, which gives %s.", s.setting(r.Best), answer.Percent(r.Best.Win).Of(""))
	sentence := s.aim() + " at " + best
	switch {
	case !r.Reached:
		sentence = s.missed() + ". The closest is " + best
	case r.Rival != nil:
		sentence += fmt.Sprintf(" Within the noise %s is as close, at %s.", s.setting(*r.Rival), answer.Percent(r.Rival.Win).Of(""))
	case math.Abs(r.Best.Win.Value-s.Goal) > wide:
		across := func(t analysis.Trial) bool { return t.Win.Value > s.Goal != (r.Best.Win.Value > s.Goal) }
		if i := slices.IndexFunc(r.Neighbours, across); i >= 0 {
			sentence += fmt.Sprintf(" One step jumps past the goal: %s gives %s.", s.setting(r.Neighbours[i]),
				answer.Percent(r.Neighbours[i].Win).Of(""))
		}
	}
	if !r.Monotone {
		sentence += " The win rate both rises and falls over the range, so another value may do as well."
	}
	if len(r.Skipped) > 0 {
		sentence += " There is no fight at " + words.Some(pick.Each(r.Skipped, number), answer.MostNamed) + "."
	}
	return s.names.With(r.Settings, sentence)
}

func (s solutions) summary() string {
	reached := pick.Filter(s.Results, func(r analysis.Solution) bool { return r.Reached })
	if len(reached) == 0 {
		return "In every variant, " + s.missed() + "."
	}
	low, high := pick.Extremes(reached, func(r analysis.Solution) float64 { return r.Best.Value })
	if low.Best.Value == high.Best.Value {
		return fmt.Sprintf("In every variant%s, %s at %s.", pick.Either(len(reached) < len(s.Results), " that gets there", ""),
			s.aim(), s.setting(low.Best))
	}
	sentence := s.names.With(low.Settings, fmt.Sprintf("%s at %s; with %s, at %s.", s.aim(), s.setting(low.Best), s.names.Phrase(high.Settings),
		s.setting(high.Best)))
	return sentence + pick.Either(len(reached) > 2, " The other answers lie in that range.", "")
}

func (s solutions) table() doc.Table {
	t := s.names.Table(s.names.Titled(s.Title, s.Set), s.Axes, 1, s.names.Key(s.Path))
	var wins []*analysis.Estimate
	var closest []bool
	for _, r := range s.Results {
		for _, trial := range r.Neighbours {
			t.Rows = append(t.Rows, s.names.Row(r.Settings, number(trial.Value)))
			wins, closest = append(wins, &trial.Win), append(closest, trial.Value == r.Best.Value)
		}
	}
	cells := answer.EstimateCells(words.Percent, wins)
	for i := range cells {
		cells[i].Strong = closest[i]
	}
	answer.AddColumn(&t, s.Side+" "+s.side.Verb("win"), cells)
	return answer.WithoutRepeats(t, len(s.Axes))
}

// curve is every value tried, ascending, each from the larger of the runs that tried it.
func curve(r analysis.Solution) []analysis.Trial {
	trials := slices.Concat(r.Neighbours, r.Scan)
	slices.SortStableFunc(trials, func(a, b analysis.Trial) int { return cmp.Compare(a.Value, b.Value) })
	return slices.CompactFunc(trials, func(a, b analysis.Trial) bool { return a.Value == b.Value })
}

// mostCurves is how many variants each get a curve of their own.
const mostCurves = 3

// closestValues has a bar for the value found in each variant.
func (s solutions) closestValues() chart.Intervals {
	return chart.Intervals{
		Axis: chart.Axis{Label: s.names.Key(s.Path)},
		Labels: pick.Each(s.Results, func(r analysis.Solution) string {
			return s.names.Label(r.Settings) + pick.Either(r.Reached, "", " (goal not reached)")
		}),
		Series: []chart.Series{{Values: pick.Each(s.Results, func(r analysis.Solution) chart.Estimate { return answer.Exactly(r.Best.Value) })}},
	}
}

func (s solutions) figure() chart.Figure {
	figure := chart.Figure{
		Title: "How often " + s.side.Does("win"), Subtitle: s.names.Titled(s.Title, s.Set),
		Note: "The dashed line is the goal. Bands are 95% intervals.",
	}
	if len(s.Results) > mostCurves {
		figure.Title, figure.Note, figure.Panels = "Where "+s.aim(), "", []chart.Panel{s.closestValues()}
		return figure
	}
	// Variants try different values, and a panel's lines share theirs.
	for _, r := range s.Results {
		trials := curve(r)
		figure.Panels = append(figure.Panels, chart.Lines{
			Title: s.names.Titled("", r.Settings), Guides: []float64{s.Goal},
			X: chart.Axis{Label: s.names.Key(s.Path)}, Y: chart.Axis{Label: "Fights won", Unit: chart.Percent},
			At:     pick.Each(trials, func(t analysis.Trial) float64 { return t.Value }),
			Series: []chart.Series{{Values: pick.Each(trials, func(t analysis.Trial) chart.Estimate { return answer.Plotted(t.Win) })}},
		})
	}
	return figure
}

func (s solutions) data() doc.Object {
	trial := func(t analysis.Trial) doc.Object {
		return doc.Object{}.With("value", t.Value).With("win", answer.EstimateData(t.Win))
	}
	return answer.BasisData(s.Basis).With("seed", s.Seed).With("partial", s.Partial).With("side", s.Side).With("goal", s.Goal).
		With("results", doc.Each(s.Results, func(r analysis.Solution) doc.Object {
			var rival any
			if r.Rival != nil {
				rival = trial(*r.Rival)
			}
			return answer.ResultData(r.Settings).With("values", doc.Object{}.With(s.Path, r.Best.Value)).With("win", answer.EstimateData(r.Best.Win)).
				With("fights", s.Fights).With("reached", r.Reached).With("monotone", r.Monotone).With("rival", rival).
				With("neighbours", doc.Each(r.Neighbours, trial)).With("scan", doc.Each(r.Scan, trial)).With("skipped",
				doc.All(r.Skipped))
		}))
}

func (s solutions) sheet() doc.Sheet {
	sheet := answer.VariantSheet(s.Axes, s.Path, "win", "lo", "hi", "confirmed", "closest")
	for _, r := range s.Results {
		for _, t := range curve(r) {
			confirmed := slices.ContainsFunc(r.Neighbours, func(n analysis.Trial) bool { return n.Value == t.Value })
			sheet.Add(doc.All(answer.Values(r.Settings)), t.Value, t.Win.Value, t.Win.Lo, t.Win.Hi, confirmed, t.Value == r.Best.Value)
		}
	}
	return sheet
}
