package analysis

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
)

// oneBlow is a duel in which both swing at once and any hit kills, so that its chances have a closed form.
const oneBlow = `
attack: {hit: roll + attacker.bonus >= defender.ac}
initiative: {roll: 0}
defaults:
  creature: {hp: 1, bonus: 0, ac: 11, weapons: [{name: sword, damage: 5}]}
sides:
  a: {hero: {}}
  b: {orc: {}}
`

// heroWins is the chance that the hero is the only one to hit in the first round in which either does.
func heroWins(bonus, ac int) float64 {
	hero, orc := float64(10+bonus)/20, float64(21-ac)/20
	return hero * (1 - orc) / (1 - (1-hero)*(1-orc))
}

func TestCheckVerdicts(t *testing.T) {
	c := must(Check(t.Context(), study(t, oneBlow+`
targets:
  a third: {of: a.won, from: 30%, to: 36%}
  even: {of: a.won, from: 45%}
  on the line: {of: a.won, to: 1/3}
  brisk: {of: round, to: 1.5}
  modest: {of: a.won, with: {hero.bonus: 5}, against: {}, to: 5%}
  fair when decided: {of: a.won given a.won or b.won, from: 48%, to: 52%}
  by name: {of: Long Fight, from: 20%, to: 30%}
  never: {of: round given a.size > 1, to: 3}
measures: {long fight: round > 1}
`), Sampling{Seed: 1, Fights: 100_000}))(t)
	for i, want := range []struct {
		verdict Verdict
		value   float64
		fights  int64
	}{
		{Met, 1.0 / 3, firstLook}, {Missed, 1.0 / 3, firstLook}, {Close, 1.0 / 3, 100_000}, {Met, 4.0 / 3, firstLook},
		{Missed, heroWins(5, 11) - 1.0/3, firstLook}, {Met, 0.5, 0}, {Met, 0.25, firstLook}, {Close, math.NaN(), 100_000},
	} {
		got := c.Results[0].Targets[i]
		if got.Verdict != want.verdict || got.Lo > want.value || got.Hi < want.value || want.fights > 0 && got.Fights != want.fights {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

// The truth lies a hair outside the first target and a hair inside the second, where a wrong verdict is likeliest.
func TestCheckIsSeldomWrong(t *testing.T) {
	s := study(t, oneBlow+"targets: {out: {of: a.won, to: 33.33%}, in: {of: b.won, to: 33.34%}}")
	const files = 60
	wrong := 0
	for seed := range uint64(files) {
		got := must(Check(t.Context(), s, Sampling{Seed: seed, Fights: 4 * firstLook}))(t).Results[0].Targets
		if got[0].Verdict == Met || got[1].Verdict == Missed {
			wrong++
		}
	}
	if wrong > files/20 {
		t.Errorf("%d of %d checks gave a wrong verdict", wrong, files)
	}
}

func TestCheckRefuses(t *testing.T) {
	for targets, want := range map[string]string{
		"{}": "no targets", "{t: {of: a.won, to: 55}}": "55%", "{t: {of: c.won, to: 5%}}": "c.won",
		"{t: {of: round, to: 2, with: {elf.hp: 2}}}": "elf",
	} {
		if _, err := Check(t.Context(), study(t, oneBlow+"targets: "+targets), Sampling{Fights: 100}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", targets, err)
		}
	}
}

func TestCancelledCheckLeavesTargetsClose(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	c, err := Check(ctx, study(t, oneBlow+"targets: {t: {of: a.won, to: 1/3}}"), Sampling{Fights: 1e10, Watch: func(Progress) { cancel() }})
	if !errors.Is(err, context.Canceled) || !c.Partial || c.Results[0].Targets[0].Verdict != Close {
		t.Errorf("got %+v, %v", c, err)
	}
}
