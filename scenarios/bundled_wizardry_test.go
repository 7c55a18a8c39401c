package scenarios_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestWizardryCharacters(t *testing.T) {
	g := bundledGame(t, "swords-wizardry")
	for class, c := range map[string]struct {
		bonuses  string
		hp, save float64
	}{
		"fighter": {"0012234567", 4.5, 14}, "cleric": {"0011223345", 3.5, 15},
		"magic-user": {"0001122334", 2.5, 15}, "thief": {"0001122334", 2.5, 15},
	} {
		for i, bonus := range c.bonuses {
			who := fmt.Sprintf("attacker.class=%s; attacker.level=%d; defender.ac=15", class, i+1)
			g.gives(who, "needed", 15-float64(bonus-'0'))
			if class != "fighter" || i < 9 {
				g.gives(who, "attacker.max_hp", c.hp*float64(i+1))
			}
			g.gives(who, "attacker.save", c.save-float64(i))
		}
	}
	g.gives("attacker.class=monster; attacker.hd=20", "attack_bonus", 15)
	for armour, want := range map[string][2]float64{"none": {10, 10}, "leather": {12, 35}, "ring": {13, 50}, "chain": {14, 60}, "plate": {16, 80}} {
		g.gives("defender.armour="+armour, "needed", want[0])
		g.gives("defender.shield=1; defender.armour="+armour, "needed", want[0]+1)
		g.gives("attacker.armour="+armour, "attacker.load", want[1])
	}
	for load, feet := range map[int]float64{0: 40, 75: 40, 76: 30, 100: 30, 101: 20, 150: 20, 151: 10, 300: 10} {
		g.gives(fmt.Sprint("attacker.load=", load), "attacker.speed", feet)
	}
	for dex, bonus := range map[int]float64{8: -1, 9: 0, 12: 0, 13: 1} {
		g.gives(fmt.Sprint("defender.dex=", dex), "needed", 10+bonus)
		g.gives(fmt.Sprint("weapon=sling; attacker.dex=", dex), "needed", 10-bonus)
		g.gives(fmt.Sprint("weapon=mace; attacker.dex=", dex), "needed", 10)
	}
}

func TestWizardryScoresAndSpecialAttacks(t *testing.T) {
	g := bundledGame(t, "swords-wizardry")
	const thief = "attacker.class=thief; attacker.unseen=true; weapon=dagger; attacker.base_attack=0; "
	for _, c := range []swingValue{
		{"", "attacker.level=10", "attacker.max_hp", 9*4.5 + 2},
		{"", "attacker.level=3; attacker.con=13", "attacker.max_hp", 3 * 5.5},
		{"", "attacker.level=3; attacker.con=8; attacker.hit_die=1; attacker.extra_hp=5", "attacker.max_hp", 5},
		{"", "attacker.str=18", "damage", 0.65 * 7.5},
		{"", "attacker.str=16", "damage", 0.6 * 5.5},
		{"", "attacker.str=18; attacker.class=cleric", "damage", 0.55 * 4.5},
		{"", "attacker.str=4; attacker.class=cleric", "damage", 0.45 * 3.5},
		{"", "defender.dex=16", "needed", 10 + 1 + 3},
		{"", "defender.dex=16; weapon=sling", "needed", 10 + 1},
		{"", "weapon=spear; attacker.shield=1", "damage", 0.55 * 3.5},
		{"", "attacker.level=3; defender=orc", "round-damage", 3 * 0.45 * 4.5},
		{"", "attacker.level=3; defender=hobgoblin", "round-damage", 0.4 * 4.5},
		{"", thief + "attacker.level=4", "damage", 0.75 * 2 * 2.5},
		{"", thief + "attacker.level=5", "damage", 0.75 * 3 * 2.5},
		{"", thief + "attacker.level=9", "damage", 0.75 * 4 * 2.5},
		{"", "weapon=magic missile; range=30; attacker.level=5", "damage", 3 * 3.5},
		{"", "weapon=magic missile; range=30; attacker.level=10", "damage", 5 * 3.5},
		{"", "weapon=aimed magic missile; range=30", "damage", 0.6 * 4.5},
		{"", "attacker=owlbear; weapon=hugging claw", "damage", 0.8*3.5 + 0.15*9},
		{"", "attacker=hill giant; weapon=hurled rock; range=30", "damage", 0.95 * 9},
		{"", "attacker=orc; in_sunlight=true", "needed", 10},
		{"", "attacker=orc; above_ground=true", "needed", 9},
		{"", "attacker=kobold; above_ground=true", "needed", 11},
		{"", "attacker.class=magic-user", "attacker.save_vs_spells", 13},
		{"", "attacker.class=cleric", "attacker.save_vs_paralysis", 13},
	} {
		g.gives(c.settings, c.what, c.want)
	}
}

