package scenarios_test

import (
	"slices"
	"strings"
	"testing"

	"tohit/sim"
)

// A swingValue is an exact number under one choice of an add-on. Unless settings say otherwise, a first-level
// fighter swings a long sword (d8, mean 4.5) at AC 10, and so needs a 10 and hits 55% of the time.
type swingValue struct {
	choice, settings, what string
	want                   float64
}

var swingValues = map[string][]swingValue{
	"class-damage": {
		{"on", "weapon=dagger", "damage", 0.55 * 4.5},
		{"on", "attacker.class=magic-user; weapon=two-handed sword", "damage", 0.55 * 2.5},
		{"on", "attacker=ogre", "damage", 0.75 * 6.5},
		{"on", "weapon=magic missile", "damage", 3.5},
		{"all d6", "", "damage", 0.55 * 3.5},
	},
	"cleave": {
		{"sweep", "attacker.level=3; defender=orc", "round-damage", 3 * 0.45 * 4.5},
		{"sweep", "attacker.level=3; defender=gnoll", "round-damage", 0.4 * 4.5},
		{"sweep", "attacker.level=3; weapon=sling", "round-damage", 0.6 * 2.5},
	},
	"criticals": {
		{"on", "", "damage", 0.5*4.5 + 0.05*9},
		{"on", "critical_on=19", "damage", 0.45*4.5 + 0.1*9},
		{"on", "defender.ac=30", "hit", 0.05},
		{"on", "defender.ac=0", "hit", 0.95},
		{"on", "weapon=magic missile", "damage", 3.5},
		{"no fumbles", "defender.ac=0", "damage", 0.95*4.5 + 0.05*9},
	},
	"damage-reduction": {
		{"on", "defender.armour=plate", "damage", 0.55 * (1 + 2 + 3 + 4 + 5) / 8},
		{"on", "defender=ogre", "damage", 0.55 * (1 + 2 + 3 + 4 + 5 + 6) / 8},
		{"on", "defender.armour=chain; defender.shield=1; defender.dex=13", "needed", 12},
		{"on", "defender.ac=8", "damage", 0.65 * 4.5},
		{"keep ac", "defender.armour=plate", "damage", 0.25 * (1 + 2 + 3 + 4 + 5) / 8},
	},
	// A die of n faces that explodes has n/(n-1) times its mean.
	"exploding-damage": {
		{"on", "", "damage", 0.55 * 4.5 * 8 / 7},
		{"on", "attacker=gnoll", "damage", 0.65 * 5.5 * 10 / 9},
		{"characters", "weapon=dagger", "damage", 0.55 * 2.5 * 4 / 3},
		{"characters", "attacker=gnoll", "damage", 0.65 * 5.5},
	},
	"firing-into-melee": {
		{"on", "weapon=sling; range=10", "needed", 14},
		{"on", "weapon=sling; range=40", "needed", 10},
		{"on", "", "needed", 10},
	},
	"mastery": {
		{"on", "", "damage", 0.6 * 6.5},
		{"on", "attacker.class=cleric", "damage", 0.55 * 4.5},
		{"on", "attacker.class=cleric; weapon.mastered=true", "damage", 0.6 * 6.5},
		{"extra swing", "", "round-damage", 1.5 * 0.55 * 4.5},
	},
	"max-hp": {
		{"on", "attacker.level=3", "attacker.max_hp", 8 + 2*4.5},
		{"on", "attacker.class=thief", "attacker.max_hp", 4},
		{"on", "attacker=ogre", "attacker.max_hp", 4*4.5 + 1},
		{"every level", "attacker.level=3", "attacker.max_hp", 24},
		{"every level", "attacker=orc", "attacker.max_hp", 4.5},
	},
	"no-attack-roll": {
		{"on", "defender.ac=30", "hit", 1},
		{"on", "attacker.level=4", "damage", 5.5},
		{"on", "defender.armour=plate", "damage", (1 + 2 + 3 + 4 + 5) / 8.0},
	},
	"parry": {
		{"on", "", "damage", 0.45 * 6.5},
		{"on", "attacker.parries=true", "damage", 0.45 * 4.5},
		{"on", "defender.parries=true", "needed", 14},
		{"on", "defender.parries=true; weapon=sling", "needed", 10},
		{"parry only", "defender.parries=true", "damage", 0.45 * 4.5},
		{"power only", "defender.parries=true", "damage", 0.45 * 6.5},
	},
	"splintering-shields": {
		{"on", "defender.shield=1", "needed", 11},
		{"on", "defender.shield=1; defender.ac=17; defender.splintered=true", "needed", 16},
	},
	"two-weapons": {
		{"on", "", "damage", 0.6 * 4.5},
		{"on", "attacker.shield=1", "damage", 0.55 * 4.5},
		{"on", "weapon=two-handed sword", "damage", 0.55 * 6.5},
		{"on", "weapon=long bow", "damage", 0.55 * 3.5},
		{"extra swing", "", "round-damage", 2 * 0.35 * 4.5},
		{"extra swing", "weapon=staff", "round-damage", 0.55 * 4.5},
	},
	"weapon-vs-armour": {
		{"on", "weapon=mace; defender.armour=plate", "needed", 14},
		{"on", "defender.armour=plate", "needed", 18},
		{"on", "weapon=long bow; defender.armour=leather; defender.shield=1", "needed", 12},
		{"on", "weapon=mace; defender=ogre", "needed", 13},
		{"on", "attacker=wolf; defender.armour=plate", "needed", 14},
	},
}

