package rank

import (
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answertest"
	"tohit/reports/internal/pick"
	"tohit/scenarios"
)

func TestRankWording(t *testing.T) {
	rates := func(p ...float64) []analysis.Estimate { return pick.Each(p, answertest.Rate) }
	rule := answertest.Axis("cleave", "off", "on")
	before := analysis.Ranking{
		Settings: rule.Values[:1], Scores: [][]analysis.Estimate{rates(0.5, 0.7, 0.3), rates(0.3, 0.5, 0.9), rates(0.7, 0.1, 0.5)},
		Overall: rates(0.5, 0.6, 0.4), Ladder: []int{1, 0, 2}, Places: []int{2, 1, 3}, Outclassed: []int{-1, -1, -1},
		Circles: [][3]int{{0, 1, 2}}, Mix: []float64{0.5, 0.25, 0.25},
	}
	after := before
	after.Settings, after.Overall, after.Places, after.Outclassed = rule.Values[1:], rates(0.6, 0.6, 0.3), []int{1, 1, 3}, []int{-1, -1, 0}
	after.Circles, after.Mix = nil, []float64{0, 1, 0}
	after.Change = pick.Each([]float64{0.1, 0, -0.1}, func(d float64) analysis.Difference { return answertest.Change(d, 0).Win[0] })
	answertest.Says(t, Answer(&analysis.Rankings{
		Basis: analysis.Basis{Axes: []scenarios.Axis{rule}}, Choices: answertest.Axis("hero.style", "rock", "scissors", "paper").Values,
		Fewest: 100, Most: 800, Results: []analysis.Ranking{before, after},
	}, true),
		"With no cleave, the best choice is scissors, which scores 60.0% against the others (59.9 to 60.1).",
		"rock beats scissors, which beats paper, which beats rock", "a mix of rock (50%), scissors (25%) and paper (25%)",
		"the best choices are scissors and rock, too close to tell apart", "rock rises by 10.0 points", "paper falls by 10.0 points",
		"fewer choices worth taking: 2 instead of 3", "paper is never worth taking: rock does better overall", "1 (tie) rock",
		"all settle on scissors", "100 to 800 fights a pairing")
}

func TestALongRankingKeepsToAScreen(t *testing.T) {
	s := answertest.Study(t, "hero", "hero.ac=10..14")
	o := analysis.RankOptions{Sampling: answertest.FewFights, By: answertest.Axis("weapons", "flail", "hero blade"), Against: []scenarios.Axis{answertest.Axis("goblins.count", "1", "2")}}
	all := answertest.Must(analysis.Rank(t.Context(), s, o))(t)
	answertest.Says(t, Answer(all, false), "Of the 5 variants, first place is taken or shared by the hero blade (in all).", "--detail", "!The ladder")
	answertest.Says(t, Answer(all, true), "With AC 14 for the hero, the best choice is the hero blade", "The ladder, with AC 14 for the hero")
}

func TestAMirrorMatchGivesItsSetup(t *testing.T) {
	o := analysis.RankOptions{Sampling: answertest.FewFights, By: answertest.Axis("hp", "4", "8")}
	all := answertest.Must(analysis.Rank(t.Context(), answertest.Study(t, "hero", "goblins.ac=10,12"), o))(t)
	answertest.Says(t, Answer(all, false), "and a mirror image start 10 feet apart", "AC 10 for the goblins makes no difference")
}
