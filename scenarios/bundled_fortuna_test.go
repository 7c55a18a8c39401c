package scenarios_test

import (
	"fmt"
	"testing"
)

func TestFortunaRangeBands(t *testing.T) {
	g := bundledGame(t, "pars-fortuna")
	for settings, ends := range map[string][]int{
		"ranges=weapon; weapon=short bow; attacker.dex=6":          {50, 50, 100, 100, 150},
		"ranges=dex; weapon=short bow; attacker.dex=10":            {10, 20, 30, 40},
		"ranges=dex; weapon=short bow; attacker.dex=6":             {6, 12, 18, 24},
		"ranges=dex; weapon=sling; attacker=orc; attacker.dex=18":  {10, 20, 30, 40},
		"ranges=dex-as-printed; weapon=short bow; attacker.dex=6":  {6, 12, 24, 36, 48},
		"ranges=dex-thrown-only; weapon=javelin; attacker.dex=8":   {8, 16, 24, 32},
		"ranges=dex-thrown-only; weapon=short bow; attacker.dex=8": {50, 50, 100},
		"ranges=dex-multiples; weapon=short bow; attacker.dex=8":   {40, 80, 120},
	} {
		// ends[n] is the last range at which the penalty is no worse than -n.
		start := 0
		for n, end := range ends {
			if start <= end {
				g.gives(fmt.Sprintf("%s; range=%d", settings, start), "range_penalty", float64(-n))
				g.gives(fmt.Sprintf("%s; range=%d", settings, end), "range_penalty", float64(-n))
			}
			start = end + 1
		}
	}
	g.gives("ranges=dex; weapon=short bow; range=35", "needed", 13)
	for _, ranges := range []string{"weapon", "dex", "dex-as-printed", "dex-thrown-only", "dex-multiples"} {
		g.gives("weapon=long sword; attacker.dex=3; ranges="+ranges, "range_penalty", 0)
	}
}

// Every blow kills here, so whoever acts first wins.
const suddenDeath = `attack: {hit: true}
terms: {casting_in_melee: true}
defaults: {creature: {hp: 1}}
sides: {a: {one: {}}, b: {two: {}}}`

func TestFortunaPhases(t *testing.T) {
	g := bundledGame(t, "pars-fortuna", suddenDeath)
	for settings, wins := range map[string]float64{
		"order=side; one.move=18":                                                        15.0 / 36,
		"order=speed; one.move=15; two.move=14":                                          1,
		"order=speed; one.move=10; two.move=9":                                           1,
		"order=speed; one.move=10; two.move=14":                                          15.0 / 36,
		"order=speed; one.weapons=[spear]":                                               21.0 / 36,
		"order=speed; one.weapons=[sling]; two.move=18":                                  1,
		"order=speed; one.move=3; two.weapons=[magic missile]":                           1,
		"order=speed; distance=70; one.move=15; two.move=9":                              0, // the quick one stops short, in the slow one's reach
		"order=speed; distance=70; one.move=15; movement=all first":                      1,
		"order=speed; distance=30; one.weapons=[sling]; two.move=18; movement=all first": 1,
	} {
		g.averages("with "+settings+", the first side's wins", g.play(settings, gameFights).Wins[0], wins)
	}
	// A second arrow comes after everything else, even a spell.
	late := "order=speed; one.weapons=[short bow]; two.weapons=[{name: magic missile, disruptable: false}]; two.hp=2; attack.damage=1"
	g.averages("the archer's wins", g.play(late, gameFights).Wins[0], 0)
}
