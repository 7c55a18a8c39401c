package sim_test

import (
	"math"
	"os"
	"testing"
	"testing/fstest"

	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/rules"
)

// tester is what testing.TB and rapid.T have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must[T any](v T, err error) func(tester) T {
	return func(t tester) T {
		t.Helper()
		if err != nil {
			t.Fatalf("%v", err)
		}
		return v
	}
}

func testdata(t tester, name string) string {
	t.Helper()
	return string(must(os.ReadFile("testdata/" + name + ".yaml"))(t))
}

func open(t tester, text string, settings []string) (*scenarios.File, []scenarios.Setting) {
	t.Helper()
	var parsed []scenarios.Setting
	for _, s := range settings {
		parsed = append(parsed, must(scenarios.ParseSetting(s))(t))
	}
	return must(scenarios.Open(fstest.MapFS{"f.yaml": {Data: []byte(text)}}, "f.yaml"))(t), parsed
}

func load(t tester, text string, settings ...string) *rules.Rules {
	t.Helper()
	file, parsed := open(t, text, settings)
	return must(file.Rules(parsed...))(t)
}

func compile(t tester, text string, settings ...string) *sim.Plan {
	t.Helper()
	return must(sim.Compile(load(t, text, settings...)))(t)
}

const fights = 40_000

func play(t *testing.T, text string, settings ...string) *sim.Tally {
	t.Helper()
	return &must(compile(t, text, settings...).Run(t.Context(), sim.Options{Fights: fights, Seed: 1}))(t).Variants[0]
}

// near fails unless the mean of a fight's number is within four standard errors of want.
func near(t *testing.T, what string, m sim.Moments, want float64) {
	t.Helper()
	mean := m.Sum / fights
	if limit := 4*math.Sqrt(max(0, m.Squares/fights-mean*mean)/fights) + 1e-9; math.Abs(mean-want) > limit {
		t.Errorf("%s is %v, want %v within %.2g", what, mean, want, limit)
	}
}