// A fightValue is a mean over fights between the groups us and them, which last one round unless settings say otherwise.
type fightValue struct {
	choice, settings, us, them string
	read                       func(sim.Tally) sim.Moments
	want                       float64
}

func firstSwings(t sim.Tally) sim.Moments  { return t.Groups[0].Stat("swings") }
func firstHits(t sim.Tally) sim.Moments    { return t.Groups[0].Stat("hit_rate") }
func firstDamage(t sim.Tally) sim.Moments  { return t.Groups[0].Stat("damage") }
func firstWins(t sim.Tally) sim.Moments    { return t.Wins[0] }
func secondWins(t sim.Tally) sim.Moments   { return t.Wins[1] }
func lastDown(t sim.Tally) sim.Moments     { return t.Groups[len(t.Groups)-1].Stat("down") }
func lastFled(t sim.Tally) sim.Moments     { return t.Groups[len(t.Groups)-1].Stat("fled") }
func firstDown(t sim.Tally) sim.Moments    { return t.Groups[0].Stat("down") }
func secondDown(t sim.Tally) sim.Moments   { return t.Groups[1].Stat("down") }
func firstMeasure(t sim.Tally) sim.Moments { return t.Measures[0].Moments }

// props are things to hit and be hit by: a post stands still at AC 10, a straw falls to any blow, and a pin
// always deals 1.
const props = `max_rounds: 1
creatures:
  post: {hp: 1000, tactic: hold, weapons: []}
  straw: {hp: 1, morale: 7, tactic: hold, weapons: []}
weapons:
  pin: {attack: {hit: true, damage: 1}}
  hex: {kind: spell, attack: {hit: true, damage: 1}}
  maul: {attack: {hit: true, damage: d12}}
  ram: {attack: {hit: true, damage: 4 * round}}`

const (
	aPost   = "y: {like: post}"
	aPinner = "x: {target: first, weapons: [pin]}"
	// One blow of the maul comes first, then a healer, and then the rest.
	aMauler   = "y: {target: first, speed: 0, weapons: [{name: maul, uses: 1}]}"
	maulFirst = `initiative.phase=if attacker.name == "y" then 0 else if attacker.name == "z" then 1 else 2`
	// Each blow lands, and deals 1.
	sure = "attack.hit=true; attack.damage=1"
	// An archer behind a friend, who is in melee.
	aVolley = "x: {behind: 30, target: weakest, tactic: hold, weapons: [sling]}, friend: {like: straw}"
	// The chance that 2d6 is 7 or less.
	holds = 21.0 / 36
)

