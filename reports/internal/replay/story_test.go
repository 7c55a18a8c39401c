package replay

import (
	"testing"
	"testing/fstest"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/event"
	"tohit/sim/formula"
)

func TestStory(t *testing.T) {
	set := func(name, value string) []event.NamedValue { return []event.NamedValue{{Name: name, Value: value}} }
	story := sim.Story{Outcome: "party", Rounds: 1, Events: []event.Event{
		{Kind: event.Encounter, Name: "gate", Range: 30},
		{Kind: event.Enter, Actor: "thief", Side: "party", HP: 7, Values: set("dex", "16")},
		{Kind: event.Enter, Actor: "orcs 1", Side: "orcs", HP: 3},
		{Kind: event.Enter, Actor: "orcs 2", Side: "orcs", HP: 5},
		{Kind: event.Initiative, Round: 1, Actor: "party", Roll: "4"},
		{Kind: event.Initiative, Round: 1, Actor: "orcs", Roll: "2"},
		{Kind: event.Hit, Round: 1, Actor: "thief", Target: "orcs 1", Weapon: "sling", Roll: "17", Test: test(17, 18, ">=", 13, true), Range: 30, Damage: 4, HP: -1},
		{Kind: event.Trigger, Round: 1, Name: "cleave", Actor: "thief", Target: "orcs 1", Values: set("extra_swings", "1")},
		{Kind: event.Down, Round: 1, Actor: "orcs 1"},
		{Kind: event.Advance, Round: 1, Actor: "orcs 2", Feet: 20, Range: 10},
		{Kind: event.Miss, Round: 1, Actor: "orcs 2", Target: "thief", Weapon: "axe", Roll: "3", Test: test(3, 2, ">", 11, false), Range: 10, Damage: 1},
		{Kind: event.Flees, Round: 1, Actor: "orcs", Test: test(9, 9, "<=", 7, false)},
		{Kind: event.Trigger, Name: "bandage", Actor: "thief", Values: set("self.hp", "7")},
	}}
	answertest.Says(t, Answer(&analysis.Replays{Seed: 1, Fight: 12,
		Stories: []analysis.Story{{Fight: 12, Sides: [2]string{"party", "orcs"}, Story: story}}}),
		"The party wins fight 12 in 1 round.", "Encounter: gate",
		"The party: thief (7 hp, dex 16). - The orcs: orc 1 (3 hp) and orc 2 (5 hp).",
		"Round 1: - Initiative: 4 for party, 2 for orcs.",
		"Thief hits orc 1 with sling at 30 feet (rolls 17 + 1 = 18, needs 13) for 4 damage, leaving -1 hp. The rule “cleave” sets extra swings to 1. Orc 1 is down.",
		"Orc 2 advances 20 feet", "Orc 2 misses thief with axe (rolls 3 - 1 = 2, needs over 11), but deals 1 damage.", "the orcs flee (rolls 9, needs 7 or less).",
		"Rest: - The rule “bandage” sets hp to 7 for thief.")
}

func test(roll, total int64, sign string, against int64, passed bool) *formula.Test {
	return &formula.Test{Roll: formula.Int(roll), Total: formula.Int(total), Sign: sign, Against: formula.Int(against), Passed: passed}
}

func played(t *testing.T, text string) *answer.Answer {
	t.Helper()
	file := answertest.Must(scenarios.Open(fstest.MapFS{"f.yaml": {Data: []byte(text)}}, "f.yaml"))(t)
	return Answer(answertest.Must(analysis.Replay(t.Context(), analysis.Study{Source: file}, 1, 1))(t))
}

func TestSimultaneousTurnsAndRollsThatDecideNothing(t *testing.T) {
	answertest.Says(t, played(t, `
attack: {hit: true}
initiative: {roll: 0}
sides:
  a: {x: {hp: 1, weapons: [{name: pin, damage: 1}]}}
  b: {y: {hp: 1, weapons: [{name: pin, damage: 1}]}}
`), "These turns are simultaneous", ", while falling, hits", "with pin for 1 damage", "!rolls", "!Initiative")
}

func TestBonusesAndPhasesInTheOrder(t *testing.T) {
	answertest.Says(t, played(t, `
attack: {roll: d2 * 0 + 5, hit: roll + 4 >= 7}
initiative: {roll: d2 * 0 + 3, by: creature, bonus: attacker.quick, phase: attacker.late}
defaults: {creature: {hp: 1, quick: 0, late: 0, weapons: [{name: pin, damage: 1}]}}
sides:
  a: {hare: {quick: 2}, snail: {late: 1}}
  b: {orc: {}}
`), "Order of play: hare (3 + 2 = 5) and orc (3); then snail.", "(rolls 5 + 4 = 9, needs 7)")
}

func TestACriticalIsToldAsANaturalRoll(t *testing.T) {
	const sides = `
initiative: {roll: 0}
defaults: {creature: {hp: 1, ac: 12, weapons: [{name: pin, damage: 1}]}}
sides: {a: {x: {}}, b: {y: {}}}
`
	answertest.Says(t, played(t, `attack: {roll: d2 * 0 + 19, hit: roll >= 19 or roll + 4 >= defender.ac, damage: 1 + (roll >= 19)}`+sides),
		"(rolls a natural 19) for 2 damage", "That roll also changes the damage.", "!needs")
	answertest.Says(t, played(t, `attack: {roll: d2 * 0 + 19, hit: roll >= defender.ac or roll == 20}`+sides), "(rolls 19, needs 12)")
}
