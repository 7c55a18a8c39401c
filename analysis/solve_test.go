package analysis

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"tohit/scenarios"
)

func solve(t *testing.T, s Study, adjust string, goals ...Goal) (*Solutions, error) {
	t.Helper()
	return Solve(t.Context(), s, SolveOptions{Sampling: Sampling{Fights: 20_000}, Adjust: axis(t, adjust), Goals: goals})
}

func TestSolveAgainstClosedForm(t *testing.T) {
	// Skill 4 against 5 is exactly even, and so is 10 against 20.
	all := must(solve(t, study(t, duel, "thug.skill=5,20"), "hero.skill=1..20"))(t)
	for i, want := range []float64{4, 10} {
		got := all.Results[i].Goals[0]
		if got.Best.Value != want || !got.Reached || !got.Monotone || got.Rival != nil || len(got.Neighbours) != 3 {
			t.Errorf("got %+v", got)
		}
		near(t, "the next", got.Neighbours[2].Win[0], duelWin(want+1, []float64{5, 20}[i]))
	}
}

func TestFairIsEqualWinsWhateverTheDraws(t *testing.T) {
	// The two swing at once, so twins with a skill of 15 draw 60% of their fights.
	got := must(solve(t, study(t, duel, "thug.quick=1", "thug.skill=15"), "hero.skill=1..20"))(t).Results[0].Goals[0].Best
	if got.Value != 15 {
		t.Errorf("got %+v", got)
	}
	near(t, "the other side", got.Win[1], 0.2)
	near(t, "draws", got.Draw, 0.6)
}

func TestSolveForEachKindOfGoal(t *testing.T) {
	// Against 5, skills of 4 to 9 win 50%, 57.1%, 63.2%, 68.3%, 72.7% and 76.6%, in 2.5, 2.29, 2.11, 1.95, 1.82 and 1.70 rounds.
	goals := []Goal{
		{Side: "Bad", Value: 0.36}, {Value: 0.7}, {Value: 0.7, Bound: 1}, {Value: 0.67, Bound: -1},
		{Measure: "Quick", Value: 0.55}, {Measure: "round", Value: 2.3},
	}
	all := must(solve(t, study(t, duel), "hero.skill=1..20", goals...))(t)
	for i, want := range []float64{6, 7, 8, 6, 8, 5} {
		if got := all.Results[0].Goals[i]; got.Best.Value != want || !got.Reached {
			t.Errorf("%+v: got %+v, want %v", goals[i], got.Best, want)
		}
	}
	if g := all.Goals; g[0].Side != "bad" || g[4].Measure != "quick" || !g[4].Rate || g[5].Rate {
		t.Errorf("the goals are %+v", g)
	}
}

func TestSolveOverAWeightedSet(t *testing.T) {
	o := SolveOptions{Adjust: axis(t, "hero.skill=1..20"), Over: []scenarios.Axis{axis(t, "thug.skill=2:1,20:3")}}
	got := must(Solve(t.Context(), study(t, duel), o))(t).Results[0].Goals[0].Best
	if got.Value != 8 && got.Value != 7 {
		t.Errorf("got %+v", got)
	}
	near(t, "the average", got.Win[0], (duelWin(got.Value, 2)+3*duelWin(got.Value, 20))/4)
}

func TestSolveOutOfReach(t *testing.T) {
	all := must(solve(t, study(t, duel), "thug.count=0..30", Goal{Value: 0.9}))(t)
	if got := all.Results[0]; got.Goals[0].Reached || got.Goals[0].Best.Value != 1 || !slices.Equal(got.Skipped, []float64{0}) || !warned(all.Basis, "count=0") {
		t.Errorf("got %+v, %v", got, all.Warnings)
	}
	// The hero always wins, and the most thugs come nearest to changing that.
	got := must(solve(t, study(t, duel, "thug.skill=0", "hero.skill=20"), "thug.count=1..6"))(t).Results[0].Goals[0]
	if got.Reached || got.Best.Value != 6 {
		t.Errorf("got %+v", got.Best)
	}
}

func TestSolveOverAHump(t *testing.T) {
	s := study(t, duel+"terms: {n: 0}\n", "hero.skill=12 - abs(n - 11)")
	got := must(solve(t, s, "n=0..24", Goal{Value: 0.95}))(t).Results[0].Goals[0]
	if got.Best.Value != 11 || got.Reached || got.Monotone {
		t.Errorf("got %+v", got)
	}
}

func TestSolveFindsANarrowPeak(t *testing.T) {
	s := study(t, duel+"terms: {n: 0}\n", "hero.skill=if n == 23 then 4 else 1")
	if got := must(solve(t, s, "n=0..40"))(t).Results[0].Goals[0]; got.Best.Value != 23 || !got.Reached {
		t.Errorf("got %+v", got.Best)
	}
}

func TestSolveFaults(t *testing.T) {
	for words, g := range map[string]Goal{
		"did you mean good":             {Side: "god", Value: 0.5},
		"did you mean twice the rounds": {Measure: "twice the round", Value: 4},
		"such as 25%":                   {Measure: "quick", Value: 25},
		"never true":                    {Measure: "round given round < 0", Value: 2},
	} {
		_, err := solve(t, study(t, duel), "hero.skill=1..5", g)
		wantFault(t, err, words)
	}
	_, err := solve(t, study(t, duel), "hreo.skill=1..500")
	wantFault(t, err, "hero")
	_, err = solve(t, study(t, duel, "hero.skill=0", "thug.skill=0", "max_rounds=1"), "hero.hp=1..5")
	wantFault(t, err, "neither side ever wins")
}

// A table spends fights where its answers are in doubt, which must cost neither the right answers nor honest intervals.
func TestAnEncounterTableIsHonest(t *testing.T) {
	s := study(t, duel, "thug.skill=1..10")
	o := SolveOptions{Adjust: axis(t, "hero.skill=1..20"), Goals: []Goal{{Value: 0.3}, {Value: 0.45}, {Value: 0.6}, {Value: 0.75}, {Value: 0.9}}}
	var answers, covered, right int
	for o.Seed = range 2 {
		for i, r := range must(Solve(t.Context(), s, o))(t).Results {
			for g, got := range r.Goals {
				miss := func(skill float64) float64 { return math.Abs(duelWin(skill, float64(i+1)) - o.Goals[g].Value) }
				closest := func(skill float64) bool {
					return miss(skill) <= min(miss(max(1, skill-1)), miss(min(20, skill+1)))+1e-9
				}
				if closest(got.Best.Value) || got.Rival != nil && closest(got.Rival.Value) {
					right++
				}
				if truth := duelWin(got.Best.Value, float64(i+1)); got.Best.Aimed.Lo <= truth && truth <= got.Best.Aimed.Hi {
					covered++
				}
				answers++
			}
		}
	}
	if 100*covered < 90*answers || 100*right < 95*answers {
		t.Errorf("of %d answers, %d are right and %d intervals hold the truth", answers, right, covered)
	}
}

func TestWorkersDoNotChangeASolution(t *testing.T) {
	with := func(workers int) *Solutions {
		o := SolveOptions{Sampling: Sampling{Fights: 3000, Workers: workers}, Adjust: axis(t, "hero.skill=1..20")}
		return must(Solve(t.Context(), study(t, duel, "thug.skill=3,9,14"), o))(t)
	}
	if !reflect.DeepEqual(with(1).Results, with(7).Results) {
		t.Error("the results differ")
	}
}
