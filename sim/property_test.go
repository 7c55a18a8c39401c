package sim_test

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tohit/sim"
	"tohit/sim/event"
)

// armoury has a weapon for each way that one can be chosen, aimed or spent.
const armoury = `
attack: {hit: roll >= defender.ac}
max_rounds: 30
defaults:
  creature: {hp: 6, ac: 10, luck: 0}
  side: {shaken: false}
  weapon: {damage: d6, reach: 1}
weapons:
  sword: {damage: d8}
  pike: {reach: 3, attack: {ranks: 2}}
  claw: {damage: d3}
  bow: {kind: missile, attack: {count: 2, hit: roll - floor(range / 8) >= defender.ac}}
  crossbow: {kind: missile, attack: {count: 1/2}}
  sling: {kind: missile, attack: {retreat: 10}}
  javelin: {kind: thrown, uses: 1}
  blast: {kind: spell, uses: d2, attack: {hit: true, targets: 3}}
  stake: {damage: d12, when: defender.hp < 4}
  balm: {kind: spell, uses: 2, damage: 0, attack: {aim: ally, only: defender.hp < defender.max_hp, prefer: -defender.hp}}
  hail: {kind: missile, attack: {aim: anyone, only: not defender.ally or defender.engaged}}
`

var twists = [][]string{
	{"distance=40", "distance=2d6 * 10"},
	{"frontage=2", "frontage=1"},
	{"initiative.by=creature", "initiative.by=group"},
	{"initiative.ties=random"},
	{"initiative.each=fight"},
	{"initiative.phase=swing", "initiative.phase=attacker.speed < 30", "initiative.move_phase=-1"},
	{"initiative.bonus=weapon.reach > defender_weapon.reach", "initiative.bonus=d2"},
	{"attack.count=2", "attack.count=3/2", "attack.count=d3 - 1", "attack.count=1 + (defender.hp < 4)"},
	{"attack.hit=previous or roll + round > 16 + attacker.hp", "attack.hit=roll + exchange >= defender.ac",
		"attack.hit=roll + defender.attackers + attacker.moved / 10 >= defender.ac", "attack.hit=roll + side.standing >= defender.ac",
		"attack.damage=previous + swing"},
	{"defaults.creature.hp=d8", "defaults.creature.ac=once 8 + d6"},
	{"triggers.balm={on: hit, if: weapon.name == \"balm\", set: {defender.hp: defender.max_hp}}"},
	{"triggers.cleave={on: down, set: {extra_swings: 1}}", "triggers.stun={on: hit, if: roll == 20, set: {defender.stunned: 1}}",
		"triggers.fumble={on: miss, if: roll == 1, set: {attacker.hp: attacker.hp - 3}}", "triggers.sleep={on: hit, if: roll > 17, set: {defender.out: true}}"},
	{"triggers.bleed={on: round_end, if: self.hp < 3, set: {self.hp: self.hp - 1}}",
		"triggers.omen={on: round_start, if: d6 == 1, set: {enemy.shaken: not side.shaken, self.ac: self.ac - side.shaken}}"},
	{"morale={check: [side.standing < side.size], holds: 2d6 <= 8}"},
}

// sometimes draws one of the choices in about a quarter of cases, and otherwise nothing.
func sometimes(t *rapid.T, choices ...string) []string {
	if rapid.IntRange(0, 3).Draw(t, "whether") < 3 {
		return nil
	}
	return []string{rapid.SampledFrom(choices).Draw(t, "choice")}
}

// drawSide has @ where its groups' names need telling from the other side's.
func drawSide(t *rapid.T) string {
	var groups []string
	for i := range rapid.IntRange(1, 3).Draw(t, "groups") {
		weapons := append([]string{rapid.SampledFrom([]string{"sword", "sword", "pike", "[claw, claw, sword]"}).Draw(t, "melee")},
			sometimes(t, "bow", "crossbow", "sling", "javelin", "blast")...)
		weapons = append(weapons, sometimes(t, "claw", "stake", "balm", "hail")...)
		stats := []string{"weapons: [" + strings.Join(weapons[rapid.IntRange(0, 9).Draw(t, "unarmed")/9:], ", ") + "]"}
		for _, choices := range [][]string{
			{"count: 2", "count: 3", "count: d3", "count: 20"}, {"behind: 10", "behind: 25"}, {"speed: 15"}, {"ac: 14"},
			{"target: first", "target: weakest", "target: nearest", "target: paired"}, {"tactic: hold", "tactic: charge"},
		} {
			stats = append(stats, sometimes(t, choices...)...)
		}
		groups = append(groups, fmt.Sprintf("@%d: {%s}", i, strings.Join(stats, ", ")))
	}
	return "{" + strings.Join(groups, ", ") + "}"
}

