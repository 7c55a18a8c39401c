package replay

import (
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answertest"
	"tohit/sim"
	"tohit/sim/event"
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
		{Kind: event.Hit, Round: 1, Actor: "thief", Target: "orcs 1", Weapon: "sling", Roll: "17", Range: 30, Damage: 4, HP: -1},
		{Kind: event.Trigger, Round: 1, Name: "cleave", Actor: "thief", Target: "orcs 1", Values: set("extra_swings", "1")},
		{Kind: event.Down, Round: 1, Actor: "orcs 1"},
		{Kind: event.Advance, Round: 1, Actor: "orcs 2", Feet: 20, Range: 10},
		{Kind: event.Miss, Round: 1, Actor: "orcs 2", Target: "thief", Weapon: "axe", Roll: "3", Range: 10, Damage: 1},
		{Kind: event.Flees, Round: 1, Actor: "orcs"},
		{Kind: event.Trigger, Name: "bandage", Actor: "thief", Values: set("self.hp", "7")},
	}}
	answertest.Says(t, Answer(&analysis.Replays{Seed: 1, Fight: 12,
		Stories: []analysis.Story{{Fight: 12, Sides: [2]string{"party", "orcs"}, Story: story}}}),
		"The party wins fight 12 in 1 round.", "Encounter: gate",
		"The party: thief (7 hp, dex 16). - The orcs: orc 1 (3 hp) and orc 2 (5 hp).",
		"Round 1: - Initiative: 4 for party, 2 for orcs.",
		"Thief hits orc 1 with sling at 30 feet (rolls 17) for 4 damage, leaving -1 hp. The rule “cleave” sets extra_swings to 1. Orc 1 is down.",
		"Orc 2 advances 20 feet", "Orc 2 misses thief with axe (rolls 3), but deals 1 damage.", "the orcs flee.",
		"Rest: - The rule “bandage” sets hp to 7 for thief.")
}
