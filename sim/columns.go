package sim

import (
	"slices"

	"tohit/sim/internal/program"
)

// columns sum up one program's fights by group. They count how often each number comes up, which is quicker than
// keeping moments fight by fight.
type columns struct {
	// groups has the last block's sums.
	groups []GroupTally
	// changing are counted after each fight, once the additions are made. Still are the same in every fight.
	changing, still []*column
	additions       []addition
	products        []product
	// numbers has those of changing. counts is by the number, and then by the column, so that the commonest lie together.
	numbers []*int
	counts  []int32
}

// counted bounds the numbers that are counted so.
const counted = 128

// A column is one of a fight's tallies, or a sum of some.
type column struct {
	number *int
	places []int
	// sum has the numbers that are too large to count, until the block is finished.
	sum Moments
	// moments and nonzero are where its sums go. The second is for the count of fights that did not give 0.
	moments []*Moments
	nonzero *float64
}

type addition struct{ a, b, sum *int }

type product struct {
	a, b *int
	sum  *float64
}

// newColumns is for fights that leave their numbers in tallies.
func newColumns(p *program.Program, tallies []int) *columns {
	c := &columns{groups: newGroupTallies(p)}
	for i, g := range p.Groups {
		tally := &c.groups[i]
		var own []*column
		keep := func(m *Moments, places ...int) *column {
			at := slices.IndexFunc(own, func(known *column) bool { return slices.Equal(known.places, places) })
			if at < 0 {
				at, own = len(own), append(own, c.newColumn(p, tallies, places))
			}
			own[at].moments = append(own[at].moments, m)
			return own[at]
		}
		for j, s := range Statistics {
			sums := &tally.Statistics[j]
			if of := keep(&sums.Moments, s.of(g)...); s.per != nil {
				c.products = append(c.products, product{of.number, keep(&sums.Per, s.per(g)...).number, &sums.Products})
			}
		}
		for j, w := range g.Weapons {
			keep(&tally.Weapons[j].Swings, w.Tally).nonzero = &tally.Weapons[j].Fights
		}
		for j := range tally.Conditions {
			c.newColumn(p, tallies, []int{g.StruckFirst + 1 + j}).nonzero = &tally.Conditions[j].Fights
		}
	}
	return c
}

func (c *columns) newColumn(p *program.Program, tallies, places []int) *column {
	made := &column{number: new(int), places: places}
	for i, place := range places {
		if i == 0 {
			made.number = &tallies[place]
		} else {
			more := addition{made.number, &tallies[place], new(int)}
			c.additions, made.number = append(c.additions, more), more.sum
		}
	}
	if slices.ContainsFunc(places, func(place int) bool { return !p.Still[place] }) {
		c.changing, c.numbers = append(c.changing, made), append(c.numbers, made.number)
	} else {
		c.still = append(c.still, made)
	}
	return made
}

// begin starts a block. It keeps its counts in room, and returns that for the next to use.
func (c *columns) begin(room []int32) []int32 {
	room = append(room[:0], make([]int32, counted*len(c.changing))...)
	c.counts = room
	for _, column := range c.changing {
		column.sum = Moments{}
	}
	for _, p := range c.products {
		*p.sum = 0
	}
	return room
}

// add takes in the fight that has just been played.
func (c *columns) add() {
	for _, a := range c.additions {
		*a.sum = *a.a + *a.b
	}
	for _, p := range c.products {
		*p.sum += float64(*p.a) * float64(*p.b)
	}
	numbers, counts, large := c.numbers, c.counts, false
	for i, number := range numbers {
		if at := uint(*number*len(numbers) + i); at < uint(len(counts)) {
			counts[at]++
		} else {
			large = true
		}
	}
	for i := 0; large && i < len(numbers); i++ {
		if n := *numbers[i]; n >= counted {
			c.changing[i].sum.Add(float64(n))
		}
	}
}

// finish gives a block's tally its groups.
func (c *columns) finish(t *Tally) {
	fights := float64(t.Fights)
	for _, column := range c.still {
		column.sum = repeated(float64(*column.number), fights)
		column.store(0)
	}
	for i, column := range c.changing {
		for n := range counted {
			if count := c.counts[n*len(c.changing)+i]; count > 0 {
				column.sum.merge(repeated(float64(n), float64(count)))
			}
		}
		column.store(fights - float64(c.counts[i]))
	}
	t.Groups = make([]GroupTally, len(c.groups))
	for i := range c.groups {
		t.Groups[i].merge(&c.groups[i])
	}
}

func (c *column) store(nonzero float64) {
	for _, m := range c.moments {
		*m = c.sum
	}
	if c.nonzero != nil {
		*c.nonzero = nonzero
	}
}
