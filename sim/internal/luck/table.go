package luck

import (
	"math"
	"math/bits"
)

// A Table samples a distribution by inverse CDF. A higher draw never gives an earlier row, so tables in
// the same order share their luck. A guide (Chen and Asau's method) finds the row without a search.
type Table struct {
	guide []uint32
	shift uint8
	Rows  []Row
}

// A Row is one outcome. What its fields mean is up to the table's maker.
type Row struct {
	// limit is the highest draw that gives this row.
	limit      uint64
	N          int
	Hit, Value int32
}

// NewTable takes over rows, of which there is at least one. The last gets whatever chance is left.
func NewTable(rows []Row, chances []float64) Table {
	sum := 0.0
	for i := range rows {
		sum += chances[i]
		rows[i].limit = math.MaxUint64
		if sum < 1 && i < len(rows)-1 {
			rows[i].limit = uint64(math.Ldexp(sum, 64))
		}
	}
	// With several entries for each row, most draws stop at the first row tried.
	size := bits.Len(uint(len(rows)-1)) + 3
	t := Table{guide: make([]uint32, 1<<size), shift: uint8(64 - size), Rows: rows}
	row := uint32(0)
	for i := range t.guide {
		for rows[row].limit < uint64(i)<<t.shift {
			row++
		}
		t.guide[i] = row
	}
	return t
}

// Pick returns the row for a draw.
func (t *Table) Pick(draw uint64) *Row {
	for i := t.guide[draw>>(t.shift&63)]; ; i++ {
		if row := &t.Rows[i]; draw <= row.limit {
			return row
		}
	}
}

// Bytes is about how much memory the table holds.
func (t *Table) Bytes() int { return 4*len(t.guide) + 24*len(t.Rows) }
