package sim

import (
	"slices"

	"tohit/sim/internal/program"
)

// columns fill in the groups of a block's tally from a fight's own. They count how often each number comes up, which is
// quicker than keeping moments fight by fight.
type columns struct {
	// changing are counted after each fight, once the additions are made. Still are the same in every fight.
	changing, still []*column
	additions       []addition
	products        []product
	// spare are kept for the next block, so that a run leaves little garbage.
	spare []*column
}

const counted = 128

type column struct {
	number *int
	places []int
	// counts is by the number, and large has the numbers beyond it.
	counts [counted]int32
	large  Moments
	// moments and nonzero are where its sums go. The second is for the count of fights that did not give 0.
	moments []*Moments
	nonzero *float64
}

type addition struct{ a, b, sum *int }

type product struct {
	a, b *int
	sum  *float64
}

// reset is for a new block, whose fights will leave their numbers in tallies.
func (c *columns) reset(t *Tally, p *program.Program, tallies []int) {
	c.spare = append(append(c.spare, c.changing...), c.still...)
	c.changing, c.still, c.additions, c.products = c.changing[:0], c.still[:0], c.additions[:0], c.products[:0]
	for i, g := range p.Groups {
		tally := &t.Groups[i]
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
}

// newColumn is for the sum of the tallies at those places.
func (c *columns) newColumn(p *program.Program, tallies, places []int) *column {
	if len(c.spare) == 0 {
		c.spare = append(c.spare, &column{})
	}
	made, list := c.spare[len(c.spare)-1], &c.still
	*made, c.spare = column{number: new(int), places: places, moments: made.moments[:0]}, c.spare[:len(c.spare)-1]
	for i, place := range places {
		if i == 0 {
			made.number = &tallies[place]
		} else {
			more := addition{made.number, &tallies[place], new(int)}
			c.additions, made.number = append(c.additions, more), more.sum
		}
		if !p.Still[place] {
			list = &c.changing
		}
	}
	*list = append(*list, made)
	return made
}

// add takes in the fight that has just been played.
func (c *columns) add() {
	for _, a := range c.additions {
		*a.sum = *a.a + *a.b
	}
	for _, p := range c.products {
		*p.sum += float64(*p.a) * float64(*p.b)
	}
	for _, column := range c.changing {
		if n := *column.number; uint(n) < counted {
			column.counts[n]++
		} else {
			column.large.Add(float64(n))
		}
	}
}

func (c *columns) finish(fights float64) {
	for _, column := range c.still {
		column.store(repeated(float64(*column.number), fights), 0)
	}
	for _, column := range c.changing {
		sum := column.large
		for n, count := range &column.counts {
			if count > 0 {
				sum.merge(repeated(float64(n), float64(count)))
			}
		}
		column.store(sum, fights-float64(column.counts[0]))
	}
}

func (c *column) store(sum Moments, nonzero float64) {
	for _, m := range c.moments {
		*m = sum
	}
	if c.nonzero != nil {
		*c.nonzero = nonzero
	}
}