func TestWizardryMonstersThatWillNotDie(t *testing.T) {
	const axeman = "{hp: 99, target: first, weapons: [{name: axe, uses: 1, attack: {hit: true, damage: 14}}]}"
	g := bundledGame(t, "swords-wizardry", "initiative: {phase: -attacker.max_hp}", "max_rounds: 9",
		"sides: {a: {axeman: "+axeman+"}, b: {beast: {like: wild boar, hp: 10, weapons: []}, friend: {count: 0}}}")
	g.averages("a boar's rounds", g.play("", gameFights).Rounds, 3)

	// At -4 hp, it is at -1 after its first turn and at 2 after its second.
	const troll = "beast.like=troll; friend.count=1; friend.weapons=[]; "
	g.averages("trolls down after a round", g.play(troll+"max_rounds=1", gameFights).Groups[1].Stat("down"), 1)
	g.averages("trolls down after two", g.play(troll+"max_rounds=2", gameFights).Groups[1].Stat("down"), 0)
	g.averages("burned trolls down", g.play(troll+"defaults.weapon.effect=fire", gameFights).Groups[1].Stat("down"), 1)
}

func TestWizardryWeapons(t *testing.T) {
	g := bundledGame(t, "swords-wizardry")
	for weapons, mean := range map[string]float64{
		"dagger,club": 2.5, "war hammer,hand axe,mace,short sword,staff": 3.5,
		"long sword,flail,spear": 4.5, "pole arm,two-handed sword,battle axe": 5.5,
	} {
		for weapon := range strings.SplitSeq(weapons, ",") {
			g.gives("weapon="+weapon, "damage", 0.55*mean)
		}
	}
	for weapon, w := range map[string]struct{ mean, shots, increment float64 }{
		"long bow": {3.5, 2, 70}, "short bow": {3.5, 2, 50}, "heavy crossbow": {4.5, 0.5, 80}, "light crossbow": {3.5, 1, 60},
		"sling": {2.5, 1, 40}, "javelin": {3.5, 1, 20}, "thrown spear": {3.5, 1, 20}, "dart": {2, 3, 15},
		"thrown hand axe": {3.5, 1, 10}, "thrown dagger": {2.5, 1, 10},
	} {
		g.gives(fmt.Sprintf("weapon=%s; range=%g", weapon, w.increment), "damage", 0.55*w.mean)
		g.gives(fmt.Sprintf("weapon=%s; range=%g", weapon, w.increment+1), "damage", 0.45*w.mean)
		g.gives("weapon="+weapon, "weapon.shots", w.shots)
	}
	g.gives("weapon=magic missile; range=150; defender.ac=30", "damage", 3.5)
	g.gives("weapon=magic missile; range=151", "damage", 0)
	// A save of 14 is made 7 times in 20, and halving 5d6 loses a half point every other time.
	g.gives("weapon=fireball; range=240; attacker.level=5", "damage", 0.65*17.5+0.35*(17.5/2-0.25))
}

func TestWizardryBestiary(t *testing.T) {
	for name, m := range map[string]struct {
		bonus, hp, ac, move, save, morale float64
		attacks                           string
	}{
		"kobold": {0, 2.5, 12, 6, 18, 6, "d6"}, "zombie": {2, 9, 11, 6, 16, 12, "d8"}, "goblin": {0, 3.5, 13, 9, 18, 7, "d6"},
		"orc": {1, 4.5, 13, 9, 17, 8, "d6"}, "hobgoblin": {1, 5.5, 14, 9, 17, 8, "d8"}, "gnoll": {2, 9, 14, 9, 16, 8, "d10"},
		"ghoul": {2, 9, 13, 9, 16, 9, "d3 d3 d4"}, "bugbear": {3, 14.5, 14, 9, 14, 9, "d8+1"}, "ogre": {4, 19, 14, 9, 13, 10, "d10+1"},
		"giant rat": {0, 2.5, 12, 12, 18, 8, "d3"}, "bandit": {1, 4.5, 12, 12, 17, 8, "d8"}, "skeleton": {1, 4.5, 11, 12, 17, 12, "d6"},
		"owlbear": {5, 22.5, 14, 12, 12, 9, "d6 d6 2d6"}, "troll": {6, 30, 15, 12, 11, 10, "d4 d4 d8"},
		"hill giant": {8, 38, 15, 12, 8, 8, "2d8"}, "wild boar": {3, 16.5, 12, 15, 14, 9, "3d4"}, "wolf": {2, 11, 12, 18, 16, 8, "d4+1"},
		"worg": {4, 18, 13, 18, 13, 9, "d6+1"}, "centaur": {4, 18, 14, 18, 13, 8, "d6 d6 d8"},
	} {
		g, who := bundledGame(t, "swords-wizardry"), "attacker="+name
		for stat, want := range map[string]float64{"base_attack": m.bonus, "max_hp": m.hp, "ac": m.ac, "move": m.move, "save": m.save, "morale": m.morale} {
			g.gives(who, "attacker."+stat, want)
		}
		matchup, err := g.Matchup(g.settings(who)...)
		g.must(err)
		var attacks []string
		for _, w := range matchup.Attacker.Weapons[0] {
			attacks = append(attacks, w.Fields["damage"].Source().Text)
		}
		if got := strings.Join(attacks, " "); got != m.attacks {
			t.Errorf("the %s attacks for %s, want %s", name, got, m.attacks)
		}
	}
}

