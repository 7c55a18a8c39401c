package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"tohit/sim"
	"tohit/sim/fault"
)

func TestFaultsNameTheirCause(t *testing.T) {
	for settings, want := range map[string]string{
		"attack.hit=roll >= defender.ac": "attack.hit reads defender.ac, but x has no ac (it has: hp, order)",
		"attack.hit=roll >= order":       "say whose, as in attacker.order",
		"attack.hit=roll + 5":            "compare it with something",
		"attack.hit=damage > 2":          "no damage has been rolled yet",
		"attack.count=roll":              "nothing has been rolled yet",
		"attack.count=-1":                "from 0 to 1000 swings",
		"attack.hit=self.hp > 0":         "self.hp",
		"attack.damage=weapon.edge":      "club has no edge",
		"attack.aim=allies":              "not an aim",
		"a.order=d6":                     "`once d6` for once a fight",
		"weapons.club.damage=once d6":    "weapons.club.damage is worked out at each mention, so it cannot be rolled once",
		"weapons.club.when=once d2 == 1": "cannot be rolled once",
		"weapons.club.edge=once d2; attack.hit=roll > weapon.edge":                                   "cannot be rolled once",
		"tables={t: {1+: once d6}}; attack.hit=t[round] > 3":                                         "cannot be rolled once",
		`defaults.creature.mood=once if d2 == 1 then "hot" else "cold"; attack.damage=attacker.mood`: "but it must be a number",
		"a.order=attacker.hp":            "a stat knows nothing of a swing",
		"a.order=high":                   `the text "high", but it must be a number`,
		"a.order=once hp; a.hp=order":    "hp -> order -> hp",
		"a.hp=d6 + round":                "worked out before the fight",
		"a.count=30000":                  "the limit is 20000 creatures",
		"a.count=d2 - 1":                 "side red can have no creatures",
		"a.behind=-30":                   "beyond the other",
		"max_rounds=0":                   "from 1 to 100000",
		"melee_range=d6":                 "cannot have dice",
		"initiative.roll=attacker.order": "no such name here",
		"triggers.t={on: hit, set: {defender.ordr: 1}}":                     "did you mean order?",
		"triggers.t={on: round_end, set: {damage: 1}}":                      "only on hit or miss",
		"triggers.t={on: round_end, set: {attacker.hp: 1}}":                 "the stats of self",
		"triggers.t={on: hit, set: {damage: 0, extra_swings: 1}}":           "trigger t has added more than 1000 swings",
		"triggers.t={on: hit, by: defender, swing: true, set: {damage: 0}}": "reactions set each other off",
		"a.out=true": "everyone in side red starts out",
		"weapons.club.attack.cost={enemy.alarmed: 1}":                              "only the payer's own stats",
		"weapons.bow.attack.rolls={wild: d6}; x.weapons=[bow]; attack.damage=wild": "that is a roll of bow",
		"measures.m=redd.down": "did you mean red?",
	} {
		plan, err := sim.Compile(load(t, drill, strings.Split(settings, "; ")...))
		if err == nil {
			_, err = plan.Run(t.Context(), sim.Options{Fights: 10, Seed: 1})
		}
		if len(fault.List(err)) == 0 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives\n%v\nwant a fault with %q", settings, err, want)
		}
	}
}

func TestOnlyWhatCanBeReachedMustMakeSense(t *testing.T) {
	got := play(t, drill, "y.count=1", "y.undead=true", "x.undead=false", "y.age=4", "a.target=weakest", "y.hp=4", "max_rounds=1",
		"a.weapons=[club, {name: stake, when: defender.undead, damage: defender.age}]")
	near(t, "the undead staked", got.Groups[2].Stat("down"), 1)
}

func TestAFieldThatNamesAConditionIsText(t *testing.T) {
	got := play(t, drill, "conditions={prone: {}}", "weapons.club.effect=prone", `attack.damage=9 * (weapon.effect == "prone")`)
	near(t, "red's wins", got.Wins[0], 1)
}

func TestOneWeaponMayBeListedForTwoKindsOfUse(t *testing.T) {
	got := play(t, drill, "a.weapons=[club, {name: club, kind: thrown, uses: 1}]", "distance=500")
	near(t, "throws", got.Groups[0].Stat("swings"), 1)
}

func TestACostOfTextHasAPlace(t *testing.T) {
	_, err := compile(t, drill, "defaults.creature.mood=calm", "weapons.club.attack.cost={mood: 1}").Run(t.Context(), sim.Options{Fights: 1})
	if faults := fault.List(err); len(faults) != 1 || !strings.Contains(faults[0].Error(), "{mood: 1}") {
		t.Errorf("the fault is %v", err)
	}
}

func TestTooManyGroupsAreRefused(t *testing.T) {
	text, _, _ := strings.Cut(drill, " {x:")
	text += "\n"
	for i := range 5000 {
		text += fmt.Sprintf("    g%d: {}\n", i)
	}
	if _, err := sim.Compile(load(t, text)); err == nil || !strings.Contains(err.Error(), "the limit is 1500") {
		t.Errorf("5,000 groups give %v", err)
	}
}
