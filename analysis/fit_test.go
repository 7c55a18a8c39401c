package analysis

import (
	"math"
	"slices"
	"testing"

	"tohit/scenarios"
)

func fitOptions(t *testing.T, rows string, adjust ...string) FitOptions {
	t.Helper()
	o := FitOptions{Shape: Shape{Rows: axis(t, rows), Cols: axis(t, "defender.ac=1..4")}, Match: axis(t, "to_hit=matrix").Values}
	for _, text := range adjust {
		o.Adjust = append(o.Adjust, axis(t, text))
	}
	return o
}

func TestFitAgainstBruteForce(t *testing.T) {
	o := fitOptions(t, "weapon=dagger,flail", "weapons.*.bonus=0..5", "goal=8..12")
	o.Over = []scenarios.Axis{axis(t, "attacker.level=0,1")}
	got := must(Fit(t.Context(), study(t, armoury, "to_hit=flat"), o))(t).Results[0]

	rms := func(bonuses [2]int, goal int) (sum float64) {
		for w, needs := range [2][4]int{{6, 7, 9, 13}, {7, 7, 6, 7}} {
			for cell := range 8 {
				level, ac := cell/4, cell%4+1
				sum += math.Pow(atLeast(goal+ac-level-bonuses[w])-atLeast(needs[ac-1]), 2)
			}
		}
		return math.Sqrt(sum / 16)
	}
	least := math.Inf(1)
	for choice := range 6 * 6 * 5 {
		least = min(least, rms([2]int{choice % 6, choice / 6 % 6}, 8+choice/36))
	}
	if !got.Exhaustive || len(got.Values) != 3 || !slices.Equal(got.Unused, []string{"weapons.stick.bonus"}) {
		t.Fatalf("got %+v, leaving %v", got.Values, got.Unused)
	}
	exactly(t, "before", got.RMSBefore, rms([2]int{2, 3}, 11))
	exactly(t, "after", got.RMSAfter, least)
	exactly(t, "at the values given", rms([2]int{int(got.Values[0].Value), int(got.Values[1].Value)}, int(got.Values[2].Value)), least)
	table := got.Tables[1]
	exactly(t, "residual", table.Residual[1][3], table.After[1][3]-atLeast(7))
}

func TestFitPassesOverFaultsAndSeesEdges(t *testing.T) {
	s := study(t, armoury, "to_hit=scaled", "weapons.flail.bonus=0")
	got := must(Fit(t.Context(), s, fitOptions(t, "weapon=flail", "weapons.flail.bonus=0..4")))(t).Results[0]
	if v := got.Values[0]; v.Value != 4 || !v.Edge || !math.IsNaN(got.RMSBefore) {
		t.Errorf("got %+v, from %v", v, got.RMSBefore)
	}
}

func TestFitEachVariant(t *testing.T) {
	s := study(t, armoury, "to_hit=flat", "goal=11,9")
	got := must(Fit(t.Context(), s, fitOptions(t, "weapon=flail", "weapons.flail.bonus=0..12")))(t).Results
	if a, b := got[0].Values[0], got[1].Values[0]; a.Value-b.Value != 2 || a.Edge {
		t.Errorf("got %+v and %+v", a, b)
	}
}

func TestFitFaults(t *testing.T) {
	for adjust, words := range map[string]string{
		"weapons.*.bonsu=0..3":       "changes no cell",
		"weapons.*.bonus=1.5,2":      "whole numbers",
		"weapons.*.bonus=3":          "range",
		"weapons.flial.bonus=0..3":   "flail",
		"weapons.flail.bonus=d4,2d4": "numbers",
	} {
		_, err := Fit(t.Context(), study(t, armoury, "to_hit=flat"), fitOptions(t, "weapon=flail", adjust))
		wantFault(t, err, words)
	}
}

func BenchmarkFit(b *testing.B) {
	f, err := scenarios.Open(nil, "pars-fortuna")
	if err != nil {
		b.Fatal(err)
	}
	adjust, _ := scenarios.ParseAxis("weapons.*.multiple=1..12")
	rows, _ := scenarios.ParseAxis("weapon=long bow,short bow,sling,dart")
	cols, _ := scenarios.ParseAxis("range=10..200:10")
	s := Study{Source: f, Set: []scenarios.Setting{{Key: "ranges", Value: "dex-multiples"}}}
	o := FitOptions{Shape: Shape{Rows: rows, Cols: cols}, Match: []scenarios.Setting{{Key: "ranges", Value: "weapon"}}, Adjust: []scenarios.Axis{adjust}}
	for b.Loop() {
		if _, err := Fit(b.Context(), s, o); err != nil {
			b.Fatal(err)
		}
	}
}
