package scenarios_test

import (
	"strings"
	"testing"

	"tohit/scenarios"
)

func statOf(t *testing.T, f *scenarios.File, name string, typed ...string) string {
	t.Helper()
	m := matchupOf(t, f, typed...)
	s := &scope{stats: m.Attacker.Stats, tables: m.Rules.Tables}
	return s.outcomes(s.stats[name])
}

func TestHitDiceAloneMakeAMonster(t *testing.T) {
	for ruleset, hp := range map[string]string{
		"swords-wizardry": "9..72 mean 81/2", "pars-fortuna": "9..72 mean 81/2", "target20": "9..54 mean 63/2", "sns": "9..54 mean 63/2", "chainmail": "9",
	} {
		f := open(t, "f.yaml", "extends: "+ruleset+"\ncreatures: m.csv", "m.csv", "Name,Class,Level,HD\nDragon,,,9\nVeteran,,3,3\n")
		for _, who := range []string{"attacker.hd=9", "attacker=dragon"} {
			equal(t, ruleset+" "+who, statOf(t, f, "class", who)+" "+statOf(t, f, "hp", who), "monster "+hp)
		}
		for _, who := range []string{"attacker=veteran", "attacker.hd=level + 1", "attacker.hd=previous + 1"} {
			if ruleset != "sns" && statOf(t, f, "class", who) == "monster" {
				t.Errorf("%s: %s is a monster", ruleset, who)
			}
		}
	}
	fifth := open(t, "f.yaml", "extends: fifth-edition")
	equal(t, "a large monster's STR", statOf(t, fifth, "str_mod", "attacker.hd=9"), "4")
	equal(t, "a large monster's own STR", statOf(t, fifth, "str_mod", "attacker.hd=9", "attacker.str=8"), "-1")
	f := open(t, "f.yaml", "extends: swords-wizardry")
	equal(t, "a monster's bonus", statOf(t, f, "base_attack", "attacker.hd=1"), "1")
	equal(t, "a fighter's bonus by hit dice", statOf(t, f, "base_attack", "attacker.hd=9", "attacker.class=fighter"), "6")
}

func TestArmorIsArmour(t *testing.T) {
	const sides = "extends: swords-wizardry\nsides: {a: {x: {armor: plate}}, b: {y: {}}}\n"
	equal(t, "in a group", statOf(t, open(t, "f.yaml", sides), "ac"), "16")
	equal(t, "in a setting", statOf(t, open(t, "f.yaml", sides), "ac", "x.armor=chain"), "14")
	equal(t, "in the defaults", statOf(t, open(t, "f.yaml", "extends: swords-wizardry\ndefaults: {creature: {armor: ring}}"), "ac"), "13")
	equal(t, "in a sheet", statOf(t, open(t, "f.yaml", "extends: swords-wizardry\ncreatures: m.csv", "m.csv", "Name,Level,Armor\nx,1,leather"), "ac", "attacker=x"), "12")
	equal(t, "the other way round", statOf(t, open(t, "f.yaml", "terms: {a: attacker.armor}\ndefaults: {creature: {armor: 0}}"), "armor", "attacker.armour=2"), "2")
	equal(t, "a stat of the user's own", statOf(t, open(t, "f.yaml", sides+"terms: {soak: defender.armor}"), "ac"), "10")
}

func warningsOf(f *scenarios.File, settings ...scenarios.Setting) string {
	var all []string
	for _, w := range f.Warnings(settings...) {
		all = append(all, w.Message)
	}
	return strings.Join(all, "\n")
}

func TestAStatThatATermHidesIsUnread(t *testing.T) {
	const rules = "terms: {bonus: 1}\nattack: {hit: roll + bonus > 10}\nsides: {a: {x: {hp: 1, bonus: 5, weapons: []}}, b: {y: {hp: 1, weapons: []}}}"
	if got := warningsOf(open(t, "f.yaml", rules)); !strings.Contains(got, "no formula reads the stat bonus") {
		t.Errorf("got %q", got)
	}
	equal(t, "read by a stat", warningsOf(open(t, "f.yaml", strings.Replace(rules, "hp: 1, bonus", "hp: bonus, bonus", 1))), "")
	equal(t, "read by the term", warningsOf(open(t, "f.yaml", strings.Replace(rules, "bonus: 1", "bonus: attacker.bonus", 1))), "")
}

func TestUnreadPartsOfARowAreNamed(t *testing.T) {
	f := open(t, "f.yaml", "extends: swords-wizardry\ncreatures: m.csv\nsides: {a: {x: {}}, b: {y: {like: orc}}}",
		"m.csv", "Name,HD,AC,Move,Luck,Spit,Attacks\nORC,1,13,9,3,1d4,sabre +5 (1d6/18-20)\n")
	for _, want := range []string{"not modelled: its attack_bonus", "not modelled: its threat", "change nothing: luck, spit"} {
		if got := warningsOf(f); !strings.Contains(got, want) {
			t.Errorf("no %q in %q", want, got)
		}
	}
}

