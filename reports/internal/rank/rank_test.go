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
	}),
		"With no cleave, the best choice is scissors, which scores 60.0% against the others (59.9 to 60.1).",
		"rock beats scissors, which beats paper, which beats rock", "a mix of rock (50%), scissors (25%) and paper (25%)",
		"the best choices are scissors and rock, level within the noise", "rock rises, by 10.0 points", "paper falls, by 10.0 points",
		"fewer choices worth taking: 2 instead of 3", "no sensible player would take paper, since rock is better", "1 (tie) rock",
		"all settle on scissors", "100 to 800 fights a pairing")
}
