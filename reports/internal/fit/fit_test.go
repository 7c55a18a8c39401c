package fit

import (
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
	"tohit/scenarios"
)

func TestFitWording(t *testing.T) {
	tell := func(bonuses string) *answer.Answer {
		o := analysis.FitOptions{
			Shape: answertest.BothWeapons, Match: answertest.Axis("luck", "hero").Values,
			Adjust: []scenarios.Axis{answertest.Must(scenarios.ParseAxis(bonuses))(t)},
		}
		return Answer(answertest.Must(analysis.Fit(t.Context(), answertest.Study(t, "hero"), o))(t))
	}
	// The target's flail has +2 against three armours and +6 against two, so +4 is best and is 2 pips out in each.
	answertest.Says(t, tell("weapons.*.bonus=0..9"), "a typical gap of 7.1 points from the chance to hit with luck set to hero, down from 10.0 points",
		"No choice in the range recovers the rest.",
		"set: weapons.hero blade.bonus: 4 weapons.flail.bonus: 4", "!wider range")
	answertest.Says(t, tell("weapons.*.bonus=0..3"), "a wider range may do better")
}
