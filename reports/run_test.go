package reports

import (
	"strings"
	"testing"

	"tohit/analysis"
	"tohit/scenarios"
)

// about is an estimate of a given reach.
func about(value, reach float64) analysis.Estimate {
	return analysis.Estimate{Value: value, Lo: value - reach, Hi: value + reach}
}

// rate is an estimate from about a million fights.
func rate(p float64) analysis.Estimate {
	switch p {
	case 0:
		return analysis.Estimate{Hi: 3.84e-6}
	case 1:
		return analysis.Estimate{Value: 1, Lo: 1 - 3.84e-6, Hi: 1}
	}
	return about(p, 0.0009)
}

// change is a difference in the first side's win rate, and in rounds.
func change(win, rounds float64) analysis.Change {
	difference := func(v, reach float64) analysis.Difference {
		size := max(v, -v)
		return analysis.Difference{Estimate: about(v, reach), Clear: size > 1.5*reach, RulesOut: size + reach}
	}
	return analysis.Change{Win: [2]analysis.Difference{difference(win, 0.0009), difference(-win, 0.0009)},
		Rounds: difference(rounds, 0.009)}
}

func axis(key string, values ...string) scenarios.Axis {
	return scenarios.Axis{Key: key, Values: each(values,
		func(v string) scenarios.Setting { return scenarios.Setting{Key: key, Value: v} })}
}

// comparison has the party win so often in each variant, in fights of three rounds.
func comparison(t *testing.T, axes []scenarios.Axis, wins ...float64) *analysis.Comparison {
	t.Helper()
	variants, err := scenarios.Combine(axes)
	if err != nil {
		t.Fatal(err)
	}
	c := &analysis.Comparison{Basis: analysis.Basis{Axes: axes}, Seed: 1, Fights: 1_000_000, Comparisons: 2 * (len(wins) - 1)}
	for i, win := range wins {
		o := analysis.Outcome{
			Settings: variants[i], Sides: [2]string{"party", "orcs"},
			Win: [2]analysis.Estimate{rate(win), rate(1 - win)}, Draw: rate(0), Stalemate: rate(0), Rounds: about(3, 0.009),
		}
		if i > 0 {
			o.Diff = new(change(win-wins[0], 0))
		}
		c.Outcomes = append(c.Outcomes, o)
	}
	return c
}

