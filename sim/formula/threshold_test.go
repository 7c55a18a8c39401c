package formula

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestThresholds(t *testing.T) {
	scope := game(t)
	for text, want := range map[string][]Threshold{
		"d20 + v2":                   nil,
		"v0 * 2 <= v1":               {{2, -1, 0}},
		"d20 - (v0 <= v1 / 3) >= v2": {{3, -1, 0}},
		"if v0 == v1 then 2 * d6 else v0 < 0.5 + 4": {{1, -1, 0}, {2, 0, -9}},
		"v0 < v1 and v0 >= v1":                      {{1, -1, 0}},
		"v0 < v1 and d20 < v0":                      nil,
		"v0 <= floor(v1 / 2)":                       nil,
		"v0 * v1 > 20":                              nil,
		"v0 > v2":                                   nil,
		"10 / v0 > 1":                               nil,
		"v0 * 100000 > v1":                          nil,
	} {
		if got := Thresholds(0, 1, Bind(parsed(t, text), scope)); !slices.Equal(got, want) {
			t.Errorf("%s has the thresholds %v, want %v", text, got, want)
		}
	}
}

func TestEqualThresholdsGiveEqualValues(t *testing.T) {
	scope := game(t)
	term := rapid.SampledFrom([]string{"v0", "v1", "3", "2 * v0", "v1 / 3", "(v0 - 1) * 0.4", "(v1 + v0) / -2", "v2", "floor(v1 / 2)", "v0 * v0"})
	comparison := rapid.Custom(func(t *rapid.T) string {
		return fmt.Sprintf("(%s - %s %s %s)", term.Draw(t, "a"), term.Draw(t, "b"), rapid.SampledFrom([]string{"<", "<=", "==", "!=", ">"}).Draw(t, "op"), term.Draw(t, "c"))
	})
	rapid.Check(t, func(t *rapid.T) {
		b := Bind(parsed(t, comparison.Draw(t, "first")+" + 2 * "+comparison.Draw(t, "second")), scope)
		thresholds, seen := Thresholds(0, 1, b), map[string]Value{}
		for i := 0; i < 400 && thresholds != nil; i++ {
			x, y, signs := i%20-5, i/20-5, ""
			for _, at := range thresholds {
				signs += fmt.Sprint(cmp.Compare(at[0]*x+at[1]*y+at[2], 0))
			}
			got, err := b.Value(values{Int(int64(x)), Int(int64(y)), Int(2)})
			if earlier, ok := seen[signs]; err != nil || ok && got != earlier {
				t.Fatalf("at %d and %d it gives %v, %v, but gave %v on the same side of %v", x, y, got, err, earlier, thresholds)
			}
			seen[signs] = got
		}
	})
}
