package scenarios_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/event"
)

// addOns has the names of the bundled add-ons, without house/.
func addOns() (names []string) {
	for _, e := range scenarios.Bundled() {
		if e.Kind == scenarios.AddOn {
			names = append(names, strings.TrimPrefix(e.Name, "house/"))
		}
	}
	return names
}

func withAddOns(t *testing.T, names []string, more ...string) game {
	t.Helper()
	return bundledGame(t, "["+strings.Join(append([]string{"swords-wizardry"}, names...), ", house/")+"]", more...)
}

func optionOf(addOn string) string {
	if addOn == "morale" {
		return "morale_checks" // An option cannot be named after a key.
	}
	return strings.ReplaceAll(addOn, "-", "_")
}

// quick leaves out the one add-on whose tables are slow to make, for tests that make many.
const quick = "set: {exploding_damage: off}"

// brawl gives every add-on something to change.
const brawl = `distance: 30
sides:
  party:
    knights: {count: 2, level: 2, armour: chain, shield: 1, weapons: [mace]}
    thief: {class: thief, level: 2, dex: 14, weapons: [short sword]}
    archer: {behind: 20, weapons: [short bow]}
  foes:
    chief: {like: hobgoblin, leader: true}
    orcs: {like: orc, count: 4}`

func TestAddOnsAreOptionsThatTurnOff(t *testing.T) {
	const fights = 300
	plain := withAddOns(t, nil, brawl).play("", fights)
	equal(t, "add-ons", len(addOns()), 20)
	for _, name := range addOns() {
		g := withAddOns(t, []string{name}, brawl)
		option := g.Controls()[0]
		if option.Key != optionOf(name) || option.Value != "on" || g.Controls()[1].Choices != nil {
			t.Errorf("%s should bring one option, %s, that is on; it has %v", name, optionOf(name), g.Controls())
		}
		off := g.play(option.Key+"=off", fights)
		if off.Measures = plain.Measures; !reflect.DeepEqual(off, plain) {
			t.Errorf("%s changes the fight when it is off", name)
		}
		usual := len(rulesOf(t, g.File, option.Key+"=off").Assumes)
		for _, choice := range slices.DeleteFunc(option.Choices, func(c string) bool { return c == "off" }) {
			equal(t, name+"'s assumptions under "+choice, len(rulesOf(t, g.File, option.Key+"="+choice).Assumes), usual+1)
		}
	}
}

func TestEveryPairOfAddOnsCombines(t *testing.T) {
	const fights = 40
	names, alone := addOns(), map[string]sim.Tally{}
	for _, name := range names {
		alone[name] = withAddOns(t, []string{name}, brawl).play("", fights)
	}
	for i, a := range names {
		t.Run(a, func(t *testing.T) {
			t.Parallel()
			for _, b := range names[:i] {
				both := withAddOns(t, []string{a, b}, brawl).play("", fights)
				if !reflect.DeepEqual(both, withAddOns(t, []string{b, a}, brawl).play("", fights)) {
					t.Errorf("%s and %s give different fights in the other order", a, b)
				}
				if reflect.DeepEqual(both, alone[a]) || reflect.DeepEqual(both, alone[b]) {
					t.Errorf("one of %s and %s cancels the other", a, b)
				}
			}
		})
	}
}

func TestAllAddOnsCombineUnderEveryChoice(t *testing.T) {
	t.Parallel()
	const fights = 60
	names := addOns()
	forward := withAddOns(t, names, brawl, quick)
	slices.Reverse(names)
	backward := withAddOns(t, names, brawl, quick)
	usual := forward.play("", fights)
	for _, choice := range append(forward.everyChoice(), "exploding_damage=on") {
		tally := forward.play(choice, fights)
		if !reflect.DeepEqual(tally, backward.play(choice, fights)) {
			t.Errorf("with %q, the order of the add-ons matters", choice)
		}
		if choice != "" && choice != "exploding_damage=off" && reflect.DeepEqual(tally, usual) {
			t.Errorf("among the other add-ons, %s changes nothing", choice)
		}
	}
}

// The sum is worked out here from the rules' words: a fighter with a mace against plate.
func TestAddOnsStackInOneSwing(t *testing.T) {
	const bonus, added, soak = 1 + 1 + 2 - 2, 2 + 2, 3 // mastery, two weapons, blunt, power attack; mastery, power attack
	want := 0.0
	for roll := 10 - bonus; roll <= 20; roll++ {
		times := 1 + float64(roll/20)
		want += (times*4.5*8/7 + added - soak) / 20 // the class's d8, exploding
	}
	withAddOns(t, addOns()).gives("no_attack_roll=off; weapon=mace; defender.armour=plate", "damage", want)
}

