package exact

import (
	"maps"
	"slices"

	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// Chances below negligible are dropped, and a fight is followed until less than leftOver of it goes on.
const negligible, leftOver = 1e-19, 1e-14

// A flow follows the chance of being in each state, a round at a time.
type flow struct {
	*graph
	// visits is how often each node's step is played, on average.
	visits  []float64
	endings []ending
	// waiting has the chance that has reached each end of an edge, and not yet gone on.
	waiting []float64
	rounds  int
}

// An ending is the chance of a fight's ending in a node after so many rounds. If that is not over, it is a stalemate.
type ending struct {
	share
	rounds int
}

type share struct {
	node   int32
	chance float64
}

// newFlow follows a fight to its end. Stalemates are first left out, since keeping fights apart by when theirs
// would come is slow, and seldom matters.
func newFlow(g *graph) *flow {
	limit := g.program.MaxRounds
	if limit == 0 {
		limit = program.Patience
	}
	f := &flow{graph: g}
	if !f.follow(limit, false) {
		f = &flow{graph: g}
		f.follow(limit, true)
	}
	return f
}

// follow reports whether all of the fight ended. Without stalemates it gives up at the limit.
func (f *flow) follow(limit int, stalemates bool) bool {
	// going has the rounds about to start, by the count at which they would be a stalemate.
	going := map[int][]share{}
	_, going[limit] = f.step([]share{{0, 1}}, true)
	for left := 1.0; left >= leftOver; {
		if f.rounds == limit && !stalemates {
			return false
		}
		for _, s := range going[f.rounds] {
			f.endings = append(f.endings, ending{s, f.rounds})
		}
		delete(going, f.rounds)
		f.rounds++
		var putOff []share
		for _, deadline := range slices.Sorted(maps.Keys(going)) {
			same, later := f.step(going[deadline], stalemates)
			going[deadline], putOff = same, append(putOff, later...)
			if len(same) == 0 {
				delete(going, deadline)
			}
		}
		if putOff != nil {
			going[f.rounds+limit] = putOff
		}
		left = 0
		for _, shares := range going {
			for _, s := range shares {
				left += s.chance
			}
		}
	}
	return true
}

// step takes some shares as far as the start of the next round. If it is to tell them apart, later has those whose
// stalemate has been put off.
func (f *flow) step(shares []share, apart bool) (same, later []share) {
	var reached, stopped []int32
	for len(shares) > 0 {
		reached = reached[:0]
		for _, s := range shares {
			if s.chance >= negligible {
				reached = f.spread(s, reached, apart)
			}
		}
		shares = shares[:0]
		for _, end := range reached {
			if stage := f.nodes[end/2].stage; stage == state.StartingRound || stage == state.Over {
				stopped = append(stopped, end)
			} else {
				shares = append(shares, f.take(end))
			}
		}
	}
	for _, end := range stopped {
		switch s := f.take(end); {
		case f.nodes[s.node].stage == state.Over:
			f.endings = append(f.endings, ending{s, f.rounds})
			f.bytes += 48
		case end%2 == 1:
			later = append(later, s)
		default:
			same = append(same, s)
		}
	}
	return same, later
}

func (f *flow) spread(s share, reached []int32, apart bool) []int32 {
	edges, mask := f.edges(s.node), int32(-1)
	if !apart {
		mask = ^1
	}
	for len(f.visits) < len(f.nodes) {
		f.visits, f.waiting = append(f.visits, 0), append(f.waiting, 0, 0)
	}
	f.spend(10 + 2*len(edges))
	f.visits[s.node] += s.chance
	for _, e := range edges {
		end := e.end & mask
		if f.waiting[end] == 0 {
			reached = append(reached, end)
		}
		f.waiting[end] += s.chance * e.chance
	}
	return reached
}

func (f *flow) take(end int32) share {
	s := share{end / 2, f.waiting[end]}
	f.waiting[end] = 0
	return s
}
