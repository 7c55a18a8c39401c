package verdicts

import "testing"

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
