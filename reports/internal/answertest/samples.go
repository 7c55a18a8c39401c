package answertest

import (
	"testing"

	"tohit/analysis"
	"tohit/scenarios"
)

// About is an estimate of a given reach.
func About(value, reach float64) analysis.Estimate {
	return analysis.Estimate{Value: value, Lo: value - reach, Hi: value + reach}
}

// Rate is an estimate from about a million fights.
func Rate(p float64) analysis.Estimate {
	switch p {
	case 0:
		return analysis.Estimate{Hi: 3.84e-6}
	case 1:
		return analysis.Estimate{Value: 1, Lo: 1 - 3.84e-6, Hi: 1}
	}
	return About(p, 0.0009)
}

// Change is a difference in the first side's win rate, and in rounds.
func Change(win, rounds float64) analysis.Change {
	difference := func(v, reach float64) analysis.Difference {
		size := max(v, -v)
		return analysis.Difference{Estimate: About(v, reach), Clear: size > 1.5*reach, RulesOut: size + reach}
	}
	return analysis.Change{Win: [2]analysis.Difference{difference(win, 0.0009), difference(-win, 0.0009)},
		Rounds: difference(rounds, 0.009)}
}

// Comparison has the party win so often in each variant, in fights of three rounds.
func Comparison(t *testing.T, axes []scenarios.Axis, wins ...float64) *analysis.Comparison {
	t.Helper()
	variants, err := scenarios.Combine(axes)
	if err != nil {
		t.Fatal(err)
	}
	c := &analysis.Comparison{Basis: analysis.Basis{Axes: axes}, Seed: 1, Fights: 1_000_000, Comparisons: 2 * (len(wins) - 1)}
	for i, win := range wins {
		o := analysis.Outcome{
			Settings: variants[i], Sides: [2]string{"party", "orcs"},
			Win: [2]analysis.Estimate{Rate(win), Rate(1 - win)}, Draw: Rate(0), Stalemate: Rate(0), Rounds: About(3, 0.009),
		}
		if i > 0 {
			o.Diff = new(Change(win-wins[0], 0))
		}
		c.Outcomes = append(c.Outcomes, o)
	}
	return c
}

// BothWeapons is a table of the skirmish's weapons against five armours.
var BothWeapons = analysis.Shape{Rows: Axis("weapon", "hero blade", "flail"), Cols: ByArmour}