func written(t *testing.T, d *Document, format Format) string {
	t.Helper()
	var out strings.Builder
	if err := d.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// says holds that a document's text has each phrase, however it is wrapped. One that starts with ! must be absent.
func says(t *testing.T, d *Document, phrases ...string) {
	t.Helper()
	text := written(t, d, Text)
	flat := strings.Join(strings.Fields(text), " ")
	for _, phrase := range phrases {
		if bare, absent := strings.CutPrefix(phrase, "!"); strings.Contains(flat, bare) == absent {
			t.Errorf("want %q of\n%s", phrase, text)
		}
	}
}

func TestRunOfOneVariant(t *testing.T) {
	tell := func(c *analysis.Comparison) *Document { return Run(c, false, Origin{}) }
	says(t, tell(comparison(t, nil, 0.34)), "The orcs win 66.0% of fights (65.9 to 66.1) and the party 34.0% (33.9 to 34.1).",
		"!Bonferroni", "!stalemate")
	says(t, tell(comparison(t, nil, 0.5004)), "Neither side has a clear edge: the party wins 50.0%", "within the noise, and under 0.26 points")
	says(t, tell(comparison(t, nil, 0.995)), "The fight is one-sided")
	says(t, tell(comparison(t, nil, 1)), "The party won every fight, 1,000,000 in all", "100% (99.9996 to 100)")

	c := comparison(t, nil, 0.6)
	c.Title, c.Set = "Is it fair?", axis("luck", "none").Values
	says(t, tell(c), "Is it fair? With luck=none")
	c.Outcomes[0].Win[1], c.Outcomes[0].Stalemate = rate(0.1), rate(0.3)
	says(t, tell(c), "30.0% of fights (29.9 to 30.1) are stalemates")
	c.Outcomes[0].Win, c.Outcomes[0].Stalemate = [2]analysis.Estimate{rate(0), rate(0)}, rate(1)
	says(t, tell(c), "Neither side ever won", "!on average")
}

func TestRunOfTwoVariants(t *testing.T) {
	rule := []scenarios.Axis{axis("to_hit", "matrix", "flat")}
	c := comparison(t, rule, 0.66, 0.255)
	c.Outcomes[1].Rounds, c.Outcomes[1].Diff = about(13.6, 0.009), new(change(-0.405, 10.6))
	c.Assumes = []string{"The matrix is a stand-in."}
	says(t, Run(c, false, Origin{Command: "tohit run x"}),
		"With to_hit=flat, the party wins 25.5% of fights (25.4 to 25.6), 40.5 points less than with to_hit=matrix (40.4 to 40.6),",
		"and fights last 13.60 ±0.01 rounds instead of 3.00 ±0.01.", "Bonferroni", "The matrix is a stand-in. To reproduce: tohit run x")

	says(t, Run(comparison(t, rule, 0.66, 0.6612), false, Origin{}),
		"within the noise: the run rules out any effect above 0.21 points either way", "noise", "!points more")
	says(t, Run(comparison(t, rule, 0.999, 0.995), false, Origin{}), "Every variant is one-sided")

	// Only the second side's wins move, into stalemates.
	c = comparison(t, rule, 0.2, 0.2)
	c.Outcomes[1].Win[1], c.Outcomes[1].Stalemate, c.Outcomes[1].Diff.Win[1] = rate(0.5), rate(0.3), change(-0.3, 0).Win[0]
	says(t, Run(c, false, Origin{}), "the orcs win 50.0% of fights (49.9 to 50.1), 30.0 points less")
}

func TestRunOfASweep(t *testing.T) {
	levels := []scenarios.Axis{axis("level", "1", "2", "3", "4")}
	tell := func(wins ...float64) *Document { return Run(comparison(t, levels, wins...), false, Origin{}) }
	says(t, tell(0.1, 0.4, 0.7, 0.9), "As level goes from 1 to 4, the party climbs from winning 10.0%", "a gain of 80.0 points",
		"between level=2 and level=3")
	says(t, tell(0.1, 0.7, 0.4, 0.3), "to 70.0% (69.9 to 70.1) with level=2", "does not move one way", "!climbs", "!lead changes")
	says(t, tell(0.4, 0.4001, 0.3, 0.2), "the party falls", "With level=2, the difference from level=1 is within the noise")
	says(t, tell(0.4, 0.4001, 0.4, 0.3999), "Changing level makes no clear difference")
}

func TestRunOfAFewChoices(t *testing.T) {
	rule := []scenarios.Axis{axis("criticals", "off", "double", "max")}
	says(t, Run(comparison(t, rule, 0.5, 0.4, 0.5001), false, Origin{}),
		"With criticals=double, the party wins 40.0% of fights (39.9 to 40.1), 10.0 points less than with criticals=off",
		"With criticals=max, the party wins 50.0% of fights (49.9 to 50.1). The difference from criticals=off is within the noise")
	says(t, Run(comparison(t, rule, 0.5, 0.5, 0.5001), false, Origin{}), "Changing criticals makes no clear difference",
		"Fights last about as long in every variant")
}

// twoByTwo adds the effects and the interaction of two keys to their four win rates.
func twoByTwo(t *testing.T, w ...float64) *analysis.Comparison {
	t.Helper()
	a, b := axis("to_hit", "matrix", "flat"), axis("bonus", "on", "off")
	c := comparison(t, []scenarios.Axis{a, b}, w...)
	stepA, stepB := analysis.Step{Key: "to_hit", From: "matrix", To: "flat"}, analysis.Step{Key: "bonus", From: "on", To: "off"}
	c.Effects = []analysis.Effect{
		{Step: stepA, At: b.Values[:1], Change: change(w[2]-w[0], 0)}, {Step: stepA, At: b.Values[1:], Change: change(w[3]-w[1], 0)},
		{Step: stepB, At: a.Values[:1], Change: change(w[1]-w[0], 0)}, {Step: stepB, At: a.Values[1:], Change: change(w[3]-w[2], 0)},
	}
	c.MainEffects = []analysis.Effect{{Step: stepA, Change: change((w[2]+w[3]-w[0]-w[1])/2, 0)},
		{Step: stepB, Change: change((w[1]+w[3]-w[0]-w[2])/2, 0)}}
	c.Interactions = []analysis.Interaction{{A: stepA, B: stepB, Change: change(w[3]-w[1]-w[2]+w[0], 0)}}
	return c
}

func TestRunOfTwoKeys(t *testing.T) {
	says(t, Run(twoByTwo(t, 0.6, 0.5, 0.4, 0.1), false, Origin{}),
		"With to_hit=flat alone, the party wins 40.0% of fights (39.9 to 40.1), 20.0 points less than with to_hit=matrix",
		"With bonus=off alone, the party wins 50.0% of fights (49.9 to 50.1), 10.0 points less than with bonus=on",
		"With both, the party wins 10.0% of fights (9.9 to 10.1), 20.0 points less than the two effects add up to",
		"to_hit=flat costs the party 40.0 points (39.9 to 40.1) and bonus=off costs the party 30.0 points")
	// The average effect of each key is nothing, yet each matters.
	says(t, Run(twoByTwo(t, 0.6, 0.4, 0.4, 0.6), false, Origin{}), "20.0 points less than with to_hit=matrix",
		"to_hit=flat gains the party 20.0 points", "!no clear difference")
	says(t, Run(twoByTwo(t, 0.6, 0.6001, 0.4, 0.4001), false, Origin{}), "The difference from bonus=on is within the noise",
		"Any interaction is within the noise")
}

func TestRunOfARuleOverASweep(t *testing.T) {
	c := must(analysis.Compare(t.Context(), study(t, "hero", "goblins.count=1..3", "goblins.hp=2,9"),
		analysis.CompareOptions{Sampling: analysis.Sampling{Fights: 4000}}))(t)
	d := Run(c, false, Origin{})
	if text := written(t, d, Text); !strings.HasPrefix(text, "Changing goblins.hp from 2 to 9 costs") {
		t.Errorf("the rule on trial does not come first in\n%s", text)
	}
	says(t, d, "on average", "The effect runs from", "Changing goblins.count from 1 to 3 costs", "goblins.hp: 2 to 9 goblins.count=1")
}

func TestRunWithMeasures(t *testing.T) {
	c := comparison(t, []scenarios.Axis{axis("rule", "old", "new")}, 0.6, 0.5)
	for i, p := range []float64{0.7, 0.4} {
		c.Outcomes[i].Measures = []analysis.Measure{{Name: "anyone died", Rate: true, Estimate: rate(p)},
			{Name: "hp left", Estimate: about(5, 0.02)}}
	}
	c.Outcomes[1].Diff.Measures = []analysis.MeasureChange{
		{Name: "anyone died", Rate: true, Difference: change(-0.3, 0).Win[0]}, {Name: "hp left", Difference: change(0, 0.001).Rounds},
	}
	says(t, Run(c, false, Origin{}), "The rate of “anyone died” goes from 70.0% (69.9 to 70.1) with rule=old to 40.0% (39.9 to 40.1) with rule=new.",
		"The mean of “hp left” is 5.00 (4.98 to 5.02) with rule=old. Any change is within the noise, and under 0.01.", "-30.0 ±0.1")
}

func TestAChangeWithNoSpreadIsNotNoChange(t *testing.T) {
	c := comparison(t, []scenarios.Axis{axis("rule", "old", "new")}, 0.6, 0.5)
	c.Outcomes[1].Rounds = about(10, 0.009)
	c.Outcomes[1].Diff.Rounds = analysis.Difference{Estimate: analysis.Estimate{Value: 7, Lo: 7, Hi: 7, NoSpread: true}}
	says(t, Run(c, false, Origin{}), "fights last 10.00 ±0.01 rounds instead of 3.00 ±0.01.")
}

func TestPartialRunsAreMarked(t *testing.T) {
	c := comparison(t, nil, 0.6)
	c.Partial, c.Fights = true, 2048
	for format, mark := range map[Format]string{Text: "Partial", Markdown: "Partial", BBCode: "Partial", HTML: "Partial", CSV: "2048,true", JSON: `"partial": true`} {
		if got := written(t, Run(c, false, Origin{}), format); !strings.Contains(got, mark) {
			t.Errorf("no %q in %s", mark, got)
		}
	}
	says(t, Run(&analysis.Comparison{Partial: true}, true, Origin{}), "stopped before any fight")
}