// oneRound stops after a round, and has a weapon for those who are to do nothing in it.
const oneRound = "max_rounds: 1\nweapons: {feather: {damage: 0}}"

func TestWizardrySleep(t *testing.T) {
	g := bundledGame(t, "swords-wizardry", oneRound, "distance: 100",
		"sides: {a: {wizard: {class: magic-user, weapons: [sleep]}}, b: {mob: {like: orc, count: 20, weapons: [feather]}}}")
	for like, asleep := range map[string]float64{"goblin": 9, "orc": 9, "hobgoblin": 7, "gnoll": 7, "bugbear": 3.5, "ogre": 1, "owlbear": 0, "skeleton": 0} {
		mob := g.play("mob.like="+like, gameFights).Groups[1]
		g.averages(like+"s asleep", mob.Stat("out"), asleep)
		g.averages(like+"s down", mob.Stat("down"), 0)
	}
	g.averages("orcs asleep out of range", g.play("distance=400", gameFights).Groups[1].Stat("out"), 0)
	g.averages("orcs asleep in melee", g.play("distance=10", gameFights).Groups[1].Stat("out"), 0)
	g.averages("orcs asleep in melee, if that is allowed", g.play("distance=10; casting_in_melee=true", gameFights).Groups[1].Stat("out"), 9)
}

func TestWizardryGhoulParalyses(t *testing.T) {
	g := bundledGame(t, "swords-wizardry", oneRound,
		"sides: {a: {eater: {like: ghoul}}, b: {victim: {hp: 50, weapons: [feather]}}}")
	spared := 1 - 0.65*0.6 // each of three swings hits on an 8, and a fighter's save needs a 13
	g.averages("paralysis", g.play("", gameFights).Groups[1].Stat("out"), 1-spared*spared*spared)
}

func TestWizardryHealing(t *testing.T) {
	const saw = "{hp: 1000, weapons: [{name: saw, attack: {hit: true, damage: 10}}]}"
	g := bundledGame(t, "swords-wizardry", "weapons: {feather: {damage: 0}}",
		"sides: {a: {patient: {like: troll, hp: 31, weapons: [feather]}}, b: {surgeon: "+saw+"}}")
	// It falls to 21, 14, 7 and 0, regaining 3 in between.
	g.averages("a troll's rounds", g.play("", gameFights).Rounds, 4)

	// At 10 hp of 20, the cleric heals d6+1 in round 2 and then loses 10 more.
	g = bundledGame(t, "swords-wizardry", "max_rounds: 2", "terms: {casting_in_melee: true}", "initiative: {phase: attacker.max_hp}", "measures: {left: cleric.hp}",
		"sides: {a: {cleric: {hp: 20, weapons: [cure light wounds]}}, b: {surgeon: "+saw+"}}")
	g.averages("a cleric's hp", g.play("", gameFights).Measures[0].Moments, 4.5)
}

func TestAnUnlistedMissileHasAnAssumedIncrement(t *testing.T) {
	const book = "Name,HD,AC,Ranged\nImp,1,10,blowgun (1d4)\n"
	for rules, settings := range map[string]string{"swords-wizardry": "", "pars-fortuna": "ranges=dex-multiples; "} {
		g := game{t, open(t, "f.yaml", "extends: "+rules+"\ncreatures: m.csv\nweapons: {bola: {kind: thrown, damage: d4}}", "m.csv", book)}
		for feet, penalty := range map[string]float64{"range=50": 0, "range=51": 1, "weapon=bola; range=20": 0, "weapon=bola; range=21": 1} {
			if rules == "swords-wizardry" {
				penalty *= 2
			}
			g.gives(settings+"attacker=imp; defender=imp; "+feet, "range_penalty", -penalty)
		}
	}
}
