package analysis

import (
	"context"
	"errors"
	"reflect"
	"strconv"
	"strings"
	"testing"
)

func compare(t *testing.T, s Study, fights int64, seed uint64) *Comparison {
	t.Helper()
	return must(Compare(t.Context(), s, CompareOptions{Sampling: Sampling{Fights: fights, Seed: seed}}))(t)
}

func TestCompareAgainstClosedForm(t *testing.T) {
	c := compare(t, study(t, duel, "hero.skill=5,8,12", "thug.skill=5,15"), 40_000, 1)
	heroes, thugs := []float64{5, 8, 12}, []float64{5, 15}
	for i, o := range c.Outcomes {
		h, g := heroes[i/2], thugs[i%2]
		near(t, "win", o.Win[0], duelWin(h, g))
		near(t, "rounds", o.Rounds, duelRounds(h, g))
		near(t, "one round", o.Lengths[1], 1/duelRounds(h, g))
		near(t, "a rate measured", o.Measures[0].Estimate, 1/duelRounds(h, g))
		near(t, "hit rate", *o.Groups[1].HitRate, g/20)
		near(t, "down", o.Groups[1].Down, duelWin(h, g))
		if i > 0 {
			near(t, "difference", o.Diff.Win[0].Estimate, duelWin(h, g)-duelWin(5, 5))
			near(t, "difference measured", o.Diff.Measures[1].Estimate, 2*(duelRounds(h, g)-duelRounds(5, 5)))
		}
	}
	if len(c.Effects) != 2*2+3 || len(c.MainEffects) != 3 || len(c.Interactions) != 2 {
		t.Fatalf("%d effects, %d main effects, %d interactions", len(c.Effects), len(c.MainEffects), len(c.Interactions))
	}
	number := func(text string) float64 { return must(strconv.ParseFloat(text, 64))(t) }
	gain := func(h, g float64) float64 { return duelWin(h, g) - duelWin(5, g) }
	for _, e := range c.Effects[:4] {
		near(t, "effect", e.Win[0].Estimate, gain(number(e.To), number(e.At[0].Value)))
	}
	for i, h := range heroes[1:] {
		near(t, "main effect", c.MainEffects[i].Win[0].Estimate, (gain(h, 5)+gain(h, 15))/2)
		near(t, "interaction", c.Interactions[i].Win[0].Estimate, gain(h, 15)-gain(h, 5))
	}
}

func TestIntervalsCoverAndVerdictsHold(t *testing.T) {
	// Each of these hits as often as the first, on other rolls, so every true difference is 0.
	s := study(t, duel, "attack.hit=roll <= 5,roll > 15,roll > 2 and roll <= 7")
	const runs = 300
	var held, falseAlarms int
	for seed := range uint64(runs) {
		c := compare(t, s, 300, seed)
		if d := c.Outcomes[1].Diff.Win[0]; d.Lo <= 0 && d.Hi >= 0 {
			held++
		}
		alarm := false
		for _, o := range c.Outcomes[1:] {
			alarm = alarm || o.Diff.Win[0].Clear || o.Diff.Rounds.Clear || o.Diff.Measures[0].Clear
		}
		if alarm {
			falseAlarms++
		}
	}
	if held < runs*0.91 || held > runs*0.99 || falseAlarms > runs*0.05 {
		t.Errorf("of %d runs, %d hold the truth and %d call a difference clear", runs, held, falseAlarms)
	}
}

func TestNothingSeenIsNotCertainty(t *testing.T) {
	c := compare(t, study(t, duel, "hero.skill=20", "thug.skill=3,4"), 1000, 1)
	hero, thug, diff := c.Outcomes[0].Groups[0], c.Outcomes[0].Groups[1], c.Outcomes[1].Diff
	if !hero.Down.NoSpread || thug.HitRate != nil || hero.HitRate.Value != 1 || hero.HitRate.Lo > 0.997 {
		t.Errorf("hero %+v, hitting %+v; thug hitting %+v", hero.Down, hero.HitRate, thug.HitRate)
	}
	if diff.Win[0].Clear || diff.Win[0].RulesOut < 0.003 || diff.Rounds.Clear {
		t.Errorf("difference %+v", diff)
	}
	if !warned(c.Basis, "same fight") || !warned(c.Basis, "thug carries knife") || warned(c.Basis, "hero carries") {
		t.Errorf("warnings %v", c.Warnings)
	}
}

func TestPrecision(t *testing.T) {
	s := study(t, duel, "hero.skill=5,9")
	run := func(o CompareOptions) *Comparison { return must(Compare(t.Context(), s, o))(t) }
	c := run(CompareOptions{Precision: 0.005, Sampling: Sampling{Workers: 1}})
	if c.Reached > 0.005 || c.Reached < 0.004 || c.Outcomes[0].Win[0].HalfWidth() > 0.005 {
		t.Errorf("reached %v in %d fights", c.Reached, c.Fights)
	}
	if other := run(CompareOptions{Precision: 0.005, Sampling: Sampling{Workers: 5}}); other.Fights != c.Fights {
		t.Errorf("stopped at %d fights and at %d", c.Fights, other.Fights)
	}
	if c = run(CompareOptions{Precision: 0.005, Sampling: Sampling{Fights: 3000}}); c.Fights != 3000 || !warned(c.Basis, "ran out") {
		t.Errorf("capped: %d fights, warnings %v", c.Fights, c.Warnings)
	}
}

func TestPartialResultsCanBeReproduced(t *testing.T) {
	s := study(t, duel, "hero.skill=5,9")
	ctx, cancel := context.WithCancel(t.Context())
	var interim *Comparison
	partial, err := Compare(ctx, s, CompareOptions{Sampling: Sampling{Fights: 1e11, Seed: 3, Watch: func(p Progress) {
		if p.Done > 5000 && interim == nil {
			interim = p.Snapshot()
			cancel()
		}
	}}})
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	for _, c := range []*Comparison{interim, partial} {
		if !c.Partial || !reflect.DeepEqual(c.Outcomes, compare(t, s, c.Fights, 3).Outcomes) {
			t.Errorf("the result at %d fights is not that of a run of so many", c.Fights)
		}
	}
}

func TestManyKeysAreBounded(t *testing.T) {
	var keys []string
	for _, key := range strings.Fields("a b c d e f g h i j") {
		keys = append(keys, "hero."+key+"=0,1")
	}
	c := compare(t, study(t, duel, keys...), 10, 1)
	if len(c.MainEffects) != 10 || len(c.Interactions) != 0 || !strings.Contains(strings.Join(c.Notes, ""), "interactions are left out") {
		t.Errorf("%d main effects, %d interactions, notes %q", len(c.MainEffects), len(c.Interactions), c.Notes)
	}
}

func TestAFaultNamesItsVariant(t *testing.T) {
	_, err := Compare(t.Context(), study(t, duel, "thug.count=1,0"), CompareOptions{})
	wantFault(t, err, "with thug.count=0")
}

func TestReplayIsTheRun(t *testing.T) {
	s := study(t, duel, "hero.skill=5,9")
	var rounds [2]float64
	for fight := range int64(20) {
		for i, story := range must(Replay(t.Context(), s, 7, fight+1))(t).Stories {
			rounds[i] += float64(story.Rounds) / 20
		}
	}
	for i, o := range compare(t, s, 20, 7).Outcomes {
		exactly(t, "rounds", rounds[i], o.Rounds.Value)
	}
}
