package workbench

import (
	"reflect"
	"slices"
	"testing"
)

var varied = duel + `vary:
  sides.foes.orc.hp: 1..2
  attack.damage: ["max(1, 1)", 2]
`

func TestControlsAreAsTheFileHasThem(t *testing.T) {
	q := Question{Ask: "run", Text: new(varied), Set: []string{"luck=blessed", "orc.count=nonsense"}}
	got := newBench(t, nil).frames(q)[0].Offer.Controls
	for _, want := range []control{
		{Key: "luck", Value: "plain", Choices: []string{"plain", "blessed"}},
		{Key: "hero.need", Value: "0", Group: "hero"}, // The choice changes it.
		{Key: "orc.count", Value: "1", Group: "orc"},
		{Key: "orc.hp", Value: "1", Group: "orc", Varied: "1,2"},
		{Key: "attack.damage", Value: "max(1, 1)", Varied: "max(1, 1),2"},
	} {
		if !slices.ContainsFunc(got, func(c control) bool { return reflect.DeepEqual(c, want) }) {
			t.Errorf("want %+v in %+v", want, got)
		}
	}
}

func TestComparingAddsToTheFilesVariants(t *testing.T) {
	b := newBench(t, nil)
	for want, q := range map[string]Question{
		`duel.yaml --fights`:                {},
		`duel.yaml --set orc.hp=3 --fights`: {Set: []string{"orc.hp=3"}},
		`duel.yaml --vary orc.hp=4..5 --vary "attack.damage=max(1, 1),2" --fights`: {Vary: []string{"orc.hp=4..5"}},
		`--set attack.damage=1 --vary sides.foes.orc.hp=1,2 --vary luck=plain,blessed --fights`: {
			Set: []string{"attack.damage=1"}, Vary: []string{"luck=plain,blessed"},
		},
	} {
		q.Ask, q.Text = "run", new(varied)
		contains(t, b.result(q).Markdown, want)
	}
}
