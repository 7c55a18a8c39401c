package scenarios_test

import (
	"fmt"
	"math"
	"testing"
)

// The figures are worked out by hand from the SRD's rules and the assumed scores: 16, or 18 from level 4, and CON 14.
func TestFifthEditionCharacters(t *testing.T) {
	g := bundledGame(t, "fifth-edition")
	for who, stats := range map[string]map[string]float64{
		"fighter; attacker.level=1":         {"max_hp": 12, "ac": 18, "con_save": 4, "action_surges": 0, "speed": 30},
		"fighter; attacker.level=5":         {"max_hp": 44, "str_save": 7, "attacks_an_action": 2, "action_surges": 1},
		"rogue; attacker.level=3":           {"max_hp": 24, "ac": 14, "dex_save": 5, "sneak_dice": 2},
		"cleric; attacker.level=3":          {"max_hp": 24, "ac": 16, "dc": 13, "slots_1": 4, "slots_2": 2, "slots_3": 0},
		"wizard; attacker.level=5":          {"max_hp": 32, "ac": 12, "dc": 15, "slots_2": 3, "slots_3": 2},
		"wizard; attacker.armour=plate":     {"ac": 18, "speed": 20},
		"rogue; attacker.armour=half plate": {"ac": 17},
	} {
		for stat, want := range stats {
			g.gives("attacker.class="+who, "attacker."+stat, want)
		}
	}
}

func TestFifthEditionSwings(t *testing.T) {
	g := bundledGame(t, "fifth-edition", "defaults: {creature: {ac: 15}}")
	const wizard, cleric = "attacker.class=wizard; attacker.level=5; ", "attacker.class=cleric; "
	for _, c := range []swingValue{
		{"", "", "hit", 0.55},
		{"", "", "damage", 0.55*9.5 + 0.05*4.5},
		{"", "defender.ac=40", "hit", 0.05},
		{"", "defender.ac=1", "hit", 0.95},
		{"", "attacker.level=5; defender.hp=99; attacker.action_surges=0", "round-damage", 2 * (0.65*10.5 + 0.05*4.5)},
		{"", "weapon=greatsword", "damage", 0.55*10 + 0.05*7},
		{"", "defender.prone=1", "hit", 1 - 0.45*0.45},
		{"", "attacker.poisoned=1", "hit", 0.55 * 0.55},
		{"", "attacker.poisoned=1; attacker.frightened=1; defender.restrained=1", "hit", 0.55},
		{"", "weapon=longbow; range=30; defender.unconscious=1", "hit", 0.45},
		{"", "defender.paralysed=1", "damage", (1 - 0.45*0.45) * 14},
		{"", "attacker.blessed=1; attacker.concentrating=10", "hit", 0.55 + 2.5*0.05},
		{"", "weapon=longbow; range=151", "hit", 0.45 * 0.45},
		{"", "weapon=longbow; range=5", "hit", 0.45 * 0.45},
		{"", "weapon=longbow; attacker.style=archery", "hit", 0.55},
		{"", "weapon=mace; defender=skeleton", "damage", 2 * (0.65*8.5 + 0.05*3.5)},
		{"", "attacker.class=rogue; attacker.level=3; defender.restrained=1", "damage", (1-0.45*0.45)*14.5 + (1-0.95*0.95)*11.5},
		{"", "attacker=ogre", "damage", 0.6*13 + 0.05*9},
		{"", "attacker=orc", "damage", 0.55*9.5 + 0.05*6.5},
		{"", wizard + "weapon=fire bolt", "damage", 0.7 * 11},
		{"", wizard + "weapon=magic missile", "round-damage", 10.5},
		{"", wizard + "weapon=magic missile; defender.vs_force=resistant", "damage", (1 + 1 + 2 + 2) / 4.0},
		{"", wizard + "weapon=fireball; defender=ogre", "damage", 0.75*28 + 0.25*13.75},
		{"", wizard + "weapon=fireball; defender.vs_fire=immune", "damage", 0},
		{"", cleric + "weapon=sacred flame; defender=goblin", "damage", 0.5 * 4.5},
		{"", cleric + "weapon=guiding bolt (2nd)", "damage", 0.6 * 17.5},
		{"", cleric + "weapon=hold person; defender=bugbear", "hit", 0.6},
	} {
		g.gives(c.settings, c.what, c.want)
	}
}

