package dice

import (
	"errors"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func evenly(states []State) (Dist[State], error) {
	return Map(ample(), must(Numbered(ample(), int64(len(states)))), nil, func(i int64) (State, error) { return states[i-1], nil })
}

func TestUntilAgainstPlayingOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const states = 4
		// IDs from states up have ended. With onward set, no step leads back.
		onward, next := rapid.Bool().Draw(t, "onward"), make([][]State, states)
		for i := range next {
			lowest := 0
			if onward {
				lowest = i + 1
			}
			for _, id := range rapid.SliceOfN(rapid.IntRange(lowest, states+1), 1, 3).Draw(t, "next") {
				next[i] = append(next[i], State{id, id >= states})
			}
		}
		going, want := [states]float64{1}, map[State]float64{}
		for range 5000 {
			var after [states]float64
			for i, p := range going {
				for _, s := range next[i] {
					if share := p / float64(len(next[i])); s.Ended {
						want[s] += share
					} else {
						after[s.ID] += share
					}
				}
			}
			going = after
		}
		got, err := Until(ample(), Sure(State{}), func(s State) (Dist[State], error) { return evenly(next[s.ID]) })
		if endless := going[0]+going[1]+going[2]+going[3] > 1e-6; endless != errors.Is(err, ErrEndless) || got.Left != 0 {
			t.Fatalf("%v still going, but got %v with %g left", going, err, got.Left)
		}
		if err == nil {
			agree(t, got, want, 1e-10)
		}
	})
}

func TestUntilFollowsACounter(t *testing.T) {
	tosses := must(Until(ample(), Sure(State{}), func(s State) (Dist[State], error) {
		return evenly([]State{{s.ID + 1, true}, {s.ID + 1, false}})
	}))
	for i, s := range tosses.Outcomes {
		if want := math.Ldexp(1, -s.ID); tosses.P(i) != want {
			t.Errorf("%d tosses: %g, want %g", s.ID, tosses.P(i), want)
		}
	}
	if tosses.Left != missing(tosses) || tosses.Left == 0 || tosses.Left > 1e-14 {
		t.Errorf("%g was left and %g is missing", tosses.Left, missing(tosses))
	}
}

func TestUntilIsExactForALongProcessThatMustEnd(t *testing.T) {
	const limit = 1000
	d := must(Until(ample(), Sure(State{}), func(s State) (Dist[State], error) {
		stays := State{s.ID + 1, s.ID+1 == limit}
		return evenly([]State{{0, true}, stays, stays, stays, stays, stays, stays, stays})
	}))
	if want := math.Pow(7.0/8, limit); d.Left != 0 || math.Abs(d.P(1)/want-1) > 1e-12 {
		t.Errorf("chance %g with %g left, want %g", d.P(1), d.Left, want)
	}
}