var fightValues = map[string][]fightValue{
	"cleave": {
		{"on", "", "x: {}", "y: {like: straw, count: 3}", lastDown, 0.55 + 0.55*0.55 + 0.55*0.55*0.55},
		{"on", "", "x: {class: cleric}", "y: {like: straw, count: 3}", lastDown, 0.55},
		{"sweep", "", "x: {level: 2}", "y: {like: straw, count: 40}", lastDown, 2 * 0.55},
		{"both", "", "x: {level: 2}", "y: {like: straw, count: 40}", lastDown, 2 * 0.55 / 0.45},
	},
	"criticals": {
		{"on", "max_rounds=2", "x: {}", aPost, firstSwings, 1 + 0.95},
		{"no fumbles", "max_rounds=2", "x: {}", aPost, firstSwings, 2},
	},
	// The maul leaves a straw at 1 - d12, and it then bleeds as each of its turns ends.
	"deaths-door": {
		{"on", maulFirst, "x: {like: straw, level: 3}, z: {like: post}", aMauler, firstMeasure, 10.0 / 12},
		{"on", maulFirst, "x: {like: straw, class: monster}, z: {like: post}", aMauler, firstMeasure, 1},
		{"minus ten", maulFirst, "x: {like: straw}, z: {like: post}", aMauler, firstMeasure, 3.0 / 12},
		{"minus ten", maulFirst + "; max_rounds=4", "x: {like: straw}, z: {like: post}", aMauler, firstMeasure, 6.0 / 12},
		{"minus ten", maulFirst, "x: {like: straw}", aMauler, firstMeasure, 1},
		{"minus ten", maulFirst + "; max_rounds=2", "x: {like: straw}, z: {like: post, behind: 20, weapons: [cure light wounds]}", aMauler, firstDown, 3.0 / 12},
		{"off", maulFirst, "x: {like: straw}, z: {like: post}", aMauler, firstMeasure, 1},
	},
	"escalation": {
		{"on", "max_rounds=8", "x: {}", aPost, firstHits, 8*0.55 + 0.05*(1+2+3+4+5+6+6)},
		{"on", "max_rounds=8", "x: {like: goblin}", aPost, firstHits, 8 * 0.55},
		{"everyone", "max_rounds=8", "x: {like: goblin}", aPost, firstHits, 8*0.55 + 0.05*(1+2+3+4+5+6+6)},
	},
	"firing-into-melee": {
		{"random", sure, aVolley, "y: {like: post, count: 3}", secondDown, 1.0 / 4},
		{"random", sure, aVolley, aPost + ", z: {like: straw, behind: 20}", lastDown, 1},
		{"forbidden", "", aVolley, aPost, firstSwings, 0},
		{"forbidden", "distance=20", aVolley, aPost, firstSwings, 1},
	},
	"ganging-up": {
		{"on", "", "x: {}", aPost, firstHits, 0.55},
		{"on", "", "x: {count: 3}", aPost, firstHits, 3 * 0.65},
		{"on", "", "x: {count: 6}", aPost, firstHits, 6 * 0.7},
		{"on", "frontage=2", "x: {count: 6}", aPost, firstHits, 2 * 0.6},
		{"flanking", "", "x: {count: 2}", aPost, firstHits, 2 * 0.65},
	},
	// One d6 is no lower than another 21 times in 36, and no lower than both of two (1+4+9+16+25+36) times in 216.
	"individual-initiative": {
		{"on", "", "x: {hp: 1, dex: 13, weapons: [pin]}", "y: {hp: 1, weapons: [pin]}", firstWins, 21.0 / 36},
		{"on", "", "x: {hp: 1, weapons: [pin]}", "y: {count: 2, weapons: [pin]}", firstSwings, 91.0 / 216},
		{"on", "max_rounds=2", "x: {hp: 2, weapons: [pin]}", "y: {hp: 9, weapons: [hex]}", secondWins, 21.0 / 36 * 21 / 36},
		{"once", "max_rounds=2", "x: {hp: 2, weapons: [pin]}", "y: {hp: 9, weapons: [hex]}", secondWins, 21.0 / 36},
	},
	// One falls each round.
	"morale": {
		{"on", "max_rounds=2", aPinner, "y: {like: straw, count: 4}", lastFled, (1-holds)*3 + holds*(1-holds)*2},
		{"on", "", aPinner, "chief: {like: straw, leader: true}, y: {like: straw, count: 9}", lastFled, (1 - holds*holds) * 9},
		{"on", "", aPinner, "z: {like: straw}, chief: {like: straw, leader: true}, y: {like: straw, count: 9}", lastFled, (1 - holds) * 9},
		{"at half", "max_rounds=2", aPinner, "y: {like: straw, count: 4}", lastFled, (1 - holds) * 2},
	},
	"parry": {
		{"on", "max_rounds=2; attack.damage=1", "x: {like: goblin}", "y: {like: straw, hp: 2}", lastDown, 0.55 * 0.45},
	},
	// A dagger's d6+1 beats a spear's d6-1 26 times in 36.
	"reach": {
		{"on", sure, "x: {hp: 1, weapons: [spear]}", "y: {hp: 1, weapons: [dagger]}", firstWins, 1},
		{"on", sure + "; distance=80; max_rounds=9", "x: {hp: 1, tactic: hold, weapons: [spear]}", "y: {hp: 1, weapons: [dagger]}", firstWins, 1},
		{"on", sure + "; max_rounds=2", "x: {hp: 2, weapons: [spear]}", "y: {hp: 2, weapons: [dagger]}", secondWins, 26.0 / 36},
		{"on", "frontage=1", "x: {count: 3, weapons: [spear]}", aPost, firstSwings, 2},
		{"on", "frontage=1", "x: {count: 3}", aPost, firstSwings, 1},
		{"speed only", sure, "x: {hp: 1, weapons: [spear]}", "y: {hp: 1, weapons: [dagger]}", secondWins, 26.0 / 36},
	},
	// The ram deals 4, 8 and 12 in turn.
	"splintering-shields": {
		{"on", "max_rounds=9", "x: {weapons: [ram]}", "y: {like: post, hp: 10, shield: 1}", firstDamage, 4 + 0 + 12},
		{"on", "max_rounds=9", "x: {weapons: [ram]}", "y: {like: post, hp: 10}", firstDamage, 4 + 8},
		{"first blow", "max_rounds=9", "x: {weapons: [ram]}", "y: {like: post, hp: 10, shield: 1}", firstDamage, 0 + 8 + 12},
	},
	"surprise": {
		{"on", "max_rounds=2", "x: {}", aPost, firstSwings, 2.0/3 + 1},
		{"on", "", "x: {class: thief}", aPost, firstDamage, 2.0 / 3 * (0.75*9/3 + 0.55*4.5*2/3)},
		{"on", "distance=30", "x: {}, surprised: false", aPost, firstHits, 0.65},
		{"on", "distance=30; max_rounds=2", "x: {}, surprised: true", aPost, firstHits, 0.65},
		{"on", "initiative.phase=swing", "x: {like: troll}, surprised: true", aPost, firstSwings, 0},
		{"on", "", "x: {}", "y: {like: bugbear, weapons: []}", firstSwings, 0.5},
		{"charge only", "distance=30; max_rounds=2", "x: {}", aPost, firstHits, 0.65 + 0.55},
	},
}

func TestAddOnsGiveWhatTheirRulesWorkOutTo(t *testing.T) {
	for _, name := range addOns() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, tried := withAddOns(t, []string{name}), []string{"off"}
			option := g.Controls()[0]
			for _, c := range swingValues[name] {
				g.gives(option.Key+"="+c.choice+"; "+c.settings, c.what, c.want)
				tried = append(tried, c.choice)
			}
			for _, c := range fightValues[name] {
				g := withAddOns(t, []string{name}, props, "sides: {us: {"+c.us+"}, them: {"+c.them+"}}")
				tally := g.play(option.Key+"="+c.choice+"; "+c.settings, gameFights)
				g.averages(strings.Join([]string{c.choice, c.settings, c.us, c.them}, " | "), c.read(tally), c.want)
				tried = append(tried, c.choice)
			}
			for _, choice := range option.Choices {
				if !slices.Contains(tried, choice) {
					t.Errorf("work out a value for %s=%s", option.Key, choice)
				}
			}
		})
	}
}