func TestTheWholeBestiaryIsThoseThatCanFight(t *testing.T) {
	f := open(t, "f.yaml", "attack: {hit: true}\ncreatures: m.csv\nsides: {a: {x: {like: orc}}, b: {y: {like: orc}}}",
		"m.csv", "Name,HP,Damage\nHydra,5 or 8,d6\nOrc,4,d6\nRat,1,d2\nRat,2,d3\n")
	values := f.Complete([]scenarios.Axis{{Key: "y.like"}})[0].Values
	var names []string
	for _, s := range values {
		names = append(names, s.Value)
	}
	equal(t, "names", strings.Join(names, ", "), "Orc, Rat (1), Rat (2)")
	if got := warningsOf(f, values...); !strings.Contains(got, "cannot fight (1 of them)") {
		t.Errorf("got %q", got)
	}
}

func TestPlainSlipsAreErrors(t *testing.T) {
	f := open(t, "f.yaml", "extends: swords-wizardry\nsides: {a: {x: {like: orc}}, b: {y: {}}}")
	for typed, meant := range map[string]string{
		"x.armuor=plate": "armour", "x.AC=3": "ac", "x.lvl=2": "level", "x.sheild=1": "shield", "x.hit_dice=2": "hd", "x.cout=2": "count", "x.number=2": "count", "x.aac=15": "ac",
		"x.dexterity=16": "dex", "defaults.creature.levl=2": "level", "weapons.spear.shot=2": "shots", "x.weapons=[{name: pike, dmg: d6}]": "damage",
		"x.xp=10": "", "x.fear=1": "", "x.steed=horse": "", "x.life=3": "", "x.gold=9": "", "weapons.spear.cost=1": "",
	} {
		_, err := f.Rules(settings(t, typed)...)
		if (err == nil) != (meant == "") || err != nil && !strings.Contains(err.Error(), "did you mean "+meant+"?") {
			t.Errorf("%s: got %v, want %q", typed, err, meant)
		}
	}
	rerolled := "triggers={again: {on: hit, if: damage == 1, set: {damage: 2}}}"
	if _, err := f.Rules(settings(t, "y.damage=3d6", rerolled, "defaults.weapon.best=most(damage)")...); err == nil || !strings.Contains(err.Error(), "damage belongs to a weapon") {
		t.Errorf("damage as a stat: %v", err)
	}
	rulesOf(t, f, "x.levels=2", "x.level=2")
	rulesOf(t, open(t, "f.yaml", "extends: swords-wizardry\noptions: {o: {a: {}, b: {ac_to_beat: defender.levels}}}\nsides: {a: {x: {levels: 2}}, b: {y: {}}}"))
}

func TestOwnFileWinsOverABundledName(t *testing.T) {
	own := []string{"swords-wizardry.yaml", "extends: swords-wizardry\ndefaults: {creature: {gear: 77}}"}
	for _, extends := range []string{"swords-wizardry", "pars-fortuna"} {
		f := open(t, append([]string{"f.yaml", "extends: " + extends}, own...)...)
		equal(t, extends, statOf(t, f, "load"), "77")
		if w := f.Warnings(); len(w) != 1 || !strings.Contains(w[0].Message, "your own swords-wizardry.yaml") {
			t.Errorf("%s: got %v", extends, w)
		}
	}
	equal(t, "warnings of a file that extends its own name", len(open(t, own...).Warnings()), 0)
}

func TestNoExcerptOfAFileThatIsNotRules(t *testing.T) {
	for _, conf := range []string{"token: hunter2\n", "title: x\nhunter2: [\n", "hunter2", `{"a": 1, "hunter2": 2}`, "defaults:\n  creature: [hunter2]\n", "jobs:\n  extends: hunter2\n"} {
		_, err := scenarios.Open(folder("f.yaml", "extends: conf.yaml", "conf.yaml", conf), "f.yaml")
		if err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", conf, err)
		}
	}
}

func TestWindowsPaths(t *testing.T) {
	files := folder("C:/me/f.yaml", `extends: [D:\rules\a.yaml, \b.yaml, \\nas\games\c.yaml, sub\d.yaml]`+"\ntables: {t: d:\\rules\\t.csv}",
		"D:/rules/a.yaml", "terms: {a: 1}", "C:/b.yaml", "terms: {b: 2}", "UNC/nas/games/c.yaml", "terms: {c: 3}", "C:/me/sub/d.yaml", "terms: {d: 4}",
		"D:/rules/t.csv", "k,v\n1,5", "C:/work/u.csv", "k,v\n1,6")
	f := must[*scenarios.File](t)(scenarios.OpenIn(files, "C:/work", `C:\me\f.yaml`))
	equal(t, "terms", texts(rulesOf(t, f).Terms), "a=1; b=2; c=3; d=4")
	for typed, want := range map[string]string{"a=1": "5", "tables.t=u.csv": "6", `tables.t=C:\work\u.csv`: "6"} {
		equal(t, typed, lookUp(t, rulesOf(t, f, typed), "t[1]"), want)
	}
}
