package why

import (
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
)

func TestWhyWording(t *testing.T) {
	rate := func(p float64) *analysis.Estimate { return new(answertest.Rate(p)) }
	a := answer.New(analysis.Basis{}, "")
	AddTo(a, &analysis.Reasons{Sides: [2]string{"party", "orcs"}, Fights: 1000, Results: []analysis.Reason{{
		FirstBlood: rate(0.6), FirstDown: rate(0.8), Behind: [2]*analysis.Estimate{rate(0.4), rate(0)}, Comeback: [2]*analysis.Estimate{rate(0.1)},
		Ahead: []analysis.Estimate{*rate(0.7), *rate(0.96)}, Settled: 2,
		Standing: [2]*analysis.Estimate{new(answertest.About(2.5, 0.01))}, HP: [2]*analysis.Estimate{rate(0.45)},
		Rolled: []analysis.RolledStat{{Key: "thief.hp", Gap: answertest.Change(0.3, 0).Win[0],
			Levels: []analysis.Level{{From: 1, To: 2, Win: *rate(0.3)}, {From: 6, To: 6, Win: *rate(0.6)}}}},
	}}})
	answertest.Says(t, a, "draws first blood goes on to win 60.0%", "fells the first foe wins 80.0%", "the party trails in 40.0% of fights, and wins 10.0%",
		"as good as settled in round 2", "the party wins with 2.50 ±0.01 still standing, and 45.0% of the hit points left", "!When the orcs",
		"goes with the thief's hit points: the party wins 30.0% (29.9 to 30.1) on a roll of 1 to 2, and 60.0% (59.9 to 60.1) on 6.", "associations, not causes")
}
