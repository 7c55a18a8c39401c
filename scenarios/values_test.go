package scenarios_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tohit/scenarios"
)

func TestExpand(t *testing.T) {
	f := open(t, "f.yaml", everything)
	for pattern, want := range map[string]string{
		"weapons.*.uses":    "weapons.dagger.uses= | weapons.sling.uses=20",
		"weapons.*.damage":  "weapons.dagger.damage=d4 | weapons.sling.damage=d6",
		"sides.lair.*.hp":   "boss.hp=d8 | rats.hp=d8",
		"*.count":           "thief.count= | St. John's <b>men</b>.count=3 | boss.count= | rats.count=d6",
		"boss.level":        "boss.level=(2) + 3",
		"creatures.*.class": "creatures.beast.class=thief | creatures.Old Beast.class=thief",
		"tables.bonus.*":    "tables.bonus.1-3=0 | tables.bonus.4+=1",
		"attacker.level":    "attacker.level=4",
		"crits":             "crits=off",
	} {
		found := must[[]scenarios.Setting](t)(f.Expand(pattern))
		equal(t, pattern, spell(found, true), want)
		for _, s := range found {
			if s.Value != "" {
				matchupOf(t, f, s.Key+"="+s.Value)
			}
		}
	}
	if _, err := f.Expand("wepons.*.bonus"); err == nil {
		t.Error("a path to nothing was expanded")
	}
}

func TestControls(t *testing.T) {
	got := open(t, "f.yaml", duel+"options: {o: {a: {}, B: {}}}").Controls(settings(t, "o=b", "orc.count=3", "orc.hp=d8")...)
	equal(t, "controls", fmt.Sprint(got), "[{o B [a B]} {knight.count 1 []} {knight.hp 9 []} {knight.ac 14 []} {orc.ac 12 []} {orc.count 3 []}]")
}

func TestTypedValues(t *testing.T) {
	f := open(t, "f.yaml", duel+"tables: {m: {a: 1}}", "new.csv", "k,v\nb,2\n")
	r := rulesOf(t, f, "knight.weapons=[AXE, [{name: fist, damage: 1}, axe]]", "knight={hp: 3}", "knight.luck=max(1, 2)", `knight.class="hp"`,
		"title=[Draft] a: b", "tables.m=new.csv", "measures.it ends=round", "weapons={sling: {damage: 2}}", "orc.weapons=sling")
	knight := r.Sides[0].Groups[0]
	equal(t, "weapons", arms(knight)+"; "+arms(r.Sides[1].Groups[0]), "axe 1..6 mean 7/2 | fist 1 + axe 1..6 mean 7/2; sling 2")
	equal(t, "stats", stat(knight, "hp")+stat(knight, "ac")+stat(knight, "luck")+stat(knight, "class"), "3142hp")
	equal(t, "the rest", r.Title+r.Measures[0].Name+lookUp(t, r, `m["b"]`), "[Draft] a: bit ends2")
}

func TestNumbersLeaveOutABundledFilesWorking(t *testing.T) {
	f := open(t, "f.yaml", `
extends: swords-wizardry
defaults: {creature: {luck: 0}}
terms: {attack_bonus: previous + attacker.luck}
labels: {dex_parry: parry}
sides: {a: {x: {gear: 20}, pig: {like: wild boar}}, b: {y: {like: orc}}}`)
	paths := must[[]string](t)(f.Numbers())
	for want, list := range map[bool]string{
		true:  "x.hp x.ac x.level x.str x.base_attack x.luck x.dex_parry x.gear pig.fights_on",
		false: "x.hp_dice x.hp_added x.str_counted x.falls_in_round x.regrown_to x.fights_on pig.gear",
	} {
		for path := range strings.FieldsSeq(list) {
			equal(t, path, slices.Contains(paths, path), want)
		}
	}
}
