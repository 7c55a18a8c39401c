package reports

import (
	"strings"
	"testing"

	"tohit/analysis"
	"tohit/scenarios"
)

var bothWeapons = analysis.Shape{Rows: axis("weapon", "hero blade", "flail"), Cols: byArmour}

func TestTableWording(t *testing.T) {
	tell := func(shape analysis.Shape, vary ...string) *Document {
		return Table(must(analysis.Tabulate(t.Context(), study(t, "hero", vary...), analysis.TableOptions{Shape: shape}))(t), Origin{})
	}
	says(t, tell(bothWeapons), "runs from 25.0% (hero blade at defender.ac=18) to 65.0% (hero blade at defender.ac=10)",
		"depends on defender.ac: hero blade at 10 to 14; flail at 16 and 18.", "65.0%*", "Exact")
	says(t, tell(bothWeapons, "luck=none,hero"), "higher than with luck=none in every cell. The largest gap is 10.0 points", "+10.0")
	says(t, tell(bothWeapons, "weapons.flail.bonus=0,5"), "in 5 of 10 cells",
		"the best weapon is flail, for every defender.ac. Never best: hero blade.")
	says(t, tell(bothWeapons, "goblins.count=1,2"), "Changing goblins.count makes no difference to the chance to hit. The chance to hit runs",
		"!Change from", "!with goblins.count")
	says(t, tell(bothWeapons, "luck=none,hero", "goblins.count=1,2"), "In every variant, the best weapon depends",
		"With [luck=none, goblins.count=2], the chance to hit is exactly as with luck=none and goblins.count=1.",
		"!to luck=none, goblins.count=2", "to luck=hero, goblins.count=2")

	hopeless := analysis.Shape{Rows: axis("weapon", "flail"), Cols: axis("defender.ac", "10", "30"), Show: analysis.ShowRoundsToKill}
	says(t, tell(hopeless), "In 1 of the 2 cells the defender never falls.", "never")
	hopeless.Show = analysis.ShowNeeded
	says(t, tell(hopeless, "weapons.flail.bonus=0,10"), "The largest gap is for flail at defender.ac=30: 20 instead of none.")
	if got := written(t, tell(hopeless), CSV); !strings.Contains(got, "flail,10,10,,\nflail,30,,,\n") {
		t.Errorf("got %s", got)
	}
}

func TestFitWording(t *testing.T) {
	tell := func(bonuses string) *Document {
		o := analysis.FitOptions{
			Shape: bothWeapons, Match: axis("luck", "hero").Values,
			Adjust: []scenarios.Axis{must(scenarios.ParseAxis(bonuses))(t)},
		}
		return Fit(must(analysis.Fit(t.Context(), study(t, "hero"), o))(t), Origin{})
	}
	// The target's flail has +2 against three armours and +6 against two, so +4 is best and is 2 pips out in each.
	says(t, tell("weapons.*.bonus=0..9"), "with a typical gap of 7.1 points, down from 10.0 points",
		"No choice in the range recovers the rest.",
		"set: weapons.hero blade.bonus: 4 weapons.flail.bonus: 4", "!wider range")
	says(t, tell("weapons.*.bonus=0..3"), "a wider range may do better")
}
