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
		return Answer(answertest.Must(analysis.Tabulate(t.Context(), answertest.Study(t, "hero", vary...), analysis.TableOptions{Shape: shape}))(t), true)
	}
	answertest.Says(t, tell(answertest.BothWeapons), "runs from 25.0% (hero blade against AC 18) to 65.0% (hero blade against AC 10)",
		"depends on the defender's AC: hero blade against AC 10 to AC 14; flail against AC 16 and AC 18.", "65.0%*", "Exact")
	answertest.Says(t, tell(answertest.BothWeapons, "luck=none,hero"), "higher than with no luck in every cell. The largest gap is 10.0 points", "+10.0")
	answertest.Says(t, tell(answertest.BothWeapons, "weapons.flail.bonus=0,5"), "in 5 of 10 cells",
		"the best weapon is flail, whatever the defender's AC. Never best: hero blade.")
	answertest.Says(t, tell(answertest.BothWeapons, "goblins.count=1,2"), "Changing the number of goblins makes no difference to the chance to hit. The chance to hit runs",
		"!Change from", "!with 2 goblins")
	answertest.Says(t, tell(answertest.BothWeapons, "luck=none,hero", "goblins.count=1,2"), "In every variant, the best weapon depends",
		"With no luck and 2 goblins, the chance to hit is exactly as with no luck and 1 goblin.",
		"!to no luck and 2 goblins", "to luck set to hero and 2 goblins")

	hopeless := analysis.Shape{Rows: answertest.Axis("weapon", "flail"), Cols: answertest.Axis("defender.ac", "10", "30"), Show: analysis.ShowRoundsToKill}
	answertest.Says(t, tell(hopeless), "In 1 of the 2 cells the defender may never fall.", "never")
	hopeless.Show = analysis.ShowNeeded
	answertest.Says(t, tell(hopeless, "weapons.flail.bonus=0,10"), "The largest gap is for flail against AC 30: 20 instead of none.")
	if got := render.CSV(tell(hopeless).Sheet()); !strings.Contains(got, "flail,10,10,,\nflail,30,,,\n") {
		t.Errorf("got %s", got)
	}
}
