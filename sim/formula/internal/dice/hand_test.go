package dice

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func someReading(t *rapid.T) Reading {
	r := Reading{From: rapid.IntRange(0, 2).Draw(t, "from"), Lowest: rapid.Bool().Draw(t, "lowest")}
	r.To = rapid.SampledFrom([]int{r.From, r.From + 1, r.From + 2, All}).Draw(t, "to")
	switch rapid.IntRange(0, 3).Draw(t, "kind") {
	case 0:
		r.Matches = true
	case 1:
		r.Score = func(face int64) int64 { return face % 2 }
	}
	return r
}

func readByHand(hand string, r Reading) (value int64) {
	faces := []byte(hand)
	if !r.Lowest {
		slices.Reverse(faces)
	}
	for i, die := range faces {
		switch {
		case r.Matches:
			value = max(value, int64(strings.Count(hand, string([]byte{die}))))
		case i < r.From || i >= r.To:
		case r.Score != nil:
			value += r.Score(read(die))
		default:
			value += read(die)
		}
	}
	return value
}

func TestHandsAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := someTwin(t, 4)
		pools := []Pool{w.pool}
		if rapid.Bool().Draw(t, "mixed") {
			other := newTwin(rapid.Int64Range(0, 2).Draw(t, "others"), []int64{1, 2, 4})
			other.drop(rapid.IntRange(0, 1).Draw(t, "dropped"), false, false)
			pools, w.tray = append(pools, other.pool), w.tray.with(other.tray)
		}
		readings := append([]Reading{}, rapid.SliceOfN(rapid.Custom(someReading), 0, 3).Draw(t, "readings")...)
		describe := func(read func(Reading) int64) (values string) {
			for _, r := range readings {
				values += fmt.Sprint(read(r), " ")
			}
			return values
		}
		want := map[string]float64{}
		for hand, p := range w.tray {
			want[describe(func(r Reading) int64 { return readByHand(hand, r) })] += p
		}
		for _, told := range [][]Reading{readings, nil} {
			got := must(Map(ample(), must(Hands(ample(), pools, told)), nil, func(h *Hand) (string, error) { return describe(h.Read), nil }))
			agree(t, got, want, w.tolerance())
		}
	})
}
