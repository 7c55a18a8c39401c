// Package rank tells which of some choices is best, and which are never worth taking.
package rank

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// mostCircles is how many get a mention.
const mostCircles = 2

// Answer tells the ladder of each variant, and who rises and falls from the first.
func Answer(all *analysis.Rankings) *answer.Answer {
	r := rankings{Rankings: all, names: answer.NamesOf(all.Basis)}
	r.choices = r.names.Values(r.Choices)
	for i, choice := range r.Choices {
		// A bare number would not read as a name in a sentence.
		if _, err := strconv.ParseFloat(r.choices[i], 64); err == nil {
			r.choices[i] = r.names.Unowned(choice)
		}
	}
	a := answer.New(r.Basis, "Which choice is best")
	a.Data, a.Sheet = r.data, r.sheet
	if r.Partial {
		a.Add(doc.Alert("Partial result: the run stopped after " + words.Count(r.Fights, "fight") + "."))
	}
	var points []string
	for _, v := range r.Results {
		a.Add(doc.Finding(words.Sentences(r.names.With(v.Settings, r.best(v)), r.movers(v), r.breadth(v))))
		for _, point := range []string{r.outclassed(v), r.circles(v), r.mix(v)} {
			if point != "" && len(r.Results) <= mostTold {
				points = append(points, r.names.With(v.Settings, point))
			}
		}
	}
	if len(points) > 0 {
		a.Add(doc.List{Items: points})
	}
	a.AddPlot(r.figure())
	a.Add(r.tables()...)
	a.Add(r.method())
	return a
}

// mostTold is how many variants are told in full. The tables tell the rest.
const mostTold = 3

type rankings struct {
	*analysis.Rankings
	names answer.Names
	// choices has the name of each.
	choices []string
}

func (r rankings) mirror() bool { return len(r.Against) == 0 }

func (r rankings) named(choices []int) string {
	return words.Some(pick.Each(choices, func(i int) string { return r.choices[i] }), answer.MostNamed)
}

func (r rankings) best(v analysis.Ranking) string {
	top, last := v.Ladder[0], v.Ladder[len(v.Ladder)-1]
	first := pick.Filter(v.Ladder, func(i int) bool { return v.Places[i] == 1 })
	where := pick.Either(r.mirror(), "against the others", pick.Either(len(r.Against) > 1, "over the encounters", ""))
	score := answer.Percent(v.Overall[top]).Of(where)
	lowest := fmt.Sprintf("The lowest score is %s, for %s.", answer.Percent(v.Overall[last]).Of(""), r.choices[last])
	switch {
	case len(first) == len(v.Ladder):
		return fmt.Sprintf("no choice is clearly best: they are all level within the noise. The highest score is %s, for %s. %s",
			score, r.choices[top], lowest)
	case len(first) > 1:
		return fmt.Sprintf("the best choices are %s, level within the noise; %s scores %s. %s", r.named(first), r.choices[top], score, lowest)
	}
	return fmt.Sprintf("the best choice is %s, which scores %s. %s", r.choices[top], score, lowest)
}

// movers tells who rises and who falls most from the first variant.
func (r rankings) movers(v analysis.Ranking) string {
	if v.Change == nil {
		return ""
	}
	moved := pick.Filter(v.Ladder, func(i int) bool { return v.Change[i].Clear })
	than := r.names.Phrase(r.Results[0].Settings)
	if len(moved) == 0 {
		return fmt.Sprintf("No choice clearly rises or falls from where it was with %s: %s.", than, answer.RulesOut(v.Change...))
	}
	var clauses []string
	for _, way := range []float64{1, -1} {
		those := pick.Filter(moved, func(i int) bool { return way*v.Change[i].Value > 0 })
		if len(those) == 0 {
			continue
		}
		_, most := pick.Extremes(those, func(i int) float64 { return way * v.Change[i].Value })
		verb := pick.Either(way > 0, "rise", "fall")
		clause := r.choices[most] + " " + verb + "s"
		if len(those) > 1 {
			clause = fmt.Sprintf("%d choices %s, %s most", len(those), verb, r.choices[most])
		}
		clauses = append(clauses, clause+", by "+answer.Points(v.Change[most], ""))
	}
	return fmt.Sprintf("Compared with %s, %s.", than, joined(clauses))
}

