package solve

import (
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// value is an answer as a table has it, with the neighbour that the noise does not rule out.
func (f found) value() string {
	value := number(f.Best.Value)
	switch {
	case !f.Reached:
		return value + " (out of reach)"
	case f.Rival != nil:
		return value + " or " + number(f.Rival.Value)
	}
	return value
}

// encounterTable has a row for each variant and a column for each goal.
func (s solutions) encounterTable() doc.Table {
	t := s.names.Table(s.names.Titled(words.Capital(s.names.Key(s.Path))+" for each goal", s.Set), s.Axes, 0)
	t.Rows = pick.Each(s.Results, func(r analysis.Solution) []doc.Cell { return s.names.Row(r.Settings) })
	for i := range s.Goals {
		answer.AddColumn(&t, s.goal(i).label(), pick.Each(s.foundFor(i), func(f found) doc.Cell {
			gives := answer.Sampled(f.goal.unit(), f.Best.Aimed).Value
			if !f.Reached {
				return doc.Cell{Text: "none", Margin: "(" + number(f.Best.Value) + " gives " + gives + ")"}
			}
			return doc.Cell{Text: f.value(), Margin: "(" + gives + ")"}
		}))
	}
	return t
}

// endings is endingsTable, or a sentence if that would be long and say little that the encounter table does not.
func (s solutions) endings() doc.Block {
	const seldom = 0.02
	all := s.found()
	_, drawn := pick.Extremes(all, func(f found) float64 { return f.Best.Draw.Hi })
	_, stuck := pick.Extremes(all, func(f found) float64 { return f.Best.Stalemate.Hi })
	draws, stalemates := drawn.Best.Draw.Hi, stuck.Best.Stalemate.Hi
	if len(all) <= answer.LongTable || len(s.Goals) == 1 || len(s.Results) == 1 || max(draws, stalemates) > seldom ||
		slices.ContainsFunc(s.Goals, func(g analysis.Goal) bool { return g.Measure != "" || g.Side != s.Goals[0].Side }) {
		return answer.FoldedIfLong(s.endingsTable())
	}
	_, widest := pick.Extremes(all, func(f found) float64 { return f.Best.Aimed.HalfWidth() })
	return doc.Note(fmt.Sprintf("In brackets is how often %s, to within %s points. Draws are under %s%% and stalemates under %s%% "+
		"throughout, and %s the rest.", all[0].goal.own.Does("win"), words.Points.AtMost(widest.Best.Aimed.HalfWidth()),
		words.Percent.AtMost(draws), words.Percent.AtMost(stalemates), all[0].goal.other.Does("win")))
}

// endingsTable says how the fights end at each answer, and if there are few, at its neighbours.
func (s solutions) endingsTable() doc.Table {
	all, labels := s.found(), []string{s.names.Key(s.Path)}
	if len(s.Goals) > 1 {
		labels = slices.Insert(labels, 0, "goal")
	}
	t := s.names.Table(s.names.Titled("How the fights end", s.Set), s.Axes, len(labels), labels...)
	var trials []analysis.Trial
	for _, f := range all {
		few := len(all) <= fewAnswers
		for _, trial := range pick.Either(few, f.Neighbours, []analysis.Trial{f.Best}) {
			row := s.names.Row(f.solution.Settings, []string{f.goal.label(), pick.Either(few, number(trial.Value), f.value())}[2-len(labels):]...)
			row[len(row)-1].Strong = few && trial.Value == f.Best.Value
			t.Rows, trials = append(t.Rows, row), append(trials, trial)
		}
	}
	column := func(head string, u words.Unit, of func(analysis.Trial) analysis.Estimate) {
		answer.AddColumn(&t, head, answer.EstimateCells(u, pick.Each(trials, func(t analysis.Trial) *analysis.Estimate { return new(of(t)) })))
	}
	g := s.goal(0)
	if g.Measure != "" && !slices.ContainsFunc(s.Goals, func(other analysis.Goal) bool { return other.Measure != g.Measure }) {
		column(g.Measure, g.unit(), func(t analysis.Trial) analysis.Estimate { return t.Aimed })
	}
	column(g.own.Wins(), words.Percent, func(t analysis.Trial) analysis.Estimate { return t.Win[g.side] })
	column(g.other.Wins(), words.Percent, func(t analysis.Trial) analysis.Estimate { return t.Win[1-g.side] })
	column("draws", words.Percent, func(t analysis.Trial) analysis.Estimate { return t.Draw })
	column("stalemates", words.Percent, func(t analysis.Trial) analysis.Estimate { return t.Stalemate })
	return answer.WithoutRepeats(t, pick.Either(len(all) <= fewAnswers, len(s.Axes)+len(labels)-1, len(s.Axes)))
}
