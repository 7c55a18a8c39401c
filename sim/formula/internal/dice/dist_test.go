package dice

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func ample() *Budget { return &Budget{Work: 1 << 40, Cut: 1e-14} }

// must is for calls that an ample budget leaves no way to fail.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func listed(faces []int64) Die {
	return must(Map(ample(), must(Numbered(ample(), int64(len(faces)))), byFace, func(i int64) (int64, error) { return faces[i-1], nil }))
}

// someFaces draws a die's faces, with gaps, repeats and negatives.
func someFaces(t *rapid.T, most int) []int64 {
	scale := rapid.SampledFrom([]int64{1, 1, 1, 3}).Draw(t, "scale")
	faces := rapid.SliceOfN(rapid.Int64Range(-2, 7), 1, most).Draw(t, "faces")
	for i := range faces {
		faces[i] *= scale
	}
	return faces
}

func agree[T comparable](t rapid.TB, got Dist[T], want map[T]float64, tolerance float64) {
	t.Helper()
	found := map[T]float64{}
	for i, outcome := range got.Outcomes {
		if _, twice := found[outcome]; twice || got.Weights[i].Sign() <= 0 {
			t.Fatalf("%v comes twice or has no weight", outcome)
		}
		found[outcome] = got.P(i)
	}
	for _, outcomes := range []map[T]float64{found, want} {
		for outcome := range outcomes {
			if math.Abs(found[outcome]-want[outcome]) > tolerance {
				t.Fatalf("%v has chance %v, want %v", outcome, found[outcome], want[outcome])
			}
		}
	}
}

// pairs tries every face of x with every face of y.
func pairs(x, y []int64, f func(a, b int64) int64) map[int64]float64 {
	chances := map[int64]float64{}
	for _, a := range x {
		for _, b := range y {
			chances[f(a, b)] += 1 / float64(len(x)*len(y))
		}
	}
	return chances
}

func TestTwoDiceAgainstEveryPair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		xs, ys := someFaces(t, 9), someFaces(t, 9)
		x, y, b := listed(xs), listed(ys), ample()
		multiply := func(a, b int64) int64 { return a*10 + a*b }
		agree(t, must(Add(b, x, y)), pairs(xs, ys, func(a, b int64) int64 { return a + b }), 1e-12)
		agree(t, must(Extreme(b, x, y, byFace, true)), pairs(xs, ys, func(a, b int64) int64 { return max(a, b) }), 1e-12)
		agree(t, must(Extreme(b, x, y, byFace, false)), pairs(xs, ys, func(a, b int64) int64 { return min(a, b) }), 1e-12)
		agree(t, must(Compare(b, x, y, byFace)), pairs(xs, ys, func(a, b int64) int64 { return int64(byFace(a, b)) }), 1e-12)
		agree(t, must(Combine(b, x, y, byFace, func(a, b int64) (int64, error) { return multiply(a, b), nil })), pairs(xs, ys, multiply), 1e-12)
	})
}

func TestMixWeighsPartsWithDifferentTotals(t *testing.T) {
	d := must(Mix(ample(), listed([]int64{2, 3}), byFace, func(sides int64) (Die, error) { return Numbered(ample(), sides) }))
	for i, want := range []string{"5/12", "5/12", "1/6"} {
		if got := new(big.Rat).SetFrac(d.Weights[i], d.Total).String(); got != want {
			t.Errorf("%d has chance %s, want %s", d.Outcomes[i], got, want)
		}
	}
}

func TestRescaledGrowsWhatWasCut(t *testing.T) {
	d := Die{Outcomes: []int64{1}, Weights: []*big.Int{big.NewInt(1)}, Total: big.NewInt(1000), Left: 1e-9}.Rescaled()
	if d.P(0) != 1 || math.Abs(d.Left-1e-6) > 1e-11 {
		t.Errorf("chance %v, left %v", d.P(0), d.Left)
	}
}