// Each attack's bonus follows from the scores, and must come to what the stat block prints.
func TestFifthEditionBestiary(t *testing.T) {
	g := bundledGame(t, "fifth-edition")
	for name, m := range map[string]struct{ ac, hp, bonus, flat float64 }{
		"kobold": {12, 5, 4, 2}, "bandit": {12, 11, 3, 1}, "goblin": {15, 7, 4, 2}, "skeleton": {13, 13, 4, 2},
		"zombie": {8, 22.5, 3, 1}, "wolf": {13, 11, 4, 2}, "orc": {13, 15, 5, 3}, "hobgoblin": {18, 11, 3, 1},
		"ghoul": {12, 22.5, 4, 2}, "bugbear": {16, 27.5, 4, 2}, "ogre": {11, 59.5, 6, 4}, "troll": {15, 84, 7, 4},
	} {
		if name == "kobold" {
			m.hp += 1.0 / 36 // A roll of 0 is raised to 1.
		}
		g.gives("attacker="+name, "attacker.ac", m.ac)
		g.gives("attacker="+name, "attacker.max_hp", m.hp)
		for _, routine := range matchupOf(t, g.File, "attacker="+name).Attacker.Weapons {
			if with := fmt.Sprintf("attacker=%s; weapon=%s", name, routine[0].Name); name != "ghoul" || routine[0].Name != "bite" {
				g.gives(with, "attack_bonus", m.bonus)
				g.gives(with, "weapon.flat_part", m.flat)
			}
		}
	}
}

// fifthProps has a post that stands for ever, and a sure blow that is dealt once. The first side's groups act in the order of their dex_mod.
const fifthProps = `distance: 5
initiative: {roll: 0}
creatures:
  post: {class: monster, hp: 1000, ac: 10, dex_mod: -9, weapons: []}
weapons:
  blow: {uses: 1, damage: 12, attack: {only: defender.class != "monster", hit: true, damage: weapon.damage, roll: 10}}
`

func TestFifthEditionDeathSaves(t *testing.T) {
	g := bundledGame(t, "fifth-edition", fifthProps, "max_rounds: 7",
		"sides: {a: {victim: {second_winds: 0, weapons: []}, friend: {like: post}}, b: {foe: {like: post, weapons: [blow]}}}")
	g.averages("deaths unaided", g.play("", gameFights).Measures[0].Moments, 0.404875)
	g.averages("deaths from massive damage", g.play("weapons.blow.damage=24; max_rounds=1", gameFights).Measures[0].Moments, 1)
	g.averages("deaths from one less", g.play("weapons.blow.damage=23; max_rounds=1", gameFights).Measures[0].Moments, 0)
	const again = "the_fallen=attacked; max_rounds=1; foe.attacks_an_action=3; weapons.blow.uses=3; " +
		"weapons.blow.attack.damage=if swing == 1 then 12 else 1; weapons.blow.attack.only=defender.dying or defender.class != \"monster\""
	g.averages("deaths from two critical hits while down", g.play(again, gameFights).Measures[0].Moments, 1)
}

