package solve

import (
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
	"tohit/scenarios"
)

func trial(value, win float64) analysis.Trial {
	rate := answertest.Rate
	return analysis.Trial{Value: value, Fights: 1000, Aimed: rate(win), Win: [2]analysis.Estimate{rate(win), rate(0.95 - win)},
		Draw: rate(0.05), Stalemate: rate(0)}
}

func TestSolveWording(t *testing.T) {
	tell := func(g analysis.Goal, edit func(*analysis.Closest)) *answer.Answer {
		trials := []analysis.Trial{trial(2, 0.87), trial(3, 0.58), trial(4, 0.27)}
		c := analysis.Closest{Best: trials[1], Neighbours: trials, Reached: true, Monotone: true}
		edit(&c)
		g.Side, g.Value, g.Rate = "party", 0.5, true
		return Answer(&analysis.Solutions{Path: "orcs.count", From: "1", To: "9", Sides: [2]string{"party", "raiders"},
			Goals: []analysis.Goal{g}, Results: []analysis.Solution{{Goals: []analysis.Closest{c}}}})
	}
	plain := func(*analysis.Closest) {}
	answertest.Says(t, tell(analysis.Goal{}, plain), "The party comes closest to winning 50% of fights with 3 orcs: the party wins 58.0%",
		"the raiders 37.0% (36.9 to 37.1), with 5.0% draws and no stalemates.", "One step jumps past the goal: with 4 orcs, the party wins 27.0%")
	answertest.Says(t, tell(analysis.Goal{Fair: true}, plain), "The fight is fairest with 3 orcs", "both sides win equally often")
	answertest.Says(t, tell(analysis.Goal{Bound: 1}, plain), "The party still wins at least 50% of fights with 3 orcs")
	answertest.Says(t, tell(analysis.Goal{Measure: "anyone fell"}, plain), "The rate of “anyone fell” comes closest to 50%", "5.0% draws")
	answertest.Says(t, tell(analysis.Goal{}, func(c *analysis.Closest) { c.Reached = false }),
		"No number of orcs from 1 to 9 gives the party a win rate of 50%.")
	answertest.Says(t, tell(analysis.Goal{}, func(c *analysis.Closest) { c.Rival, c.Monotone = &c.Neighbours[2], false }),
		"too close to call against 4 orcs", "both rises and falls")
	answertest.Says(t, Answer(&analysis.Solutions{Partial: true}), "Partial result")
}

func TestAnEncounterTable(t *testing.T) {
	foes := answertest.Axis("foes.like", "orc", "dragon")
	row := func(i int, goals ...analysis.Closest) analysis.Solution {
		return analysis.Solution{Settings: foes.Values[i : i+1], Goals: goals}
	}
	at := func(value, win float64, reached bool) analysis.Closest {
		return analysis.Closest{Best: trial(value, win), Reached: reached, Monotone: true}
	}
	tied := at(6, 0.55, true)
	tied.Rival = new(trial(7, 0.45))
	answertest.Says(t, Answer(&analysis.Solutions{
		Basis: analysis.Basis{Axes: []scenarios.Axis{foes}}, Path: "foes.count", From: "1", To: "9", Sides: [2]string{"party", "foes"},
		Goals:   []analysis.Goal{{Side: "party", Value: 0.9, Rate: true}, {Side: "party", Value: 0.5, Rate: true}},
		Results: []analysis.Solution{row(0, at(3, 0.91, true), tied), row(1, at(1, 0.48, false), at(1, 0.48, true))},
	}), "party wins 90% party wins 50%", "orc 3 (91.0%) 6 or 7 (55.0%)", "dragon none (1 gives 48.0%) 1 (48.0%)", "out of reach for dragon",
		"Depending on the foes' kind, the party comes closest to winning 50% of fights with between 1 foe (dragon) and 6 foes (orc).")
}
