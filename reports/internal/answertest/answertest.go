// Package answertest has the rules, results and checks that the tests of answers share.
package answertest

import (
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/render"
	"tohit/scenarios"
)

// skirmish is a small fight whose chances can be counted: a swing hits on d20 + bonus >= ac.
const skirmish = `
title: "NAME at the ford"
assumes: ["NAME is brave."]
attack: {hit: roll + weapon.bonus >= defender.ac}
weapons:
  "NAME blade": {damage: d6, bonus: 2}
  flail: {damage: d6, bonus: "if defender.ac > 14 then 4 else 0"}
options:
  luck: {none: {}, "NAME": {attack.hit: roll + weapon.bonus + 2 >= defender.ac}}
triggers:
  "NAME cleaves": {on: down, set: {extra_swings: 1}}
measures:
  "NAME wins": side.won
sides:
  "NAME side":
    "NAME": {hp: 12, ac: 14, weapons: ["NAME blade"]}
  raiders:
    goblins: {count: 3, hp: d6, ac: 12, weapons: [flail]}
`

// Study is the skirmish with a name in every place that takes one.
func Study(t *testing.T, name string, vary ...string) analysis.Study {
	t.Helper()
	quoted := strconv.Quote(name)
	text := strings.ReplaceAll(skirmish, "NAME", quoted[1:len(quoted)-1])
	file := Must(scenarios.Open(fstest.MapFS{"ford.yaml": {Data: []byte(text)}}, "ford.yaml"))(t)
	return analysis.Study{Source: file, Vary: pick.Each(vary, func(s string) scenarios.Axis { return Must(scenarios.ParseAxis(s))(t) })}
}

// Must fails the test if there is an error.
func Must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

// A small run, and five armours.
var (
	FewFights = analysis.Sampling{Fights: 2000, Seed: 1}
	ByArmour  = Axis("defender.ac", "10", "12", "14", "16", "18")
)

// Axis is a key and its values.
func Axis(key string, values ...string) scenarios.Axis {
	return scenarios.Axis{Key: key, Values: pick.Each(values,
		func(v string) scenarios.Setting { return scenarios.Setting{Key: key, Value: v} })}
}

// Says holds that an answer's text has each phrase, however it is wrapped. One that starts with ! must be absent.
func Says(t *testing.T, a *answer.Answer, phrases ...string) {
	t.Helper()
	text := render.Text(a.Blocks())
	flat := strings.Join(strings.Fields(text), " ")
	for _, phrase := range phrases {
		if bare, absent := strings.CutPrefix(phrase, "!"); strings.Contains(flat, bare) == absent {
			t.Errorf("want %q of\n%s", phrase, text)
		}
	}
}