func joined(clauses []string) string {
	if len(clauses) == 1 {
		return clauses[0]
	}
	return clauses[0] + "; " + clauses[1]
}

func worthTaking(v analysis.Ranking) []int {
	return pick.Filter(v.Ladder, func(i int) bool { return v.Outclassed[i] < 0 })
}

// breadth tells whether a variant leaves more choices worth taking than the first.
func (r rankings) breadth(v analysis.Ranking) string {
	now, was := len(worthTaking(v)), len(worthTaking(r.Results[0]))
	switch {
	case v.Change == nil:
		return ""
	case now == was:
		return fmt.Sprintf("It leaves as many choices worth taking, %d.", now)
	}
	return fmt.Sprintf("It leaves %s choices worth taking: %d instead of %d.", pick.Either(now > was, "more", "fewer"), now, was)
}

func (r rankings) outclassed(v analysis.Ranking) string {
	worth := worthTaking(v)
	never := pick.Filter(v.Ladder, func(i int) bool { return v.Outclassed[i] >= 0 })
	slices.Reverse(never)
	everywhere := pick.Either(r.mirror(), "against no opponent", "in no encounter")
	switch {
	case len(never) == 0:
		return "every choice is worth taking: none is clearly outdone without making up for it somewhere."
	case len(never) > answer.MostNamed && len(worth) < len(never):
		return fmt.Sprintf("only %s %s worth taking. For each of the other %d, some choice is better overall and clearly worse %s.",
			r.named(worth), pick.Either(len(worth) > 1, "are", "is"), len(never), everywhere)
	case len(never) == 1:
		return fmt.Sprintf("no sensible player would take %s, since %s is better overall and clearly worse %s.",
			r.choices[never[0]], r.choices[v.Outclassed[never[0]]], everywhere)
	}
	return fmt.Sprintf("never worth taking are %s. For each, some choice is better overall and clearly worse %s.", r.named(never), everywhere)
}

func (r rankings) circles(v analysis.Ranking) string {
	if len(v.Circles) == 0 {
		return ""
	}
	told := pick.Each(v.Circles[:min(len(v.Circles), mostCircles)], func(c [3]int) string {
		return fmt.Sprintf("%s beats %s, which beats %s, which beats %[1]s", r.choices[c[0]], r.choices[c[1]], r.choices[c[2]])
	})
	return "there " + pick.Either(len(told) > 1, "are circles: ", "is a circle: ") + joined(told) + "."
}

func (r rankings) mix(v analysis.Ranking) string {
	if v.Mix == nil {
		return ""
	}
	taken := pick.Filter(v.Ladder, func(i int) bool { return v.Mix[i] > 0 })
	slices.SortStableFunc(taken, func(i, j int) int { return cmp.Compare(v.Mix[j], v.Mix[i]) })
	if len(taken) == 1 {
		return "players would all settle on " + r.choices[taken[0]] + ", which nothing beats."
	}
	return "players would settle on a mix of " +
		words.Some(pick.Each(taken, func(i int) string { return r.choices[i] + " (" + share(v.Mix[i]) + ")" }), answer.MostNamed) + "."
}

// share is a part of the mix, which is known too roughly for decimals.
func share(v float64) string {
	return pick.Either(v > 0 && v < 0.005, "<1", words.Fixed(100*v, 0)) + "%"
}

func (r rankings) method() doc.Note {
	fought := "Each choice is played with " + r.names.Cases(r.Against) + "."
	if r.mirror() {
		fought = "Each choice fights each other, " + pick.Either(r.Group == "", "one default creature against another.",
			"as "+words.Name(r.Group).Possessive()+" side against its mirror image.")
	}
	fights := pick.Either(r.Fewest < r.Most, words.Whole(r.Fewest)+" to ", "") + words.Count(r.Most, "fight") + " a pairing"
	if r.Fewest < r.Most {
		fights += ", most where the order was in doubt"
	}
	return doc.Note(fmt.Sprintf("%s A score is wins plus half of the draws and stalemates. From %s, seed %d; brackets and ± give "+
		"95%% intervals. Places and verdicts allow for %s (Bonferroni).", fought, fights, r.Seed, words.Count(r.Comparisons, "comparison")))
}
