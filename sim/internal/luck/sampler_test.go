package luck

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestSamplerIsTheInverseCDF(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Small weights give even cells, and large ones a guide.
		weights := rapid.SliceOfN(rapid.IntRange(1, rapid.SampledFrom([]int{6, 1e9}).Draw(t, "most")), 1, 200).Draw(t, "weights")
		total := 0.0
		for _, w := range weights {
			total += float64(w)
		}
		rows, chances := make([]Row, len(weights)), make([]float64, len(weights))
		for i, w := range weights {
			rows[i] = Row{N: rapid.IntRange(-3e9, 3e9).Draw(t, "n"), Hit: int32(i & 1), Value: int32(i)}
			chances[i] = float64(w) / total
		}
		s, below := NewSampler(rows, chances), 0.0
		for i, chance := range chances {
			const slack = 1e-9
			for _, u := range []float64{below + slack, below + chance/2, below + chance - slack} {
				draw := uint64(math.Ldexp(u, 64))
				if row, cell := s.Pick(draw), s.Cell(draw); chance > 2*slack && (int(row.Value) != i || cell.N() != rows[i].N || cell.Hit() != i&1) {
					t.Fatalf("%v gives row %d and cell %d, want row %d", u, row.Value, cell, i)
				}
			}
			below += chance
		}
		if last := s.Pick(math.MaxUint64); chances[len(rows)-1] > 1e-12 && int(last.Value) != len(rows)-1 {
			t.Fatalf("the highest draw gives row %d", last.Value)
		}
	})
}
