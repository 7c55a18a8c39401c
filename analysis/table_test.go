package analysis

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// atLeast counts the ways that 2d6 makes n or more.
func atLeast(n int) (p float64) {
	for roll := range 36 {
		if roll/6+roll%6+2 >= n {
			p += 1.0 / 36
		}
	}
	return p
}

func tabulate(t *testing.T, s Study, o TableOptions) *Tables {
	t.Helper()
	return must(Tabulate(t.Context(), s, o))(t)
}

func TestDefaultAxesAndDifferences(t *testing.T) {
	got := tabulate(t, study(t, armoury, "to_hit=matrix,flat"), TableOptions{})
	if !slices.Equal(got.Rows, []string{"dagger", "flail", "stick"}) || !slices.Equal(got.Cols, []string{"1", "2", "3", "4"}) ||
		got.ColKey != "defender.ac" || got.Weapon != "" {
		t.Fatalf("got %+v", got.Layout)
	}
	matrix, flat := got.Tables[0], got.Tables[1]
	exactly(t, "dagger against 3", matrix.Cells[0][2], atLeast(9))
	exactly(t, "its difference", flat.Diff[0][2], atLeast(12)-atLeast(9))
	exactly(t, "the largest, flail against 3", flat.Largest[0].Value, atLeast(11)-atLeast(6))
	if !slices.Equal(matrix.NeverBest, []string{"stick"}) || !slices.Equal(flat.NeverBest, []string{"dagger", "stick"}) {
		t.Errorf("never best: %v, then %v", matrix.NeverBest, flat.NeverBest)
	}
}

func TestLowerIsBetter(t *testing.T) {
	shape := Shape{Rows: axis(t, "defender.ac=1..4"), Cols: axis(t, "weapon=dagger,flail"), Show: ShowNeeded}
	got := tabulate(t, study(t, armoury), TableOptions{Shape: shape}).Tables[0]
	if want := [][]bool{{true, false}, {true, true}, {false, true}, {false, true}}; !reflect.DeepEqual(got.Best, want) {
		t.Errorf("best %v of %v", got.Best, got.Cells)
	}
	shape.Show, shape.Cols = ShowRoundsToKill, axis(t, "weapon=stick,flail")
	got = tabulate(t, study(t, armoury), TableOptions{Shape: shape}).Tables[0]
	exactly(t, "two hits with the stick", got.Cells[0][0], 2/atLeast(8))
	if !math.IsInf(got.Cells[3][0], 1) || !slices.Equal(got.NeverBest, []string{"stick"}) {
		t.Errorf("never best %v of %v", got.NeverBest, got.Cells)
	}
}

func TestSimulatedBesideExact(t *testing.T) {
	for _, show := range []Show{ShowHit, ShowDamage} {
		got := tabulate(t, study(t, armoury), TableOptions{Shape: Shape{Show: show}, Swings: 20_000}).Tables[0]
		for i, row := range got.Cells {
			for j, cell := range row {
				near(t, string(show), got.Simulated[i][j], cell)
			}
		}
	}
}

func TestTableFaults(t *testing.T) {
	for words, o := range map[string]TableOptions{
		"two lists":           {Shape: Shape{Rows: axis(t, "defender.ac=1,2"), Cols: axis(t, "defender.ac=3")}},
		"defender.ac=5":       {Shape: Shape{Cols: axis(t, "defender.ac=4,5")}},
		"did you mean damage": {Shape: Shape{Show: "damge"}},
		"hit or damage":       {Shape: Shape{Show: ShowNeeded}, Swings: 10},
		"cells in all":        {Shape: Shape{Rows: axis(t, "range=1..9000"), Cols: axis(t, "defender.ac=1..9000")}},
	} {
		_, err := Tabulate(t.Context(), study(t, armoury), o)
		wantFault(t, err, words)
	}
}

