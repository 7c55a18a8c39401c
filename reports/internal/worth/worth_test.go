package worth

import (
	"fmt"
	"math"
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
	"tohit/scenarios"
)

func TestWorthWording(t *testing.T) {
	change := func(key string, gain float64, in *analysis.Estimate) analysis.Priced {
		return analysis.Priced{Name: key, Key: key, Amount: 1, Win: answertest.Change(gain, 0).Win[0], Idle: gain == 0, In: in}
	}
	tell := func(changes ...analysis.Priced) *answer.Answer {
		return Answer(&analysis.Worths{Side: "party", In: "fighter.hp", Fights: 1000, Comparisons: len(changes), Every: true,
			Results: []analysis.Valuation{{Win: answertest.Rate(0.5), Changes: changes}}}, false)
	}
	ac, level := change("fighter.ac", 0.04, new(answertest.About(2.3, 0.2))), change("fighter.level", 0.2, nil)
	answertest.Says(t, tell(ac, level), "+1 to the fighter's AC is worth +2.3 to the fighter's hit points (+2.1 to +2.5): it gains the party 4.0 points",
		"No amount of the fighter's hit points does as much.")
	answertest.Says(t, tell(change("fighter.ac", 0.04, &analysis.Estimate{Value: 9, Lo: 4.26, Hi: math.Inf(1)})), "(+4.2 or more)")
	answertest.Says(t, tell(ac, level, change("fighter.load", -0.3, nil), change("fighter.gear", 0, nil), change("fighter.luck", 0.0005, nil)),
		"The change that gains most is +1 to the fighter's level", "changed none of the fights: +1 to the fighter's gear.", "noise")

	many := []analysis.Priced{ac, change("fighter.shield", 0.04, nil)}
	many[1].Like = ac.Name
	for i := range 20 {
		many = append(many, change(fmt.Sprint("fighter.skill", i), 0.02-0.003*float64(i), nil))
	}
	answertest.Says(t, tell(many...), "fighter's AC", "skill19", "!shield", "!skill7", "Of the 22 numbers tried", "--detail")
}

func TestManyVariantsGetOneSentence(t *testing.T) {
	foes := answertest.Axis("orcs.count", "1", "2", "3", "4", "5")
	all := &analysis.Worths{Basis: analysis.Basis{Axes: []scenarios.Axis{foes}}, Side: "party", Fights: 1000, Comparisons: 5}
	for i, gain := range []float64{0.01, 0.03, 0.08, 0.04, 0.02} {
		all.Results = append(all.Results, analysis.Valuation{Settings: foes.Values[i : i+1],
			Changes: []analysis.Priced{{Name: "hero.ac", Key: "hero.ac", Amount: 1, Win: answertest.Change(gain, 0).Win[0]}}})
	}
	answertest.Says(t, Answer(all, false), "runs from +1.0 points (+0.9 to +1.1) with 1 orc to +8.0 (+7.9 to +8.1) with 3 orcs.")
}
