package scenarios_test

import (
	"strings"
	"testing"

	"tohit/scenarios"
)

const takingTurns = `
turn: {}
conditions:
  prone:
  poisoned: {ends: turn_end}
attack:
  rolls: {dice: pool 4d6}
  hit: count(dice >= 5) >= highest(enemies.guard)
weapons:
  bolt: {damage: 2, attack: {cost: {slots: 1}, rolls: {wild: d6}}}
triggers:
  riposte: {on: miss, by: defender, swing: true}
sides:
  a: {mage: {hp: 5, guard: 1, slots: 2, actions: 2, prone: 1, weapons: [bolt]}}
  b: {orc: {hp: 5, guard: 2, slots: 9, weapons: [bolt]}}
`

func TestTheKeysOfTurnsSurviveShowingAndPublishing(t *testing.T) {
	f := open(t, "f.yaml", takingTurns)
	for how, text := range map[string]string{
		"written": takingTurns, "shown": must[string](t)(f.Show()), "published": must[string](t)(f.Publish(nil, nil)),
	} {
		again := open(t, "f.yaml", text)
		r := rulesOf(t, again)
		mage := r.Sides[0].Groups[0]
		equal(t, how+": turn", r.Turn != nil, true)
		equal(t, how+": conditions", len(r.Conditions), 2)
		equal(t, how+": pool", r.Attack.Rolls[0].Value.Pool(), true)
		equal(t, how+": the weapon's rolls", len(mage.Weapons[0][0].Attack.Rolls), 1)
		equal(t, how+": stats", stat(mage, "actions")+stat(mage, "prone")+stat(mage, "slots")+stat(mage, "guard"), "2121")
		equal(t, how+": warnings", len(again.Warnings()), 0)
	}
}

func TestATurnOrConditionThatIsOffStaysOffWhenShown(t *testing.T) {
	shown := must[string](t)(open(t, "f.yaml", takingTurns).Show(settings(t, "turn=off", "conditions.prone=off")...))
	r := rulesOf(t, open(t, "f.yaml", shown))
	equal(t, "turn", r.Turn == nil, true)
	equal(t, "conditions", len(r.Conditions), 1)
}

func TestASettingMayPutAPriceOnMoving(t *testing.T) {
	for _, typed := range []string{"turn.move={actions: 1}", "turn.move.actions=1"} {
		equal(t, typed, rulesOf(t, open(t, "f.yaml", takingTurns), typed).Turn.Move[0].Name, "actions")
	}
}

func TestOnlyRulesWithoutSwingsMayLeaveOutWeapons(t *testing.T) {
	const unarmed = "triggers: {wear: {on: round_end, set: {self.hp: self.hp - 1}}}\nsides: {a: {x: {hp: 2}}, b: {y: {hp: 3}}}\n"
	rulesOf(t, open(t, "f.yaml", unarmed))
	f := must[*scenarios.File](t)(scenarios.Open(folder("f.yaml", unarmed+"attack: {hit: true}"), "f.yaml"))
	if _, err := f.Rules(); err == nil || !strings.Contains(err.Error(), "x has no weapons") {
		t.Errorf("got %v", err)
	}
}

func TestDefaultsMayFollowFromAStatsValue(t *testing.T) {
	r := rulesOf(t, open(t, "f.yaml", `
defaults:
  creature: {class: guard, hp: 1, weapons: []}
  given:
    hd without level: {class: beast}
    class is guard: {hp: 2}
    class is beast: {hp: 3}
    class is high priest: {hp: 4}
creatures: {abbot: {class: High Priest}}
sides:
  a: {plain: {}, wolf: {hd: 2}, abbot: {like: abbot}, own: {class: beast, hp: 5}, other: {class: cook}}
  b: {foe: {}}
`))
	var hp string
	for _, g := range r.Sides[0].Groups {
		hp += stat(g, "hp")
	}
	equal(t, "hit points", hp, "23451")
}
