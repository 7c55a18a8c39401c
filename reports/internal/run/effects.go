package run

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

const (
	// briefRows is the most effects that are tabulated unless detail is asked for.
	briefRows = 12
	// mostInteractions is how many get a sentence of their own.
	mostInteractions = 3
)

// twoChanges tells of two keys with two values each: what each change does alone, and then what both do.
func (r run) twoChanges() []string {
	i, both := r.Interactions[0], r.Outcomes[3]
	alone := func(s analysis.Step, o analysis.Outcome) string {
		return r.versus(o, r.names.At(s.Key, s.To)+" alone", r.names.At(s.Key, s.From))
	}
	// The first key changes slowest.
	leads := []string{alone(i.A, r.Outcomes[2]), alone(i.B, r.Outcomes[1])}
	together := fmt.Sprintf("With both, %s %s", r.name(r.side).Does("win"), answer.Percent(r.win(both)).Of("of fights"))
	win := i.Win[r.side]
	if !win.Clear {
		return append(leads, fmt.Sprintf("%s, %s what the two effects add up to. Any interaction is %s.",
			together, pick.Either(r.Exact, "just", "about"), answer.Noise(win)))
	}
	second := func(s analysis.Step) string {
		levels := pick.Filter(r.Effects, func(e analysis.Effect) bool { return e.Step == s })
		return r.worth(r.effect(levels[len(levels)-1]), "")
	}
	return append(leads, fmt.Sprintf("%s, %s. On top of the other change, the first %s and the second %s.", together,
		answer.Points(win, pick.Either(win.Value > 0, "more", "less")+" than the two effects add up to"), second(i.A), second(i.B)))
}

// effectFindings has a sentence for each varied key, on its largest step, and then for their interactions.
// Choices come before sweeps, as the rules on trial before what they are tried over, and larger effects first.
func (r run) effectFindings() []string {
	var choices, sweeps []analysis.Effect
	for _, axis := range r.Axes {
		steps := pick.Filter(r.MainEffects, func(e analysis.Effect) bool { return e.Key == axis.Key })
		if len(steps) == 0 {
			continue
		}
		_, largest := pick.Extremes(steps, r.weight)
		if last := steps[len(steps)-1]; answer.Sweep(axis) == nil {
			choices = append(choices, largest)
		} else {
			// A sweep that levels off is best told from end to end.
			sweeps = append(sweeps, pick.Either(r.weight(last) >= 0.9*r.weight(largest), last, largest))
		}
	}
	slices.SortStableFunc(choices, func(a, b analysis.Effect) int { return cmp.Compare(r.weight(b), r.weight(a)) })
	return append(pick.Each(slices.Concat(choices, sweeps), r.effectFinding), r.interactionFindings()...)
}

func (r run) effect(e analysis.Effect) analysis.Difference { return e.Win[r.side] }

func (r run) weight(e analysis.Effect) float64 { return math.Abs(r.effect(e).Value) }

// effectFinding tells what a step does at the levels of the other keys where it does least and most.
func (r run) effectFinding(main analysis.Effect) string {
	ofKey := pick.Filter(r.Effects, func(e analysis.Effect) bool { return e.Key == main.Key })
	isClear := func(e analysis.Effect) bool { return r.effect(e).Clear }
	if !isClear(main) && !slices.ContainsFunc(ofKey, isClear) {
		return fmt.Sprintf("Changing %s makes %s to who wins. Its effect is %s.",
			r.names.The(main.Key), r.noDifference(), answer.Noise(pick.Each(append(ofKey, main), r.effect)...))
	}
	opening := "Changing " + r.names.Step(main.Step) + " "
	levels := pick.Filter(ofKey, func(e analysis.Effect) bool { return e.Step == main.Step })
	switch {
	case !slices.ContainsFunc(levels, isClear):
		return opening + r.worth(r.effect(main), "of win rate on average") + "."
	case len(levels) > 2:
		return opening + r.acrossLevels(main, levels)
	}
	strong, weak := levels[0], levels[len(levels)-1]
	if !isClear(strong) || isClear(weak) && r.weight(weak) > r.weight(strong) {
		strong, weak = weak, strong
	}
	sentence := opening + r.worth(r.effect(strong), "of win rate")
	if r.effect(strong).Value == r.effect(weak).Value {
		return sentence + "."
	}
	sentence += " with " + r.names.Phrase(strong.At)
	switch {
	case !isClear(weak):
		return fmt.Sprintf("%s. With %s its effect is %s.", sentence, r.names.Phrase(weak.At), answer.Noise(r.effect(weak)))
	case r.effect(weak).Value*r.effect(strong).Value < 0:
		return fmt.Sprintf("%s, but %s with %s.", sentence, r.worth(r.effect(weak), ""), r.names.Phrase(weak.At))
	}
	return fmt.Sprintf("%s and %s with %s.", sentence, answer.Points(r.effect(weak), ""), r.names.Phrase(weak.At))
}