func TestFifthEditionFeatures(t *testing.T) {
	for _, c := range []struct {
		what, us, them, settings, measure string
		want                              float64
	}{
		{"second wind", "x: {level: 3, weapons: []}", "y: {like: post, dex_mod: 9, weapons: [{name: blow, damage: 20}]}", "", "x.hp", 8 + 5.5 + 3},
		{"action surge", "x: {level: 2, str_mod: 20}", "y: {like: post}", "attack.damage=1; max_rounds=2", "1000 - y.hp", 3 * 0.95},
		{"sneak attack beside an ally", "z: {dex_mod: 9, weapons: [{name: mace, attack: {damage: 0}}]}, x: {class: rogue}", "y: {like: post}", "",
			"1000 - y.hp", 0.8*11 + 0.05*8},
		{"no sneak attack alone", "x: {class: rogue}", "y: {like: post}", "", "1000 - y.hp", 0.8*7.5 + 0.05*4.5},
		{"uncanny dodge", "x: {class: rogue, level: 5, weapons: []}", "y: {like: post, weapons: [{name: blow, damage: 13}]}", "", "x.max_hp - x.hp", 6},
		{"shield", "x: {class: wizard, behind: 0, weapons: []}", "y: {like: post, weapons: [{name: claw, attack_bonus: 4, damage: 1}]}", "",
			"2 - x.slots_1", 5.0 / 20},
		{"healing word", "x: {weapons: []}, z: {class: cleric, hp: 99, weapons: [healing word]}",
			"y: {like: post, dex_mod: 9, target: first, weapons: [blow]}", "triggers.death save=off", "x.hp", 2.5 + 3},
		{"concentration", "x: {class: cleric, hp: 99, weapons: [bless]}, z: {like: post, count: 2}", "y: {like: post, weapons: [{name: blow, damage: 30}]}", "",
			"z.blessed / 2", (8 + 2.5) / 20},
		{"hold person", "x: {class: cleric, level: 3, weapons: [hold person]}, z: {like: post}", "y: {like: post, humanoid: true}", "", "y.held", 0.6 * 0.6},
		{"undead fortitude", "x: {weapons: [{name: blow, attack: {only: true}}]}", "y: {like: zombie, hp: 5, weapons: []}", "", "y.standing", 7.0 / 20},
		{"a wolf's bite", "x: {level: 1, hp: 99, dex_mod: 9, ac: 15, weapons: []}", "y: {like: wolf}", "", "x.prone", 0.5 * 0.25},
		{"a ghoul's claws", "x: {level: 1, hp: 99, dex_mod: 9, ac: 15, weapons: []}", "y: {like: ghoul}", "", "x.paralysed > 0", 0.5 * 0.25},
		{"a troll gets up", "x: {weapons: [{name: blow, attack: {only: defender.regains > 0}}]}",
			"y: {like: troll, hp: 11, dex_mod: -5, weapons: []}, z: {like: post}", "", "y.hp", 10},
		{"a burned troll does not", "x: {weapons: [{name: blow, type: fire, attack: {only: defender.regains > 0}}]}",
			"y: {like: troll, hp: 11, dex_mod: -5, weapons: []}, z: {like: post}", "max_rounds=3", "y.standing", 0},
		{"an opportunity attack", "x: {level: 1, hp: 99, gives_ground: 30}", "y: {like: post, dex_mod: 9, weapons: [{name: blow, uses: 2}]}", "", "x.hp", 99 - 2*12},
		{"a dash", "x: {weapons: [mace]}", "y: {like: post, tactic: hold}", "distance=100", "x.moved", 60},
		{"no blow after a dash", "x: {weapons: [mace]}", "y: {like: post, tactic: hold}", "distance=40", "y.hp + x.moved", 1000 + 35},
		{"a blow after a move", "x: {weapons: [{name: blow, attack: {only: true}}]}", "y: {like: post, tactic: hold}", "distance=35", "y.hp", 1000 - 12},
		{"an orc's dash", "x: {like: post, tactic: hold}", "y: {like: orc}", "distance=200", "y.moved", 90},
		{"a brute closes", "x: {like: post, tactic: hold}", "y: {hp: 9, weapons: [{name: shortbow, damage: 1}, greatsword]}", "distance=35", "y.moved", 30},
		{"unless it cannot reach", "x: {like: post, tactic: hold}", "y: {hp: 9, weapons: [{name: shortbow, damage: 1}, greatsword]}", "distance=40", "y.moved", 0},
		{"or shoots better", "x: {like: post, tactic: hold}", "y: {hp: 9, weapons: [dagger, longbow]}", "distance=35", "y.moved", 0},
		{"a caster's move and spell", "x: {class: cleric, weapons: [sacred flame]}", "y: {like: post, tactic: hold}", "distance=90", "1000 - y.hp", 4.5},
		{"no shield with a greatsword", "x: {weapons: [greatsword]}", "y: {like: post}", "", "x.ac", 16},
		{"surprise", "x: {}, surprised: true", "y: {like: post}", "", "y.hp", 1000},
	} {
		t.Run(c.what, func(t *testing.T) {
			g := bundledGame(t, "fifth-edition", fifthProps, "max_rounds: 1", "measures: {deaths: off, it: '"+c.measure+"'}",
				"sides: {us: {"+c.us+"}, them: {"+c.them+"}}")
			g.averages(c.what, g.play(c.settings, gameFights).Measures[0].Moments, c.want)
		})
	}
}

func TestFourCharactersBeatOneOgreAndSeldomSix(t *testing.T) {
	const fights = 1000
	g := bundledGame(t, "how-many-monsters")
	for ogres, want := range map[int]float64{1: 1, 6: 0} {
		if won := g.play(fmt.Sprint("monsters.count=", ogres), fights).Wins[0].Sum / fights; math.Abs(won-want) > 0.05 {
			t.Errorf("they beat %d ogres in %g of fights", ogres, won)
		}
	}
}

func TestFifthEditionReadsAMonstersType(t *testing.T) {
	g := bundledGame(t, "fifth-edition", "creatures: {thug: {hd: 5, type: humanoid}, wight: {hd: 6, type: undead}, bear: {hd: 4, type: beast}}")
	for name, want := range map[string]float64{"thug": 1, "wight": 2, "bear": 0} {
		g.gives("attacker="+name, "attacker.humanoid + 2 * attacker.undead", want)
	}
}
