package run

import (
	"strings"
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/render"
	"tohit/scenarios"
)

func TestRunOfOneVariant(t *testing.T) {
	tell := func(c *analysis.Comparison) *answer.Answer { return Answer(c, false) }
	answertest.Says(t, tell(answertest.Comparison(t, nil, 0.34)), "The orcs win 66.0% of fights (65.9 to 66.1) and the party 34.0% (33.9 to 34.1).",
		"!Bonferroni", "!stalemate")
	answertest.Says(t, tell(answertest.Comparison(t, nil, 0.5004)), "Neither side has a clear edge: the party wins 50.0%", "within the noise, and under 0.26 points")
	answertest.Says(t, tell(answertest.Comparison(t, nil, 0.995)), "The fight is one-sided")
	answertest.Says(t, tell(answertest.Comparison(t, nil, 1)), "The party won every fight, 1,000,000 in all", "100% (99.9996 to 100)")

	c := answertest.Comparison(t, nil, 0.6)
	c.Title, c.Set = "Is it fair?", answertest.Axis("luck", "none").Values
	answertest.Says(t, tell(c), "Is it fair? With no luck")
	c.Outcomes[0].Win[1], c.Outcomes[0].Stalemate = answertest.Rate(0.1), answertest.Rate(0.3)
	answertest.Says(t, tell(c), "30.0% of fights (29.9 to 30.1) are stalemates")
	c.Outcomes[0].Win, c.Outcomes[0].Stalemate = [2]analysis.Estimate{answertest.Rate(0), answertest.Rate(0)}, answertest.Rate(1)
	answertest.Says(t, tell(c), "Neither side ever won", "!on average")
}

func TestRunOfTwoVariants(t *testing.T) {
	rule := []scenarios.Axis{answertest.Axis("to_hit", "matrix", "flat")}
	c := answertest.Comparison(t, rule, 0.66, 0.255)
	c.Outcomes[1].Rounds, c.Outcomes[1].Diff = answertest.About(13.6, 0.009), new(answertest.Change(-0.405, 10.6))
	c.Labels = map[string]string{"to_hit=flat": "the flat bonus", "to_hit=matrix": "the matrix"}
	c.Assumes = []string{"The matrix is a stand-in."}
	answertest.Says(t, Answer(c, false),
		"With the flat bonus, the party wins 25.5% of fights (25.4 to 25.6), 40.5 points less than with the matrix (40.4 to 40.6),",
		"and fights last 13.60 ±0.01 rounds instead of 3.00 ±0.01.", "!Bonferroni", "The matrix is a stand-in.")

	answertest.Says(t, Answer(answertest.Comparison(t, rule, 0.66, 0.6612), false),
		"within the noise: the run rules out any effect above 0.21 points either way", "noise", "!points more")
	answertest.Says(t, Answer(answertest.Comparison(t, rule, 0.999, 0.995), false), "Every variant is one-sided")

	// Only the second side's wins move, into stalemates.
	c = answertest.Comparison(t, rule, 0.2, 0.2)
	c.Outcomes[1].Win[1], c.Outcomes[1].Stalemate, c.Outcomes[1].Diff.Win[1] = answertest.Rate(0.5), answertest.Rate(0.3), answertest.Change(-0.3, 0).Win[0]
	answertest.Says(t, Answer(c, false), "the orcs win 50.0% of fights (49.9 to 50.1), 30.0 points less")
}

func TestRunOfASweep(t *testing.T) {
	levels := []scenarios.Axis{answertest.Axis("level", "1", "2", "3", "4")}
	tell := func(wins ...float64) *answer.Answer { return Answer(answertest.Comparison(t, levels, wins...), false) }
	answertest.Says(t, tell(0.1, 0.4, 0.7, 0.9), "As the level goes from 1 to 4, the party climbs from winning 10.0%", "a gain of 80.0 points",
		"between level 2 and level 3")
	answertest.Says(t, tell(0.1, 0.7, 0.4, 0.3), "to 70.0% (69.9 to 70.1) with level 2", "does not move one way", "!climbs", "!lead changes")
	answertest.Says(t, tell(0.4, 0.4001, 0.3, 0.2), "the party falls", "With level 2, the difference from level 1 is within the noise")
	answertest.Says(t, tell(0.4, 0.4001, 0.4, 0.3999), "Changing the level makes no clear difference")
}