// acrossLevels tells a step's average effect, and its range over many levels of the other keys if that is more than noise.
func (r run) acrossLevels(main analysis.Effect, levels []analysis.Effect) string {
	average := r.worth(r.effect(main), "of win rate on average") + "."
	low, high := pick.Extremes(levels, func(e analysis.Effect) float64 { return r.effect(e).Value })
	if r.effect(low).Hi >= r.effect(high).Lo {
		return average
	}
	at := func(e analysis.Effect) string {
		s := answer.Sampled(words.Points, r.effect(e).Estimate)
		if !r.effect(e).Clear && !r.Exact {
			s.Range += ", within the noise"
		}
		return s.Of("") + " with " + r.names.Phrase(e.At)
	}
	return fmt.Sprintf("%s The effect runs from %s to %s.", average, at(low), at(high))
}

// worth is what a change does for the side: "costs the party 4.0 points of win rate (3.9 to 4.1)".
func (r run) worth(d analysis.Difference, what string) string {
	if !d.Clear && d.Exact {
		return "has no effect" + pick.Either(what == "", "", " on average")
	}
	if !d.Clear {
		return fmt.Sprintf("has an effect%s that is within the noise (under %s points)", pick.Either(what == "", "", " on average"),
			words.Points.AtMost(d.RulesOut))
	}
	return pick.Either(d.Value > 0, "gains ", "costs ") + r.name(r.side).The() + " " + answer.Points(d, what)
}

// interactionFindings tells the largest clear interaction of each pair of keys, or that there is none.
func (r run) interactionFindings() []string {
	if len(r.Interactions) == 0 {
		return nil
	}
	win := func(i analysis.Interaction) analysis.Difference { return i.Win[r.side] }
	found := pick.Filter(r.Interactions, func(i analysis.Interaction) bool { return win(i).Clear })
	if len(found) == 0 {
		return []string{"The changes " + pick.Either(r.Exact, "simply", "seem simply to") + " add up. Any interaction is " +
			answer.Noise(pick.Each(r.Interactions, win)...) + "."}
	}
	slices.SortStableFunc(found, func(a, b analysis.Interaction) int {
		return cmp.Compare(math.Abs(win(b).Value), math.Abs(win(a).Value))
	})
	var sentences, others []string
	told := map[[2]string]bool{}
	for _, i := range found {
		switch both := [2]string{i.A.Key, i.B.Key}; {
		case told[both]:
		case len(sentences) < mostInteractions:
			told[both] = true
			sentences = append(sentences, fmt.Sprintf("%s %s and %s together are %s.",
				pick.Either(len(sentences) == 0, "The changes interact:", "Also,"), r.names.At(i.A.Key, i.A.To), r.names.At(i.B.Key, i.B.To),
				answer.Points(win(i), pick.Either(win(i).Value > 0, "better",
					"worse")+" for "+r.name(r.side).The()+" than the sum of their separate effects")))
		default:
			told[both] = true
			others = append(others, r.names.The(i.A.Key)+" with "+r.names.The(i.B.Key))
		}
	}
	if len(others) > 0 {
		sentences = append(sentences, "Smaller interactions: "+words.Some(others, answer.MostNamed)+".")
	}
	return sentences
}

// briefEffects picks the effects to tabulate when detail is not asked for: those of the keys with two values, which
// are the rules on trial, or failing that the averages. Of two such keys the findings have told all.
func (r run) briefEffects() (effects, mains []analysis.Effect) {
	twoValued := func(e analysis.Effect) bool {
		return slices.ContainsFunc(r.Axes, func(a scenarios.Axis) bool { return a.Key == e.Key && len(a.Values) == 2 })
	}
	switch effects = pick.Filter(r.Effects, twoValued); {
	case len(r.MainEffects) <= 2:
		return nil, nil
	case len(effects) > 0 && len(effects) < briefRows:
		return effects, pick.Filter(r.MainEffects, twoValued)
	case len(r.MainEffects) <= briefRows:
		return nil, r.MainEffects
	}
	return nil, nil
}

func (r run) effectTables(detail bool) []doc.Block {
	effects, mains, interactions := r.Effects, r.MainEffects, r.Interactions
	if !detail {
		effects, mains = r.briefEffects()
		interactions = nil
	}
	if len(mains) == 0 {
		return nil
	}
	byStep := map[analysis.Step][]analysis.Effect{}
	for _, e := range slices.Concat(effects, mains) {
		byStep[e.Step] = append(byStep[e.Step], e)
	}
	t := doc.Table{Title: "What each change does by itself", Head: []string{"change", "with"}, Labels: 2}
	var changes []*analysis.Change
	for _, main := range mains {
		for _, e := range byStep[main.Step] {
			t.Rows, changes = append(t.Rows, doc.Texts(r.names.Step(e.Step), cmp.Or(r.names.Label(e.At), "on average"))), append(changes, &e.Change)
		}
	}
	for _, i := range interactions {
		t.Rows, changes = append(t.Rows, doc.Texts("interaction", r.names.At(i.A.Key, i.A.To)+", "+r.names.At(i.B.Key, i.B.To))),
			append(changes, &i.Change)
	}
	for _, m := range r.changeMetrics(detail) {
		answer.AddColumn(&t, m.name, m.changeCells(changes))
	}
	return []doc.Block{answer.Folded(answer.WithoutRepeats(t, 1))}
}
