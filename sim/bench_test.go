package sim_test

import (
	"fmt"
	"strconv"
	"testing"

	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/rules"
)

// bench plays b.N fights on one worker, and also reports the time for a swing.
func bench(b *testing.B, text string, settings ...string) {
	plan := compile(b, text, settings...)
	b.ResetTimer()
	totals := must(plan.Run(b.Context(), sim.Options{Fights: int64(b.N), Seed: 1, Workers: 1}))(b)
	swings := 0.0
	for _, g := range totals.Variants[0].Groups {
		swings += g.Stat("swings").Sum
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/swings, "ns/swing")
}

func BenchmarkFight(b *testing.B) {
	for _, name := range []string{"duel", "skirmish", "phases", "crawl", "ranges", "wounds", "acing", "party"} {
		b.Run(name, func(b *testing.B) { bench(b, testdata(b, name)) })
	}
}

// BenchmarkShape makes one change at a time to the skirmish.
func BenchmarkShape(b *testing.B) {
	for _, shape := range [][]string{
		{"plain"},
		{"hp and round", "attack.hit=roll + 4 + min(round - 1, 3) + (attacker.hp < attacker.max_hp / 2) >= defender.ac"},
		{"rolled stat", "raiders.ac=once 11 + d4"},
		{"three swings in two", "attack.count=3/2"},
		{"gap to close", "distance=50"},
		{"archers", "sides.blue={archers: {count: 2, hp: 4, ac: 12, behind: 20, weapons: [{name: bow, kind: missile, damage: d6}]}}"},
		{"another group", "sides.blue={ogre: {hp: 4d8, ac: 12, weapons: [{name: club, damage: 2d6}]}}"},
		{"initiative by creature", "initiative.by=creature"},
		{"weakest first", "veterans.target=weakest"},
		{"trigger", "triggers.cleave={on: down, set: {extra_swings: 1}}"},
	} {
		b.Run(shape[0], func(b *testing.B) { bench(b, testdata(b, "skirmish"), shape[1:]...) })
	}
}

func BenchmarkSideSize(b *testing.B) {
	for rule := rules.Random; rule <= rules.Paired; rule++ {
		for _, n := range []int{10, 1_000, 10_000} {
			b.Run(fmt.Sprintf("%v/%d", rule, n), func(b *testing.B) {
				bench(b, testdata(b, "skirmish"), "defaults.creature.target="+rule.String(),
					fmt.Sprint("veterans.count=", n), fmt.Sprint("raiders.count=", n))
			})
		}
	}
}

// BenchmarkSeeking has targets found by formula, in sides of two sizes.
func BenchmarkSeeking(b *testing.B) {
	for _, seek := range [][]string{
		{"prefer", "attack.prefer=0 - defender.hp"},
		{"only", "attack.only=defender.hp < defender.max_hp or attacker.hp > 5"},
		{"only, comparing", "attack.only=defender.hp <= attacker.hp + 4"},
		{"ally", "veterans.weapons=[{name: sword, damage: d8+3}, {name: salve, uses: 1, attack: {aim: ally, damage: 0, only: defender.hp < 10}}]"},
	} {
		for _, n := range []int{10, 1_000} {
			b.Run(fmt.Sprintf("%s/%d", seek[0], n), func(b *testing.B) {
				bench(b, testdata(b, "skirmish"), seek[1], fmt.Sprint("veterans.count=", n), fmt.Sprint("raiders.count=", n))
			})
		}
	}
}

// BenchmarkSweep merges and compiles 1,000 variants.
func BenchmarkSweep(b *testing.B) {
	for b.Loop() {
		file, _ := open(b, testdata(b, "phases"), nil)
		var variants []*rules.Rules
		for i := range 1000 {
			ac, bonus := scenarios.Setting{Key: "spearman.ac", Value: strconv.Itoa(i % 25)}, scenarios.Setting{Key: "wolf.bonus", Value: strconv.Itoa(i / 25)}
			variants = append(variants, must(file.Rules(ac, bonus))(b))
		}
		must(sim.Compile(variants...))(b)
	}
}
