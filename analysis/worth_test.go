package analysis

import (
	"math"
	"slices"
	"testing"
)

const armoured = `
attack: {hit: roll + attacker.bonus >= defender.ac}
initiative: {roll: 0}
options: {charm: {off: {}, on: {hero.bonus: 3}}}
defaults:
  creature: {hp: 1, bonus: 0, ac: 11, weapons: [{name: sword, damage: 5}]}
sides:
  a: {hero: {charisma: 18, mood: sunny}}
  b: {orc: {}}
`

// armouredWin is the hero's chance with a bonus and more AC. The two swing at once.
func armouredWin(bonus, ac float64) float64 {
	own, other := (10+bonus)/20, (10-ac)/20
	return own * (1 - other) / (1 - (1-own)*(1-other))
}

func worth(t *testing.T, fights int64, seed uint64, in string, of ...string) []Priced {
	t.Helper()
	return must(Worth(t.Context(), study(t, armoured), WorthOptions{Sampling{Fights: fights, Seed: seed}, of, in}))(t).Results[0].Changes
}

// armouredPrice is the bonus that gives a win rate, by a straight line between whole bonuses.
func armouredPrice(win float64) float64 {
	bonus := -9.0
	for armouredWin(bonus+1, 0) < win {
		bonus++
	}
	return bonus + (win-armouredWin(bonus, 0))/(armouredWin(bonus+1, 0)-armouredWin(bonus, 0))
}

func TestWorthAgainstClosedForm(t *testing.T) {
	got := worth(t, 100_000, 1, "hero.bonus", "hero.ac", "hero.ac - 2", "charm=on", "hero.hp", "hero.ac+8")
	for i, win := range []float64{armouredWin(0, 1), armouredWin(0, -2), armouredWin(3, 0)} {
		near(t, got[i].Name, got[i].Win.Estimate, win-armouredWin(0, 0))
		if want := armouredPrice(win); math.Abs(got[i].In.Value-want) > 2*got[i].In.HalfWidth() || got[i].In.HalfWidth() > 0.2 {
			t.Errorf("%s is priced at %+v, want %v", got[i].Name, got[i].In, want)
		}
	}
	if !got[3].Idle || got[3].In.Value != 0 || got[4].In != nil {
		t.Errorf("what changes nothing: %+v; what no bonus matches: %+v", got[3], got[4].In)
	}
}

func TestAPriceInANumberThatHurtsOrMovesInSteps(t *testing.T) {
	if got := worth(t, 20_000, 1, "orc.ac", "hero.bonus+2")[0].In; math.Abs(got.Value+2) > 0.01 {
		t.Errorf("+2 to hit is worth %+v of the orc's AC", got)
	}
	// Only the sixth hit point lets the hero outlast a blow.
	if got := worth(t, 20_000, 1, "hero.hp", "hero.ac")[0].In; got.Lo < 4 || got.Hi > 5 {
		t.Errorf("+1 AC is worth %+v hp", got)
	}
}

func TestPricesAreCovered(t *testing.T) {
	const runs = 150
	covered, truth := 0, armouredPrice(armouredWin(0, 1))
	for seed := range uint64(runs) {
		if got := worth(t, 1500, seed, "hero.bonus", "hero.ac")[0].In; got != nil && got.Lo <= truth && truth <= got.Hi {
			covered++
		}
	}
	if covered < 0.92*runs {
		t.Errorf("%d of %d intervals hold the true price", covered, runs)
	}
}

func TestWorthTriesEveryNumberThatIsRead(t *testing.T) {
	var names []string
	for _, c := range worth(t, 100, 1, "") {
		names = append(names, c.Name)
	}
	if !slices.Equal(names, []string{"hero.hp", "hero.bonus", "hero.ac"}) {
		t.Errorf("got %v", names)
	}
}

func TestWorthFaults(t *testing.T) {
	for of, words := range map[string]string{
		"hero.acc": "did you mean hero.ac", "charm": "is an option", "hero.ac+0": "changes nothing", "heor.ac": "hero", "*.ac": "one at a time",
		"hero.weapons": "is not a number",
	} {
		_, err := Worth(t.Context(), study(t, armoured), WorthOptions{Of: []string{of}})
		wantFault(t, err, words)
	}
	_, err := Worth(t.Context(), study(t, armoured), WorthOptions{Of: []string{"hero.ac"}, In: "hero.luck"})
	wantFault(t, err, "no value to add to")
}

func TestWorthWarnsOnlyOfChangesThatWereAskedFor(t *testing.T) {
	s := study(t, `
attack: {hit: d20 >= defender.ac}
defaults: {creature: {hp: 1, dex: 10, ac: dex, weapons: [{name: pin, damage: 1}]}}
sides: {a: {x: {ac: 12}}, b: {y: {}}}`)
	for want, of := range [][]string{nil, {"x.dex"}} {
		all, err := Worth(t.Context(), s, WorthOptions{Sampling: Sampling{Fights: 10}, Of: of})
		if err != nil {
			t.Fatal(err)
		}
		if len(all.Warnings) != want {
			t.Errorf("of %q: got %v", of, all.Warnings)
		}
	}
}
