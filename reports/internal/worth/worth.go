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
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

const (
	// mostTold is how many changes, over all the variants, get a sentence each.
	mostTold = 4
	// mostShown is how many of all a side's numbers get a row, unless detail is asked for.
	mostShown = 12
)

// Answer tells each change's worth, the greatest first.
func Answer(all *analysis.Worths, detail bool) *answer.Answer {
	w := worths{Worths: all, names: answer.NamesOf(all.Basis), side: words.Name(all.Side)}
	w.idle, w.hidden = w.leftOut(detail)
	a := answer.New(w.Basis, "What it is worth")
	a.Data, a.Sheet = w.data, w.sheet
	if w.Partial {
		a.Add(doc.Alert("Partial result: only the first " + words.Count(w.Fights, "fight") + pick.Either(w.In == "", ".", ", and prices may be missing.")))
	}
	if len(w.Results) > mostTold {
		a.Add(doc.Finding(w.summary()))
	} else {
		for _, v := range w.Results {
			a.Add(w.findings(v)...)
		}
	}
	a.AddPlot(w.figure())
	a.Add(w.table(), w.method())
	return a
}

type worths struct {
	*analysis.Worths
	names answer.Names
	side  words.Name
	// idle and hidden name the changes that get no row: those that changed no fight, and those left for detail.
	idle, hidden []string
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

// summary tells of many variants how far the worth of the weightiest change ranges.
func (w worths) summary() string {
	type priced struct {
		analysis.Priced
		settings scenarios.Variant
	}
	var all []priced
	for _, v := range w.Results {
		all = append(all, pick.Each(w.shown(v), func(c analysis.Priced) priced { return priced{c, v.Settings} })...)
	}
	telling := pick.Filter(all, func(c priced) bool { return c.Win.Clear })
	if len(telling) == 0 {
		return "No change makes a clear difference to who wins, in any variant: " +
			answer.RulesOut(pick.Each(all, func(c priced) analysis.Difference { return c.Win })...) + "."
	}
	_, most := pick.Extremes(telling, func(c priced) float64 { return math.Abs(c.Win.Value) })
	low, high := pick.Extremes(pick.Filter(all, func(c priced) bool { return c.Name == most.Name }), func(c priced) float64 { return c.Win.Value })
	return fmt.Sprintf("What %s does to %s win rate runs from %s with %s to %s with %s.%s", w.label(most.Priced), w.side.Possessive(),
		answer.Sampled(words.Points, low.Win.Estimate).Of("points"), w.names.Phrase(low.settings),
		answer.Sampled(words.Points, high.Win.Estimate).Of(""), w.names.Instead(high.settings),
		pick.Either(len(all) > len(w.Results), " That is the change that does most.", ""))
}

func (w worths) findings(v analysis.Valuation) []doc.Block {
	changes := w.shown(v)
	if w.Comparisons <= mostTold || len(changes) == 1 {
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

func (w worths) method() doc.Note {
	var idle, priced string
	switch unused := pick.Filter(w.Results[0].Changes, func(c analysis.Priced) bool { return slices.Contains(w.idle, c.Name) }); {
	case len(w.hidden) > 0:
		idle = fmt.Sprintf("Of the %d numbers tried, the rest do less or just the same as one of these; --detail gives them all.",
			len(w.Results[0].Changes))
	case len(unused) > 0:
		idle = "These changed none of the fights: " + words.List(pick.Each(unused, w.label)) + "."
	}
	if w.In != "" {
		priced = "A price between whole amounts is read off a straight line."
	}
	return doc.Note(words.Sentences(idle, fmt.Sprintf("Each change is made alone, on the same %s, seed %d; brackets and ± give 95%% intervals.",
		words.Count(w.Fights, "fight"), w.Seed), "Changes in rates are in percentage points.", priced,
		pick.Either(w.Comparisons > 1, "Verdicts on noise allow for "+words.Count(w.Comparisons, "comparison")+" (Bonferroni).", "")))
}
