package scenarios_test

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"tohit/scenarios"
	"tohit/sim/rules"
)

const duel = `attack:
  hit: roll >= defender.ac
weapons:
  axe: {damage: d6}
sides:
  red:
    knight: {hp: 9, ac: 14, weapons: [{name: sword, damage: d8}]}
  blue:
    orc: {hp: 5, ac: 12, weapons: [axe]}
`

// everything uses every key.
const everything = `format: 1
title: "All: of it"
assumes: [One., Two.]
tables:
  bonus: {1-3: 0, 4+: 1}
  grid: {Long Sword: {AC 1: 7, AC 2: —}}
terms: {edge: "bonus[attacker.level]"}
defaults:
  creature: {hp: d8, level: 1, class: thief, weapons: [dagger]}
  weapon: {damage: d6, reach: 1}
  side: {surprised: once d6 <= 2}
weapons:
  dagger: {damage: 1-4}
  sling: {kind: missile, uses: 20, attack: {aim: enemy, retreat: 10}}
creatures:
  beast: {level: 2, target: weakest, weapons: [[{name: claw, damage: d3}, {name: claw, damage: d3}, dagger]]}
  Old Beast: {like: beast, level: previous + 3, tactic: charge, name: Greybeard}
attack: {hit: roll + edge + weapon.reach >= 12 and not side.surprised and attacker.class != "sage", count: 3/2}
initiative: {by: group, each: fight, ties: random, move_phase: -1}
distance: 2d6 * 10
melee_range: 5
max_rounds: 50
frontage: 2
room: 30
morale: {check: side.standing < side.size, holds: 2d6 <= 7}
triggers:
  second: {on: down, set: {extra_swings: 1}}
  first: {on: hit, if: roll == 20, set: {damage: damage * 2, defender.level: 0}}
measures: {anyone fell: side.down > 0, length: round}
options:
  crits: {off: {triggers.first: off}, on: {attack.hit: roll == 20 or previous, assumes: Three.}}
sides:
  party:
    surprised: false
    thief: {level: 4, weapons: [Sling, {name: DAGGER, damage: previous + 1}]}
    St. John's <b>men</b>: {count: 3}
  lair:
    boss: {like: old beast}
    rats: {count: d6}
encounters:
  hall: {groups: rats, distance: previous + 5}
  den: {groups: [boss], frontage: 0, refill: [SLING]}
vary: {crits: [off, on], thief.level: 1..3}
`

func TestEveryKeyReachesTheModel(t *testing.T) {
	f := open(t, "f.yaml", everything)
	r := rulesOf(t, f, "crits=on")
	thief, men, boss := r.Sides[0].Groups[0], r.Sides[0].Groups[1], r.Sides[1].Groups[0]
	equal(t, "title", r.Title, "All: of it")
	equal(t, "assumes", fmt.Sprint(r.Assumes), "[One. Two. Three.]")
	equal(t, "tables", lookUp(t, r, `bonus[9] + grid["long sword", 1]`), "8")
	equal(t, "top level", fmt.Sprint([]string{outcomes(r.Distance), outcomes(r.MeleeRange), outcomes(r.MaxRounds), outcomes(r.Frontage), outcomes(r.Room)}), "[20..120 mean 70 5 50 2 30]")
	equal(t, "initiative", fmt.Sprint(r.Initiative.By == rules.ByGroup, r.Initiative.EachFight, r.Initiative.RandomTies, outcomes(r.Initiative.MovePhase)), "true true true-1")
	equal(t, "thief", arms(thief), "sling 1..6 mean 7/2 | dagger 2..5 mean 7/2")
	equal(t, "sling", thief.Weapons[0][0].Kind.String()+" "+outcomes(thief.Weapons[0][0].Attack.Aim), "missile enemy")
	equal(t, "men", men.Title+": "+texts(men.Stats), "St. John's <b>men</b>: class=thief; count=3; hp=d8; level=1")
	equal(t, "boss", fmt.Sprintf("%s, %s, %v, %v, %s", boss.Title, boss.Like, boss.Target, boss.Tactic, stat(boss, "level")), "Greybeard, Old Beast, weakest, charge, 5")
	equal(t, "routine", arms(boss), "claw 1..3 mean 2 + claw 1..3 mean 2 + dagger 1..4 mean 5/2")
	equal(t, "side stats", texts(r.Sides[0].Stats)+", "+texts(r.Sides[1].Stats), "surprised=false, surprised=once d6 <= 2")
	equal(t, "triggers", r.Triggers[0].Name+" "+r.Triggers[1].Set[1].Name, "second defender.level")
	equal(t, "measures", r.Measures[0].Name+", "+r.Measures[1].Name, "anyone fell, length")
	equal(t, "morale", len(r.Morale.Checks), 1)
	equal(t, "hall", outcomes(r.Encounters[0].Distance), "25..125 mean 75")
	equal(t, "den", fmt.Sprint(r.Encounters[1].Groups, r.Encounters[1].Refill), "[boss] [sling]")
	equal(t, "triggers with crits off", len(rulesOf(t, f).Triggers), 1)
	equal(t, "a dotted name in a path", stat(rulesOf(t, f, "St. John's <b>men</b>.count=5").Sides[0].Groups[1], "count"), "5")
	equal(t, "a side's stat in a path", texts(rulesOf(t, f, "lair.surprised=true").Sides[1].Stats), "surprised=true")
}

