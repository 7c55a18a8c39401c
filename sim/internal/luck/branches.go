package luck

import (
	"slices"
)

// Branches stands in for random numbers. It takes every branch of some piece of code in turn:
//
//	for b.Start(); b.Next(kept); { run the code, from the same state; its chance is b.Chance }
//
// A draw is thought of as a point between 0 and 1, of which each reading narrows down the place. So a draw
// that is read twice gives answers that agree, as a random number would.
type Branches struct {
	// Chance is that of the branch in hand.
	Chance float64
	// Keep is how long the draws being read may be read again.
	Keep Span
	// Known has the draws that have been read.
	Known []Known

	forks   []fork
	depth   int
	started bool
}

// A Span is how long a draw must be remembered.
type Span uint8

// The spans. The first lasts until the code being run returns.
const (
	ForNow Span = iota
	ForRound
	ForEncounter
)

// Known is what has been learnt of one draw: that it lies between Low and High. For a draw that is only
// compared with others, those are equal, and give its place among them.
type Known struct {
	At        Address
	Low, High float64
	Keep      Span
}

// A fork is a reading that has several answers.
type fork struct {
	taken int
	// last is true if no answer comes after the one taken.
	last bool
}

// sliver is the width below which an overlap is only an error of rounding.
const sliver = 1e-14

// Start goes back to before the first branch.
func (b *Branches) Start() { b.forks, b.started = b.forks[:0], false }

// Next moves to the next branch, given what was known beforehand, and reports whether there is one.
func (b *Branches) Next(known []Known) bool {
	for len(b.forks) > 0 && b.forks[len(b.forks)-1].last {
		b.forks = b.forks[:len(b.forks)-1]
	}
	if b.started && len(b.forks) == 0 {
		return false
	}
	if b.started {
		b.forks[len(b.forks)-1].taken++
	}
	b.started, b.depth, b.Chance, b.Keep = true, 0, 1, ForNow
	b.Known = append(b.Known[:0], known...)
	return true
}

// Forget drops the draws that are kept for no longer than span.
func (b *Branches) Forget(span Span) {
	b.Known = slices.DeleteFunc(b.Known, func(k Known) bool { return k.Keep <= span })
}

// choose returns one of the answers from first to last.
func (b *Branches) choose(first, last int) int {
	if first >= last {
		return first
	}
	if b.depth == len(b.forks) {
		b.forks = append(b.forks, fork{})
	}
	f := &b.forks[b.depth]
	b.depth++
	f.last = first+f.taken == last
	return first + f.taken
}

func (b *Branches) find(at Address) *Known {
	for i := range b.Known {
		if k := &b.Known[i]; k.At == at {
			k.Keep = max(k.Keep, b.Keep)
			return k
		}
	}
	b.Known = append(b.Known, Known{at, 0, 1, b.Keep})
	return &b.Known[len(b.Known)-1]
}

// Pick is [Table.Pick] for the draw at that address.
func (b *Branches) Pick(t *Table, at Address) int {
	if len(t.Rows) == 1 {
		return 0
	}
	k := b.find(at)
	if k.High-k.Low == 1 {
		i := b.choose(0, len(t.Rows)-1)
		b.Chance *= t.Chances[i]
		k.Low, k.High = t.starts[i], t.starts[i+1]
		return i
	}
	i := b.choose(t.rowAt(k.Low+sliver), t.rowAt(k.High-sliver))
	b.narrow(k, t.starts[i], t.starts[i+1])
	return i
}

// Below is [Below] for the draw at that address.
func (b *Branches) Below(n int, at Address) int {
	if n == 1 {
		return 0
	}
	k, parts := b.find(at), float64(n)
	i := b.choose(min(n-1, int((k.Low+sliver)*parts)), int((k.High-sliver)*parts))
	b.narrow(k, float64(i)/parts, float64(i+1)/parts)
	return i
}

func (b *Branches) narrow(k *Known, low, high float64) {
	if width := k.High - k.Low; width > 2*sliver {
		k.Low, k.High = max(k.Low, low), min(k.High, high)
		b.Chance *= (k.High - k.Low) / width
	}
}

// Rank stands for a draw that is only compared with others of its kind. It is as likely to fall in any of
// the gaps between those.
func (b *Branches) Rank(at Address) uint64 {
	k := b.find(at)
	if k.Low != k.High {
		places := []float64{0, 1}
		for _, other := range b.Known {
			if other.Low == other.High {
				places = append(places, other.Low)
			}
		}
		slices.Sort(places)
		gap := b.choose(0, len(places)-2)
		b.Chance /= float64(len(places) - 1)
		k.Low = (places[gap] + places[gap+1]) / 2
		k.High = k.Low
	}
	return uint64(k.Low * 0x1p64)
}

// rowAt is the row that has a point between 0 and 1.
func (t *Table) rowAt(point float64) int {
	after, _ := slices.BinarySearch(t.starts[1:len(t.Rows)], point)
	return after
}
