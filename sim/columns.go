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
	// sums has the last two columns that were asked for.
	sums [2][]int64
}

func (c *columns) reset(p *program.Program, fights int) {
	c.rows, c.still = slices.Grow(c.rows[:0], p.Tallies*fights), p.Still
}

func (c *columns) add(tallies []int) { c.rows = append(c.rows, tallies...) }

// moments are those of the sum of some tallies, which it leaves in one of the sums unless it never varies.
func (c *columns) moments(places []int, which int) Moments {
	rows, width := c.rows, len(c.still)
	fights := len(rows) / width
	if len(places) == 1 && c.still[places[0]] && fights > 0 {
		n, x := float64(fights), float64(rows[places[0]])
		return Moments{Count: n, Sum: n * x, Squares: n * x * x, Least: x, Most: x}
	}
	sums := slices.Grow(c.sums[which][:0], fights)[:fights]
	clear(sums)
	for _, at := range places {
		for i := range sums {
			sums[i] += int64(rows[at])
			at += width
		}
	}
	c.sums[which] = sums
	return momentsOf(sums)
}

// nonzero counts the fights in which a tally is not 0.
func (c *columns) nonzero(place int) float64 {
	count := 0
	for rows := c.rows; place < len(rows); place += len(c.still) {
		count += min(rows[place], 1)
	}
	return float64(count)
}

func momentsOf(numbers []int64) Moments {
	if len(numbers) == 0 {
		return Moments{}
	}
	sum, squares, least, most := int64(0), int64(0), numbers[0], numbers[0]
	for _, x := range numbers {
		sum, squares, least, most = sum+x, squares+x*x, min(least, x), max(most, x)
	}
	m := Moments{Count: float64(len(numbers)), Sum: float64(sum), Squares: float64(squares), Least: float64(least), Most: float64(most)}
	if max(most, -least) >= 1<<26 { // The squares may have overflowed.
		m.Squares = dot(numbers, numbers)
	}
	return m
}

func dot(a, b []int64) (sum float64) {
	for i, x := range a {
		sum += float64(x) * float64(b[i])
	}
	return sum
}
