package table

import (
	"strings"
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/answertest"
	"tohit/reports/internal/render"
)

func TestTableWording(t *testing.T) {
	tell := func(shape analysis.Shape, vary ...string) *answer.Answer {
		return Answer(answertest.Must(analysis.Tabulate(t.Context(), answertest.Study(t, "hero", vary...), analysis.TableOptions{Shape: shape}))(t))
	}
	answertest.Says(t, tell(answertest.BothWeapons), "runs from 25.0% (hero blade at defender.ac=18) to 65.0% (hero blade at defender.ac=10)",
		"depends on defender.ac: hero blade at 10 to 14; flail at 16 and 18.", "65.0%*", "Exact")
	answertest.Says(t, tell(answertest.BothWeapons, "luck=none,hero"), "higher than with luck=none in every cell. The largest gap is 10.0 points", "+10.0")
	answertest.Says(t, tell(answertest.BothWeapons, "weapons.flail.bonus=0,5"), "in 5 of 10 cells",
		"the best weapon is flail, for every defender.ac. Never best: hero blade.")
	answertest.Says(t, tell(answertest.BothWeapons, "goblins.count=1,2"), "Changing goblins.count makes no difference to the chance to hit. The chance to hit runs",
		"!Change from", "!with goblins.count")
	answertest.Says(t, tell(answertest.BothWeapons, "luck=none,hero", "goblins.count=1,2"), "In every variant, the best weapon depends",
		"With [luck=none, goblins.count=2], the chance to hit is exactly as with luck=none and goblins.count=1.",
		"!to luck=none, goblins.count=2", "to luck=hero, goblins.count=2")

	hopeless := analysis.Shape{Rows: answertest.Axis("weapon", "flail"), Cols: answertest.Axis("defender.ac", "10", "30"), Show: analysis.ShowRoundsToKill}
	answertest.Says(t, tell(hopeless), "In 1 of the 2 cells the defender never falls.", "never")
	hopeless.Show = analysis.ShowNeeded
	answertest.Says(t, tell(hopeless, "weapons.flail.bonus=0,10"), "The largest gap is for flail at defender.ac=30: 20 instead of none.")
	if got := render.CSV(tell(hopeless).Sheet()); !strings.Contains(got, "flail,10,10,,\nflail,30,,,\n") {
		t.Errorf("got %s", got)
	}
}