func TestMisspeltAxisIsWarnedOf(t *testing.T) {
	shape := Shape{Rows: axis(t, "attacker.luck=1,2"), Cols: axis(t, "defender.acc=1,2"), Show: "attacker.luck"}
	if got := tabulate(t, study(t, armoury), TableOptions{Shape: shape}); !warned(got.Basis, "acc") || warned(got.Basis, "luck") {
		t.Errorf("warnings %v", got.Warnings)
	}
}

func TestDefaultAxesKeepWhatIsSet(t *testing.T) {
	got := tabulate(t, study(t, armoury, "weapon=dagger", "defender.ac=3"), TableOptions{})
	if len(got.Rows)*len(got.Cols) != 1 {
		t.Fatalf("got %v", got.Tables[0].Cells)
	}
	exactly(t, "the one cell", got.Tables[0].Cells[0][0], atLeast(9))
}

func TestWhichWeaponsAreListed(t *testing.T) {
	s := study(t, duel+"weapons: {zap: {kind: spell, damage: 1}, salve: {damage: 0, attack: {aim: ally}}}\n")
	for key, want := range map[string][]string{"": {"knife"}, "weapon": {"zap", "knife"}} {
		shape := Shape{Cols: axis(t, "attacker.skill=1,2")}
		shape.Rows.Key = key
		if got := tabulate(t, s, TableOptions{Shape: shape}).Rows; !slices.Equal(got, want) {
			t.Errorf("rows %q: got %v, want %v", key, got, want)
		}
	}
}

const reaches = `
attack: {hit: roll >= 11}
weapons:
  sword: {damage: d8}
  bow: {kind: missile, damage: d6}
  stake: {damage: d12, attack: {only: defender.undead}}
  lance: {damage: 2d8, when: attacker.mounted}
defaults:
  creature: {hp: 5, undead: false, mounted: false, weapons: [sword]}
creatures:
  ghoul: {undead: true, weapons: [[{name: claw, damage: 1}, {name: claw, damage: 1}, {name: bite, damage: 4}]]}
`

func TestACellIsEmptyWhereTheWeaponCannotBeUsed(t *testing.T) {
	got := tabulate(t, study(t, reaches), TableOptions{Shape: Shape{Cols: axis(t, "range=10,120")}}).Tables[0]
	if want := "[[0.5 NaN] [0.5 0.5] [NaN NaN] [NaN NaN]]"; fmt.Sprintf("%.3g", got.Cells) != want {
		t.Fatalf("got %v, want %s", got.Cells, want)
	}
	for cell, want := range map[[2]int]string{
		{0, 0}: "", {0, 1}: "does not reach beyond 10 feet", {2, 0}: "can be aimed only if defender", {3, 0}: "is used only if attacker",
	} {
		if why := got.Why(cell[0], cell[1]); !strings.HasPrefix(why, want) || (why == "") != (want == "") {
			t.Errorf("cell %v says %q, want %q", cell, why, want)
		}
	}
	got = tabulate(t, study(t, reaches, "distance=120", "attacker.mounted=true"), TableOptions{Shape: Shape{Cols: axis(t, "defender=ghoul")}}).Tables[0]
	if want := "[[0.5] [0.5] [0.5] [0.5]]"; fmt.Sprintf("%.3g", got.Cells) != want || slices.Contains(slices.Concat(got.Marked...), true) || got.NeverBest != nil {
		t.Errorf("got %v with best %v, want %s with none marked", got.Cells, got.Best, want)
	}
}

func TestAMonstersTableHasItsOwnAttacks(t *testing.T) {
	s, cols := study(t, reaches, "attacker=ghoul"), axis(t, "defender.hp=50")
	got := tabulate(t, s, TableOptions{Shape: Shape{Cols: cols, Show: ShowDamage}})
	if fmt.Sprintf("%v %.3g", got.Rows, got.Tables[0].Cells) != "[claw bite] [[0.5] [2]]" {
		t.Errorf("got %v, %v", got.Rows, got.Tables[0].Cells)
	}
	got = tabulate(t, s, TableOptions{Shape: Shape{Cols: cols, Show: "hit, round-damage, min(2, defender.hp)"}})
	if got.Labels["weapon=claw"] != "claw, claw, bite" || len(got.Beside) != 2 ||
		fmt.Sprintf("%.3g %.3g %.3g", got.Tables[0].Cells, got.Beside[0].Tables[0].Cells, got.Beside[1].Tables[0].Cells) != "[[0.5]] [[3]] [[2]]" {
		t.Errorf("got %+v", got)
	}
}

