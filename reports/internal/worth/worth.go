// Package worth tells what some changes gain the first side, in win rate and in another number.
package worth

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// mostTold is how many changes, over all the variants, get a sentence each.
const mostTold = 4

// Answer tells each change's worth, the greatest first.
func Answer(all *analysis.Worths) *answer.Answer {
	w := worths{all, answer.NamesOf(all.Basis), words.Name(all.Side)}
	a := answer.New(w.Basis, "What it is worth")
	a.Data, a.Sheet = w.data, w.sheet
	if w.Partial {
		a.Add(doc.Alert("Partial result: only the first " + words.Count(w.Fights, "fight") + pick.Either(w.In == "", ".", ", and prices may be missing.")))
	}
	for _, v := range w.Results[:min(len(w.Results), mostTold)] {
		a.Add(w.findings(v)...)
	}
	a.AddPlot(w.figure())
	a.Add(w.table(), w.method())
	return a
}

type worths struct {
	*analysis.Worths
	names answer.Names
	side  words.Name
}

func signed(amount float64) string {
	return pick.Either(amount > 0, "+", "") + strconv.FormatFloat(amount, 'f', -1, 64)
}

// label names a change: "+1 to the fighter's AC", "cleave".
func (w worths) label(c analysis.Priced) string {
	if c.Amount == 0 {
		return w.names.At(c.Key, c.Value)
	}
	if group, ok := strings.CutSuffix(c.Key, ".count"); ok && !strings.Contains(group, ".") {
		amount := signed(c.Amount)
		return amount[:1] + words.Name(words.Spaced(group)).Counted(amount[1:])
	}
	return signed(c.Amount) + " to " + w.names.The(c.Key)
}

// ranked has the changes that gain most first.
func ranked(v analysis.Valuation) []analysis.Priced {
	return slices.SortedStableFunc(slices.Values(v.Changes), func(a, b analysis.Priced) int { return cmp.Compare(b.Win.Value, a.Win.Value) })
}

func (w worths) findings(v analysis.Valuation) []doc.Block {
	changes := ranked(v)
	if w.Comparisons <= mostTold {
		return pick.Each(changes, func(c analysis.Priced) doc.Block { return doc.Finding(w.names.With(v.Settings, w.finding(c, v))) })
	}
	beyondNoise := pick.Filter(changes, func(c analysis.Priced) bool { return c.Win.Clear })
	if len(beyondNoise) == 0 {
		return []doc.Block{doc.Finding(w.names.With(v.Settings, "none of these changes makes a clear difference to who wins: "+
			answer.RulesOut(pick.Each(changes, func(c analysis.Priced) analysis.Difference { return c.Win })...)+"."))}
	}
	best := beyondNoise[0]
	if best.Win.Value < 0 {
		worst := beyondNoise[len(beyondNoise)-1]
		return []doc.Block{doc.Finding(w.names.With(v.Settings, "no change clearly helps. The costliest is "+w.label(worst)+", which "+w.predicate(worst, v)))}
	}
	sentence := "the change that gains most is " + w.label(best) + ", which " + w.predicate(best, v)
	if level := pick.Filter(beyondNoise[1:], func(c analysis.Priced) bool { return c.Win.Hi >= best.Win.Lo }); len(level) > 0 {
		sentence += " About as much is gained by " + words.Some(pick.Each(level, w.label), answer.MostNamed) + "."
	}
	return []doc.Block{doc.Finding(w.names.With(v.Settings, sentence))}
}

func (w worths) finding(c analysis.Priced, v analysis.Valuation) string {
	return pick.Either(c.Amount == 0, "having ", "") + w.label(c) + " " + w.predicate(c, v)
}

func (w worths) predicate(c analysis.Priced, v analysis.Valuation) string {
	switch {
	case c.Idle:
		return "changed none of the fights."
	case !c.Win.Clear:
		return "makes no clear difference to who wins: " + answer.RulesOut(c.Win) + "."
	}
	gains := fmt.Sprintf("%s %s %s, from %s.", pick.Either(c.Win.Value > 0, "gains", "costs"), w.side.The(),
		answer.Points(c.Win, "of win rate"), answer.Percent(v.Win).Value)
	switch {
	case w.In == "" || c.In == nil && w.Partial:
		return gains
	case c.In == nil:
		return gains + " No amount of " + w.names.The(w.In) + " does as much."
	}
	return fmt.Sprintf("is worth %s: it %s", price(*c.In).Of("to "+w.names.The(w.In)), gains)
}

// price rounds an amount, which may be known only to lie beyond one bound.
func price(e analysis.Estimate) words.Sampled {
	if answer.Finite(e.Hi - e.Lo) {
		return answer.Sampled(words.Change, e)
	}
	s := words.Sampled{Value: words.Change.Exact(e.Value, 1), Range: "too uncertain to bound"}
	if answer.Finite(e.Lo) {
		s.Range = words.Change.Exact(math.Floor(10*e.Lo)/10, 1) + " or more"
	} else if answer.Finite(e.Hi) {
		s.Range = words.Change.Exact(math.Ceil(10*e.Hi)/10, 1) + " or less"
	}
	s.Margin = "(" + s.Range + ")"
	return s
}

