package analysis

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func solve(t *testing.T, s Study, adjust, side string, goal float64) (*Solutions, error) {
	t.Helper()
	return Solve(t.Context(), s, SolveOptions{Sampling: Sampling{Fights: 40_000}, Adjust: axis(t, adjust), Side: side, Goal: goal})
}

func TestSolveAgainstClosedForm(t *testing.T) {
	// Skill 4 against 5 is exactly even, and so is 10 against 20.
	all := must(solve(t, study(t, duel, "thug.skill=5,20"), "hero.skill=1..20", "", 0.5))(t)
	for i, want := range []float64{4, 10} {
		got := all.Results[i]
		if got.Best.Value != want || !got.Reached || !got.Monotone || got.Rival != nil || len(got.Neighbours) != 3 {
			t.Errorf("got %+v", got)
		}
		near(t, "the next", got.Neighbours[2].Win, duelWin(want+1, []float64{5, 20}[i]))
	}
	if falling := must(solve(t, study(t, duel), "hero.skill=1..20", "Bad", 0.5))(t); falling.Results[0].Best.Value != 4 || falling.Side != "bad" {
		t.Errorf("got %+v", falling)
	}
}

func TestSolveOutOfReachWithAnEmptySide(t *testing.T) {
	all := must(solve(t, study(t, duel), "thug.count=0..30", "good", 0.9))(t)
	if got := all.Results[0]; got.Reached || got.Best.Value != 1 || !slices.Equal(got.Skipped, []float64{0}) || !warned(all.Basis, "count=0") {
		t.Errorf("got %+v, %v", got, all.Warnings)
	}
}

func TestSolveOverAHump(t *testing.T) {
	s := study(t, duel+"terms: {n: 0}\n", "hero.skill=12 - abs(n - 11)")
	got := must(solve(t, s, "n=0..24", "good", 0.95))(t).Results[0]
	if got.Best.Value != 11 || got.Reached || got.Monotone {
		t.Errorf("got %+v", got)
	}
}

func TestSolveFaults(t *testing.T) {
	_, err := solve(t, study(t, duel), "hero.skill=1..5", "god", 0.5)
	wantFault(t, err, "did you mean good")
	_, err = solve(t, study(t, duel), "hreo.skill=1..500", "good", 0.5)
	wantFault(t, err, "hero")
}

func TestBracketingFindsTheClosest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rates := slices.Sorted(slices.Values(rapid.SliceOfNDistinct(rapid.IntRange(0, 999), 2, 300, rapid.ID).Draw(t, "rates")))
		if rapid.Bool().Draw(t, "falling") {
			slices.Reverse(rates)
		}
		goal, plays := rapid.Float64Range(1, 998).Draw(t, "goal"), 0
		b := bracketing{values: make([]float64, len(rates)), goal: goal, play: func(i int, _ bool) (*Estimate, error) {
			plays++
			return &Estimate{Value: float64(rates[i]), Lo: float64(rates[i]), Hi: float64(rates[i])}, nil
		}}
		got, _, _ := b.run()
		for _, rate := range rates {
			if math.Abs(float64(rate)-goal) < math.Abs(got.Best.Win.Value-goal) || plays > 30 {
				t.Fatalf("got %v in %d plays, and %v is there", got.Best.Win.Value, plays, rate)
			}
		}
	})
}
