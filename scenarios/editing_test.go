package scenarios_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"tohit/scenarios"
)

func TestWhatAnEditorIsTold(t *testing.T) {
	f, err := scenarios.Open(fstest.MapFS{"f.yaml": {Data: []byte(`attack: {hit: roll > attacker.need}
sides:
  party: {hero: {hp: 1, need: 10, weapons: [{name: club, damage: 1}]}}
  foes: {orc: {hp: 1, need: 10, weapons: [{name: club, damage: 1}]}}
options:
  luck: {plain: {}, blessed: {hero.need: 0}}
set:
  luck: plain
vary:
  orc.hp: [1, 2]
`)}}, "f.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string][]int{"hero.hp=3": {3}, "hero.dex=3": nil, "luck=blessed": {3, 8}, "orc.hp=5": {4, 10}} {
		s, _ := scenarios.ParseSetting(typed)
		var lines []int
		for _, pos := range f.Overridden(s) {
			lines = append(lines, pos.Line)
		}
		if !slices.Equal(lines, want) {
			t.Errorf("%s overrides lines %v, want %v", typed, lines, want)
		}
	}
	if names := f.Names(); !slices.Equal(names.Groups, []string{"hero", "orc"}) || !slices.Contains(names.Stats, "need") {
		t.Errorf("names: %+v", names)
	}
	if group := scenarios.FileOutline().Keys["sides"].Each.Each; !group.Stats || !slices.Contains(group.Keys["tactic"].Words, "charge") {
		t.Errorf("a group's outline: %+v", group)
	}
}
