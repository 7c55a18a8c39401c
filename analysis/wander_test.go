package analysis

import (
	"math"
	"strings"
	"testing"
)

const wandering = `
attack: {hit: roll <= attacker.skill}
initiative: {roll: 0, bonus: attacker.quick}
defaults:
  creature: {hp: 1, quick: 0, weapons: [{name: knife, damage: 1}]}
creatures:
  thug: {skill: 5}
  giant rat: {skill: 0, count: d3, weapons: [{name: bite, damage: 1}]}
  ogre: {skill: 20}
tables:
  wander: {1-3: thug, 4-5: giant rat, 6: "deep[d2]"}
  deep: {1: ogre, 2: thug}
  packs: {1: {like: giant rat, count: 4}, 2: {like: thug, count: 1}}
  tough: {1: {like: thug, hp: 3}}
  endless: {1: "endless[1]"}
sides:
  good: {hero: {skill: 5, quick: 1}}
  bad: {foes: {like: "wander[d6]"}}
`

func TestAWanderingMonsterIsRolledOnceAFight(t *testing.T) {
	s := study(t, wandering, "max_rounds=400")
	win := 7.0/12*duelWin(5, 5) + 1.0/3 + 1.0/12*duelWin(5, 20)
	sampled, worked := compare(t, s, 30_000, 1), exact(t, s)
	near(t, "wins", sampled.Outcomes[0].Win[0], win)
	exactly(t, "wins", worked.Outcomes[0].Win[0].Value, win)
	exactly(t, "the count", worked.Outcomes[0].Groups[1].Statistic("size").Value, 2.0/3+2.0/3)
	for i, w := range sampled.Outcomes[0].Groups[1].Weapons {
		near(t, w.Name, w.Swings, worked.Outcomes[0].Groups[1].Weapons[i].Swings.Value)
	}
	if notes := strings.Join(sampled.Notes, " "); !strings.Contains(notes, "thug 58.3%, giant rat 33.3%, ogre 8.33%") {
		t.Errorf("the notes are %q", notes)
	}
	story := must(ReplayWhere(t.Context(), s, Sampling{}, 1, "foes.size == 3"))(t).Stories[0]
	if len(story.Wandering) != 1 || story.Wandering[0].Value != "giant rat" {
		t.Errorf("a fight against three is against %v", story.Wandering)
	}
}

func TestWhoGivesAWanderingMonstersCount(t *testing.T) {
	for settings, want := range map[string]float64{"foes.like=packs[d2]": 2.5, "foes.count=2": 2} {
		if got := exact(t, study(t, wandering, settings)).Outcomes[0].Groups[1].Statistic("size").Value; math.Abs(got-want) > 1e-9 {
			t.Errorf("with %s there are %v foes, want %v", settings, got, want)
		}
	}
}

func TestWanderingFaults(t *testing.T) {
	for setting, words := range map[string]string{
		"foes.like=wnader[d6]": "did you mean wander", "foes.like=wander[d8]": "no such key", "foes.like=endless[1]": "into itself",
		"tables.deep.1=orge": "did you mean ogre", "creatures.ogre.like=wander[d6]": "only a group", "foes.like=tough[1]": "only like and count",
	} {
		_, err := Compare(t.Context(), study(t, wandering, strings.Fields(setting)...), CompareOptions{Sampling: Sampling{Fights: 10}})
		wantFault(t, err, words)
	}
}

func TestAHitTableSaysWhichWanderingMonsterItHas(t *testing.T) {
	s := study(t, wandering)
	c := compare(t, s, 10, 1)
	tables := must(HitTables(t.Context(), s, c))(t)
	if len(tables) != 2 || len(c.Warnings) > 0 || !strings.Contains(strings.Join(tables[1].Assumes, ""), "here it is thug") {
		t.Errorf("%d tables, with the warnings %v", len(tables), c.Warnings)
	}
}