func drawPlan(t *rapid.T, red, blue string) *sim.Plan {
	var settings []string
	for _, choices := range twists {
		settings = append(settings, sometimes(t, choices...)...)
	}
	text := armoury + "sides:\n  red: " + strings.ReplaceAll(red, "@", "r") + "\n  blue: " + strings.ReplaceAll(blue, "@", "b") + "\n"
	t.Log(text, settings)
	return compile(t, text, settings...)
}

// Replay takes none of the plain paths, so this holds each of them against the full procedure. It also shows
// that a fight leaves nothing behind for the next, since each replay starts afresh.
func TestRunIsTheSumOfItsReplays(t *testing.T) {
	const fights = 12
	rapid.Check(t, func(t *rapid.T) {
		plan := drawPlan(t, drawSide(t), drawSide(t))
		tally := must(plan.Run(t.Context(), sim.Options{Fights: fights, Seed: 7}))(t).Variants[0]
		ran := map[string]float64{"red": tally.Wins[0].Sum, "blue": tally.Wins[1].Sum, "draw": tally.Draws.Sum,
			"stalemate": tally.Stalemates.Sum, "rounds": tally.Rounds.Sum}
		for _, g := range tally.Groups {
			for what, sum := range map[string]float64{"hit": g.Stat("hit_rate").Sum, "miss": g.Stat("swings").Sum - g.Stat("hit_rate").Sum, "damage": g.Stat("damage").Sum,
				"down": g.Stat("down").Sum, "out": g.Stat("out").Sum, "disrupted": g.Stat("disrupted").Sum, "first": g.Stat("struck_first").Sum} {
				ran[g.Name+" "+what] = sum
			}
		}
		replayed := map[string]float64{}
		for n := range int64(fights) {
			retell(must(plan.Replay(t.Context(), 0, 7, n+1))(t), replayed)
		}
		for _, sums := range []map[string]float64{ran, replayed} {
			maps.DeleteFunc(sums, func(_ string, sum float64) bool { return sum == 0 })
		}
		if !maps.Equal(ran, replayed) {
			t.Fatalf("the run has\n%v\nbut its replays have\n%v", ran, replayed)
		}
	})
}

func retell(story *sim.Story, sums map[string]float64) {
	sums[story.Outcome]++
	sums["rounds"] += float64(story.Rounds)
	swung, first := map[byte]bool{}, map[string]bool{}
	for _, e := range story.Events {
		group, _, _ := strings.Cut(e.Actor, " ")
		switch e.Kind {
		case event.Hit, event.Miss:
			sums[group+" damage"] += float64(e.Damage)
			if e.Actor[0] != e.Target[0] {
				swung[e.Actor[0]] = true
				first[group] = first[group] || !swung[e.Target[0]]
			}
			fallthrough
		case event.Down, event.Out, event.Disrupted:
			sums[group+" "+string(e.Kind)]++
		}
	}
	for group, did := range first {
		if did {
			sums[group+" first"]++
		}
	}
}

func TestMirrorImagesWinAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := strings.ReplaceAll(drawSide(t), "count: 20", "count: 4")
		wins := must(drawPlan(t, side, side).Run(t.Context(), sim.Options{Fights: 2000, Seed: 1, Workers: 1}))(t).Variants[0].Wins
		if red, blue := wins[0].Sum, wins[1].Sum; math.Abs(red-blue) > 5.5*math.Sqrt(red+blue) {
			t.Fatalf("red wins %v and blue %v", red, blue)
		}
	})
}

func TestWorkersDoNotChangeTheTotals(t *testing.T) {
	text := testdata(t, "phases") + "measures: {share: spearman.hp / 7}\n"
	plan := must(sim.Compile(load(t, text), load(t, text, "order=side", "wolf.count=d3")))(t)
	run := func(workers int) *sim.Totals {
		return must(plan.Run(t.Context(), sim.Options{Fights: 10_007, Seed: 3, Workers: workers}))(t)
	}
	one := run(1)
	for _, workers := range []int{2, 7} {
		if !reflect.DeepEqual(run(workers), one) {
			t.Errorf("%d workers give other totals than one", workers)
		}
	}
}