func TestRunOfAFewChoices(t *testing.T) {
	rule := []scenarios.Axis{answertest.Axis("criticals", "off", "double", "max")}
	answertest.Says(t, Answer(answertest.Comparison(t, rule, 0.5, 0.4, 0.5001), false),
		"With criticals set to double, the party wins 40.0% of fights (39.9 to 40.1), 10.0 points less than with no criticals",
		"With criticals set to max, the party wins 50.0% of fights (49.9 to 50.1). The difference from no criticals is within the noise")
	answertest.Says(t, Answer(answertest.Comparison(t, rule, 0.5, 0.5, 0.5001), false), "Changing the criticals makes no clear difference",
		"Fights last about as long in every variant")
}

// twoByTwo adds the effects and the interaction of two keys to their four win rates.
func twoByTwo(t *testing.T, w ...float64) *analysis.Comparison {
	t.Helper()
	a, b := answertest.Axis("to_hit", "matrix", "flat"), answertest.Axis("bonus", "on", "off")
	c := answertest.Comparison(t, []scenarios.Axis{a, b}, w...)
	stepA, stepB := analysis.Step{Key: "to_hit", From: "matrix", To: "flat"}, analysis.Step{Key: "bonus", From: "on", To: "off"}
	c.Effects = []analysis.Effect{
		{Step: stepA, At: b.Values[:1], Change: answertest.Change(w[2]-w[0], 0)}, {Step: stepA, At: b.Values[1:], Change: answertest.Change(w[3]-w[1], 0)},
		{Step: stepB, At: a.Values[:1], Change: answertest.Change(w[1]-w[0], 0)}, {Step: stepB, At: a.Values[1:], Change: answertest.Change(w[3]-w[2], 0)},
	}
	c.MainEffects = []analysis.Effect{{Step: stepA, Change: answertest.Change((w[2]+w[3]-w[0]-w[1])/2, 0)},
		{Step: stepB, Change: answertest.Change((w[1]+w[3]-w[0]-w[2])/2, 0)}}
	c.Interactions = []analysis.Interaction{{A: stepA, B: stepB, Change: answertest.Change(w[3]-w[1]-w[2]+w[0], 0)}}
	return c
}

func TestRunOfTwoKeys(t *testing.T) {
	answertest.Says(t, Answer(twoByTwo(t, 0.6, 0.5, 0.4, 0.1), false),
		"With to hit set to flat alone, the party wins 40.0% of fights (39.9 to 40.1), 20.0 points less than with to hit set to matrix",
		"With no bonus alone, the party wins 50.0% of fights (49.9 to 50.1), 10.0 points less than with bonus",
		"With both, the party wins 10.0% of fights (9.9 to 10.1), 20.0 points less than the two effects add up to",
		"the first costs the party 40.0 points (39.9 to 40.1) and the second costs the party 30.0 points")
	// The average effect of each key is nothing, yet each matters.
	answertest.Says(t, Answer(twoByTwo(t, 0.6, 0.4, 0.4, 0.6), false), "20.0 points less than with to hit set to matrix",
		"the first gains the party 20.0 points", "!no clear difference")
	answertest.Says(t, Answer(twoByTwo(t, 0.6, 0.6001, 0.4, 0.4001), false), "The difference from bonus is within the noise",
		"Any interaction is within the noise")
}

