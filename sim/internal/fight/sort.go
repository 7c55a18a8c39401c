package fight

import (
	"math/bits"
	"slices"

	"tohit/sim/internal/plan"
)

// sortFew does not branch on the turns, since who goes first is chance and would mostly be mispredicted.
// It gives up if there are too many.
func (f *Fight) sortFew() bool {
	turns := &f.fewTurns
	*(*[8]uint64)(turns[:]) = [8]uint64{lastTurn, lastTurn, lastTurn, lastTurn, lastTurn, lastTurn, lastTurn, lastTurn}
	i, n := f.addTurns(0, 0, nil)
	for i < len(f.queue) {
		c := f.queue[i]
		i, n = f.addTurns(i, n, f.writeScript(c, c.target))
	}
	if n >= few {
		return false
	}
	sortEight((*[8]uint64)(turns[:]))
	for i := 8; i < n; i++ {
		turn := turns[i]
		for j := range i {
			turns[j], turn = lowAndHigh(turns[j], turn)
		}
		turns[i] = turn
	}
	turns[n], f.turns = lastTurn, turns[:n+1]
	return true
}

// addTurns adds to the n turns so far those of the queue from i on, as far as the first creature whose script
// is not kept. s is the ith's, if it has just been written. It makes no calls, which is most of its speed.
func (f *Fight) addTurns(i, n int, s *step) (next, turns int) {
	for ; i < len(f.queue); i++ {
		c := f.queue[i]
		if s == nil {
			s = *f.scriptFor(c, c.target)
		}
		if s == nil {
			break
		}
		c.step = s
		own := uint64(i - f.initiativeOf(c)<<plan.SpareBits)
		for ; s != nil; s, n = s.nextTurn, n+1 {
			f.fewTurns[uint(n)%few] = s.place + own
		}
	}
	return i, n
}

func lowAndHigh(a, b uint64) (low, high uint64) { return min(a, b), max(a, b) }

// sortEight is Batcher's odd-even merge sort.
func sortEight(turns *[8]uint64) {
	a, b := lowAndHigh(turns[0], turns[1])
	c, d := lowAndHigh(turns[2], turns[3])
	a, c = lowAndHigh(a, c)
	b, d = lowAndHigh(b, d)
	b, c = lowAndHigh(b, c)
	e, f := lowAndHigh(turns[4], turns[5])
	g, h := lowAndHigh(turns[6], turns[7])
	e, g = lowAndHigh(e, g)
	f, h = lowAndHigh(f, h)
	f, g = lowAndHigh(f, g)
	turns[0], e = lowAndHigh(a, e)
	b, f = lowAndHigh(b, f)
	c, g = lowAndHigh(c, g)
	d, turns[7] = lowAndHigh(d, h)
	c, e = lowAndHigh(c, e)
	d, f = lowAndHigh(d, f)
	turns[1], turns[2] = lowAndHigh(b, c)
	turns[3], turns[4] = lowAndHigh(d, e)
	turns[5], turns[6] = lowAndHigh(f, g)
}

// sortMany takes time in step with the number of turns. It is a radix sort of the bits in which their places
// differ, after which each turn becomes the number of its tie above the index of its creature.
func (f *Fight) sortMany() {
	turns, owners, differ := f.manyTurns[:0], f.owners[:0], uint64(0)
	for i, c := range f.queue {
		if c.step = *f.scriptFor(c, c.target); c.step == nil {
			c.step = f.writeScript(c, c.target)
		}
		roll := f.initiativeOf(c)
		for s := c.step; s != nil; s = s.nextTurn {
			turns, owners = append(turns, s.place-uint64(roll)<<plan.SpareBits), append(owners, uint32(i))
			differ |= turns[0] ^ turns[len(turns)-1]
		}
	}
	f.turns, f.owners = turns, owners
	for shift := 0; differ>>shift != 0; shift += 8 {
		shift += bits.TrailingZeros64(differ >> shift)
		f.sortByByte(uint(shift))
	}
	tie, last := uint64(0), uint64(0)
	for i, place := range f.turns {
		tie, last = tie+uint64(bit(place != last)), place
		f.turns[i] = tie<<32 | uint64(f.owners[i])
	}
	f.turns = append(f.turns, lastTurn)
	f.manyTurns = f.turns
}

func (f *Fight) sortByByte(shift uint) {
	n := len(f.turns)
	turns, owners := slices.Grow(f.spareTurns[:0], n)[:n], slices.Grow(f.spareOwners[:0], n)[:n]
	var starts [256]uint32
	for _, place := range f.turns {
		starts[uint8(place>>(shift&63))]++
	}
	sum := uint32(0)
	for digit, count := range &starts {
		starts[digit], sum = sum, sum+count
	}
	for i, place := range f.turns {
		at := &starts[uint8(place>>(shift&63))]
		turns[*at], owners[*at] = place, f.owners[i]
		*at++
	}
	f.turns, f.spareTurns, f.owners, f.spareOwners = turns, f.turns, owners, f.owners
}