// idle names the changes that changed no fight in any variant, if there are enough to be worth leaving out of a table.
func (w worths) idle() (names []string) {
	for i, c := range w.Results[0].Changes {
		if !slices.ContainsFunc(w.Results, func(v analysis.Valuation) bool { return !v.Changes[i].Idle }) {
			names = append(names, c.Name)
		}
	}
	if all := len(w.Results[0].Changes); all <= mostTold || len(names) == all {
		return nil
	}
	return names
}

// shown is ranked, less the idle.
func (w worths) shown(v analysis.Valuation) []analysis.Priced {
	idle := w.idle()
	return pick.Filter(ranked(v), func(c analysis.Priced) bool { return !slices.Contains(idle, c.Name) })
}

func (w worths) table() doc.Table {
	t := w.names.Table(w.names.Titled(cmp.Or(w.Title, "What each change is worth"), w.Set), w.Axes, 1, "change")
	var gains []*analysis.Difference
	var prices []doc.Cell
	var idle []int
	for _, v := range w.Results {
		for _, c := range w.shown(v) {
			if c.Idle {
				idle = append(idle, len(t.Rows))
			}
			t.Rows, gains = append(t.Rows, w.names.Row(v.Settings, w.label(c))), append(gains, &c.Win)
			cell := doc.Cell{Text: pick.Either(w.Partial, words.None, "no amount")}
			if c.In != nil {
				cell = doc.Cell{Text: price(*c.In).Value, Margin: "(" + price(*c.In).Range + ")"}
			}
			prices = append(prices, cell)
		}
	}
	cells := answer.DifferenceCells(words.Percent, gains)
	for _, row := range idle {
		cells[row] = doc.Cell{Text: "0", Margin: "(no fight changed)"}
	}
	answer.AddColumn(&t, w.Side+" "+w.side.Verb("win"), cells)
	if w.In != "" {
		answer.AddColumn(&t, "in "+w.names.Key(w.In), prices)
	}
	return answer.WithoutRepeats(t, len(w.Axes))
}

func (w worths) method() doc.Note {
	var idle, priced string
	if names := w.idle(); len(names) > 0 {
		unused := pick.Filter(w.Results[0].Changes, func(c analysis.Priced) bool { return slices.Contains(names, c.Name) })
		idle = "These changed none of the fights: " + words.Some(pick.Each(unused, w.label), 4*answer.MostNamed) + "."
	}
	if w.In != "" {
		priced = "A price between whole amounts is read off a straight line."
	}
	return doc.Note(words.Sentences(idle, fmt.Sprintf("Each change is made alone, on the same %s, seed %d; brackets and ± give 95%% intervals.",
		words.Count(w.Fights, "fight"), w.Seed), "Changes in rates are in percentage points.", priced,
		pick.Either(w.Comparisons > 1, "Verdicts on noise allow for "+words.Count(w.Comparisons, "comparison")+" (Bonferroni).", "")))
}

func (w worths) figure() chart.Figure {
	order := w.shown(w.Results[0])
	panel := func(title string, axis chart.Axis, of func(analysis.Priced) chart.Estimate) chart.Panel {
		return chart.Intervals{Title: title, Axis: axis, Differences: true, Labels: pick.Each(order, w.label),
			Series: pick.Each(w.Results, func(v analysis.Valuation) chart.Series {
				return chart.Series{Name: w.names.Label(v.Settings), Values: pick.Each(order, func(c analysis.Priced) chart.Estimate {
					return of(v.Changes[slices.IndexFunc(v.Changes, func(own analysis.Priced) bool { return own.Name == c.Name })])
				})}
			})}
	}
	figure := chart.Figure{Title: "What each change is worth to " + w.side.The(), Subtitle: w.names.Titled(w.Title, w.Set),
		Note: fmt.Sprintf("%s, seed %d. Whiskers and brackets are 95%% intervals.", words.Count(w.Fights, "fight"), w.Seed)}
	figure.Panels = append(figure.Panels, panel("", chart.Axis{Label: "Change in win rate", Unit: chart.Points},
		func(c analysis.Priced) chart.Estimate { return answer.Plotted(c.Win.Estimate) }))
	bounded := func(c analysis.Priced) bool { return c.In != nil && answer.Finite(c.In.Hi-c.In.Lo) }
	if slices.ContainsFunc(order, bounded) {
		figure.Panels = append(figure.Panels, panel("In "+w.names.The(w.In), chart.Axis{Label: "Amount that gains as much", Better: chart.Neither},
			func(c analysis.Priced) chart.Estimate {
				if !bounded(c) {
					return answer.Exactly(math.NaN())
				}
				return answer.Plotted(*c.In)
			}))
	}
	return figure
}
