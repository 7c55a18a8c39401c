package analysis

import (
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"tohit/scenarios"
	"tohit/sim/fault"
)

// duel has a closed form: one hit kills, and the hero always swings first.
const duel = `
attack: {hit: roll <= attacker.skill}
initiative: {roll: 0, bonus: attacker.quick}
defaults:
  creature: {hp: 1, weapons: [{name: knife, damage: 1}]}
measures:
  quick: round == 1
  twice the rounds: 2 * round
sides:
  good:
    hero: {skill: 5, quick: 1}
  bad:
    thug: {skill: 5, quick: 0}
`

func duelRounds(hero, thug float64) float64 { return 1 / (1 - (1-hero/20)*(1-thug/20)) }
func duelWin(hero, thug float64) float64    { return hero / 20 * duelRounds(hero, thug) }

const armoury = `
tables:
  matrix:
    dagger: {1: 6, 2: 7, 3: 9, 4: 13}
    flail: {1: 7, 2: 7, 3: 6, 4: 7}
    stick: {1: 8, 2: 9, 3: 10, 4: 13}
terms: {goal: 11}
weapons:
  dagger: {bonus: 2, damage: d4}
  flail: {bonus: 3, damage: d8}
  stick: {bonus: 1, damage: 1}
defaults:
  creature: {hp: 2, ac: 2, level: 0, weapons: [flail]}
attack: {roll: 2d6}
options:
  to_hit:
    matrix: {attack.hit: "roll >= matrix[weapon.name, defender.ac]"}
    flat: {attack.hit: roll + attacker.level + weapon.bonus - defender.ac >= goal}
    scaled: {attack.hit: roll >= 24 / weapon.bonus + defender.ac}
`

// study takes settings, and lists of values to vary.
func study(t *testing.T, text string, settings ...string) Study {
	t.Helper()
	var s Study
	if text != "" {
		s.Source = must(scenarios.Open(fstest.MapFS{"f.yaml": {Data: []byte(text)}}, "f.yaml"))(t)
	}
	for _, text := range settings {
		if a := axis(t, text); len(a.Values) > 1 {
			s.Vary = append(s.Vary, a)
		} else {
			s.Set = append(s.Set, a.Values[0])
		}
	}
	return s
}

func axis(t *testing.T, text string) scenarios.Axis {
	t.Helper()
	return must(scenarios.ParseAxis(text))(t)
}

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func wantFault(t *testing.T, err error, words string) {
	t.Helper()
	if len(fault.List(err)) == 0 || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a fault that says %q", err, words)
	}
}

// near allows twice the interval, which is about four standard errors.
func near(t *testing.T, what string, got Estimate, want float64) {
	t.Helper()
	if math.Abs(got.Value-want) > 2*got.HalfWidth() || got.HalfWidth() > 0.05*max(1, want) {
		t.Errorf("%s: got %+v, want %v", what, got, want)
	}
}

func exactly(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func warned(b Basis, words string) bool {
	for _, w := range b.Warnings {
		if strings.Contains(w.Message, words) {
			return true
		}
	}
	return false
}

func TestVariantsSetAsideAreNoted(t *testing.T) {
	const file = duel + "vary: {hero.skill: [9, 5], thug.skill: [5, 9]}"
	for settings, want := range map[string]string{
		"":                               "",
		"thug.hp=1,2":                    "with hero.skill=5, thug.skill=5.",
		"hero.skill=1,2":                 "with thug.skill=5.",
		"thug.hp=1,2 hero.skill=3":       "with thug.skill=5.",
		"hero.skill=1,2 thug.skill=1,20": "",
	} {
		basis, _, err := study(t, file, strings.Fields(settings)...).begin()
		if got := strings.Join(basis.Notes, ""); err != nil || !strings.HasSuffix(got, want) || want == "" && got != "" {
			t.Errorf("with %q: got %q, %v; want %q", settings, got, err, want)
		}
	}
}
