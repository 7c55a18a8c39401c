package answer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tohit/analysis"
	"tohit/scenarios"
	"tohit/sim/fault"
)

func TestSettingsInWords(t *testing.T) {
	n := NamesOf(analysis.Basis{Labels: map[string]string{
		"to_hit": "way to hit", "To_Hit = flat": "the flat bonus", "ac": "armour", "ac=8": "plate and shield",
		"hero.move=15": "a quick hero", "armour=*": "* armour",
	}})
	// Each has the setting after "with", its key in a sentence, and its value in a table.
	for typed, want := range map[string]string{
		"to_hit=flat":                 "the flat bonus | the way to hit | flat bonus",
		"to_hit=matrix":               "way to hit set to matrix | the way to hit | matrix",
		"knights.ac=8":                "plate and shield for the knights | the knights' armour | plate and shield",
		"sides.a.thief.ac=3":          "armour 3 for the thief | the thief's armour | 3",
		"Conan.armour=chain":          "chain armour for Conan | Conan's armour | chain",
		"hero.move=15":                "a quick hero | the hero's move | quick hero",
		"red.count=2":                 "2 red | the number of red | 2",
		"orcs.count=1":                "1 orc | the number of orcs | 1",
		"orcs.count=0":                "no orcs | the number of orcs | 0",
		"orcs.hp=2d6":                 "2d6 hp for the orcs | the orcs' hit points | 2d6",
		"level_bonus=off":             "no level bonus | the level bonus | off",
		"level_bonus=on":              "level bonus | the level bonus | on",
		"terms.hero_level=3":          "hero level 3 | the hero level | 3",
		"weapons.long sword.bonus=4":  "bonus 4 for the long sword | the long sword's bonus | 4",
		"defaults.creature.level=2":   "level 2 for the default creature | the default creature's level | 2",
		"thief.weapons=[sling, mace]": "the thief carrying the sling and the mace | the thief's weapons | sling, mace",
		"thief.weapons=[]":            "the thief carrying no weapons | the thief's weapons | ",
		"foes.like=orc":               "orc foes | the foes' kind | orc",
		"boss.like=ogre":              "the ogre as the boss | the boss's kind | ogre",
		"weapons.axe.to_wound=1":      "+1 to wound for the axe | the axe's bonus to wound | 1",
		"distance=30":                 "a start 30 feet apart | the starting distance | 30",
		"n=3":                         "n = 3 | n | 3",
		"attack.hit=roll >= 11":       "rule to hit set to roll >= 11 | the rule to hit | roll >= 11",
		`tables.needs=C:\jo\mine.csv`: "needs table set to mine.csv | the needs table | mine.csv",
	} {
		key, value, _ := strings.Cut(typed, "=")
		s := scenarios.Setting{Key: key, Value: value}
		if got := n.Setting(s) + " | " + n.The(key) + " | " + n.Value(s); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
	if got := n.Values([]scenarios.Setting{{Key: "ac", Value: "7"}, {Key: "ac", Value: "8"}}); !slices.Equal(got, []string{"7", "8 (plate and shield)"}) {
		t.Errorf("an axis with one label reads %q", got)
	}
}

func TestWarningsAreInWordsToo(t *testing.T) {
	counts := []scenarios.Setting{{Key: "orcs.count", Value: "1"}, {Key: "orcs.count", Value: "10"}}
	a := New(analysis.Basis{
		Axes:     []scenarios.Axis{{Key: "orcs.count", Values: counts}},
		Warnings: []*fault.Fault{fault.New("[orcs.count=1] and [orcs.count=10] are the same fight")},
	}, "")
	if want := "[1 orc] and [10 orcs] are the same fight."; a.Warnings[0] != want {
		t.Errorf("got %q, want %q", a.Warnings[0], want)
	}
}

func TestTheSetupSaysWhatTheFoesAre(t *testing.T) {
	got := setup(&analysis.Setup{Starts: [][]string{{"30"}}, Sides: []analysis.SideSetup{
		{Name: "pack", Groups: []analysis.GroupSetup{{Name: "wolves", Count: "3", Like: "dire wolf"}}},
		{Name: "monsters", Groups: []analysis.GroupSetup{{Name: "foes", Count: "6", Like: "orc"}, {Name: "archers", Count: "0"}}},
	}})
	if want := "The pack (3 wolves) and the monsters (6 orc foes) start 30 feet apart."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnOwnerIsNamedOnce(t *testing.T) {
	settings := []scenarios.Setting{{Key: "thief.level", Value: "3"}, {Key: "thief.ac", Value: "7"}, {Key: "orcs.ac", Value: "2"}}
	if got := NamesOf(analysis.Basis{}).Phrase(settings[:2]); got != "level 3 and AC 7 for the thief" {
		t.Errorf("got %q", got)
	}
	if got := NamesOf(analysis.Basis{}).Phrase(settings[1:]); got != "AC 7 for the thief and AC 2 for the orcs" {
		t.Errorf("got %q", got)
	}
}

func TestChoicesStandAlone(t *testing.T) {
	for typed, want := range map[string]string{
		"cleave=off,on": "[no cleave cleave] [no cleave cleave]", "hero.hp=4,8": "[4 hp 8 hp] [4 hp 8 hp]",
		"hero.style=rock,paper": "[rock paper] [rock paper]", "hero.weapons=axe,Sting": "[axe Sting] [the axe Sting]",
	} {
		axis, _ := scenarios.ParseAxis(typed)
		if got := fmt.Sprint(NamesOf(analysis.Basis{}).Choices(axis.Values)); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestWeaponsThatAreWrittenOutGoByName(t *testing.T) {
	s := scenarios.Setting{Key: "troll.weapons", Value: "[[{damage: d4, name: claw}, {name: bite, attack: {count: 2}}], club]"}
	if got, want := NamesOf(analysis.Basis{}).Setting(s), "the troll carrying the claw, the bite and the club"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
