// Package diff tells what an edit to the rules did, and which part of it did that.
package diff

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/run"
	"tohit/reports/internal/words"
)

// longestValue is the most characters of a value that a table shows.
const longestValue = 32

// Answer compares the old rules with the new in each variant, and tells what each edit does alone.
func Answer(all *analysis.Revisions) *answer.Answer {
	a := answer.New(all.Basis, "What the edit did")
	figure := chart.Figure{Title: "What each edit does alone", Subtitle: all.Old + " to " + all.New}
	revisions := pick.Each(all.Results, func(r analysis.Revision) revision {
		return revision{r, all, answer.NamesOf(all.Basis), run.Answer(r.Comparison, false)}
	})
	if all.Partial {
		a.Add(doc.Alert("Partial result: the comparison was stopped early."))
	}
	for _, r := range revisions {
		a.Add(doc.Finding(words.Sentences(r.total(), r.cause(), r.interplay())))
		figure.Panels = append(figure.Panels, r.panel())
	}
	a.AddPlot(figure)
	for _, r := range revisions {
		if len(r.Edits) > 0 {
			a.Add(r.table())
			a.Add(pick.Filter(r.run.Body, func(b doc.Block) bool { _, table := b.(doc.Table); return table })...)
		}
		if unplayed := r.unplayed(); unplayed != "" {
			a.Add(doc.Paragraph(unplayed))
		}
	}
	c := revisions[0].Comparison
	a.Add(doc.Note(fmt.Sprintf("From %s of each, on the same luck, seed %d; brackets and ± give 95%% intervals. Changes in rates are in percentage points.",
		words.Count(c.Fights, "fight"), c.Seed)))
	a.Data, a.Sheet = func() doc.Object { return data(revisions) }, func() doc.Sheet { return sheet(revisions) }
	return a
}

type revision struct {
	analysis.Revision
	all   *analysis.Revisions
	names answer.Names
	run   *answer.Answer
}

func (r revision) side() words.Name { return words.Name(r.Comparison.Outcomes[1].Sides[0]) }

func (r revision) change() analysis.Change { return *r.Comparison.Outcomes[1].Diff }

func (r revision) total() string {
	if len(r.Edits) == 0 {
		return r.names.With(r.Settings, "the two files do not differ in anything that this fight reads.")
	}
	was, now, win := r.Comparison.Outcomes[0], r.Comparison.Outcomes[1], r.change().Win[0]
	wins := fmt.Sprintf("%s %s after the edit", r.side().Does("win"), answer.Percent(now.Win[0]).Of("of fights"))
	if win.Clear {
		wins += ", " + answer.Points(win, pick.Either(win.Value > 0, "more", "less")+" than before") + "."
	} else {
		wins += ". The difference is within the noise: " + answer.RulesOut(win) + "."
	}
	before, after := answer.Sampled(words.Number, was.Rounds), answer.Sampled(words.Number, now.Rounds)
	if r.change().Rounds.Clear && before.Value != after.Value {
		wins += fmt.Sprintf(" Fights last %s instead of %s.", after.Brief("rounds"), before.Brief(""))
	}
	return r.names.With(r.Settings, wins)
}

// trials has the ways in which the edits were tried, the largest change first.
func (r revision) trials() []analysis.TriedEdits {
	return slices.SortedStableFunc(slices.Values(r.Tried), func(a, b analysis.TriedEdits) int {
		return cmp.Compare(math.Abs(b.Win.Value), math.Abs(a.Win.Value))
	})
}

func (r revision) name(t analysis.TriedEdits) string {
	return words.Some(pick.Each(t.Edits, func(i int) string { return r.names.The(r.Edits[i].Path) }), 3)
}

