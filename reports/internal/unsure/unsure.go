// Package unsure tells whether the answer of a run rests on a number that was guessed.
package unsure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

const title = "Does the answer rest on a guess?"

// AddTo adds to the answer of a run what its guesses do. The tornado becomes its plot.
func AddTo(a *answer.Answer, s *analysis.Sensitivity) {
	if s == nil {
		a.Body = slices.Insert(a.Body, 0, doc.Block(doc.Alert("Partial result: the run stopped before the guesses were tried.")))
		return
	}
	g := guesses{s, answer.NamesOf(s.Basis)}
	a.AddFinding(g.finding())
	if len(g.told()[0].Guesses) > 0 {
		a.Add(answer.Section(title, g.details()...)...)
		a.Figure, a.Brief = g.figure(), false
	}
	data, sheet := a.Data, a.Sheet
	a.Data = func() doc.Object { return g.data(data()) }
	a.Sheet = func() doc.Sheet { return g.sheet(sheet()) }
}

// Section is the same for a report. It is empty if the file has no guess that bears on the fight.
func Section(s *analysis.Sensitivity) []doc.Block {
	if s == nil || len(s.Results[0].Guesses)+len(s.Idle) == 0 {
		return nil
	}
	g := guesses{s, answer.NamesOf(s.Basis)}
	return append(answer.Section(title, doc.Finding(g.finding())), g.details()...)
}

type guesses struct {
	*analysis.Sensitivity
	names answer.Names
}

// compares is true if the numbers are differences from the baseline, and not the win rates of a lone variant.
func (g guesses) compares() bool { return len(g.Results) > 1 }

func (g guesses) told() []analysis.Sensitive { return g.Results[min(1, len(g.Results)-1):] }

func (g guesses) unit() words.Unit { return pick.Either(g.compares(), words.Points, words.Percent) }

func (g guesses) finding() string {
	first := g.told()[0]
	idle := ""
	if len(g.Idle) > 0 {
		idle = "No value of " + words.Some(g.Idle, answer.MostNamed) + " changed a fight: check that a rule reads it, and that no choice or setting replaces it."
	}
	if len(first.Guesses) == 0 {
		return words.Sentences(pick.Either(g.Declared == 0, "The rules mark no number as a guess; give each one a range under unsure.",
			"None of the guesses in the rules changes this fight."), idle)
	}
	across := "across the range of " + pick.Either(len(first.Guesses) == 1, "the one guess that bears",
		fmt.Sprintf("each of the %d guesses that bear", len(first.Guesses))) + " on this fight"
	if !g.compares() {
		return words.Sentences(fmt.Sprintf("The guess that matters most is %s.", g.moves(first.Guesses[0])), idle)
	}
	turned := pick.Filter(g.told(), analysis.Sensitive.Flips)
	unproven := pick.Filter(g.told(), func(r analysis.Sensitive) bool { return !r.Holds() })
	switch {
	case len(turned) > 0:
		more := pick.Either(len(turned) == 1, "", fmt.Sprintf("In all, %d of the %d differences can turn.", len(turned), len(g.told())))
		return words.Sentences("The answer rests on a guess.", g.names.With(turned[0].Settings, g.turn(turned[0])), more, idle)
	case len(unproven) > 0:
		return words.Sentences(fmt.Sprintf("No difference is seen to turn %s, but %s within the noise in part of it.", across,
			pick.Either(len(g.told()) == 1, "it is", fmt.Sprintf("%d of the %d %s", len(unproven), len(g.told()), pick.Either(len(unproven) == 1, "is", "are")))), idle)
	}
	return words.Sentences(fmt.Sprintf("%s keeps its sign %s.", pick.Either(len(g.told()) == 1, "The difference", "Every difference"), across), idle)
}

// turn tells where the first guess that can turn a difference does so.
func (g guesses) turn(r analysis.Sensitive) string {
	moved := r.Guesses[slices.IndexFunc(r.Guesses, func(m analysis.MovedGuess) bool { return m.Flips })]
	steps := pick.Each(moved.Turns, func(turn [2]string) string {
		return "from " + g.value(moved, turn[0]) + " to " + g.value(moved, turn[1])
	})
	return fmt.Sprintf("the difference changes sign as %s goes %s.", g.name(moved), cmp.Or(words.List(steps), "away from its written value"))
}

// name is a guess in words.
func (g guesses) name(m analysis.MovedGuess) string {
	path := strings.Split(m.Key, ".")
	switch {
	case len(path) > 2 && path[0] == "tables":
		cell := pick.Filter(path[2:], func(key string) bool { return key != "*" })
		return g.names.The("tables."+path[1]) + pick.Either(len(cell) == 0, "", " ("+strings.Join(cell, ", ")+")")
	case slices.Contains(path, "*"):
		return "every " + g.names.Key(path[len(path)-1])
	}
	return g.names.The(m.Key)
}

// step splits a value such as previous - 1 into its operator and its number. Any other has neither.
func step(typed string) (operator, number string) {
	if parts := strings.Fields(typed); len(parts) == 3 && parts[0] == "previous" {
		return parts[1], parts[2]
	}
	return "", ""
}

