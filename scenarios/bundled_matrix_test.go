package scenarios_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"tohit/scenarios"
)

// chainmailRows is the man-to-man table as published: class, then the roll needed against each armour.
var chainmailRows = map[string][9]float64{
	"dagger": {1, 6, 7, 8, 8, 9, 10, 12, 12}, "hand axe": {1, 7, 7, 8, 9, 10, 10, 11, 12},
	"mace": {3, 8, 8, 8, 9, 8, 8, 7, 8}, "sword": {4, 7, 8, 8, 9, 8, 9, 10, 11},
	"battle axe": {5, 8, 8, 8, 8, 7, 7, 9, 10}, "morning star": {6, 6, 6, 7, 7, 6, 7, 8, 8},
	"flail": {7, 7, 7, 7, 7, 6, 7, 6, 7}, "spear": {8, 8, 8, 9, 9, 10, 10, 11, 12},
	"pole arm": {9, 6, 6, 6, 7, 7, 8, 9, 10}, "halberd": {9, 8, 8, 8, 7, 6, 6, 7, 8},
	"two-handed sword": {10, 6, 6, 6, 6, 5, 5, 6, 7}, "mounted lance": {11, 5, 5, 5, 5, 6, 7, 8, 9},
	"pike": {12, 8, 8, 8, 8, 8, 8, 9, 10},
}

func TestChainmailTableAndItsStandIn(t *testing.T) {
	chainmail, sns := bundledGame(t, "chainmail"), bundledGame(t, "sns")
	for weapon, row := range chainmailRows {
		chainmail.gives("weapon="+weapon, "weapon.class", row[0])
		for ac := 1; ac <= 8; ac++ {
			chainmail.gives(fmt.Sprintf("weapon=%s; defender.ac=%d", weapon, ac), "needed", row[ac])
			name := weapon
			if name == "sword" {
				name = "long sword"
			}
			sns.gives(fmt.Sprintf("level_bonus=off; weapon=%s; defender.ac=%d", name, ac), "needed", row[ac])
		}
	}
}

func TestChainmailFirstBlows(t *testing.T) {
	g := bundledGame(t, "chainmail", "sides: {long: {a: {weapons: [spear]}}, short: {b: {weapons: [dagger]}}}")
	// The spear strikes first in round 1. The dagger, 7 classes shorter, has two blows, and strikes first afterwards.
	spear, dagger := 15.0/36, 1-(10.0/36)*(10.0/36)
	neither := (1 - spear) * (1 - dagger)
	g.averages("the spear's wins", g.play("", gameFights).Wins[0], spear+neither*(1-dagger)*spear/(1-neither))

	// Sword and mace are within a class, so a toss settles who leads for the whole fight.
	sword, mace := 21.0/36, 15.0/36
	want := sword * (1 + (1 - mace)) / 2 / (1 - (1-sword)*(1-mace))
	g.averages("the sword's wins", g.play("a.weapons=[sword]; b.weapons=[mace]", gameFights).Wins[0], want)
}

func TestSnsFollowsThePost(t *testing.T) {
	g := bundledGame(t, "sns")
	const thief = "to_hit=flat; attacker.class=thief; attacker.level=3; attacker.dex=16; "
	g.gives(thief+"defender.ac=8", "hit", 6.0/36)
	g.gives(thief+"defender.ac=3", "hit", 30.0/36)
	g.gives(thief+"level_bonus=off; defender.ac=8", "hit", 1.0/36)
	g.gives(thief+"level_bonus=off; defender.ac=3", "hit", 21.0/36)
	g.gives(thief, "attacker.attacks", 2)

	// The warrior needs 10 against AC 5: 6 in 36, or 10 at +1, or 15 at +2.
	const warrior = "to_hit=flat; attacker.level=3; defender.ac=5; "
	g.gives(warrior+"chart_bonus=one swing", "round-damage", 3.5*(15+6+6)/36)
	g.gives(warrior+"chart_bonus=spread", "round-damage", 3.5*(10+10+6)/36)

	g.gives("attacker.str=18; attacker.dex=3; weapon=two-handed sword", "from_ability", 3)
	g.gives("attacker.str=18; attacker.dex=3; weapon=dagger", "from_ability", -3)
	g.gives("attacker.class=warrior", "attacker.max_hp", 6.5)
	g.gives("attacker.class=wizard", "attacker.max_hp", (1+1+2+3+4+5)/6.0)
}

func TestSnsNaturals(t *testing.T) {
	g := bundledGame(t, "sns")
	const hopeless, certain = "to_hit=flat; defender.ac=8; ", "attacker.level=9; defender.ac=1; "
	g.gives(hopeless, "hit", 0)
	g.gives(hopeless+"naturals=on", "hit", 1.0/36)
	g.gives(certain, "hit", 1)
	g.gives(certain+"naturals=on", "hit", 35.0/36)
}

func TestTarget20AndTheOldMatrix(t *testing.T) {
	g := bundledGame(t, "target20")
	g.gives("attacker.level=4; defender.ac=5", "needed", 11)
	g.gives("attacker.class=monster; attacker.hd=8; defender.ac=2", "needed", 10)
	g.gives("attacker.class=thief; attacker.level=6; defender.ac=5", "needed", 11)
	g.gives("attacker.class=wizard; attacker.level=6; defender.ac=5", "needed", 12)
	g.gives("defender.ac=-5", "hit", 0.05)
	for class, band := range map[string]int{"fighter": 3, "cleric": 4, "wizard": 5} {
		for level := 1; level <= 30; level++ {
			atZero := []float64{19, 17, 14, 12, 10, 7}[min((level-1)/band, 5)]
			g.gives(fmt.Sprintf("to_hit=matrix; attacker.class=%s; attacker.level=%d; defender.ac=2", class, level), "needed", atZero-2)
		}
	}
}

// The manual's recipe for the book's own matrix is run as it is printed.
func TestTheBooksMatrixCanBeDroppedIn(t *testing.T) {
	manual, err := os.ReadFile("../docs/games.md")
	if err != nil {
		t.Fatal(err)
	}
	first := func(language string) *fstest.MapFile {
		_, rest, _ := strings.Cut(string(manual), "```"+language)
		text, _, _ := strings.Cut(rest, "```")
		return &fstest.MapFile{Data: []byte(strings.TrimSpace(text))}
	}
	f, err := scenarios.Open(fstest.MapFS{"book.csv": first("csv"), "book.yaml": first("yaml")}, "book.yaml")
	g := game{t, f}
	g.must(err)
	const flail = "weapon=flail; attacker.level=1; level_bonus=off; defender.ac=7; to_hit="
	g.gives(flail+"book", "needed", 8)
	g.gives(flail+"matrix", "needed", 6)
	g.gives(flail+"book; naturals=on; attacker.dex=18; attacker.level=9", "hit", 35.0/36)
	for choice, want := range map[string]bool{"book": false, "matrix": true} {
		r, err := g.Rules(g.settings("to_hit=" + choice)...)
		g.must(err)
		if strings.Contains(strings.Join(r.Assumes, " "), "stand-in") != want {
			t.Errorf("to_hit=%s assumes %q", choice, r.Assumes)
		}
	}
}
