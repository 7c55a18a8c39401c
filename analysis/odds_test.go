package analysis

import (
	"math"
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
