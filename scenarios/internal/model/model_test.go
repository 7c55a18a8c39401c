package model

import (
	"fmt"
	"strings"
	"testing"

	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/sheet"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// builder checks some rules, in which creatures may name the bestiary csv.
func builder(t *testing.T, yaml, csv string) *Builder {
	t.Helper()
	written, err := tree.Parse(&fault.File{Text: yaml})
	c := schema.Checker{Faults: new(tree.Faults), Sheet: func(*tree.Node, string) *tree.Node {
		var n *tree.Node
		n, err = sheet.Bestiary("m.csv", []sheet.File{{Name: "m.csv", Data: []byte(csv)}}, sheet.Rules{})
		return n
	}}
	root := c.File(written)
	if err := fault.Join(err, c.Faults.Err()); err != nil {
		t.Fatal(err)
	}
	return &Builder{Root: root, Faults: new(tree.Faults)}
}

func like(name string) *tree.Node { return Like(&tree.Node{Kind: tree.Scalar, Text: name}) }

func TestStatsLayerInOrder(t *testing.T) {
	b := builder(t, `
defaults:
  creature: {a: 1, b: 1, c: 1, d: 1}
  given: {hd without level: {b: 2, c: 2, d: 2}}
creatures:
  base: {hd: 1, c: 3, d: 3}
  top: {like: base, d: previous + 1}
  levelled: {like: base, level: 1}
`, "")
	for name, want := range map[string]string{"top": "1 2 3 (3) + 1", "levelled": "1 1 3 3"} {
		stats := b.Plain(b.Stats(like(name)))
		if got := fmt.Sprint(stats.Get("a").Text, " ", stats.Get("b").Text, " ", stats.Get("c").Text, " ", stats.Get("d").Text); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestSlips(t *testing.T) {
	known := strings.Fields("hp ac dex level armour gear speed hit_die hd morale")
	for typed, want := range map[string]string{
		"HP": "hp", "dx": "dex", "lvl": "level", "leval": "level", "amrour": "armour", "hit dice": "hd", "hitdie": "hit_die", "moral": "morale",
		"xp": "", "mp": "", "acc": "", "hex": "", "fear": "", "steed": "", "lever": "", "level_cap": "",
	} {
		if got := slipFor(typed, known); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

const monsters = `Name,HD,AC,Attacks,Move
Eft,1,7 [12],nip (1d4 + poison) or spit or sling,6/18
Hydra,5-12,5 [14],bite (1d6),9
Moth,1,9 [10],dust (sleep),9
Toad,2,6 [13],nip (1d6),3
`

const bookRules = "armour_class: descending\ncreatures: m.csv\nweapons: {sling: {damage: d4}}\nattack: {hit: roll >= defender.ac}\ndefaults: {creature: {hp: (hd)d8}}"

func TestACellIsReadUnderTheRules(t *testing.T) {
	b := builder(t, bookRules, monsters)
	g := b.Group(tree.Entry{Value: like("eft*")})
	got := fmt.Sprint(g.Stats["ac"].Source().Text, len(g.Weapons), g.Weapons[1][0].Name, b.Faults.Err(), len(b.Notes), b.Notes[0].Message)
	if want := "72sling<nil> 1row Eft, column Attacks (nip (1d4 + poison) or spit or sling): not modelled: poison; spit"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAUnitMustBeThatOfTheRules(t *testing.T) {
	b := builder(t, "units: {move: inches}\ncreatures: m.csv\nterms: {fast: attacker.move}", "Name,HP,Move (ft.)\nEft,1,120")
	if b.Group(tree.Entry{Value: like("eft")}); !strings.Contains(fmt.Sprint(b.Faults.Err()), "count move in inches") {
		t.Errorf("got %v", b.Faults.Err())
	}
}

func TestAccounts(t *testing.T) {
	a := builder(t, bookRules, monsters).Accounts()[0]
	if len(a.Names) != 4 || a.Simplified != 1 || len(a.Stopped) != 2 || a.Stopped[0].Name != "Hydra" || !strings.Contains(a.Stopped[1].Why.Message, "deals damage") {
		t.Errorf("got %+v", a)
	}
}

func TestNeeds(t *testing.T) {
	b := builder(t, `
tables: {used: {1: 2}, idle: {1: 2}}
terms: {edge: "used[attacker.rank]", spare: "idle[1]"}
attack: {hit: roll + edge > defender.ac}
weapons: {axe: {damage: 1, cost: 5}, bow: {damage: 2}}
creatures: {orc: {like: base, secret: 1}, base: {ac: 3, weapons: [axe]}, lich: {ac: 9}}
sides: {a: {x: {like: orc}}}
`, "")
	const want = `{tables: {used: {1: 2}}, terms: {edge: "used[attacker.rank]"}, attack: {hit: roll + edge > defender.ac}, weapons: {axe: {damage: 1}}, ` +
		`creatures: {orc: {like: base}, base: {ac: 3, weapons: [axe]}}, sides: {a: {x: {like: orc}}}}`
	if got := tree.Flow(NewNeeds().Trim([]*tree.Node{b.Root})[0]); got != want {
		t.Errorf("got %s", got)
	}
}
