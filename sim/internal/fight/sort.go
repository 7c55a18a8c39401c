package fight

import (
	"math"
	"math/bits"
	"slices"
)

// network is the most words that are sorted at once. Fewer are padded, so their slice needs room for as many again.
const network = 8

var padding = [network]uint64(slices.Repeat([]uint64{math.MaxUint64}, network))

// sortWords does not branch on a few words, since who goes first is chance and would mostly be mispredicted.
func sortWords(words []uint64) {
	const few = 32
	n := len(words)
	if n > few {
		slices.Sort(words)
		return
	}
	*(*[network]uint64)(words[n : n+network]) = padding
	w := (*[network]uint64)(words[:network])
	// This is Batcher's odd-even merge sort.
	a, b, c, d := sortFour(w[0], w[1], w[2], w[3])
	if n <= network/2 {
		w[0], w[1], w[2], w[3] = a, b, c, d
		return
	}
	e, f, g, h := sortFour(w[4], w[5], w[6], w[7])
	w[0], e = lowAndHigh(a, e)
	b, f = lowAndHigh(b, f)
	c, g = lowAndHigh(c, g)
	d, w[7] = lowAndHigh(d, h)
	c, e = lowAndHigh(c, e)
	d, f = lowAndHigh(d, f)
	w[1], w[2] = lowAndHigh(b, c)
	w[3], w[4] = lowAndHigh(d, e)
	w[5], w[6] = lowAndHigh(f, g)
	for i := network; i < n; i++ {
		carried := words[i]
		for j, other := range words[:i] {
			words[j], carried = lowAndHigh(other, carried)
		}
		words[i] = carried
	}
}

func lowAndHigh(a, b uint64) (low, high uint64) { return min(a, b), max(a, b) }

func sortFour(a, b, c, d uint64) (_, _, _, _ uint64) {
	a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
	a, b, c, d = min(a, c), min(b, d), max(a, c), max(b, d)
	return a, min(b, c), max(b, c), d
}

// sortByKey is a stable radix sort of the bits in which the keys differ, so it takes time in step with their number.
func sortByKey(turns, spare []keyedTurn) (sorted, other []keyedTurn) {
	var differ uint64
	for _, turn := range turns {
		differ |= turn.key ^ turns[0].key
	}
	spare = slices.Grow(spare[:0], len(turns))[:len(turns)]
	for shift := 0; shift < 64 && differ>>shift != 0; shift += 8 {
		shift += bits.TrailingZeros64(differ >> shift)
		var starts [256]uint32
		for _, turn := range turns {
			starts[uint8(turn.key>>(shift&63))]++
		}
		sum := uint32(0)
		for digit, count := range &starts {
			starts[digit], sum = sum, sum+count
		}
		for _, turn := range turns {
			at := &starts[uint8(turn.key>>(shift&63))]
			spare[*at] = turn
			*at++
		}
		turns, spare = spare, turns
	}
	return turns, spare
}
