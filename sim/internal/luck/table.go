package luck

import (
	"math"
	"math/bits"
)

// A Table picks rows by inverse CDF. A higher draw never gives an earlier row, so tables in the same order
// share their luck.
type Table struct {
	// guide divides the draws evenly, and says where a search of the rows starts (Chen and Asau's method).
	guide   []uint32
	Rows    []Row
	Chances []float64
	// starts has the sum of the chances before each row, and then 1.
	starts []float64
	even   bool
}

// A Row is one outcome.
type Row struct {
	// limit is the highest draw that gives this row.
	limit uint64
	N     int
}

// NewTable has a row for each number, of which there is at least one. The last gets whatever chance is left.
//
// The chances of dice are mostly multiples of one small fraction, such as 1/20. With that many parts in
// the guide, each has one row, and no search is needed.
func NewTable(numbers []int, chances []float64) Table {
	parts, even := denominator(chances)
	if !even {
		parts = 1 << min(bits.Len(uint(len(numbers)))+3, 16)
	}
	t, sum := Table{make([]uint32, parts), make([]Row, len(numbers)), chances, make([]float64, len(numbers)+1), even}, 0.0
	for i, n := range numbers {
		sum += chances[i]
		t.starts[i+1] = min(sum, 1)
		switch end := int(math.Round(sum * float64(parts))); {
		case i == len(numbers)-1 || sum >= 1 || even && end == parts:
			t.Rows[i] = Row{math.MaxUint64, n}
		case even:
			t.Rows[i] = Row{lowest(end, parts) - 1, n}
		default:
			t.Rows[i] = Row{uint64(math.Ldexp(sum, 64)), n}
		}
	}
	t.starts[len(numbers)] = 1
	row := 0
	for i := range parts {
		for t.Rows[row].limit < lowest(i, parts) {
			row++
		}
		t.guide[i] = uint32(row)
	}
	return t
}

// lowest is the lowest draw for which [Below] gives part.
func lowest(part, parts int) uint64 {
	return (uint64(part)<<32 + uint64(parts) - 1) / uint64(parts) << 32
}

// denominator is the least number of equal parts of which every chance is one or more, if it is small.
func denominator(chances []float64) (parts int, ok bool) {
	const most = 4096
	parts = 1
	for _, chance := range chances {
		for step := parts; ; parts += step {
			if parts > most {
				return 0, false
			}
			if share := chance * float64(parts); share > 0.5 && math.Abs(share-math.Round(share)) < 1e-11 {
				break
			}
		}
	}
	return parts, true
}

// Pick returns the place of the row for a draw.
func (t *Table) Pick(draw uint64) int {
	i := int(t.guide[Below(draw, len(t.guide))])
	for draw > t.Rows[i].limit {
		i++
	}
	return i
}

// Bytes is about how much memory the table holds.
func (t *Table) Bytes() int { return 4*len(t.guide) + 32*len(t.Rows) }