// value is one value of a guess in words.
func (g guesses) value(m analysis.MovedGuess, typed string) string {
	operator, n := step(typed)
	relative := map[string]string{"+": n + " more", "-": n + " less", "*": n + " times as much", "/": "1/" + n + " as much"}
	return cmp.Or(relative[operator], g.names.Value(scenarios.Setting{Key: m.Key, Value: typed}))
}

// mark is the same in the few letters that fit beside a bar.
func (g guesses) mark(m analysis.MovedGuess, typed string) string {
	operator, n := step(typed)
	return cmp.Or(map[string]string{"+": "+" + n, "-": "−" + n, "*": "×" + n, "/": "÷" + n}[operator], g.value(m, typed))
}

// leastMove is the smallest change in a win rate that is worth a row.
const leastMove = 0.001

// moving leaves out the guesses that hardly move this variant, but keeps at least one.
func moving(r analysis.Sensitive) []analysis.MovedGuess {
	return append(r.Guesses[:1:1], pick.Filter(r.Guesses[1:], func(m analysis.MovedGuess) bool {
		low, high := extremes(m)
		return m.Values[high].Value-m.Values[low].Value >= leastMove || m.Flips
	})...)
}

func extremes(m analysis.MovedGuess) (lowest, highest int) {
	places := make([]int, len(m.Values))
	for i := range places {
		places[i] = i
	}
	return pick.Extremes(places, func(i int) float64 { return m.Values[i].Value })
}

// moves names a guess and tells how far it takes the answer.
func (g guesses) moves(m analysis.MovedGuess) string {
	low, high := extremes(m)
	at := func(i int) string {
		return answer.Sampled(g.unit(), m.Values[i].Estimate).Brief(pick.Either(g.compares(), "points", "")) + " at " + g.value(m, m.At[i])
	}
	what := pick.Either(g.compares(), "the difference", "the win rate of "+words.Name(g.Side).The())
	return fmt.Sprintf("%s, which takes %s from %s to %s", g.name(m), what, at(low), at(high))
}

func (g guesses) details() (blocks []doc.Block) {
	if len(g.told()[0].Guesses) == 0 {
		return nil
	}
	if g.compares() && len(g.told()) <= answer.MostNamed {
		blocks = append(blocks, doc.List{Items: pick.Each(g.told(), func(r analysis.Sensitive) string {
			sign := pick.Either(r.Holds(), "the sign holds.", "the difference is within the noise at some values.")
			if r.Flips() {
				sign = g.turn(r)
			}
			// The finding has told the sign of a lone difference.
			sign = pick.Either(len(g.told()) == 1, "", g.names.With(r.Settings, sign))
			return words.Sentences(sign, "The guess that matters most is "+g.moves(r.Guesses[0])+".")
		})})
	}
	return append(blocks, doc.Figure{Figure: g.figure()}, answer.FoldedIfLong(g.table()), doc.Note(g.method()))
}

func (g guesses) method() string {
	return fmt.Sprintf("Guesses move one at a time, so several wrong at once could do more. Those that hardly matter are not listed. "+
		"From %s at each value, seed %d.",
		words.Count(g.Fights, "fight"), g.Seed)
}

func (g guesses) quantity() string {
	return pick.Either(g.compares(), "Change in the win rate of ", "Win rate of ") + words.Name(g.Side).The()
}

func (g guesses) table() doc.Table {
	t := g.names.Table(g.quantity()+", as each guess moves", g.Axes, 2, "guess", "tried")
	var lowest, highest []*analysis.Estimate
	var signs []doc.Cell
	for _, r := range g.told() {
		for _, m := range moving(r) {
			low, high := extremes(m)
			t.Rows = append(t.Rows, g.names.Row(r.Settings, strings.TrimPrefix(g.name(m), "the "), g.value(m, m.At[0])+" to "+g.value(m, m.At[len(m.At)-1])))
			lowest, highest = append(lowest, &m.Values[low].Estimate), append(highest, &m.Values[high].Estimate)
			signs = append(signs, doc.Cell{Text: pick.Either(m.Flips, "turns", pick.Either(m.Holds, "holds", "noise"))})
		}
	}
	answer.AddColumn(&t, "lowest", answer.EstimateCells(g.unit(), lowest))
	answer.AddColumn(&t, "highest", answer.EstimateCells(g.unit(), highest))
	if g.compares() {
		answer.AddColumn(&t, "sign", signs)
	}
	return answer.WithoutRepeats(t, len(g.Axes))
}

func (g guesses) figure() chart.Figure {
	f := chart.Figure{Title: title, Subtitle: g.Title, Note: "The dashed line is the answer as written. " + g.method()}
	for _, r := range g.told() {
		f.Panels = append(f.Panels, chart.Tornado{
			Title: g.names.Titled("", r.Settings), Axis: chart.Axis{Label: g.quantity(), Unit: answer.PlotUnit(g.unit())},
			Base: r.Written.Value, Differences: g.compares(),
			Guesses: pick.Each(moving(r), func(m analysis.MovedGuess) chart.Guess {
				return chart.Guess{Name: strings.TrimPrefix(g.name(m), "the "), At: pick.Each(m.At, func(at string) string { return g.mark(m, at) }),
					Values: pick.Each(m.Values, func(d analysis.Difference) chart.Estimate { return answer.Plotted(d.Estimate) })}
			}),
		})
	}
	return f
}
