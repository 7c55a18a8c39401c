package app

import (
	"slices"
	"strings"
	"testing"

	"tohit/analysis"
)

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
	for text, want := range map[string][]analysis.Goal{
		"win party=50%":                  {{Side: "party", Value: 0.5}},
		"win the mob = 0.25":             {{Side: "the mob", Value: 0.25}},
		"win 75 %+, 50%":                 {{Value: 0.75, Bound: 1}, {Value: 0.5}},
		"measure side.down >= 2=25%-,-3": {{Measure: "side.down >= 2", Value: 0.25, Bound: -1}, {Measure: "side.down >= 2", Value: -3}},
		"win party=50":                   nil, "win party": nil, "win NaN": nil, "win -5%": nil, "win 50%,": nil,
		"measure 25%": nil, "measure side.down >= 2": nil, "measure round=NaN": nil,
	} {
		name, value, _ := strings.Cut(text, " ")
		q := asking(t, "solve", "--"+name, value)
		got := append(q.goals(winFlag), q.goals(measureFlag)...)
		if (q.err() != nil) != (want == nil) || want != nil && !slices.Equal(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, q.err())
		}
	}
}
