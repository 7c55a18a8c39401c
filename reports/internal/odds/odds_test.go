package odds

import (
	"math"
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
	"tohit/scenarios"
)

func TestOddsWording(t *testing.T) {
	tell := func(formulas ...string) *answer.Answer {
		return Answer(answertest.Must(analysis.Odds(t.Context(), analysis.Study{}, formulas...))(t))
	}
	answertest.Says(t, tell("2d6+1 >= 11"), "is 16.67%, exactly 1/6, or 1 in 6.", "Read as:", "Exact")
	answertest.Says(t, tell("Ours: 2d6 >= 7", "Target 20: d20 >= 11"), "higher for Ours, at 58.33%, against 50.00% for Target 20.")
	answertest.Says(t, tell("d6 > 6"), "exactly 0%: it never happens")
	answertest.Says(t, tell("10d6 > 10"), "99.999998%", "all but 1 in 60,466,176")
	answertest.Says(t, tell("40d6 > 40"), ">99.9999%", "!100%", "As a fraction")
	answertest.Says(t, tell("4d6kh3"), "is 12.24 (exactly 15869/1296)", "18 1.62% 1.62% 100%", "█")
	answertest.Says(t, tell("d6!"), "open-ended rolls", "or more", "!it runs from")
	answertest.Says(t, tell("3d6", "4d6kh3"), "The mean is higher for 4d6kh3, at 12.24, against 10.5 for 3d6.")
	answertest.Says(t, tell("2d6", "d13"), "The mean is the same for both, 7.")
	answertest.Says(t, tell(`if d6 > 4 then "hit" else "miss"`), "66.67% for miss and 33.33% for hit")

	s := analysis.Study{Vary: []scenarios.Axis{answertest.Axis("n", "1", "2", "3", "4", "5")}}
	answertest.Says(t, Answer(answertest.Must(analysis.Odds(t.Context(), s, "repeat(n, d6 == 6) >= 1", "d2 == 1"))(t)),
		"Between n = 3 and n = 4, repeat(n, d6 == 6) >= 1 overtakes d2 == 1.")
}

func TestRowsCoverEveryValueOnce(t *testing.T) {
	for _, formula := range []string{"5", "d100", "300d6", "d6!", "d1000/7", "if d10000 == 1 then -1000 else d200"} {
		answers := answertest.Must(analysis.Odds(t.Context(), analysis.Study{}, formula))(t).Answers
		rows, total := bins(answers), 0.0
		for _, b := range rows {
			p, _ := chanceWithin(answers[0], b.from, b.to)
			total += p
		}
		if len(rows) > mostValues+2 || math.Abs(total-1) > 1e-9 {
			t.Errorf("%s has %d rows that add up to %v", formula, len(rows), total)
		}
	}
}

func TestContestsReadingsAndSamples(t *testing.T) {
	tell := func(formula string) *answer.Answer {
		return Answer(answertest.Must(analysis.Odds(t.Context(), analysis.Study{}, formula))(t))
	}
	answertest.Says(t, tell("2d6 vs 1d12"), "2d6 beats 1d12 50.00% of the time, ties 8.33% and loses 41.67%.", "58.33%")
	answertest.Says(t, tell("6d10>=7"), "is 99.9999%", "Roll20 reads 6d10>=7 as 6d10cs>=7. The mean of 6d10cs>=7 is 2.4")
	answertest.Says(t, tell("10000d6 > 60000"), "0% (0 to 0.", "sampled from", "!never", "!Exact")
}