// cause names the edit that does most, and the one that does most against it.
func (r revision) cause() string {
	telling := pick.Filter(r.trials(), func(t analysis.TriedEdits) bool { return t.Win.Clear })
	does := func(t analysis.TriedEdits) string {
		return pick.Either(t.Win.Value > 0, "gains ", "costs ") + r.side().The() + " " + answer.Points(t.Win, "")
	}
	switch {
	case len(r.Tried) == 0:
		return ""
	case len(r.Tried) == 1 && len(r.Edits) == 1:
		return "The only edit is to " + r.name(r.Tried[0]) + "."
	case len(r.Tried) == 1:
		return "The edits to " + r.name(r.Tried[0]) + " work only together."
	case len(telling) == 0:
		return "No edit alone clearly changes who wins."
	}
	cause := fmt.Sprintf("The edit to %s does most: alone, it %s.", r.name(telling[0]), does(telling[0]))
	if against := slices.IndexFunc(telling, func(t analysis.TriedEdits) bool { return t.Win.Value*telling[0].Win.Value < 0 }); against > 0 {
		cause += fmt.Sprintf(" The edit to %s pulls the other way, and %s.", r.name(telling[against]), does(telling[against]))
	}
	return cause
}

func (r revision) interplay() string {
	if r.Beyond == nil || !r.Beyond.Clear {
		return ""
	}
	return fmt.Sprintf("The edits affect one another: together they give %s.",
		answer.Points(*r.Beyond, pick.Either(r.Beyond.Value > 0, "more", "less")+" than they add up to"))
}

func (r revision) unplayed() string {
	others := pick.Each(r.Others[:min(len(r.Others), 2*answer.MostNamed)], r.names.The)
	if more := len(r.Others) - len(others); more > 0 {
		others = append(others, fmt.Sprint(more, " more"))
	}
	if r.Bestiary > 0 {
		others = append(others, words.Count(r.Bestiary, "place")+" in the bestiary")
	}
	if len(others) == 0 {
		return ""
	}
	return "Edited too, but with no bearing on this fight: " + words.List(others) + "."
}

// brief keeps the part of a long value in which it differs from another.
func brief(value, other string) string {
	const context = 8
	text, rival := []rune(strings.Join(strings.Fields(value), " ")), []rune(strings.Join(strings.Fields(other), " "))
	if len(text) == 0 {
		return words.None
	}
	same := 0
	for same < min(len(text), len(rival)) && text[same] == rival[same] {
		same++
	}
	from := max(0, min(same-context, len(text)-longestValue))
	to := min(len(text), from+longestValue)
	return pick.Either(from > 0, "…", "") + string(text[from:to]) + pick.Either(to < len(text), "…", "")
}

func (r revision) table() doc.Table {
	t := doc.Table{Title: r.names.Titled("What each edit changes alone", r.Settings), Head: []string{"edit", "from", "to"}, Labels: 3}
	var wins, rounds []*analysis.Difference
	for _, tried := range r.trials() {
		for n, i := range tried.Edits {
			e := r.Edits[i]
			t.Rows = append(t.Rows, doc.Texts(pick.Either(n == 0, "", "and ")+r.names.Key(e.Path), brief(e.From, e.To), brief(e.To, e.From)))
			wins, rounds = append(wins, pick.Either(n == 0, &tried.Win, nil)), append(rounds, pick.Either(n == 0, &tried.Rounds, nil))
		}
	}
	// Edits that were tried together share the numbers in their first row.
	cells := func(u words.Unit, differences []*analysis.Difference) []doc.Cell {
		return pick.Each(answer.DifferenceCells(u, differences), func(c doc.Cell) doc.Cell { return pick.Either(c.Text == words.None, doc.Cell{}, c) })
	}
	answer.AddColumn(&t, r.side().Wins(), cells(words.Percent, wins))
	answer.AddColumn(&t, "rounds", cells(words.Number, rounds))
	return t
}

func (r revision) panel() chart.Panel {
	trials := r.trials()
	values := pick.Each(trials, func(t analysis.TriedEdits) chart.Estimate { return answer.Plotted(t.Win.Estimate) })
	return chart.Intervals{
		Title: r.names.Titled("", r.Settings), Differences: true,
		Axis:   chart.Axis{Label: "Change in the win rate of " + r.side().The(), Unit: chart.Points},
		Labels: append(pick.Each(trials, func(t analysis.TriedEdits) string { return strings.TrimPrefix(r.name(t), "the ") }), "all together"),
		Series: []chart.Series{{Values: append(values, answer.Plotted(r.change().Win[0].Estimate))}},
	}
}
