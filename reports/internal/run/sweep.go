package run

import (
	"fmt"
	"math"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// keyFinding tells what one key with three or more values does.
func (r run) keyFinding() string {
	base, later := r.Outcomes[0], r.Outcomes[1:]
	diff := func(o analysis.Outcome) analysis.Difference { return o.Diff.Win[r.side] }
	noisy := pick.Filter(later, func(o analysis.Outcome) bool { return !diff(o).Clear })
	if len(noisy) == len(later) {
		return fmt.Sprintf("Changing %s makes %s to who wins. %s Every difference from that is %s.",
			words.List(pick.Each(answer.AxisKeys(r.Axes), r.names.The)), r.noDifference(), r.names.With(base.Settings,
				r.name(r.side).Does("win")+" "+answer.Percent(r.win(base)).Of("of fights")+"."),
			answer.Noise(pick.Each(noisy, diff)...))
	}
	finding := r.spread()
	if len(r.Axes) == 1 && answer.Sweep(r.Axes[0]) != nil {
		finding = words.Sentences(r.trend(), r.evenOdds())
	}
	if len(noisy) == 0 {
		return finding
	}
	names := pick.Each(noisy, func(o analysis.Outcome) string { return r.names.Phrase(o.Settings) })
	return fmt.Sprintf("%s With %s, the difference from %s is %s.",
		finding, words.Some(names, answer.MostNamed), r.names.Phrase(base.Settings), answer.Noise(pick.Each(noisy, diff)...))
}

// spread tells the lowest and the highest win rate.
func (r run) spread() string {
	worst, best := pick.Extremes(r.Outcomes, func(o analysis.Outcome) float64 { return r.win(o).Value })
	wins := words.Capital(r.name(r.side).Does("win"))
	if r.win(worst).Value == r.win(best).Value {
		return fmt.Sprintf("%s %s in every variant.", wins, answer.Percent(r.win(best)).Of("of fights"))
	}
	return fmt.Sprintf("%s from %s with %s to %s with %s.", wins,
		answer.Percent(r.win(worst)).Of("of fights"), r.names.Phrase(worst.Settings), answer.Percent(r.win(best)).Of(""), r.names.Instead(best.Settings))
}

// trend tells a sweep from end to end, unless the win rate turns back on the way.
func (r run) trend() string {
	first, last := r.Outcomes[0], r.Outcomes[len(r.Outcomes)-1]
	change := last.Diff.Win[r.side]
	key := r.names.The(first.Settings[0].Key)
	if r.turns(change.Value) || !change.Clear {
		return fmt.Sprintf("%s The win rate does not move one way with %s.", r.spread(), key)
	}
	return fmt.Sprintf("As %s goes from %s to %s, %s from winning %s to %s, a %s of %s.",
		key, r.names.Value(first.Settings[0]), r.names.Value(last.Settings[0]), r.name(r.side).Does(pick.Either(change.Value > 0, "climb", "fall")),
		answer.Percent(r.win(first)).Of("of fights"), answer.Percent(r.win(last)).Of(""), pick.Either(change.Value > 0, "gain", "loss"),
		answer.Points(change, ""))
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
	decided := pick.Filter(r.Outcomes, func(o analysis.Outcome) bool { return leads(o) || o.Win[1].Lo > o.Win[0].Hi })
	var found []string
	for i := 1; i < len(decided); i++ {
		if leads(decided[i]) != leads(decided[i-1]) {
			found = append(found, fmt.Sprintf("The lead changes sides between %s and %s.", r.names.Phrase(decided[i-1].Settings),
				r.names.Instead(decided[i].Settings)))
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}
