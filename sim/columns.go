package sim

import "slices"

// columns has each of a program's tallies for each fight of a block. Summing them at the end is quicker than
// fight by fight.
type columns struct {
	numbers []int64
	// room is the length of a column, of which fights are in use.
	room, fights int
	// spare has two columns for sums of others.
	spare [2][]int64
}

func (c *columns) reset(tallies, fights int) {
	// Columns of an even length would crowd into a few lines of the processor's cache.
	c.room, c.fights = fights|8, 0
	c.numbers = slices.Grow(c.numbers[:0], tallies*c.room)[:tallies*c.room]
}

func (c *columns) add(tallies []int) {
	at := c.fights
	for _, n := range tallies {
		c.numbers[at] = int64(n)
		at += c.room
	}
	c.fights++
}

func (c *columns) column(place int) []int64 { return c.numbers[place*c.room:][:c.fights] }

// sum adds up some columns, if need be in one of the spares.
func (c *columns) sum(places []int, spare int) []int64 {
	if len(places) == 1 {
		return c.column(places[0])
	}
	sum := append(c.spare[spare][:0], make([]int64, c.fights)...)
	for _, place := range places {
		for i, n := range c.column(place) {
			sum[i] += n
		}
	}
	c.spare[spare] = sum
	return sum
}

// nonzero counts the fights in which a tally is not 0.
func (c *columns) nonzero(place int) float64 {
	count := int64(0)
	for _, n := range c.column(place) {
		count += min(n, 1)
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