func TestAddOnsFavourNeitherSide(t *testing.T) {
	const fights = 1500
	const company = `{knightX: {level: 2, armour: chain, shield: 1, leader: true, morale: 9, weapons: [spear]},
    thiefX: {class: thief, dex: 14, weapons: [dagger]}, archerX: {behind: 20, weapons: [short bow]}, orcsX: {like: orc, count: 2}}`
	sides := fmt.Sprintf("distance: 40\nfrontage: 3\nsides:\n  left: %s\n  right: %s",
		strings.ReplaceAll(company, "X", "_l"), strings.ReplaceAll(company, "X", "_r"))
	mirror := func(g game, settings string) {
		tally := g.play(settings, fights)
		left, right := tally.Wins[0].Sum, tally.Wins[1].Sum
		if math.Abs(left-right) > 4*math.Sqrt(left+right) || left+right < fights/2 {
			g.Errorf("with %q, the left wins %g and the right %g", settings, left, right)
		}
	}
	for _, name := range addOns() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := withAddOns(t, []string{name}, sides)
			for _, settings := range g.everyChoice() {
				if !strings.HasSuffix(settings, "=off") {
					mirror(g, settings)
				}
			}
		})
	}
	mirror(withAddOns(t, addOns(), sides, quick), "no_attack_roll=off")
}

func TestAddOnsSuitAnyCreatureWithoutWarnings(t *testing.T) {
	t.Parallel()
	const party = `{own: {hp: 9, ac: 15, weapons: [{name: pick, damage: 2d3}, {name: rock, kind: thrown, increment: 10, damage: 2}]},
    priest: {class: cleric, level: 5, weapons: [cure light wounds, war hammer]},
    wizard: {class: magic-user, level: 5, behind: 20, weapons: [sleep, fireball, magic missile, dart]}}`
	var monsters []string
	for _, s := range must[[]scenarios.Setting](t)(withAddOns(t, nil).Expand("creatures.*.hd")) {
		monsters = append(monsters, fmt.Sprintf("%s: {like: %[1]s}", strings.Split(s.Key, ".")[1]))
	}
	g := withAddOns(t, addOns(), "distance: 60", "sides:\n  party: "+party+"\n  zoo: {"+strings.Join(monsters, ", ")+"}")
	// Every option's second choice, then every option's third.
	var later [2]string
	for _, c := range g.Controls()[:len(addOns())] {
		for i, choice := range c.Choices[1:min(3, len(c.Choices))] {
			later[i] += c.Key + "=" + choice + ";"
		}
	}
	for _, settings := range []string{"", later[0], later[1]} {
		if warnings := g.Warnings(g.settings(settings)...); len(warnings) > 0 {
			t.Errorf("with %q: %v", settings, warnings)
		}
		equal(t, "groups", len(g.play(settings, 10).Groups), 3+19)
	}
}

// Each trigger is made to count its own firings, and a fight's replay must show that many.
func TestReplayShowsEveryTriggerThatFires(t *testing.T) {
	const sides = brawl + `
    troll: {like: troll}
    ghoul: {like: ghoul}
    boar: {like: wild boar, hp: 1}
    shaman: {class: cleric, behind: 10, weapons: [sleep, cure light wounds]}`
	var counters, counting, measures []string
	for i, trigger := range rulesOf(t, withAddOns(t, addOns(), sides).File).Triggers {
		counters = append(counters, fmt.Sprintf("n%d: 0", i))
		counting = append(counting, fmt.Sprintf("%s: {set: {side.n%d: side.n%[2]d + 1}}", trigger.Name, i))
		measures = append(measures, fmt.Sprintf("%s: side.n%d + enemy.n%[2]d", trigger.Name, i))
	}
	g := withAddOns(t, addOns(), sides, quick, "defaults: {side: {"+strings.Join(counters, ", ")+"}}",
		"triggers: {"+strings.Join(counting, ", ")+"}", "measures: {"+strings.Join(measures, ", ")+"}")
	const fights = 300
	plan, shown := must[*sim.Plan](t)(sim.Compile(rulesOf(t, g.File))), map[string]float64{}
	for fight := int64(1); fight <= fights; fight++ {
		for _, e := range must[*sim.Story](t)(plan.Replay(t.Context(), 0, 1, fight)).Events {
			if e.Kind == event.Trigger {
				shown[e.Name]++
			}
		}
	}
	equal(t, fmt.Sprint("triggers seen ", shown), len(shown), len(counting)-1) // Only a side of bugbears stalks.
	for _, m := range g.play("", fights).Measures {
		if !strings.HasPrefix(m.Name, "dead") {
			equal(t, m.Name, shown[m.Name], m.Sum)
		}
	}
}
