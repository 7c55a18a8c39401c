package fight

import (
	"math/bits"

	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// A shortlist is a tree over a side's places, each node of which rates all below it. Searchers who see things
// alike share one, so a pick in a large side costs a few steps. It finds what a look at everyone would.

const (
	// largeSide is the size beyond which a side has shortlists.
	largeSide      = 24
	mostShortlists = 256
)

func (f *Fight) dropShortlists() {
	if a, b := &f.sides[0], &f.sides[1]; a.large || b.large {
		f.inUse, a.touched, b.touched = 0, a.touched[:0], b.touched[:0]
	}
}

// shortlist returns an up-to-date one for the search, or nil if it is not worth having one.
func (f *Fight) shortlist(s *search, of *side) *shortlist {
	if s.w.Outlook == nil {
		return nil
	}
	key, rule := uint64(s.c.group.Target), s.c.group.Target
	if s.w.Choosy {
		key += luck.Mix(uint64(2*s.w.Index+bit(f.declaring)+1)) + f.key(s.w.Outlook, 0)
		key += uint64(s.c.Back*bit(rule == rules.Nearest || s.w.Lingering && s.w.Melee)) * uint64(luck.Try)
		// It must not see itself among those who linger.
		key += uint64(s.c.id*bit(s.c.Lingers)) * uint64(luck.Die)
	}
	for i := range f.lists[:f.inUse] {
		if l := &f.lists[i]; l.key == key && l.side == of {
			f.catchUp(s, l)
			return l
		}
	}
	if f.inUse == mostShortlists {
		return nil
	}
	if f.inUse == len(f.lists) {
		f.lists = append(f.lists, shortlist{})
	}
	l := &f.lists[f.inUse]
	f.inUse++
	size := 2 << bits.Len(uint(len(of.all)*(1+bit(s.w.Lingering))-1))
	l.key, l.side, l.nodes = key, of, append(l.nodes[:0], make([]rating, size)...)
	f.rebuild(s, l)
	return l
}

func (f *Fight) rebuild(s *search, l *shortlist) {
	leaves := len(l.nodes) / 2
	for place := range min(leaves, 2*len(l.side.all)) {
		l.nodes[leaves+place] = f.rate(s, f.occupant(s, l.side, place))
	}
	for i := leaves - 1; i > 0; i-- {
		l.nodes[i] = l.nodes[2*i].with(l.nodes[2*i+1])
	}
	l.seen = len(l.side.touched)
}

func (f *Fight) catchUp(s *search, l *shortlist) {
	touched, leaves := l.side.touched[l.seen:], len(l.nodes)/2
	if len(touched) > leaves {
		f.rebuild(s, l)
		return
	}
	l.seen += len(touched)
	for _, place := range touched {
		if int(place) >= len(l.side.all) && !s.w.Lingering {
			continue
		}
		r := f.rate(s, f.occupant(s, l.side, int(place)))
		for i := leaves + int(place); i > 0 && l.nodes[i] != r; i /= 2 {
			l.nodes[i] = r
			r = l.nodes[i&^1].with(l.nodes[i|1])
		}
	}
}

// cover appends, from left to right, the fewest nodes that together have a stretch's places.
func (l *shortlist) cover(nodes []int, of stretch) []int {
	leaves := len(l.nodes) / 2
	for from := of.from; from < of.to; {
		height := min(bits.TrailingZeros(uint(from|leaves)), bits.Len(uint(of.to-from))-1)
		nodes = append(nodes, (leaves+from)>>height)
		from += 1 << height
	}
	return nodes
}

// nth finds the one of that number, counting from 0, among those below a node who have its liking.
func nth(nodes []rating, node int, n int32) int32 {
	for liking := nodes[node].liking; node < len(nodes)/2; {
		node *= 2
		if left := nodes[node]; left.count == 0 || left.liking != liking {
			node++
		} else if n >= left.count {
			node, n = node+1, n-left.count
		}
	}
	return nodes[node].best
}
