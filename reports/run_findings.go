package reports

import (
	"fmt"
	"math"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
)

const (
	// notable is the share of fights from which draws and stalemates get a sentence.
	notable = 0.01
	// lopsided is the win rate from which a fight is called one-sided.
	lopsided = 0.99
	// mostNamed is how many items a sentence lists.
	mostNamed = 5
)

func (r run) findings() []doc.Block {
	// The leads answer the question that the variants ask. The points add to it.
	var leads, points []string
	switch {
	case r.undecided():
		return []doc.Block{doc.Finding(fmt.Sprintf("Neither side ever won: of %s, every one ended in a stalemate at the round limit.", r.played()))}
	case len(r.Outcomes) == 1:
		leads = []string{r.singleFinding()}
	case len(r.Outcomes) == 2:
		base, other := r.Outcomes[0], r.Outcomes[1]
		leads = []string{r.versus(other, named(other.Settings), named(base.Settings))}
	case len(r.Outcomes) == 4 && len(r.Interactions) == 1:
		leads = r.twoChanges()
	case len(r.MainEffects) > 0:
		effects := r.effectFindings()
		leads, points = effects[:1], append(effects[1:], r.lengthSpread())
	default:
		leads = []string{words.Sentences(r.keyFinding(), r.lengthSpread())}
	}
	leads[len(leads)-1] = words.Sentences(leads[len(leads)-1], r.stalemates(), r.oneSided())
	blocks := each(leads, func(s string) doc.Block { return doc.Finding(s) })
	if points = append(points, each(r.leading(), r.measureFinding)...); len(points) > 0 {
		blocks = append(blocks, doc.List{Items: points})
	}
	return blocks
}

func (r run) undecided() bool {
	return !slices.ContainsFunc(r.Outcomes, func(o analysis.Outcome) bool { return o.Stalemate.Value < 1 })
}

func (r run) singleFinding() string {
	o := r.Outcomes[0]
	ahead := 0
	if o.Win[1].Value > o.Win[0].Value {
		ahead = 1
	}
	top, bottom := o.Win[ahead], o.Win[1-ahead]
	both := fmt.Sprintf("%s %s and %s %s.", r.name(ahead).Does("win"), percent(top).Of("of fights"), r.name(1-ahead).The(),
		percent(bottom).Of(""))
	var who, draws string
	switch {
	case top.Value == 1:
		who = fmt.Sprintf("%s won every fight, %s in all: a win rate of %s.", r.name(ahead).The(), words.Whole(r.Fights), percent(top).Of(""))
	case top.Value == 0:
		who = fmt.Sprintf("neither side won in %s, a win rate of %s.", r.played(), percent(top).Of(""))
	case top.Lo >= lopsided:
		who = "the fight is one-sided: " + both
	case top.Lo <= bottom.Hi:
		who = fmt.Sprintf("neither side has a clear edge: %s The gap is within the noise, and under %s points.", both,
			words.Points.AtMost(top.Hi-bottom.Lo))
	default:
		who = both
	}
	if o.Draw.Value >= notable {
		draws = fmt.Sprintf("In %s no one is left standing.", percent(o.Draw).Of(""))
	}
	return words.Sentences(under(o.Settings, who), draws, length(o.Rounds))
}

func length(rounds analysis.Estimate) string {
	if rounds.NoSpread {
		return "Every fight seen lasted " + words.Count(int(rounds.Value), "round") + "."
	}
	return "A fight lasts " + sampled(words.Number, rounds).Of("rounds on average") + "."
}

// versus tells how a variant differs from the baseline, calling the one with and the other than.
func (r run) versus(o analysis.Outcome, with, than string) string {
	win := o.Diff.Win[r.side]
	who := fmt.Sprintf("With %s, %s %s", with, r.name(r.side).Does("win"), percent(r.win(o)).Of("of fights"))
	if !win.Clear {
		return fmt.Sprintf("%s. The difference from %s is within the noise: %s. %s.", who, than, rulesOut(win),
			words.Capital(pace(r.Outcomes[0], o)))
	}
	return fmt.Sprintf("%s, %s, and %s.", who, points(win, either(win.Value > 0, "more", "less")+" than with "+than), pace(r.Outcomes[0], o))
}

// pace is a clause on how a variant changes the length of a fight.
func pace(base, other analysis.Outcome) string {
	change, was, now := other.Diff.Rounds, sampled(words.Number, base.Rounds), sampled(words.Number, other.Rounds)
	switch {
	case change.NoSpread && change.Value == 0:
		return "no fight changed in length"
	case !change.Clear && !change.NoSpread:
		return fmt.Sprintf("any change in a fight's length is within the noise, under %s rounds", words.Change.AtMost(change.RulesOut))
	case was.Value == now.Value:
		return "fights last almost as long, a change of " + sampled(words.Change, change.Estimate).Of("rounds")
	}
	return fmt.Sprintf("fights last %s instead of %s", now.Brief("rounds"), was.Brief(""))
}

// points is the size of a difference in win rate, its direction being left to the words after it.
func points(d analysis.Difference, direction string) string {
	size := interval(d.Estimate)
	if d.Value < 0 {
		size = words.Interval{Value: -d.Value, Lo: -d.Hi, Hi: -d.Lo}
	}
	return words.Gap.Sample(size).Of(words.Sentences("points", direction))
}

