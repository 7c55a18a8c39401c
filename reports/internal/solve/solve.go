// Package solve tells the values that bring a fight closest to some goals.
package solve

import (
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
	// wide is how far from the goal a closest rate can be before the step between values is worth a remark.
	wide = 0.05
	// fewAnswers is how many are each told with their neighbours.
	fewAnswers = 4
	// mostMissed is how many variants are named in which a goal is out of reach.
	mostMissed = 3
)

// Answer tells the value that comes closest to each goal in each variant, or that none gets there.
func Answer(all *analysis.Solutions) *answer.Answer {
	s := solutions{all, answer.NamesOf(all.Basis)}
	a := answer.New(s.Basis, "Solving for "+s.names.Key(s.Path))
	a.Data, a.Sheet = s.data, s.sheet
	if s.Partial {
		a.Add(doc.Alert("Partial result: the search stopped with " + words.Count(len(s.Results), "variant") + " finished."))
	}
	if len(s.Results) == 0 {
		return a
	}
	a.Add(s.findings()...)
	if len(s.Goals) > 1 && len(s.Results) > 1 {
		a.Add(s.encounterTable())
	}
	a.AddPlot(s.figure())
	a.Add(s.endings(), s.method())
	return a
}

type solutions struct {
	*analysis.Solutions
	names answer.Names
}

// A found is the closest value to one goal in one variant.
type found struct {
	analysis.Closest
	solution analysis.Solution
	goal     goal
}

// found lists the answers, variant by variant.
func (s solutions) found() (all []found) {
	for _, r := range s.Results {
		for i, closest := range r.Goals {
			all = append(all, found{closest, r, s.goal(i)})
		}
	}
	return all
}

func (s solutions) foundFor(i int) []found {
	return pick.Each(s.Results, func(r analysis.Solution) found { return found{r.Goals[i], r, s.goal(i)} })
}

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

func (s solutions) setting(t analysis.Trial) string { return s.names.At(s.Path, number(t.Value)) }

func (s solutions) findings() []doc.Block {
	var leads, points []string
	all := s.found()
	switch {
	case len(s.Results) == 1:
		leads = pick.Each(all, s.finding)
		if skipped := s.Results[0].Skipped; len(skipped) > 0 {
			leads[len(leads)-1] += " There is no fight at " + words.Some(pick.Each(skipped, number), answer.MostNamed) + "."
		}
	default:
		for i := range s.Goals {
			leads = append(leads, s.summary(s.foundFor(i)))
		}
		points = s.cautions(all)
	}
	blocks := pick.Each(leads, func(lead string) doc.Block { return doc.Finding(lead) })
	if len(points) > 0 {
		blocks = append(blocks, doc.List{Items: points})
	}
	return blocks
}

// missed says that a goal is out of range.
func (s solutions) missed(g goal) string {
	return fmt.Sprintf("no %s from %s to %s %s", s.quantity(), s.From, s.To, g.gives())
}

// quantity names what is adjusted, after "no".
func (s solutions) quantity() string {
	return pick.Either(strings.HasSuffix(s.Path, ".count"), s.names.Key(s.Path), "value of "+s.names.The(s.Path))
}

func (s solutions) finding(f found) string {
	g, best := f.goal, f.Best
	sentence := fmt.Sprintf("%s with %s: %s.", g.closest(), s.setting(best), g.result(best))
	switch {
	case !f.Reached:
		sentence = fmt.Sprintf("%s. The closest is %s: %s.", s.missed(g), s.setting(best), g.result(best))
	case f.Rival != nil:
		sentence += fmt.Sprintf(" It is too close to call against %s, where %s.", s.setting(*f.Rival), g.brief(*f.Rival))
	case g.Rate && math.Abs(best.Aimed.Value-g.Value) > wide:
		across := func(t analysis.Trial) bool { return t.Aimed.Value > g.Value != (best.Aimed.Value > g.Value) }
		if i := slices.IndexFunc(f.Neighbours, across); i >= 0 {
			sentence += fmt.Sprintf(" One step jumps past the goal: with %s, %s.", s.setting(f.Neighbours[i]), g.brief(f.Neighbours[i]))
		}
	}
	if !f.Monotone {
		sentence += " " + words.Capital(g.subject()) + " both rises and falls over the range, so another value may do as well."
	}
	return s.names.With(f.solution.Settings, sentence)
}

// summary tells the lowest and the highest answer to one goal.
func (s solutions) summary(all []found) string {
	g, reached := all[0].goal, pick.Filter(all, func(f found) bool { return f.Reached })
	if len(reached) == 0 {
		return "In every variant, " + s.missed(g) + "."
	}
	low, high := pick.Extremes(reached, func(f found) float64 { return f.Best.Value })
	variant := func(f found) string { return s.names.Brief(f.solution.Settings) }
	missed := pick.Filter(all, func(f found) bool { return !f.Reached })
	sentence := fmt.Sprintf("%s with %s (%s)", g.closest(), s.setting(low.Best), variant(low))
	upper := s.names.Instead([]scenarios.Setting{{Key: s.Path, Value: number(high.Best.Value)}})
	switch {
	case len(reached) == 1:
	case low.Best.Value == high.Best.Value:
		sentence = fmt.Sprintf("%s with %s in %s", g.closest(), s.setting(low.Best),
			pick.Either(len(missed) == 0, "every variant", words.Count(len(reached), "variant")))
	default:
		sentence = fmt.Sprintf("depending on %s, %s with between %s (%s) and %s (%s)", words.List(pick.Each(answer.AxisKeys(s.Axes), s.names.The)),
			g.closest(), s.setting(low.Best), variant(low), upper, variant(high))
	}
	if len(missed) > 0 {
		sentence += ". It is out of reach for " + words.Some(pick.Each(missed, variant), mostMissed)
	}
	return words.Capital(sentence) + "."
}

// cautions tells in full those of a few answers that are not plain. Of many, the tables tell all but a turn.
func (s solutions) cautions(all []found) []string {
	if len(all) <= fewAnswers {
		return pick.Each(pick.Filter(all, func(f found) bool { return !f.Reached || !f.Monotone || f.Rival != nil }), s.finding)
	}
	turning := pick.Filter(all, func(f found) bool { return !f.Monotone })
	if len(turning) == 0 {
		return nil
	}
	names := pick.Distinct(pick.Each(turning, func(f found) string { return s.names.Brief(f.solution.Settings) }))
	return []string{fmt.Sprintf("With %s, %s both rises and falls over the range, so another value may do as well.",
		words.Some(names, answer.MostNamed), turning[0].goal.subject())}
}

func (s solutions) method() doc.Note {
	fewest, most := pick.Extremes(s.found(), func(f found) float64 { return float64(f.Best.Fights) })
	fights := words.Count(most.Best.Fights, "fight")
	if fewest.Best.Fights < most.Best.Fights {
		fights = words.Whole(fewest.Best.Fights) + " to " + fights
	}
	var over, fair, rivals string
	if all := s.found(); len(all) > fewAnswers && slices.ContainsFunc(all, func(f found) bool { return f.Reached && f.Rival != nil }) {
		rivals = "Where two numbers are too close to call, the rates are those of the first."
	}
	if len(s.Over) > 0 {
		fights += " an encounter"
		over = "Every number is an average over " + s.names.Cases(s.Over) + "."
	}
	if s.Goals[0].Fair {
		fair = "Fair means that both sides win equally often."
	}
	return doc.Note(words.Sentences(fair, rivals, over, fmt.Sprintf(
		"Each answer was confirmed on %s that the search had not seen, seed %d. Intervals are 95%% ones.", fights, s.Seed)))
}
