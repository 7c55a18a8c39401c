package scenarios_test

import (
	"fmt"
	"strings"
	"testing"

	"tohit/scenarios"
	"tohit/sim"
)

// sameFights holds each variant of the published text to the original's, fight by fight.
func sameFights(t *testing.T, f *scenarios.File, set []scenarios.Setting, axes []scenarios.Axis) string {
	t.Helper()
	text := must[string](t)(f.Publish(set, axes))
	published := open(t, "p.yaml", text)
	story := func(f *scenarios.File, settings []scenarios.Setting) string {
		r, err := f.Rules(settings...)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		s := must[*sim.Story](t)(must[*sim.Plan](t)(sim.Compile(r)).Replay(t.Context(), 0, 1, 1))
		return fmt.Sprint(len(s.Events), s.Rounds, len(r.Assumes))
	}
	stories := map[string]int{}
	for _, v := range must[[]scenarios.Variant](t)(scenarios.Combine(axes)) {
		stories[story(f, append(set[:len(set):len(set)], v...))]++
	}
	for _, v := range must[[]scenarios.Variant](t)(scenarios.Combine(published.Axes(nil, nil))) {
		stories[story(published, v)]--
	}
	for s, n := range stories {
		if n != 0 {
			t.Fatalf("the fight %s differs under:\n%s", s, text)
		}
	}
	return text
}

func TestPublishedScenariosPlayTheSame(t *testing.T) {
	for _, name := range []string{"matrix-or-flat", "level-bonus", "speed-initiative", "dungeon-crawl"} {
		f := must[*scenarios.File](t)(scenarios.Open(nil, name))
		sameFights(t, f, nil, f.Axes(nil, nil))
	}
}

func TestAPublishedTableHasNoColumnOfRemarks(t *testing.T) {
	f := open(t, "f.yaml", `
tables: {chart: t.csv}
attack: {hit: 'roll > chart[1, "to hit"] and chart[1, attacker.name] == "keen"'}
sides: {a: {elves: {hp: 1, weapons: [{name: w, damage: 1}]}}, b: {y: {hp: 1, weapons: []}}}`,
		"t.csv", "Level,To hit,Elves,For the referee\n1,9,keen,the duke has 3 sons\n2,8,dull,he lies\n")
	if text := sameFights(t, f, nil, nil); strings.Contains(text, "duke") || strings.Contains(text, "referee") || !strings.Contains(text, "dull") {
		t.Error(text)
	}
}

func TestPublishedRulesHoldOnlyWhatIsRead(t *testing.T) {
	f := open(t, "f.yaml", `
extends: [swords-wizardry, house/criticals] # the duke lies
creatures: /home/me/book.csv
tables: {edge: edge.csv, plot: {1: poison}}
terms: {attack_bonus: "previous + edge[attacker.hd]"}
options:
  tired: {no: {}, yes: {attack_bonus: previous - 2}}
  drunk: {no: {}, yes: {attack_bonus: previous - 3}}
  cursed: {no: {}, yes: {attack_bonus: previous - 37}}
sides: {a: {hero: {level: 2, secret: heir}}, b: {foe: {like: guard}}}
`, "home/me/book.csv", "Name,HD,AC,Damage,Notes\nGuard,2,14,1d8,traitor\nLich,9,20,3d6,late\nImp,1,11,1d4,\n",
		"edge.csv", "HD,Edge\n1+,1", "home/me/other.csv", "HD,Edge\n1,4\n2+,5")
	var axes []scenarios.Axis
	for _, typed := range []string{"foe.like=guard,imp", "tired=no,yes", "drunk=no,yes", "tables.edge=edge.csv,/home/me/other.csv"} {
		axes = append(axes, must[scenarios.Axis](t)(scenarios.ParseAxis(typed)))
	}
	for _, varied := range [][]scenarios.Axis{axes, axes[:2]} {
		text := sameFights(t, f, settings(t, "hero.level=3"), varied)
		for _, word := range []string{"duke", "home", "poison", "- 37", "heir", "traitor", "Lich", "troll", "fireball", "slept"} {
			equal(t, "holds "+word, strings.Contains(text, word), false)
		}
		for _, word := range []string{"Guard", "Imp", "- 2", "level: 3", "class_bonus"} {
			equal(t, "holds "+word, strings.Contains(text, word), true)
		}
	}
}
