package scenarios_test

import (
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/formula"
)

// A game is a bundled file, or a file that extends one, with ways to ask it questions.
type game struct {
	*testing.T
	*scenarios.File
}

// bundledGame opens a bundled file with more YAML on top.
func bundledGame(t *testing.T, name string, more ...string) game {
	t.Helper()
	text := "extends: " + name + "\n" + strings.Join(more, "\n")
	f, err := scenarios.Open(fstest.MapFS{"mine.yaml": {Data: []byte(text)}}, "mine.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return game{t, f}
}

func (g game) must(err error) {
	g.Helper()
	if err != nil {
		g.Fatal(err)
	}
}

// settings reads "key=value; key=value".
func (g game) settings(text string) []scenarios.Setting {
	g.Helper()
	var all []scenarios.Setting
	for part := range strings.FieldsFuncSeq(strings.TrimSpace(text), func(r rune) bool { return r == ';' }) {
		s, err := scenarios.ParseSetting(strings.TrimSpace(part))
		g.must(err)
		all = append(all, s)
	}
	return all
}

func (g game) parse(text string) *formula.Expr {
	g.Helper()
	e, err := formula.Parse(formula.Source{Label: "the test", Text: text})
	g.must(err)
	return e
}

// gives checks an exact number of one swing: hit, needed, damage, round-damage or a formula's mean.
func (g game) gives(settings, what string, want float64) {
	g.Helper()
	m, err := g.Matchup(g.settings(settings)...)
	g.must(err)
	swing, err := sim.NewSwing(m)
	g.must(err)
	read := map[string]func() (float64, error){
		"hit": swing.Hit, "needed": swing.Needed, "damage": swing.Damage, "round-damage": swing.RoundDamage,
	}[what]
	if read == nil {
		read = func() (float64, error) { return swing.Mean(g.parse(what)) }
	}
	got, err := read()
	g.must(err)
	if !(math.Abs(got-want) < 1e-9) {
		g.Errorf("with %s, %s is %g, want %g", settings, what, got, want)
	}
}

const gameFights = 20_000

func (g game) play(settings string, fights int64) sim.Tally {
	g.Helper()
	r, err := g.Rules(g.settings(settings)...)
	g.must(err)
	plan, err := sim.Compile(r)
	g.must(err)
	totals, err := plan.Run(g.Context(), sim.Options{Fights: fights, Seed: 1})
	g.must(err)
	return totals.Variants[0]
}

// averages checks a mean over gameFights fights, to four standard errors.
func (g game) averages(what string, m sim.Moments, want float64) {
	g.Helper()
	mean := m.Sum / gameFights
	if se := math.Sqrt(max(m.Squares/gameFights-mean*mean, 0) / gameFights); math.Abs(mean-want) > 4*se+1e-9 {
		g.Errorf("%s averages %.4f, want %.4f", what, mean, want)
	}
}
