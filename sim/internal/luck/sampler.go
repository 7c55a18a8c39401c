package luck

import (
	"math"
	"math/bits"
)

// A Row is one outcome of a distribution: a number, whether it is a hit, and a value of its maker's own.
type Row struct {
	// limit is the highest draw that gives this row.
	limit      uint64
	N          int
	Hit, Value int32
}

// Cell packs the row's N and Hit.
func (r *Row) Cell() Cell { return Cell(r.N<<1) | Cell(r.Hit) }

// A Cell is a row's N and Hit, or Mixed.
type Cell int

// Mixed is the cell of draws that do not all give the same, or give too much to pack.
const Mixed Cell = math.MinInt32

// N is the row's N.
func (c Cell) N() int { return int(c >> 1) }

// Hit is the row's Hit.
func (c Cell) Hit() int { return int(c & 1) }

// Cells divide the draws evenly. They are all that a fight's inner loops read of a distribution, and are
// small enough to stay in the processor's nearest cache.
type Cells []int32

// Unknown is the cells of a distribution that has yet to be found.
var Unknown = Cells{int32(Mixed)}

// At is the cell for a draw.
func (c Cells) At(draw uint64) Cell { return Cell(c[index(draw, len(c))]) }

func index(draw uint64, cells int) uint64 { return draw >> 32 * uint64(cells) >> 32 }

// start is the lowest draw in a cell.
func start(cell, cells int) uint64 {
	return (uint64(cell)<<32 + uint64(cells) - 1) / uint64(cells) << 32
}

// A Sampler picks rows by inverse CDF. A higher draw never gives an earlier row, so distributions in the
// same order share their luck.
//
// The chances of dice are mostly multiples of one small fraction, such as 1/160 for a d20 and a d8. With that
// many cells, each has one row, and is right to within 2^-32. Otherwise the cells are a guide (Chen and
// Asau's method) to where a search of the rows should start.
type Sampler struct {
	Cells  Cells
	Rows   []Row
	firsts []uint32
}

// NewSampler takes over rows, of which there is at least one. The last gets whatever chance is left.
func NewSampler(rows []Row, chances []float64) Sampler {
	cells, even := denominator(chances)
	if !even {
		cells = 1 << min(bits.Len(uint(len(rows)))+3, 16)
	}
	sum := 0.0
	for i := range rows {
		sum += chances[i]
		switch end := int(math.Round(sum * float64(cells))); {
		case i == len(rows)-1 || sum >= 1 || even && end == cells:
			rows[i].limit = math.MaxUint64
		case even:
			rows[i].limit = start(end, cells) - 1
		default:
			rows[i].limit = uint64(math.Ldexp(sum, 64))
		}
	}
	s, row := Sampler{make(Cells, cells), rows, make([]uint32, cells)}, 0
	for i := range cells {
		for from := start(i, cells); rows[row].limit < from; {
			row++
		}
		s.firsts[i], s.Cells[i] = uint32(row), int32(Mixed)
		// In the last cell, the next start wraps round to 0.
		if cell := rows[row].Cell(); rows[row].limit >= start(i+1, cells)-1 && cell == Cell(int32(cell)) {
			s.Cells[i] = int32(cell)
		}
	}
	return s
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

// Pick returns the row for a draw.
func (s *Sampler) Pick(draw uint64) *Row {
	for i := s.firsts[index(draw, len(s.firsts))]; ; i++ {
		if row := &s.Rows[i]; draw <= row.limit {
			return row
		}
	}
}

// Cell is that of the row for a draw. It is never Mixed for lack of a search.
func (s *Sampler) Cell(draw uint64) Cell {
	if cell := s.Cells.At(draw); cell != Mixed {
		return cell
	}
	return s.Pick(draw).Cell()
}
