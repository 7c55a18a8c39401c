package run

import (
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

const (
	// notable is the share of fights from which draws and stalemates get a sentence.
	notable = 0.01
	// lopsided is the win rate from which a fight is called one-sided.
	lopsided = 0.99
	// mostChoices is how many values of a key are told one by one.
	mostChoices = 4
)

func (r run) findings(detail bool) []doc.Block {
	// The leads answer the question that the variants ask. The points add to it.
	var leads, points []string
	switch {
	case r.undecided() && r.Exact:
		return []doc.Block{doc.Finding("Neither side can win: every fight ends in a stalemate.")}
	case r.undecided():
		return []doc.Block{doc.Finding(fmt.Sprintf("Neither side ever won: of %s, every one ended in a stalemate at the round limit.", r.played()))}
	case len(r.Outcomes) == 1:
		leads = []string{r.singleFinding()}
	case len(r.Outcomes) == 2, r.fewChoices():
		leads = pick.Each(r.Outcomes[1:], func(o analysis.Outcome) string {
			return r.versus(o, r.names.Phrase(o.Settings), r.names.Instead(r.Outcomes[0].Settings))
		})
	case len(r.Outcomes) == 4 && len(r.Interactions) == 1:
		leads = r.twoChanges()
	case len(r.MainEffects) > 0:
		told := append(r.effectFindings(), r.lengthSpread())
		leads, points = told[:1], told[1:]
	default:
		leads = []string{words.Sentences(r.keyFinding(), r.lengthSpread())}
	}
	measures := r.leading()
	if m, chosen := r.chosenLead(); chosen {
		measures = pick.Filter(measures, func(other metric) bool { return other.name != m.name })
		leads, points = r.leadFindings(m), pick.Either(detail, slices.Concat(leads, points), nil)
	}
	if !detail && len(r.Outcomes) > 1 {
		// The first measure keeps its sentence, since it has no table.
		measures = measures[:min(len(measures), 1)]
		points = points[:min(len(points), mostPoints-len(measures))]
	}
	leads[len(leads)-1] = words.Sentences(leads[len(leads)-1], r.stalemates(), r.oneSided())
	blocks := pick.Each(leads, func(s string) doc.Block { return doc.Finding(s) })
	if points = append(points, pick.Each(measures, r.measureFinding)...); len(points) > 0 {
		blocks = append(blocks, doc.List{Items: points})
	}
	return blocks
}

// fewChoices is true of one key with so few values, and those no sweep, that each can have a sentence.
// If none of them matters, one sentence serves for all.
func (r run) fewChoices() bool {
	return len(r.Axes) == 1 && len(r.Outcomes) <= mostChoices && answer.Sweep(r.Axes[0]) == nil && r.moves(r.side)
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
	both := fmt.Sprintf("%s %s and %s %s.", r.name(ahead).Does("win"), answer.Percent(top).Of("of fights"), r.name(1-ahead).The(),
		answer.Percent(bottom).Of(""))
	var who, draws string
	switch {
	case r.Exact && top.Value == 1:
		who = r.name(ahead).Does("win") + " every fight."
	case r.Exact && top.Value == 0:
		who = "neither side ever wins."
	case r.Exact && top.Value-bottom.Value < 1e-9:
		who = "the sides are exactly even: each wins " + answer.Percent(top).Of("of fights") + "."
	case top.Value == 1:
		who = fmt.Sprintf("%s won every fight, %s in all: a win rate of %s.", r.name(ahead).The(), words.Whole(r.Fights), answer.Percent(top).Of(""))
	case top.Value == 0:
		who = fmt.Sprintf("neither side won in %s, a win rate of %s.", r.played(), answer.Percent(top).Of(""))
	case top.Lo >= lopsided:
		who = "the fight is one-sided: " + both
	case top.Lo <= bottom.Hi:
		who = fmt.Sprintf("neither side has a clear edge: %s The gap is within the noise, and under %s points.", both,
			words.Points.AtMost(top.Hi-bottom.Lo))
	default:
		who = both
	}
	if o.Draw.Value >= notable {
		draws = fmt.Sprintf("In %s no one is left standing.", answer.Percent(o.Draw).Of(""))
	}
	return words.Sentences(r.names.With(o.Settings, who), draws, length(o.Rounds))
}

func length(rounds analysis.Estimate) string {
	if rounds.NoSpread {
		return "Every fight seen lasted " + words.Count(int(rounds.Value), "round") + "."
	}
	return "A fight lasts " + answer.Sampled(words.Number, rounds).Of("rounds on average") + "."
}

// versus tells how a variant differs from the baseline, calling the one with and the other than.
func (r run) versus(o analysis.Outcome, with, than string) string {
	win := o.Diff.Win[r.side]
	who := fmt.Sprintf("With %s, %s %s", with, r.name(r.side).Does("win"), answer.Percent(r.win(o)).Of("of fights"))
	if !win.Clear {
		return fmt.Sprintf("%s. The difference from %s is %s. %s.", who, than, answer.Noise(win),
			words.Capital(pace(r.Outcomes[0], o)))
	}
	return fmt.Sprintf("%s, %s, and %s.", who, answer.Points(win, pick.Either(win.Value > 0, "more", "less")+" than with "+than), pace(r.Outcomes[0], o))
}

// pace is a clause on how a variant changes the length of a fight.
func pace(base, other analysis.Outcome) string {
	change, was, now := other.Diff.Rounds, answer.Sampled(words.Number, base.Rounds), answer.Sampled(words.Number, other.Rounds)
	switch {
	case change.Exact && !change.Clear:
		return "fights last just as long"
	case change.NoSpread && change.Value == 0:
		return "no fight changed in length"
	case !change.Clear && !change.NoSpread:
		return fmt.Sprintf("any change in a fight's length is within the noise, under %s rounds", words.Change.AtMost(change.RulesOut))
	case was.Value == now.Value:
		return "fights last almost as long, a change of " + answer.Sampled(words.Change, change.Estimate).Of("rounds")
	}
	return fmt.Sprintf("fights last %s instead of %s", now.Brief("rounds"), was.Brief(""))
}

func (r run) lengthSpread() string {
	shortest, longest := pick.Extremes(r.Outcomes, func(o analysis.Outcome) float64 { return o.Rounds.Value })
	from, to := answer.Sampled(words.Number, shortest.Rounds), answer.Sampled(words.Number, longest.Rounds)
	if from.Value == to.Value || shortest.Rounds.Hi >= longest.Rounds.Lo {
		return fmt.Sprintf("Fights last about as long in every variant, %s in the first.",
			answer.Sampled(words.Number, r.Outcomes[0].Rounds).Brief("rounds"))
	}
	return fmt.Sprintf("Fights last from %s to %s.", from.Brief(""), to.Brief("rounds on average"))
}

func (r run) stalemates() string {
	_, worst := pick.Extremes(r.Outcomes, func(o analysis.Outcome) float64 { return o.Stalemate.Value })
	if worst.Stalemate.Value < notable {
		return ""
	}
	sentence := answer.Percent(worst.Stalemate).Of("of fights") + " are stalemates, cut short at the round limit."
	if len(r.Outcomes) == 1 {
		return sentence
	}
	return r.names.With(worst.Settings, sentence)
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
