package analysis

import "testing"

// The sides start in melee, so the bow stays on the hero's back.
func TestEveryQuestionWarnsOfAWeaponNeverUsed(t *testing.T) {
	const archer = `
attack: {hit: roll >= 11}
targets: {fair: {of: a.won, to: 90%}}
sides:
  a: {hero: {hp: 4, weapons: [{name: knife, damage: d4}, {name: bow, kind: missile, damage: d6}]}}
  b: {orc: {hp: 4, weapons: [{name: club, damage: d4}]}}
`
	ctx, s, o := t.Context(), study(t, archer), Sampling{Fights: 300}
	for question, basis := range map[string]Basis{
		"rank":  rank(t, s, RankOptions{Sampling: o}, "hp=3,4").Basis,
		"worth": must(Worth(ctx, s, WorthOptions{Sampling: o}))(t).Basis,
		"solve": must(Solve(ctx, s, SolveOptions{Sampling: o, Adjust: axis(t, "orc.hp=1..5")}))(t).Basis,
		"check": must(Check(ctx, s, o))(t).Basis,
		"diff":  must(Diff(ctx, s, DiffOptions{Sampling: o, Old: s.Source}))(t).Basis,
	} {
		if !warned(basis, "hero never used bow") || len(basis.Warnings) != 1 {
			t.Errorf("%s warns of %v", question, basis.Warnings)
		}
	}
}
