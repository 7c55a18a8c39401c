package fight

import (
	"math/bits"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// A shortlist is a tree over a side's places, each node of which rates all below it. Searchers who see things
// alike share one, so a pick in a large side costs a few steps. It finds what a look at everyone would.

const (
	// largeSide is the size of either side beyond which both have shortlists.
	largeSide      = 24
	mostShortlists = 256
)

func (f *Fight) dropShortlists() {
	if a, b := &f.sides[0], &f.sides[1]; a.large {
		f.inUse, a.touched, b.touched = 0, a.touched[:0], b.touched[:0]
	}
}

// bestListed is what best comes to by shortlists, if the search has them.
func (f *Fight) bestListed(s *search, stretches []stretch) (best *creature, listed bool) {
	if !s.c.side.large || s.w.Outlook == nil {
		return nil, false
	}
	var top rating
	var room [40]int
	f.branches = f.branches[:0]
	for _, of := range stretches {
		l := f.shortlist(s, of.side)
		if l == nil {
			return nil, false
		}
		nodes := append(room[:0], 1)
		if of.from > 0 || of.to != len(of.side.line) || s.w.Lingering {
			nodes = l.cover(room[:0], of)
		}
		for _, node := range nodes {
			top, f.branches = top.with(l.nodes[node]), append(f.branches, branch{l.nodes, node})
		}
	}
	switch {
	case top.count == 0:
		return nil, true
	case s.c.group.Target == rules.Random:
		top.best = nth(f.branches, top.liking, int32(f.below(int(top.count), s.at)))
	}
	return &f.creatures[top.best], true
}

// shortlist returns an up-to-date one for the search, or nil if there are too many.
func (f *Fight) shortlist(s *search, of *side) *shortlist {
	key, rule := uint64(s.c.group.Target), s.c.group.Target
	if s.w.Choosy {
		key += luck.Mix(uint64(2*s.w.Index+bit(f.declaring)+1)) + f.key(&s.w.Outlook.Inputs, 0)
		for _, t := range s.w.Outlook.Thresholds {
			key = luck.Mix(key + uint64(caseOf(&program.Cases{ByHP: true, Threshold: t}, s.c, nil)))
		}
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
		l.nodes[leaves+place] = f.rate(s, l.side, place)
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
		r := f.rate(s, l.side, int(place))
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

// nth finds the one of that number, counting from 0, among those below the branches who have that liking.
func nth(branches []branch, liking float64, n int32) int32 {
	// passes reports whether the one sought comes after all below a node, and if so counts them off.
	passes := func(r rating) bool {
		count := r.count * int32(bit(r.liking == liking))
		if n < count {
			return false
		}
		n -= count
		return true
	}
	for passes(branches[0].nodes[branches[0].node]) {
		branches = branches[1:]
	}
	nodes, node := branches[0].nodes, branches[0].node
	for node < len(nodes)/2 {
		node = 2*node + bit(passes(nodes[2*node]))
	}
	return nodes[node].best
}
