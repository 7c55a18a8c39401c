package luck

import "math"

// Cells divide the draws evenly, and give the N of each part in one look. They are all that a fight's inner loops
// read of a table, and are small enough to stay in the processor's nearest cache.
type Cells[N int16 | int32] []N

// Mixed is the cell of draws that do not all give the same, or give too much to fit. The table has to be asked.
const Mixed = math.MinInt16

// At is the cell for a draw.
func (c Cells[N]) At(draw uint64) int { return int(c[Below(draw, len(c))]) }

// Parts is the number of cells that suits t.
func (t *Table) Parts() int { return len(t.guide) }

// Even reports whether each of its parts has a single row.
func (t *Table) Even() bool { return t.even }

// RowOf is the row that all the draws in one of so many parts give, or -1.
func (t *Table) RowOf(part, parts int) int {
	highest := uint64(math.MaxUint64)
	if part+1 < parts {
		highest = lowest(part+1, parts) - 1
	}
	if row := t.Pick(lowest(part, parts)); highest <= t.Rows[row].limit {
		return row
	}
	return -1
}

// Cells divides t into so many.
func (t *Table) Cells(parts int) Cells[int32] {
	cells := make(Cells[int32], parts)
	for i := range cells {
		cells[i] = Mixed
		if row := t.RowOf(i, parts); row >= 0 && max(t.Rows[row].N, -t.Rows[row].N) < 1<<30 {
			cells[i] = int32(t.Rows[row].N)
		}
	}
	return cells
}
