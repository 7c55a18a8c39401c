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
	// hunch is what a neighbour reads. Trying that first often saves the halving.
	hunch []int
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
	r, failure := c.without(x, others)
	if failure != "" && len(others) > 0 {
		r, failure = c.learn(x, others, failure)
	}
	if failure != "" {
		r = math.NaN()
	}
	c.known[c.key(x)] = r
	return r
}

// learn works out a cell that has failed without others, and adds to its reads those of them that it needs.
// A cell that fails anyway needs those without which it fails in another way.
func (c *cell) learn(x, others []int, without string) (r float64, failure string) {
	spare := slices.DeleteFunc(slices.Clone(others), func(u int) bool { return slices.Contains(c.hunch, u) })
	suspects := slices.DeleteFunc(slices.Clone(others), func(u int) bool { return !slices.Contains(c.hunch, u) })
	if failure = without; len(suspects) > 0 {
		r, failure = c.without(x, spare)
	}
	if failure != "" {
		r, failure = c.without(x, nil)
		suspects, spare = others, nil
	}
	if failure != without {
		same := func(withheld ...[]int) bool {
			_, f := c.without(x, slices.Concat(withheld...))
			return f == failure
		}
		c.reads = slices.Sorted(slices.Values(append(needed(same, suspects, spare), c.reads...)))
		clear(c.known)
	}
	return r, failure
}

func (c *cell) key(x []int) string {
	var key []byte
	for _, u := range c.reads {
		key = binary.AppendUvarint(key, uint64(x[u]))
	}
	return string(key)
}

func (c *cell) without(x, withheld []int) (r float64, failure string) {
	x = slices.Clone(x)
	for _, u := range withheld {
		x[u] = Withheld
	}
	return c.Residual(c.index, x)
}

// needed finds, by halving, which of suspects a cell cannot do without. It is not the same without them and spare.
// All the others can be withheld together, which is more than that each can alone: 0 × 0 needs one of its factors.
func needed(same func(withheld ...[]int) bool, suspects, spare []int) []int {
	if len(suspects) == 1 {
		return slices.Clone(suspects)
	}
	first, second := suspects[:len(suspects)/2], suspects[len(suspects)/2:]
	if same(spare, first) {
		return needed(same, second, slices.Concat(spare, first))
	}
	found := needed(same, first, spare)
	spare = slices.DeleteFunc(slices.Concat(spare, first), func(u int) bool { return slices.Contains(found, u) })
	if same(spare, second) {
		return found
	}
	return append(found, needed(same, second, spare)...)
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
