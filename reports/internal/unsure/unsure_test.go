package unsure

import (
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
	"tohit/reports/internal/pick"
	"tohit/scenarios"
)

func TestAVerdictSaysWhereItHolds(t *testing.T) {
	arms := answertest.Axis("hero.weapons", "sword", "axe")
	tell := func(flips bool, gains ...float64) *answer.Answer {
		m := analysis.MovedGuess{Key: "weapons.axe.to_hit", At: []string{"-5", "-4", "-3", "-2", "-1"}, Flips: flips, Holds: !flips}
		m.Values = pick.Each(gains, func(gain float64) analysis.Difference { return answertest.Change(gain, 0).Win[0] })
		a := &answer.Answer{}
		AddTo(a, &analysis.Sensitivity{Basis: analysis.Basis{Axes: []scenarios.Axis{arms}}, Side: "party", Fights: 1000, Declared: 1,
			Results: []analysis.Sensitive{{Settings: arms.Values[:1]}, {Settings: arms.Values[1:], Written: m.Values[2], Guesses: []analysis.MovedGuess{m}}}})
		return a
	}
	answertest.Says(t, tell(true, -0.3, -0.2, -0.1, 0, 0.1), "The answer rests on a guess. With the hero carrying the axe, the party wins less "+
		"often than with the sword if the axe's bonus to hit is -5 to -3, but more often if it is -1.")
	answertest.Says(t, tell(false, 0.1, 0.2, 0.3, 0.4, 0.5), "No single guess reverses the answer", "the party wins more often across the range of the one guess")
}
