package verdicts

import (
	"slices"
	"testing"
)

// A bundled scenario gives no warning, and is close enough for its rule to change the win rate beyond doubt.
func TestScenariosShowTheirRule(t *testing.T) {
	t.Parallel()
	for name, side := range map[string]string{
		"matrix-or-flat": "party", "level-bonus": "hero", "dex-ranges": "party",
		"speed-initiative": "light", "speed-duel": "challenger", "spell-disruption": "party", "gang-up-or-spread": "party",
	} {
		results := section{T: t, commands: []string{"run --fights 3000 " + name}}.results(0)
		if !slices.ContainsFunc(results, func(r result) bool { return r.Win[side].Lo > 0.3 && r.Win[side].Hi < 0.7 }) {
			t.Errorf("no variant of %s is a close fight", name)
		}
		if !slices.ContainsFunc(results[1:], func(r result) bool { return r.gain(side).Lo > 0.03 || r.gain(side).Hi < -0.03 }) {
			t.Errorf("no variant of %s makes a clear difference", name)
		}
	}
}