func TestHitTablesShowTheRuleBeingTested(t *testing.T) {
	const rules = reaches + `
options:
  edge: {dull: {}, keen: {attack.damage: weapon.damage + 1}}
sides:
  a: {knight: {weapons: [sword, stake]}}
  b: {ghoul: {like: ghoul}, thrall: {count: 2}}
`
	s := study(t, rules, "edge=dull,keen", "thrall.count=1,2,3")
	c := must(Compare(t.Context(), s, CompareOptions{Sampling: Sampling{Fights: 10}}))(t)
	var got []string
	for _, table := range must(HitTables(t.Context(), s, c))(t) {
		last := table.Tables[len(table.Tables)-1]
		got = append(got, fmt.Sprintf("%s %s %d %.3g", table.Attacker, table.Show, len(table.Tables), last.Cells))
	}
	want := []string{
		"knight hit 1 [[0.5 0.5] [0.5 NaN]]", "knight damage 2 [[2.75 2.75] [3.75 NaN]]",
		"ghoul hit 1 [[0.5] [0.5]]", "ghoul damage 2 [[1] [2.5]]", "thrall hit 1 [[0.5]]", "thrall damage 2 [[2.75]]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTablesCountTriggersAndUses(t *testing.T) {
	const rules = `
attack: {hit: true}
weapons: {dagger: {damage: 2}, axe: {damage: 6}, bolt: {damage: 6, uses: 1}, pin: {damage: "if d1000000 == 1 then 20 else 0"}}
defaults: {creature: {hp: 10}}
triggers:
  mend: {on: round_end, set: {self.hp: "min(self.max_hp, self.hp + 3)"}}
`
	got := tabulate(t, study(t, rules), TableOptions{Shape: Shape{Cols: axis(t, "defender.hp=6,10"), Show: ShowRoundsToKill}})
	if cells, want := fmt.Sprintf("%.3g", got.Tables[0].Cells), "[[+Inf +Inf] [1 3] [1 +Inf] [+Inf +Inf]]"; cells != want {
		t.Errorf("got %s, want %s", cells, want)
	}
}

func TestTheRollNeededWhenRollingUnder(t *testing.T) {
	const rules = "attack: {roll: d100, hit: roll <= weapon.skill}\nweapons: {club: {skill: 40}, sword: {skill: 60}}\n"
	got := tabulate(t, study(t, rules), TableOptions{Shape: Shape{Cols: axis(t, "defender.hp=5"), Show: ShowNeeded}})
	if fmt.Sprint(got.Tables[0].Cells, got.Tables[0].Best) != "[[40] [60]] [[false] [true]]" || got.Rolling != RollUnder {
		t.Errorf("got %+v", got.Tables[0])
	}
}

func TestACellThatIsTooLargeIsSampled(t *testing.T) {
	// By Wald's identity, a d1000 passes 20,000 in (20,000 + the mean overshoot of 333) / 500.5 rolls.
	const rules = "attack: {hit: true}\nweapons: {maul: {damage: d1000}}\n"
	got := tabulate(t, study(t, rules), TableOptions{Shape: Shape{Cols: axis(t, "defender.hp=20000"), Show: ShowRoundsToKill}})
	if !got.Sampled() {
		t.Fatalf("%v is given as exact", got.Tables[0].Cells)
	}
	near(t, "rounds", got.Tables[0].Estimate(0, 0), 20333/500.5)
}
