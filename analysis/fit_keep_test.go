package analysis

import (
	"math"
	"strings"
	"testing"
)

func TestKeepAgainstBruteForce(t *testing.T) {
	needs := [4]int{7, 7, 6, 7}
	for keep, allows := range map[string]func(float64) bool{
		"cell >= 0":     func(float64) bool { return true },
		"cell <= 21/36": func(p float64) bool { return p < 21.5/36 },
		"cell >= 50%":   func(p float64) bool { return p >= 0.5 },
	} {
		o := fitOptions(t, "weapon=flail", "weapons.flail.bonus=0..12")
		o.Keep = []string{keep}
		least := math.Inf(1)
		for bonus := range 13 {
			squares := 0.0
			for i, need := range needs {
				p := atLeast(12 + i - bonus)
				if squares += math.Pow(p-atLeast(need), 2); !allows(p) {
					squares = math.Inf(1)
				}
			}
			least = min(least, math.Sqrt(squares/4))
		}
		exactly(t, keep, must(Fit(t.Context(), study(t, armoury, "to_hit=flat"), o))(t).Results[0].RMSAfter, least)
	}
}

func TestFitCountsWhatBecameCertain(t *testing.T) {
	// With +11 the flail needs 1, 2, 3 and 4 on two dice.
	got := must(Fit(t.Context(), study(t, armoury, "to_hit=flat"), fitOptions(t, "weapon=flail", "weapons.flail.bonus=11..12")))(t).Results[0]
	if got.Certain != 2 || got.Impossible != 0 {
		t.Errorf("got %d certain and %d impossible", got.Certain, got.Impossible)
	}
}

func TestKeepRefuses(t *testing.T) {
	for keep, want := range map[string]string{
		"cell > 5": "no values in range keep", "cel < 1": "only cell", "cell": "a test", "cell < d6": "no dice", "1 < 2": "a test",
		"cell <= 95": "as in 95%",
	} {
		o := fitOptions(t, "weapon=flail", "weapons.flail.bonus=0..12")
		o.Keep = []string{keep}
		if _, err := Fit(t.Context(), study(t, armoury, "to_hit=flat"), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", keep, err)
		}
	}
}
