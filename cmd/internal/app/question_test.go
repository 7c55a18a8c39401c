package app

import "testing"

func asking(t *testing.T, words ...string) *question {
	t.Helper()
	r, err := Parse(words)
	if err != nil {
		t.Fatal(err)
	}
	return new(App).question(r)
}

func TestCounts(t *testing.T) {
	for text, want := range map[string]int64{
		"200": 200, "010": 10, "1e7": 1e7, "2.5E3": 2500, "5M": 5e6, "1.5k": 1500, "2b": 2e9, "1,000,000": 1e6, "10_000": 1e4,
		// A point before three digits parts thousands in much of the world.
		"1.000": 0, "1,5M": 0, "1,00": 0, "0": 0, "-5": 0, "2.5": 0, "1e99": 0, "0x10": 0, "many": 0,
	} {
		v := asking(t, "run", "--fights", text)
		if got := v.count(fightsFlag); got != want || (v.err() != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v; want %d", text, got, v.err(), want)
		}
	}
}

func TestGoals(t *testing.T) {
	for text, want := range map[string]struct {
		side string
		rate float64
	}{"party=50%": {"party", 0.5}, "the mob = 0.25": {"the mob", 0.25}, "75 %": {"", 0.75}} {
		v := asking(t, "solve", "--win", text)
		if side, rate := v.goal(); side != want.side || rate != want.rate || v.err() != nil {
			t.Errorf("%q: got %q, %v, %v", text, side, rate, v.err())
		}
	}
	for _, text := range []string{"party=50", "party", "NaN", "-5%", ""} {
		v := asking(t, "solve", "--win", text)
		if v.goal(); v.err() == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
