package analysis

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestOddsOfEachKind(t *testing.T) {
	c := must(Odds(t.Context(), Study{}, "2d6", "2d6 >= 10", `if d4 > 1 then "hit" else "miss"`, "d6!", "d6 > 6"))(t)
	sum, test, text, open, never := c.Answers[0], c.Answers[1], c.Answers[2], c.Answers[3], c.Answers[4]
	exactly(t, "spread", sum.SD, math.Sqrt(35.0/6))
	exactly(t, "at least 10", sum.Values[8].AtLeast, 6.0/36)
	exactly(t, "at most 10", sum.Values[8].AtMost, 33.0/36)
	for i, want := range []float64{3, 5, 7, 9, 11} {
		exactly(t, "percentile", sum.Percentiles[i].Value, want)
	}
	if test.Kind != TruthAnswer || test.Fraction.String() != "1/6" || never.Kind != TruthAnswer || never.Mean != 0 {
		t.Errorf("got %+v and %+v", test, never)
	}
	if text.Kind != TextAnswer || text.Values[0] != (Chance{Label: "hit", P: 0.75}) {
		t.Errorf("got %+v", text)
	}
	if exactly(t, "exploding mean", open.Mean, 4.2); open.Fraction != nil || open.Left == 0 {
		t.Errorf("an open-ended roll passes for exact: %v, %v", open.Fraction, open.Left)
	}
}

func TestCrossings(t *testing.T) {
	// The two are level at 11.
	c := must(Odds(t.Context(), study(t, "", "n=5..16"), "d20 >= n", "3d6 >= n"))(t)
	if len(c.Crossings) != 1 {
		t.Fatalf("got %+v", c.Crossings)
	}
	if x := c.Crossings[0]; x.Ahead != 0 || x.Behind != 1 || x.Before[0].Value != "10" || x.After[0].Value != "12" {
		t.Errorf("got %+v", x)
	}
}

func TestOddsWithRules(t *testing.T) {
	const rules = armoury + "set: {terms.goal: 10 + attacker.level}\n"
	c := must(Odds(t.Context(), study(t, rules, "to_hit=flat", "attacker.level=0,2", "ac=1"), `goal + matrix["flail", ac]`))(t)
	exactly(t, "level 0", c.Answers[0].Mean, 17)
	exactly(t, "level 2", c.Answers[1].Mean, 19)

	_, err := Odds(t.Context(), study(t, rules, "to_hit=flta"), "d6")
	wantFault(t, err, "flat")
	_, err = Odds(t.Context(), study(t, "", "m=1..3"), "d6")
	wantFault(t, err, "no formula reads")
}

func TestContests(t *testing.T) {
	c := must(Odds(t.Context(), study(t, "", "n=10,15"), "2d6 vs 1d12", "d20 vs. DC 15", "d4 == 1 versus d20 >= n"))(t)
	if len(c.Formulas) != 6 || len(c.Contests) != 6 {
		t.Fatalf("got %q and %d contests", c.Formulas, len(c.Contests))
	}
	// A d12 is below a total t with the chance (t - 1) / 12, and the mean of t is 7.
	for i, want := range map[int][3]float64{0: {6.0 / 12, 1.0 / 12, 5.0 / 12}, 1: {0.25, 0.05, 0.7}, 5: {0.25 * 0.7, 0.25*0.3 + 0.75*0.7, 0.75 * 0.3}} {
		for j, got := range []Estimate{c.Contests[i].Higher, c.Contests[i].Tie, c.Contests[i].Lower} {
			exactly(t, "chance", got.Value, want[j])
		}
	}
	_, err := Odds(t.Context(), Study{}, `d6 vs "six"`)
	wantFault(t, err, "needs numbers")
}

func TestOddsGiveBothReadings(t *testing.T) {
	c := must(Odds(t.Context(), Study{}, "d6ro<2 + d6ro<2", "2d6 >= 6"))(t)
	both, plain := c.Answers[0], c.Answers[1]
	if len(c.Warnings) != 1 || len(both.Others) != 1 || both.Others[0].Formula != "d6ro<=2 + d6ro<=2" || plain.Others != nil {
		t.Fatalf("got %v and %+v", c.Warnings, both.Others)
	}
	exactly(t, "rerolling 1", both.Mean, 2*(20+3.5)/6)
	exactly(t, "rerolling 1 and 2", both.Others[0].Answer.Mean, 2*(18+7.0)/6)
}

func TestAnswersSayWhichReadingTheyRestOn(t *testing.T) {
	const rules = `attack: {hit: roll >= 11}
terms: {spare: 3d6!>5}
creatures: {unused: {hp: 4d8x8}}
sides:
  a: {red: {hp: 20, weapons: [{name: sword, damage: 2d6ro<2}]}}
  b: {blue: {hp: 20, weapons: [{name: axe, damage: 2d6ro<2}]}}
`
	count := func(b Basis, text string) int { return strings.Count(fmt.Sprint(b.Warnings), text) }
	run := must(Compare(t.Context(), study(t, rules), CompareOptions{Sampling: Sampling{Fights: 10}}))(t).Basis
	if count(run, "write 2d6ro<=2") != 1 || count(run, "4d8") != 0 {
		t.Errorf("a run warns of %v", run.Warnings)
	}
	for formula, want := range map[string]int{"spare + 1": 1, "d6": 0} {
		if b := must(Odds(t.Context(), study(t, rules), formula))(t).Basis; len(b.Warnings) != want || count(b, "write 3d6!>=5") != want {
			t.Errorf("%s warns of %v", formula, b.Warnings)
		}
	}
}

func TestOddsTooLargeAreSampled(t *testing.T) {
	// Ten thousand dice have the mean 35,000 and the variance 10,000 × 35/12.
	a := must(Odds(t.Context(), Study{}, "10000d6"))(t).Answers[0]
	mean, half := a.MeanInterval(), 1.96*math.Sqrt(350000.0/12/float64(a.Tries))
	if a.Tries < 1000 || a.Fraction != nil || math.Abs(mean.Value-35000) > 2*half || math.Abs(mean.HalfWidth()/half-1) > 0.1 {
		t.Errorf("%d tries give %+v", a.Tries, mean)
	}
}
