package search

import (
	"context"
	"encoding/binary"
	"math"
	"slices"
)

// A cell is one term of the sum, and what is known of it.
type cell struct {
	*Problem
	index int
	// reads has the unknowns that it has been seen to read, ascending.
	reads []int
	// known has its residual for each choice of reads that has been tried.
	known map[string]float64
}

// residual is the cell's residual at x, or NaN.
func (c *cell) residual(x []int) float64 {
	if r, ok := c.known[c.key(x)]; ok {
		return r
	}
	others := make([]int, 0, len(x))
	for u := range x {
		if !slices.Contains(c.reads, u) {
			others = append(others, u)
		}
	}
	r, ok := c.without(x, others)
	if !ok && len(others) > 0 {
		if r, ok = c.without(x, nil); ok {
			c.reads = slices.Sorted(slices.Values(append(c.needed(x, others, nil), c.reads...)))
			clear(c.known)
		}
	}
	if !ok {
		r = math.NaN()
	}
	c.known[c.key(x)] = r
	return r
}

func (c *cell) key(x []int) string {
	var key []byte
	for _, u := range c.reads {
		key = binary.AppendUvarint(key, uint64(x[u]))
	}
	return string(key)
}

func (c *cell) without(x, withheld []int) (float64, bool) {
	x = slices.Clone(x)
	for _, u := range withheld {
		x[u] = Withheld
	}
	return c.Residual(c.index, x)
}

// needed finds, by halving, which of suspects the cell cannot do without. It has failed without them and spare.
// All the others can be withheld together, which is more than that each can alone: 0 × 0 needs one of its factors.
func (c *cell) needed(x, suspects, spare []int) []int {
	if len(suspects) == 1 {
		return slices.Clone(suspects)
	}
	first, second := suspects[:len(suspects)/2], suspects[len(suspects)/2:]
	if _, ok := c.without(x, slices.Concat(spare, first)); ok {
		return c.needed(x, second, slices.Concat(spare, first))
	}
	needed := c.needed(x, first, spare)
	spare = slices.DeleteFunc(slices.Concat(spare, first), func(u int) bool { return slices.Contains(needed, u) })
	if _, ok := c.without(x, slices.Concat(spare, second)); ok {
		return needed
	}
	return append(needed, c.needed(x, second, spare)...)
}

// explore tries every choice of the unknowns that the cell reads. It gives up if those are several and have more
// than most choices.
func (c *cell) explore(ctx context.Context, start []int, most float64) (complete bool) {
	x := slices.Clone(start)
	c.residual(x)
	for explored := -1; explored != len(c.reads); {
		reads := c.reads
		if explored = len(reads); explored > 1 && c.choices(reads) > most {
			return false
		}
		for _, u := range reads {
			x[u] = 0
		}
		for more := true; more && explored == len(c.reads); more = c.advance(x, reads) {
			if c.residual(x); ctx.Err() != nil {
				return false
			}
		}
	}
	return true
}
