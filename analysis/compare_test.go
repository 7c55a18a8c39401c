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
		near(t, "hit rate", *o.Groups[1].Statistic("hit_rate"), g/20)
		near(t, "down", *o.Groups[1].Statistic("down"), duelWin(h, g))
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

// A hero who hits 2 or 3 times in 1,000, in a fight of one round, gives rare events of known chance.
func TestRareEventsAreCovered(t *testing.T) {
	const file = `
max_rounds: 1
attack: {roll: d1000, hit: roll <= attacker.skill}
measures: {fell: bad.down > 0, fallen: bad.down, hurt: 20 - bad.hp}
sides:
  good: {hero: {hp: 1, skill: 2, weapons: [{name: axe, damage: d20}]}}
  bad: {thug: {hp: 20, skill: 0, weapons: [{name: axe, damage: 1}]}}
`
	for name, c := range map[string]struct {
		damage  string
		measure int
		size    float64
	}{"true or false": {"20", 0, 1}, "a count": {"20", 1, 1}, "a rolled amount": {"d20", 2, 10.5}} {
		const runs = 200
		s, covered := study(t, file, "hero.weapons=[{name: axe, damage: "+c.damage+"}]", "hero.skill=2,3"), [2]int{}
		for seed := range uint64(runs) {
			o := compare(t, s, 1000, seed).Outcomes[1]
			for i, e := range []Estimate{o.Diff.Measures[c.measure].Estimate, o.Measures[c.measure].Estimate} {
				truth := c.size * float64(1+2*i) / 1000
				if e.Lo <= truth && truth <= e.Hi {
					covered[i]++
				}
			}
			if e := o.Measures[c.measure]; e.Lo < 0 {
				t.Fatalf("%s cannot be negative: %+v", name, e)
			}
		}
		if min(covered[0], covered[1]) < 0.88*runs {
			t.Errorf("%s: of %d intervals, %d hold the difference and %d the mean", name, runs, covered[0], covered[1])
		}
	}
}

func TestGiven(t *testing.T) {
	s := study(t, duel, "measures.given=round given good.won", "measures.odd=1 / good.standing given round > 1 given good.won",
		"measures.never=round given round < 0", "hero.skill=5,12")
	c := compare(t, s, 40_000, 1)
	// Who wins says nothing of how long it took.
	near(t, "given", c.Outcomes[0].Measures[2].Estimate, duelRounds(5, 5))
	near(t, "its difference", c.Outcomes[1].Diff.Measures[2].Estimate, duelRounds(12, 5)-duelRounds(5, 5))
	exactly(t, "what would divide by 0 in other fights", c.Outcomes[0].Measures[3].Value, 1)
	if finite(c.Outcomes[0].Measures[4].Value) || len(c.Outcomes[1].Diff.Measures) != 4 || !warned(c.Basis, "never has no value") {
		t.Errorf("got %+v, %v", c.Outcomes[0].Measures[4], c.Warnings)
	}
}

func TestNothingSeenIsNotCertainty(t *testing.T) {
	c := compare(t, study(t, duel, "hero.skill=20", "thug.skill=3,4"), 1000, 1)
	hero, thug, diff := c.Outcomes[0].Groups[0], c.Outcomes[0].Groups[1], c.Outcomes[1].Diff
	down, hits, thugHits := hero.Statistic("down"), hero.Statistic("hit_rate"), thug.Statistic("hit_rate")
	if !down.NoSpread || down.Hi < 0.003 || thugHits != nil || hits.Value != 1 || hits.Lo > 0.997 {
		t.Errorf("hero %+v, hitting %+v; thug hitting %+v", down, hits, thugHits)
	}
	if diff.Win[0].Clear || diff.Win[0].RulesOut < 0.003 || diff.Rounds.Clear {
		t.Errorf("difference %+v", diff)
	}
	if !warned(c.Basis, "same fight") || !warned(c.Basis, "thug never used knife") || warned(c.Basis, "hero never") {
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
	if c = run(CompareOptions{Precision: 0.005, Sampling: Sampling{Fights: 3000}}); c.Fights != 3000 || c.Reached < 0.01 {
		t.Errorf("capped: %d fights, reached %v", c.Fights, c.Reached)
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

func TestManyKeysHaveEveryEffect(t *testing.T) {
	var keys []string
	for _, key := range strings.Fields("a b c d e f g") {
		keys = append(keys, "hero."+key+"=0,1")
	}
	c := compare(t, study(t, duel, keys...), 10, 1)
	if len(c.MainEffects) != 7 || len(c.Interactions) != 21 {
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

func TestReplayWhereFindsTheFirstSuchFight(t *testing.T) {
	s := study(t, duel, "hero.skill=5,2")
	for i, got := range must(ReplayWhere(t.Context(), s, Sampling{Seed: 7}, 3, "round >= 12 and good.won"))(t).Stories {
		for fight := int64(3); fight <= got.Fight; fight++ {
			story := must(Replay(t.Context(), s, 7, fight))(t).Stories[i]
			if meets := story.Rounds >= 12 && story.Outcome == "good"; meets != (fight == got.Fight) {
				t.Fatalf("found fight %d, but fight %d is %s's in %d rounds", got.Fight, fight, story.Outcome, story.Rounds)
			}
		}
	}
	for where, words := range map[string]string{"round < 0": "--fight 501", "round": "true or false", "god.won": "good"} {
		_, err := ReplayWhere(t.Context(), s, Sampling{Fights: 500}, 1, where)
		wantFault(t, err, words)
	}
}

func TestLevelStretchesOfASweepAreNoMistake(t *testing.T) {
	// Any skill from 20 up always hits.
	for vary, want := range map[string]bool{"hero.skill=18..23": false, "hero.skill=20..25": true, "hero.skill=19..21": true} {
		if c := compare(t, study(t, duel, vary), 1000, 1); warned(c.Basis, "same fight") != want {
			t.Errorf("%s warns of %v", vary, c.Warnings)
		}
	}
}
