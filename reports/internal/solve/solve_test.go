package solve

import (
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
)

func TestSolveWording(t *testing.T) {
	tell := func(edit func(*analysis.Solution)) *answer.Answer {
		trials := []analysis.Trial{{Value: 2, Win: answertest.Rate(0.87)}, {Value: 3, Win: answertest.Rate(0.58)}, {Value: 4, Win: answertest.Rate(0.27)}}
		r := analysis.Solution{Best: trials[1], Neighbours: trials, Reached: true, Monotone: true}
		edit(&r)
		return Answer(&analysis.Solutions{Path: "orc.count", From: "1", To: "9", Side: "party", Goal: 0.5, Fights: 1000,
			Results: []analysis.Solution{r}})
	}
	answertest.Says(t, tell(func(*analysis.Solution) {}),
		"The party comes closest to winning 50% of fights at 3 orc, which gives 58.0% (57.9 to 58.1).",
		"One step jumps past the goal: 4 orc gives 27.0%", "58.0% ±0.1*")
	answertest.Says(t, tell(func(r *analysis.Solution) { r.Reached = false }), "No number of orc from 1 to 9 gives the party a win rate of 50%.")
	answertest.Says(t, tell(func(r *analysis.Solution) { r.Rival, r.Monotone = &r.Neighbours[2], false }),
		"Within the noise 4 orc is as close", "both rises and falls")
	answertest.Says(t, Answer(&analysis.Solutions{Partial: true}), "Partial result")
}