// Each layer appends a digit, so the number spells the order in which they were merged.
func TestLayeringOrder(t *testing.T) {
	f := open(t,
		"sub/f.yaml", "extends: [left.yaml, ../right.yaml]\nterms: {n: previous * 10 + 6}\noptions: {o: {b: {n: previous * 10 + 7}}}\nset: {n: previous * 10 + 8, o: b}",
		"sub/left.yaml", "extends: ..\\base.yaml\nterms: {n: previous * 10 + 4}",
		"right.yaml", "extends: base\nterms: {n: previous * 10 + 5}",
		"base.yaml", "terms: {n: 1}\nset: {n: previous * 10 + 3}\noptions: {o: {a: {}, b: {n: previous * 10 + 2}}}")
	equal(t, "as picked", outcomes(rulesOf(t, f, "n=previous * 10 + 9").Terms["n"]), "123456789")
	equal(t, "picked again", outcomes(rulesOf(t, f, "o=A").Terms["n"]), "134568")
	equal(t, "unchanged by those", outcomes(rulesOf(t, f).Terms["n"]), "12345678")
}

func TestAChoiceMayPickForAnotherOption(t *testing.T) {
	f := open(t, "f.yaml", "terms: {n: 0}\noptions:\n  bonus: {no: {}, yes: {n: 1}}\n  edition: {old: {}, new: {bonus: yes}}")
	equal(t, "new", outcomes(rulesOf(t, f, "edition=new").Terms["n"]), "1")
	equal(t, "new, overruled", outcomes(rulesOf(t, f, "bonus=no", "edition=new").Terms["n"]), "0")
}

func TestOwnNameWinsOverPrevious(t *testing.T) {
	g := rulesOf(t, open(t, "f.yaml", duel+"defaults: {creature: {previous: 100, luck: 1}}\nset: {orc.luck: previous + 1}")).Sides[1].Groups[0]
	equal(t, "luck", stat(g, "luck"), "101")
}