func TestRunOfARuleOverASweep(t *testing.T) {
	c := answertest.Must(analysis.Compare(t.Context(), answertest.Study(t, "hero", "goblins.count=1..4", "goblins.hp=2,9"),
		analysis.CompareOptions{Sampling: analysis.Sampling{Fights: 4000}}))(t)
	d := Answer(c, false)
	if text := render.Text(d.Body); !strings.HasPrefix(text, "Changing the goblins' hit points from 2 to 9 costs") {
		t.Errorf("the rule on trial does not come first in\n%s", text)
	}
	answertest.Says(t, d, "on average", "The effect runs from", "Changing the number of goblins from 1 to 4 costs", "number of goblins 2 hp for the goblins 9 hp for the goblins change")
}

func TestRunWithMeasures(t *testing.T) {
	c := answertest.Comparison(t, []scenarios.Axis{answertest.Axis("rule", "old", "new")}, 0.6, 0.5)
	for i, p := range []float64{0.7, 0.4} {
		c.Outcomes[i].Measures = []analysis.Measure{{Name: "anyone died", Rate: true, Estimate: answertest.Rate(p)},
			{Name: "hp left", Estimate: answertest.About(5, 0.02)}}
	}
	c.Outcomes[1].Diff.Measures = []analysis.MeasureChange{
		{Name: "anyone died", Rate: true, Difference: answertest.Change(-0.3, 0).Win[0]}, {Name: "hp left", Difference: answertest.Change(0, 0.001).Rounds},
	}
	answertest.Says(t, Answer(c, true), "The rate of “anyone died” goes from 70.0% (69.9 to 70.1) with rule set to old to 40.0% (39.9 to 40.1) with rule set to new.",
		"The mean of “hp left” is 5.00 (4.98 to 5.02) with rule set to old. Any change is within the noise, and under 0.01.", "-30.0 ±0.1", "Bonferroni")
	answertest.Says(t, Answer(c, false), "The rate of “anyone died” goes", "!hp left")

	c.Lead = "anyone died"
	first := "With rule set to new, the rate of “anyone died” is 40.0% (39.9 to 40.1), 30.0 points less than with rule set to old (29.9 to 30.1)."
	if d := Answer(c, false); d.Body[0] != doc.Finding(first) || d.Figure.Panels[0].(chart.Intervals).Title != "Anyone died" {
		t.Errorf("the measure does not lead: %v", d.Body[0])
	}
	answertest.Says(t, Answer(c, false), "rule anyone died change party wins")
	c.Lead = "orcs"
	answertest.Says(t, Answer(c, false), "the orcs win 50.0% of fights (49.9 to 50.1), 10.0 points more")
}

func TestAChangeWithNoSpreadIsNotNoChange(t *testing.T) {
	c := answertest.Comparison(t, []scenarios.Axis{answertest.Axis("rule", "old", "new")}, 0.6, 0.5)
	c.Outcomes[1].Rounds = answertest.About(10, 0.009)
	c.Outcomes[1].Diff.Rounds = analysis.Difference{Estimate: analysis.Estimate{Value: 7, Lo: 7, Hi: 7, NoSpread: true}}
	answertest.Says(t, Answer(c, false), "fights last 10.00 ±0.01 rounds instead of 3.00 ±0.01.")
}

func TestTheBriefAnswerFitsAScreen(t *testing.T) {
	for _, vary := range [][]string{nil, {"hero.hp=1..40"}, {"luck=none,hero", "hero.hp=4..30"}, {"luck=none,hero", "hero.hp=4,8,12", "goblins.count=1..4"}} {
		c := answertest.Must(analysis.Compare(t.Context(), answertest.Study(t, "hero", vary...), analysis.CompareOptions{Sampling: answertest.FewFights}))(t)
		c.Warnings = nil
		if text := render.Text(Answer(c, false).Blocks()); strings.Count(text, "\n") > 40 {
			t.Errorf("varying %v takes %d lines:\n%s", vary, strings.Count(text, "\n"), text)
		}
		answertest.Says(t, Answer(c, false), "start 10 feet apart")
	}
}
