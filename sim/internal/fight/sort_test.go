package fight

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tohit/sim/internal/plan"
)

// A network that sorts every pattern of 0s and 1s sorts everything (Knuth's zero-one principle).
func TestSortEight(t *testing.T) {
	for pattern := range uint64(256) {
		var turns [8]uint64
		for i := range turns {
			turns[i] = pattern >> i & 1
		}
		if sortEight(&turns); !slices.IsSorted(turns[:]) {
			t.Errorf("%08b sorts to %v", pattern, turns)
		}
	}
}

func TestOrderIsAStableSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := &Fight{plan: &plan.Plan{}}
		f.routines, f.round = make([]*plan.Routine, 1), 2
		f.plan.Initiative.EachFight = true
		type key struct{ phase, roll, index int }
		var want []key
		for i := range rapid.IntRange(1, 150).Draw(t, "creatures") {
			k := key{rapid.IntRange(-1, 1).Draw(t, "phase") * 1000, rapid.IntRange(-2, 6).Draw(t, "roll") * 100_000, i}
			c := &creature{condition: condition{stance: i}, target: &creature{}, initiative: &k.roll}
			f.roster, f.scripts, want = append(f.roster, c), append(f.scripts, &step{place: plan.Place(k.phase, 0)}), append(want, k)
		}
		slices.SortStableFunc(want, func(a, b key) int { return cmp.Or(a.phase-b.phase, b.roll-a.roll) })
		f.order()
		for i, k := range want {
			tied := i+1 < len(want) && want[i+1].phase == k.phase && want[i+1].roll == k.roll
			if int(f.turns[i]&f.indexMask) != k.index || (f.turns[i]^f.turns[i+1] <= f.tieMask) != tied {
				t.Fatalf("turn %d is not %+v, tied %v", i, k, tied)
			}
		}
	})
}
