package scenarios_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tohit/scenarios"
	"tohit/sim/rules"
)

const twins = `
attack: {hit: roll + attacker.bonus >= defender.ac}
defaults:
  creature: {hp: 1, bonus: 0, ac: 11, weapons: [{name: sword, damage: 5}]}
sides:
  a: {hero: {bonus: 2}}
  b: {orc: {}}
options:
  charm: {off: {}, more: {hero.bonus: previous + 10}, fixed: {hero.bonus: 7}}
`

func TestAGuessStandsWhereItsNumberWasGiven(t *testing.T) {
	for _, c := range []struct{ unsure, set, want string }{
		{"unsure: {hero.bonus: 4..5}", "charm=off", "4"},
		{"unsure: {hero.bonus: 4..5}", "charm=more", "14"},
		{"unsure: {hero.bonus: 4..5}", "charm=fixed", "7"},
		{"unsure: {hero.bonus: 4..5}", "hero.bonus=9", "9"},
		{"unsure: {hero.bonus: [previous - 1, previous + 1]}", "charm=off", "1"},
		{"set: {hero.bonus: 3}\nunsure: {hero.bonus: [previous - 1, 9]}", "charm=off", "2"},
		{"options: {charm: {fixed: {unsure.hero.bonus: 5..8}}}", "charm=fixed", "5"},
		{"unsure: {charm: [more, fixed]}", "orc.ac=3", "12"},
		{"", "unsure.hero.bonus=6..7", "6"},
	} {
		f := open(t, "f.yaml", "extends: twins.yaml\n"+c.unsure, "twins.yaml", twins)
		g := must[[]scenarios.Guess](t)(f.Guesses(settings(t, c.set)...))[0]
		r := rulesOf(t, must[*scenarios.File](t)(g.At(g.Values[0])), c.set)
		equal(t, c.unsure+" with "+c.set, stat(r.Sides[0].Groups[0], "bonus"), c.want)
	}
}

func TestEveryBundledGuessGivesRules(t *testing.T) {
	seen := map[string]bool{}
	for _, entry := range scenarios.Bundled() {
		text := "extends: " + entry.Name
		if entry.Kind == scenarios.Draft {
			continue
		} else if entry.Kind == scenarios.AddOn {
			text = "extends: [swords-wizardry, " + entry.Name + "]"
		}
		f, err := scenarios.Open(folder("f.yaml", text), "f.yaml")
		if err != nil {
			continue // It is an add-on to another game.
		}
		choices := [][]scenarios.Setting{nil}
		for _, control := range f.Controls() {
			for _, choice := range control.Choices {
				choices = append(choices, settings(t, control.Key+"="+choice))
			}
		}
		for _, set := range choices {
			for _, g := range must[[]scenarios.Guess](t)(f.Guesses(set...)) {
				if seen[g.Pos.String()] {
					continue
				}
				seen[g.Pos.String()] = true
				guessed := must[*scenarios.File](t)(g.At(g.Values[0]))
				must[*rules.Rules](t)(guessed.Rules(set...))
			}
		}
	}
	if len(seen) < 50 {
		t.Errorf("found only %d guesses", len(seen))
	}
}

func TestTargetsAreRefusedWithACure(t *testing.T) {
	for target, want := range map[string]string{
		"{from: 5}": "what it measures", "{of: round}": "no bounds", "{of: round, from: 5, to: 2}": "nothing can meet", "{of: round, to: few}": "a number",
	} {
		if _, err := open(t, "f.yaml", twins+"targets: {t: "+target+"}").Targets(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", target, err)
		}
	}
}

func TestEdits(t *testing.T) {
	const bestiary = "creatures: {lich: {hp: 9, notes: traitor}}\n"
	before := open(t, "f.yaml", twins+bestiary)
	after := open(t, "f.yaml", strings.NewReplacer("{orc: {}}", "{rat: {}, orc: {ac: 9}}", "bonus: 2", "bonus: rage", "traitor", "ally").Replace(twins+bestiary)+
		"terms: {rage: 3, spare: 1}")
	edits := must[*scenarios.Edits](t)(scenarios.Diff(before, after, nil, nil))
	var listed []string
	for _, e := range edits.Played {
		listed = append(listed, e.Path+":"+e.From+">"+e.To)
	}
	equal(t, "the edits", fmt.Sprint(slices.Sorted(slices.Values(listed)), edits.Others, edits.Bestiary),
		"[hero.bonus:2>rage orc.ac:11>9 rage:>3 sides.b.rat:>{}] [spare] 1")

	rat := slices.Index(listed, "sides.b.rat:>{}")
	groups := must[*rules.Rules](t)(edits.Rules(rat)).Sides[1].Groups
	equal(t, "the rat alone", groups[0].Name+" "+groups[1].Name+" "+stat(groups[1], "ac"), "rat orc 11")
}
