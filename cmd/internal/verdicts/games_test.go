package verdicts

import (
	"math"
	"testing"
)

// A first-level wizard carries spells that it cannot cast yet, which must give no warning.
func TestOneLineCharactersReportTheirConditions(t *testing.T) {
	t.Parallel()
	const command = "run how-many-monsters --fights 300 --set party_level=1 --set monsters.like=ghoul --set monsters.count=2"
	groups := section{T: t, commands: []string{command}}.results(0)[0].Groups
	if got := groups["fighter"].Conditions["paralysed"]; got.Lo <= 0 || got.Hi >= 1 {
		t.Errorf("the fighter is paralysed in %v of fights", got)
	}
	if got, ok := groups["monsters"].Conditions["paralysed"]; !ok || got.Value != 0 {
		t.Errorf("the ghouls are paralysed in %v of fights", got)
	}
}

// Two ogres are 900 XP, and a third-level character's deadly line is 400.
func TestTheEncounterBudgetAllowsForThePartysSize(t *testing.T) {
	t.Parallel()
	const command = "run how-many-monsters --fights 2 --set monsters.count=2 --set rogue.count=0 --vary fighter.count=0,1,4"
	for i, r := range (section{T: t, commands: []string{command}}).results(0) {
		if want := []float64{900 * 2 / 800.0, 900 * 1.5 / 1200, 900 * 1 / 2400.0}[i]; math.Abs(budget(r)-want) > 1e-6 {
			t.Errorf("variant %d is %g of a deadly budget, not %g", i, budget(r), want)
		}
	}
}
