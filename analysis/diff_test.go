package analysis

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func revise(t *testing.T, before string, edits ...string) (*Revisions, map[string]TriedEdits) {
	t.Helper()
	o := DiffOptions{Sampling: Sampling{Seed: 1, Fights: 40_000}, Old: study(t, before).Source, OldName: "old", NewName: "new"}
	all := must(Diff(t.Context(), study(t, strings.NewReplacer(edits...).Replace(before)), o))(t)
	tried := map[string]TriedEdits{}
	for _, trial := range all.Results[0].Tried {
		var paths []string
		for _, i := range trial.Edits {
			paths = append(paths, all.Results[0].Edits[i].Path)
		}
		tried[strings.Join(slices.Sorted(slices.Values(paths)), " ")] = trial
	}
	return all, tried
}

func gains(t *testing.T, tried map[string]TriedEdits, want map[string]float64) {
	t.Helper()
	for paths, gain := range want {
		if got, ok := tried[paths]; !ok || len(tried) != len(want) || math.Abs(got.Win.Value-gain) > 2*got.Win.HalfWidth() {
			t.Errorf("%s should gain %v in %+v", paths, gain, tried)
		}
	}
}

func TestEachEditAlone(t *testing.T) {
	all, tried := revise(t, oneBlow, "hero: {}", "hero: {bonus: 8, ac: 5}")
	base := heroWins(0, 11)
	gains(t, tried, map[string]float64{"hero.bonus": heroWins(8, 11) - base, "hero.ac": heroWins(0, 5) - base})
	beyond, want := all.Results[0].Beyond, heroWins(8, 5)-heroWins(8, 11)-heroWins(0, 5)+base
	if !beyond.Clear || math.Abs(beyond.Value-want) > 2*beyond.HalfWidth() {
		t.Errorf("beyond their sum: got %+v, want %v", beyond, want)
	}
}

func TestEditsThatWorkOnlyTogether(t *testing.T) {
	base := heroWins(0, 11)
	// The formula cannot be worked out without its new stat.
	_, tried := revise(t, oneBlow, "attacker.bonus", "attacker.bonus + attacker.rage", "hp: 1,", "hp: 1, rage: 0,", "hero: {}", "hero: {rage: 4, ac: 13}")
	gains(t, tried, map[string]float64{"attack.hit defaults.creature.rage hero.rage": heroWins(4, 11) - base, "hero.ac": heroWins(0, 13) - base})

	// Neither the term nor the stat does anything while the other is 0.
	charmed := strings.NewReplacer("attacker.bonus", "attacker.bonus * charm", "sides:", "terms: {charm: 0}\nsides:").Replace(oneBlow)
	_, tried = revise(t, charmed, "charm: 0", "charm: 2", "hero: {}", "hero: {bonus: 3}")
	gains(t, tried, map[string]float64{"charm hero.bonus": heroWins(6, 11) - base})

	// A side cannot be empty, so a group that is renamed is one edit.
	_, tried = revise(t, oneBlow, "orc: {}", "troll: {}")
	gains(t, tried, map[string]float64{"sides.b.orc sides.b.troll": 0})
}

func TestAnEditedChoiceIsPlayedOrPointedOut(t *testing.T) {
	const before = oneBlow + "options: {charm: {off: {}, on: {hero.bonus: 2}}}"
	_, tried := revise(t, before, "bonus: 2", "bonus: 6")
	gains(t, tried, map[string]float64{"hero.bonus": heroWins(6, 11) - heroWins(2, 11)})

	all, tried := revise(t, before, "bonus: 2", "bonus: 6", "orc: {}", "orc: {ac: 12}")
	if len(tried) != 1 || len(all.Warnings) != 1 || !strings.Contains(all.Warnings[0].Message, "charm") {
		t.Errorf("got %v and %v", tried, all.Warnings)
	}
}