// rulesOut says how large a difference in win rate could have hidden in the noise of any of these.
func rulesOut(differences ...analysis.Difference) string {
	_, widest := extremes(differences, func(d analysis.Difference) float64 { return d.RulesOut })
	return "the run rules out any effect above " + words.Points.AtMost(widest.RulesOut) + " points either way"
}

// keyFinding tells what one key with three or more values does.
func (r run) keyFinding() string {
	base, later := r.Outcomes[0], r.Outcomes[1:]
	diff := func(o analysis.Outcome) analysis.Difference { return o.Diff.Win[r.side] }
	noisy := filter(later, func(o analysis.Outcome) bool { return !diff(o).Clear })
	if len(noisy) == len(later) {
		return fmt.Sprintf("Changing %s makes no clear difference to who wins. %s Every difference from that is within the noise: %s.",
			words.List(keys(base.Settings)), under(base.Settings,
				r.name(r.side).Does("win")+" "+percent(r.win(base)).Of("of fights")+"."),
			rulesOut(each(noisy, diff)...))
	}
	finding := r.spread()
	if len(r.Axes) == 1 && sweep(r.Axes[0]) != nil {
		finding = words.Sentences(r.trend(), r.evenOdds())
	}
	if len(noisy) == 0 {
		return finding
	}
	names := each(noisy, func(o analysis.Outcome) string { return label(o.Settings) })
	return fmt.Sprintf("%s With %s, the difference from %s is within the noise: %s.",
		finding, words.Some(names, mostNamed), named(base.Settings), rulesOut(each(noisy, diff)...))
}

// spread tells the lowest and the highest win rate.
func (r run) spread() string {
	worst, best := extremes(r.Outcomes, func(o analysis.Outcome) float64 { return r.win(o).Value })
	wins := words.Capital(r.name(r.side).Does("win"))
	if r.win(worst).Value == r.win(best).Value {
		return fmt.Sprintf("%s %s in every variant.", wins, percent(r.win(best)).Of("of fights"))
	}
	return fmt.Sprintf("%s from %s with %s to %s with %s.", wins,
		percent(r.win(worst)).Of("of fights"), named(worst.Settings), percent(r.win(best)).Of(""), named(best.Settings))
}

// trend tells a sweep from end to end, unless the win rate turns back on the way.
func (r run) trend() string {
	first, last := r.Outcomes[0], r.Outcomes[len(r.Outcomes)-1]
	change := last.Diff.Win[r.side]
	key := first.Settings[0].Key
	if r.turns(change.Value) || !change.Clear {
		return fmt.Sprintf("%s The win rate does not move one way with %s.", r.spread(), key)
	}
	return fmt.Sprintf("As %s goes from %s to %s, %s from winning %s to %s, a %s of %s.",
		key, first.Settings[0].Value, last.Settings[0].Value, r.name(r.side).Does(either(change.Value > 0, "climb", "fall")),
		percent(r.win(first)).Of("of fights"), percent(r.win(last)).Of(""), either(change.Value > 0, "gain", "loss"),
		points(change, ""))
}

// turns reports whether the win rate ever goes against direction by more than the intervals allow.
func (r run) turns(direction float64) bool {
	sign, farthest := math.Copysign(1, direction), math.Inf(-1)
	for _, o := range r.Outcomes {
		lo, hi := sign*r.win(o).Lo, sign*r.win(o).Hi
		if max(lo, hi) < farthest {
			return true
		}
		farthest = max(farthest, min(lo, hi))
	}
	return false
}

// evenOdds tells where in a sweep the lead passes from one side to the other, if it does so just once.
func (r run) evenOdds() string {
	leads := func(o analysis.Outcome) bool { return o.Win[0].Lo > o.Win[1].Hi }
	decided := filter(r.Outcomes, func(o analysis.Outcome) bool { return leads(o) || o.Win[1].Lo > o.Win[0].Hi })
	var found []string
	for i := 1; i < len(decided); i++ {
		if leads(decided[i]) != leads(decided[i-1]) {
			found = append(found, fmt.Sprintf("The lead changes sides between %s and %s.", named(decided[i-1].Settings),
				named(decided[i].Settings)))
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

func (r run) lengthSpread() string {
	shortest, longest := extremes(r.Outcomes, func(o analysis.Outcome) float64 { return o.Rounds.Value })
	from, to := sampled(words.Number, shortest.Rounds), sampled(words.Number, longest.Rounds)
	if from.Value == to.Value {
		return fmt.Sprintf("Fights last %s.", to.Brief("rounds on average"))
	}
	return fmt.Sprintf("Fights last from %s to %s.", from.Brief(""), to.Brief("rounds on average"))
}

func (r run) stalemates() string {
	_, worst := extremes(r.Outcomes, func(o analysis.Outcome) float64 { return o.Stalemate.Value })
	if worst.Stalemate.Value < notable {
		return ""
	}
	sentence := percent(worst.Stalemate).Of("of fights") + " are stalemates, cut short at the round limit."
	if len(r.Outcomes) == 1 {
		return sentence
	}
	return under(worst.Settings, sentence)
}

// oneSided warns that a comparison says little, since a rule has no room to show in a foregone fight.
func (r run) oneSided() string {
	for side := range 2 {
		contested := slices.ContainsFunc(r.Outcomes, func(o analysis.Outcome) bool { return o.Win[side].Lo < lopsided })
		if len(r.Outcomes) > 1 && !contested {
			return "Every variant is one-sided; a closer fight would show more of what the change does."
		}
	}
	return ""
}
