package dice

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestRepeatAgainstAddingOneAtATime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		faces, n := someFaces(t, 12), rapid.Int64Range(0, 14).Draw(t, "n")
		// Long runs of equal weights are what the differenced recurrence is for.
		for face := range rapid.Int64Range(0, 20).Draw(t, "run") {
			faces = append(faces, face)
		}
		want := map[int64]float64{0: 1}
		for range n {
			next := map[int64]float64{}
			for sum, p := range want {
				for _, face := range faces {
					next[sum+face] += p / float64(len(faces))
				}
			}
			want = next
		}
		got := must(Repeat(ample(), listed(faces), n))
		agree(t, got, want, 1e-12)
		if got.Weight().Cmp(got.Total) != 0 || got.Left != 0 || !slices.IsSorted(got.Outcomes) {
			t.Fatalf("not a whole distribution: %v", got)
		}
	})
}

func TestRepeatRefusesWhatWouldOverspendOrOverflow(t *testing.T) {
	if _, err := Repeat(&Budget{Work: 1e6}, listed([]int64{1, 2, 3}), 100_000); !errors.Is(err, ErrTooLarge) {
		t.Errorf("many dice: %v", err)
	}
	if _, err := Repeat(ample(), listed([]int64{1, 1 << 62}), 4); !errors.Is(err, ErrTooLarge) {
		t.Errorf("huge faces: %v", err)
	}
}
