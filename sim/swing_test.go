package sim_test

import (
	"math"
	"strings"
	"testing"

	"tohit/sim"
)

const matchup = `
attack: {hit: roll + attacker.bonus >= defender.ac}
defaults:
  creature: {hp: 1, ac: 11, bonus: 0, weapons: [sword]}
weapons:
  sword: {damage: d6}
`

func newSwing(t *testing.T, settings string) *sim.Swing {
	t.Helper()
	file, parsed := open(t, matchup, strings.Split(settings, "; "))
	return must(sim.NewSwing(must(file.Matchup(parsed...))(t)))(t)
}

func TestSwingAnswers(t *testing.T) {
	hit, damage, round, kill, needed := (*sim.Swing).Hit, (*sim.Swing).Damage, (*sim.Swing).RoundDamage, (*sim.Swing).RoundsToKill, (*sim.Swing).Needed
	for _, c := range []struct {
		ask      func(*sim.Swing) (float64, error)
		settings string
		want     float64
	}{
		{hit, "defender.ac=15", 6. / 20},
		{hit, "attacker.bonus=once d4", 12.5 / 20},
		{hit, "attack.hit=roll > range; range=2d4", 15. / 20},
		{hit, "attack.damage=1 / 0", 0.5},
		{needed, "attacker.bonus=3", 8},
		{needed, "defender.ac=21", math.NaN()},
		{damage, "attack.damage=weapon.damage * (1 + (roll == 20))", 11 * 3.5 / 20},
		{damage, "attack.damage=(weapon.damage - 3) / 2", 0.5 * 2 / 6},
		{round, "attack.count=3/2; attack.damage=swing", 0.5 + 0.5*0.5*2},
		{round, "attack.count=d3", 2 * 0.5 * 3.5},
		{round, "attacker.weapons=[[sword, {name: bite, damage: 9}]]", 0.5 * (3.5 + 9)},
		{round, "attacker.weapons=[[sword, {name: bite, damage: 9}]]; weapon=sword", 0.5 * 3.5},
		{kill, "attacker.weapons=[[sword, sword, sword]]", 8. / 7},
		{kill, "defender.hp=1", 2},
		// Hits of d6 needed for 6 hp average (7/6)^5.
		{kill, "defender.hp=6", 2 * math.Pow(7./6, 5)},
		{kill, "defender.hp=d2; attack.damage=1", 3},
		{kill, "attack.count=2", 4. / 3},
		// Swings come in rounds 1, 3, 5, and the second on average hits.
		{kill, "attack.count=1/2", 3},
		{kill, "attack.hit=round >= 4 and previous", 5},
		{kill, "defender.hp=5; attack.hit=true; attack.damage=exchange", 3},
		{kill, "defender.hp=8; attack.hit=true; attack.damage=ceil(defender.hp / 2)", 4},
		{kill, "defender.hp=8; attack.damage=floor(defender.hp / 2)", math.Inf(1)},
		{kill, "defender.hp=9; attack.hit=round < 3", math.Inf(1)},
	} {
		got := must(c.ask(newSwing(t, c.settings)))(t)
		if got != c.want && !(math.Abs(got-c.want) < 1e-12) && !(math.IsNaN(got) && math.IsNaN(c.want)) {
			t.Errorf("%s gives %v, want %v", c.settings, got, c.want)
		}
	}
}

func TestSimulatedSwingsMatchExactOnes(t *testing.T) {
	hits, damage, err := newSwing(t, "attacker.bonus=once d4").Simulate(fights, 1)
	if err != nil {
		t.Fatal(err)
	}
	near(t, "the hit rate", hits, 12.5/20)
	near(t, "the damage", damage, 12.5/20*3.5)
}

func TestAHitIsExactWhateverElseIsRolled(t *testing.T) {
	s := newSwing(t, "defaults.creature={a: once d100, b: once d100, c: 0}; triggers.t={on: round_start, set: {self.c: self.a + self.b}}")
	if hit := must(s.Hit())(t); math.Abs(hit-0.5) > 1e-12 || s.Sample.Count > 0 {
		t.Errorf("the chance to hit is %v, from a sample of %v", hit, s.Sample.Count)
	}
}
