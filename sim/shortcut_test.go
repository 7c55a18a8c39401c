package sim_test

import (
	"fmt"
	"reflect"
	"testing"

	"tohit/sim"
)

func groupsOf(t *testing.T, fights int64, text string, settings ...string) []sim.GroupTally {
	t.Helper()
	return must(compile(t, text, settings...).Run(t.Context(), sim.Options{Fights: fights, Seed: 3}))(t).Variants[0].Groups
}

func TestShortlistsPickWhatALookAtEveryoneWould(t *testing.T) {
	// A reading of a whole side rules shortlists out, and this one changes nothing.
	const unlisted = " and count(allies.hp > -999) >= 0"
	for _, rule := range []string{"random", "first", "weakest", "nearest", "paired"} {
		for _, aim := range []string{"enemy", "anyone"} {
			settings := []string{"veterans.count=7", "raiders.count=40", "raiders.behind=once 5 * d3", "defaults.creature.target=" + rule,
				"attack.aim=" + aim, "attack.prefer=floor(defender.hp / 4)", "attack.targets=d2"}
			only := "attack.only=(defender.hp != 3 or range > 10 or attacker.hp * 2 < attacker.max_hp)"
			listed := groupsOf(t, 12, testdata(t, "skirmish"), append(settings, only)...)
			if looked := groupsOf(t, 12, testdata(t, "skirmish"), append(settings, only+unlisted)...); !reflect.DeepEqual(listed, looked) {
				t.Errorf("%s at %s: by shortlists\n%v\nbut by looking\n%v", rule, aim, listed, looked)
			}
		}
	}
}

func TestAThresholdHoldsToTheHitPoint(t *testing.T) {
	// x loses 1 of its 9 hit points a round, and then strikes back. So it swings with 8, 7, and so on down to 1.
	for test, want := range map[string]float64{
		"attacker.hp * 3 <= attacker.max_hp": 3, "attacker.hp < attacker.max_hp / 3": 2, "attacker.hp == attacker.max_hp / 3": 1,
		"attacker.hp >= attacker.max_hp / 2": 4, "attacker.max_hp - attacker.hp != 2": 7, "defender.hp < defender.max_hp": 0,
	} {
		got := play(t, drill, "max_rounds=20", "a.hp=99", "x.weapons=[{name: tooth, attack: {hit: "+test+"}}]")
		near(t, test, got.Groups[1].Stat("hit_rate"), want)
	}
}

func TestAConditionThatNothingGivesChangesNothing(t *testing.T) {
	plain := groupsOf(t, 500, testdata(t, "phases"))
	with := groupsOf(t, 500, testdata(t, "phases"), "conditions={held: {acts: false, ends: turn_end}, dying: {down: true}}",
		"attack.only=defender.dying == 0", "triggers.hold={on: hit, if: weapon.reach > 10, set: {defender.held: 2}}")
	for i := range with {
		if want := []sim.ConditionTally{{Name: "held"}, {Name: "dying"}}; !reflect.DeepEqual(with[i].Conditions, want) {
			t.Errorf("%s has the conditions %v, want %v", with[i].Name, with[i].Conditions, want)
		}
		if !reflect.DeepEqual(with[i].Statistics, plain[i].Statistics) {
			t.Errorf("%s has\n%v\nbut without the conditions\n%v", with[i].Name, with[i].Statistics, plain[i].Statistics)
		}
	}
}

func TestAFormulaOfVeryManyCasesFollowsEachOfItsVariables(t *testing.T) {
	// Three rolls of once d1000 have a billion cases, so the formula has no tables.
	got := play(t, drill, "max_rounds=1", "x.weapons=[]", "a.p=once d1000", "a.q=once d1000", "a.r=once d1000", "a.s=once d2", "a.u=once d2",
		"a.weapons=[{name: club, when: attacker.p < attacker.q and attacker.q < attacker.r and attacker.s == attacker.u}]")
	near(t, "swings", got.Groups[0].Stat("swings"), 999.0*998/6/1e6/2)
}

func TestSumsOfSmallAndLargeNumbers(t *testing.T) {
	// The second is past what is counted by number, and the third past what a swing's cell holds.
	for _, unit := range []float64{1, 100, 20_000} {
		got := play(t, drill, "max_rounds=1", "x.weapons=[]", "x.hp=1000000", fmt.Sprintf("attack.damage=%.0f * d2", unit))
		m := got.Groups[0].Stat("damage")
		doubles := m.Sum/unit - fights
		if near(t, "damage", m, 1.5*unit); m.Least != unit || m.Most != 2*unit || m.Count != fights || m.Squares != unit*unit*(fights+3*doubles) {
			t.Errorf("damage of %v or twice that has the sums %+v", unit, m)
		}
	}
}
