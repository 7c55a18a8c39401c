package scenarios_test

import (
	"fmt"
	"math"
	"testing"
)

func TestCairnBlows(t *testing.T) {
	g := bundledGame(t, "cairn", "defaults: {creature: {str: 10, dex: 10, wil: 10}}")
	for settings, want := range map[string]float64{
		"defender.armour=0": 4.5, "": 3.5, "defender.armour=5": (1 + 2 + 3 + 4 + 5) / 8.0,
		"attacker.impaired=true": 1.5, "defender.helpless=true": 5.5, "attacker.impaired=true; attacker.enhanced=true": 3.5,
		"weapon=bow; defender.in_cover=true": 1.5, "attacker=ghoul; defender=wolf": 161.0 / 36,
		"weapon.damage=d4+d6; defender=wolf": 94.0 / 24, "weapon.damage=d6+1; defender=wolf": 4.5,
		"weapon.damage=2d6; weapon.two_dice=false; defender=wolf": 7,
	} {
		g.gives(settings, "hit", 1)
		g.gives(settings, "damage", want)
	}
}

// cairnProps has a hero who always acts, and a target with 4 HP and STR 10 that does nothing.
const cairnProps = `max_rounds: 1
terms: {alert: true}
triggers: {slow to act: {if: previous and not alert}}
creatures:
  dummy: {class: monster, hp: 4, weapons: []}
`

func TestCairnFights(t *testing.T) {
	// fails is the chance that the dummy falls to the highest of n d8: it loses what is over 4, and must then roll no more than its STR.
	fails := func(n float64) (p float64) {
		for face := 5.0; face <= 8; face++ {
			p += (math.Pow(face/8, n) - math.Pow((face-1)/8, n)) * (20 - (10 - (face - 4))) / 20
		}
		return p
	}
	ram := func(damage int) string { return fmt.Sprintf("x: {weapons: [{name: ram, damage: %d}]}", damage) }
	for _, c := range []struct {
		what, us, them, settings, measure string
		want                              float64
	}{
		{"one blow", "x: {}", "y: {like: dummy}", "", "y.down", fails(1)},
		{"the highest of three", "x: {count: 3}", "y: {like: dummy}", "", "y.down", fails(3)},
		{"a monster's blow", "x: {like: dummy, class: character, armour: 0, str: 10}", "y: {like: wolf}", "", "x.down", fails(1)},
		{"no save at exactly 0, but a lone foe's morale", ram(4), "y: {like: dummy, wil: 8}", "", "y.down + y.fled", 0.6},
		{"a scar", "x: {like: dummy, class: character, armour: 0}", "y: {like: dummy, weapons: [{name: ram, damage: 4}]}", "", "x.scars", 1},
		{"later wounds come off STR", ram(3), "y: {like: dummy, relentless: true}", "max_rounds=3; morale=off", "y.str", 10 + 4 - 9},
		{"a troll fights until STR 0", ram(8), "y: {like: troll, weapons: []}", "max_rounds=9; morale=off", "round", 4},
		{"morale at the first loss", ram(20), "y: {like: dummy, count: 5, wil: 8}", "", "y.fled", 0.6 * 4},
		{"the DEX save", "x: {dex: 7, weapons: [{name: ram, damage: 20}]}", "y: {like: dummy}", "alert=false", "y.down", 7.0 / 20},
	} {
		t.Run(c.what, func(t *testing.T) {
			g := bundledGame(t, "cairn", cairnProps, "measures: {deaths: off, it: '"+c.measure+"'}", "sides: {us: {"+c.us+"}, them: {"+c.them+"}}")
			g.averages(c.what, g.play(c.settings, gameFights).Measures[0].Moments, c.want)
		})
	}
}
