package sim

import (
	"slices"

	"tohit/sim/internal/program"
)

// columns has a row of a program's tallies for each fight of a block. Summing them at the end is quicker than
// fight by fight.
type columns struct {
	rows  []int
	still []bool
	// known has the moments of the tallies that have been asked for.
	known []Moments
	sums  [2][]int
}

func (c *columns) reset(p *program.Program, fights int) {
	c.rows, c.still = slices.Grow(c.rows[:0], p.Tallies*fights), p.Still
	c.known = append(c.known[:0], make([]Moments, p.Tallies)...)
}

func (c *columns) add(tallies []int) { c.rows = append(c.rows, tallies...) }

// A column has a number for each fight, every so many places.
type column struct {
	numbers []int
	stride  int
}

// sum is the column of the sum of some tallies. Which says where to keep it, if it has to be worked out.
func (c *columns) sum(places []int, which int) column {
	rows, width := c.rows, len(c.still)
	if len(places) == 1 {
		return column{rows[places[0]:], width}
	}
	c.sums[which] = append(c.sums[which][:0], make([]int, len(rows)/width)...)
	sums := c.sums[which]
	for _, at := range places {
		for i := range sums {
			sums[i] += rows[at]
			at += width
		}
	}
	return column{sums, 1}
}

func (c *columns) moments(places []int) Moments {
	if len(places) != 1 {
		return c.sum(places, 0).moments()
	}
	m := &c.known[places[0]]
	switch n, x := float64(len(c.rows)/len(c.still)), float64(c.rows[places[0]]); {
	case m.Count > 0:
	case c.still[places[0]]:
		*m = Moments{Count: n, Sum: n * x, Squares: n * x * x, Least: x, Most: x}
	default:
		*m = c.sum(places, 0).moments()
	}
	return *m
}

// nonzero counts the fights in which a tally is not 0.
func (c *columns) nonzero(place int) float64 {
	count := 0
	for rows := c.rows; place < len(rows); place += len(c.still) {
		count += min(rows[place], 1)
	}
	return float64(count)
}

func (c column) moments() Moments {
	sum, squares, least, most := 0, 0, c.numbers[0], c.numbers[0]
	for i := uint(0); i < uint(len(c.numbers)); i += uint(c.stride) {
		x := c.numbers[i]
		sum, squares, least, most = sum+x, squares+x*x, min(least, x), max(most, x)
	}
	m := Moments{Count: float64((len(c.numbers)-1)/c.stride + 1), Sum: float64(sum), Squares: float64(squares), Least: float64(least), Most: float64(most)}
	if max(most, -least) >= 1<<26 { // The squares may have overflowed.
		m.Squares = c.dot(c)
	}
	return m
}

func (c column) dot(other column) (sum float64) {
	for i, j := 0, 0; i < len(c.numbers); i, j = i+c.stride, j+other.stride {
		sum += float64(c.numbers[i]) * float64(other.numbers[j])
	}
	return sum
}
