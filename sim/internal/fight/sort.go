package fight

import (
	"math"
	"math/bits"
	"slices"
)

const network = 8

var padding = [network]uint64{math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64}

// sortWords does not branch on a few words, since who goes first is chance and would mostly be mispredicted.
func sortWords(words []uint64, apart uint64) uint64 {
	const few = 32
	if len(words) > few {
		slices.Sort(words)
		return 0
	}
	w := (*[network]uint64)(words[:network])
	sortEight(w)
	if len(words) <= network {
		return min(w[0]^w[1]-apart, w[1]^w[2]-apart, w[2]^w[3]-apart, w[3]^w[4]-apart, w[4]^w[5]-apart, w[5]^w[6]-apart, w[6]^w[7]-apart)
	}
	for i := network; i < len(words); i++ {
		carried := words[i]
		for j, other := range words[:i] {
			words[j], carried = lowAndHigh(other, carried)
		}
		words[i] = carried
	}
	return 0
}

func lowAndHigh(a, b uint64) (low, high uint64) { return min(a, b), max(a, b) }

// sortEight is Batcher's odd-even merge sort.
func sortEight(words *[8]uint64) {
	a, b := lowAndHigh(words[0], words[1])
	c, d := lowAndHigh(words[2], words[3])
	a, c = lowAndHigh(a, c)
	b, d = lowAndHigh(b, d)
	b, c = lowAndHigh(b, c)
	e, f := lowAndHigh(words[4], words[5])
	g, h := lowAndHigh(words[6], words[7])
	e, g = lowAndHigh(e, g)
	f, h = lowAndHigh(f, h)
	f, g = lowAndHigh(f, g)
	words[0], e = lowAndHigh(a, e)
	b, f = lowAndHigh(b, f)
	c, g = lowAndHigh(c, g)
	d, words[7] = lowAndHigh(d, h)
	c, e = lowAndHigh(c, e)
	d, f = lowAndHigh(d, f)
	words[1], words[2] = lowAndHigh(b, c)
	words[3], words[4] = lowAndHigh(d, e)
	words[5], words[6] = lowAndHigh(f, g)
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