func TestOnlyRelativePathsAreShown(t *testing.T) {
	files := folder("home/me/a/f.yaml", "extends: ../g.yaml", "home/me/g.yaml", "titel: x\nterms: {}")
	for name, want := range map[string]string{"a/f.yaml": "g.yaml:1:1", "/home/me/a/f.yaml": "../g.yaml:1:1", "../me/a/f": "../me/g.yaml:1:1"} {
		if _, err := scenarios.OpenIn(files, "/home/me", name); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestMatchup(t *testing.T) {
	f := open(t, "f.yaml", everything)
	m := matchupOf(t, f)
	equal(t, "by default", m.Attacker.Name+" "+m.Defender.Name+" "+m.Weapon.Name, "thief boss sling")
	equal(t, "the attacker's own", outcomes(matchupOf(t, f, "weapon=Dagger").Weapon.Fields["damage"]), "2..5 mean 7/2")
	equal(t, "the file's", outcomes(matchupOf(t, f, "weapon=dagger", "attacker=rats").Weapon.Fields["damage"]), "1..4 mean 5/2")
	m = matchupOf(t, f, "attacker.level=previous + 1", "attacker=BEAST", "defender=thief", "weapon.reach=4", "range=30")
	equal(t, "a bestiary entry", fmt.Sprint([]string{m.Attacker.Name, stat(m.Attacker, "level"), m.Weapon.Name, outcomes(m.Weapon.Fields["reach"]), outcomes(m.Range)}), "[beast 3 claw 4 30]")
	equal(t, "the defender's side", texts(m.SideStats[1]), "surprised=false")
	equal(t, "names", fmt.Sprint(must[[]string](t)(f.WeaponNames())), "[dagger sling claw]")

	m = matchupOf(t, open(t, "f.yaml", "attack: {hit: true}\ndefaults: {creature: {ac: 1}, weapon: {damage: 3}}"), "attacker.ac=9")
	equal(t, "a bare ruleset", stat(m.Attacker, "ac")+stat(m.Defender, "ac")+outcomes(m.Weapon.Fields["damage"]), "913")
}

func TestNothingReadIsWarnedOf(t *testing.T) {
	f := open(t, "f.yaml", "extends: [swords-wizardry, duel.yaml]\nsides: {red: {knight: {luck: 1, wits: 2, nerve: 3}}, blue: {orc: {like: troll}}}\n"+
		"options: {o: {a: {attack.hit: true}, b: {attack.roll: d20 + attacker.luck}}}\nvary: {attack.count: [1, attacker.wits]}", "duel.yaml", duel)
	if w := f.Warnings(settings(t, "attack.damage=attacker.nerve", "attack.damage=1", "defender.ac=3", "weapon=axe")...); len(w) > 0 {
		t.Error(w)
	}
}

func TestNotesComeFromEveryVariant(t *testing.T) {
	f := open(t, "f.yaml", duel+"defaults: {creature: {ac: 10}}\ncreatures: m.csv", "m.csv", "name,ac,hp\nrat,,1\nbat,12,1\n")
	got := fmt.Sprint(f.Warnings(settings(t, "orc.like=rat", "orc.like=bat", "orc.hp=1-6", "orc.hp=3")...))
	if !strings.Contains(got, "row rat, column ac is empty") || !strings.Contains(got, "1-6 is read as d6") {
		t.Errorf("got %s", got)
	}
}

func TestSettingAStatThatOnlyTheDefaultsHaveIsWarnedOf(t *testing.T) {
	f := must[*scenarios.File](t)(scenarios.Open(nil, "swords-wizardry"))
	if w := f.Warnings(settings(t, "attacker.morale=6")...); len(w) != 1 || !strings.Contains(w[0].Message, "stat morale") {
		t.Errorf("got %v", w)
	}
}

func TestEveryBundledFileOpensUnderEveryChoice(t *testing.T) {
	for _, e := range scenarios.Bundled() {
		source := must[[]byte](t)(scenarios.Source(e.Name))
		if e.Title == "" || len(source) == 0 {
			t.Errorf("%s has no title or text", e.Name)
		}
		name, files := e.Name, folder("f.yaml", "extends: [swords-wizardry, "+e.Name+"]")
		if e.Kind == scenarios.Draft {
			continue
		} else if e.Kind == scenarios.AddOn {
			name = "f.yaml"
		}
		f := must[*scenarios.File](t)(scenarios.Open(files, name))
		equal(t, e.Name+" gives its title", rulesOf(t, f).Title == e.Title, e.Kind != scenarios.AddOn)
		equal(t, e.Name+" is a scenario", len(rulesOf(t, f).Sides) == 2, e.Kind == scenarios.Scenario)
		for _, c := range f.Controls() {
			for _, choice := range c.Choices {
				matchupOf(t, f, c.Key+"="+choice)
			}
		}
	}
}

func TestVariantsAtOnceDoNotTouchEachOther(t *testing.T) {
	f := must[*scenarios.File](t)(scenarios.Open(os.DirFS("testdata/fights"), "matrix-or-flat.yaml"))
	var wg sync.WaitGroup
	for i := range 16 {
		set := settings(t, fmt.Sprint("thief.level=", i), fmt.Sprint("tables.matrix.dagger.1=", i), "to_hit="+[]string{"flat", "matrix"}[i%2])
		wg.Go(func() {
			r, err := f.Rules(set...)
			if err != nil {
				t.Error(err)
				return
			}
			equal(t, "level", stat(r.Sides[0].Groups[0], "level"), fmt.Sprint(i))
			equal(t, "cell", lookUp(t, r, `matrix["dagger", 1]`), fmt.Sprint(i))
		})
	}
	wg.Wait()
	equal(t, "the file's own cell", lookUp(t, rulesOf(t, f), `matrix["dagger", 1]`), "6")
}
