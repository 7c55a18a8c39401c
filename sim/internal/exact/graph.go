// Package exact works out the chance of each ending of a small fight, by the procedure that also samples it.
//
// It plays each step of the fight with a luck that takes every branch in turn, and merges the states that are
// equal. That gives a graph, through which chances then flow a round at a time.
package exact

import (
	"errors"
	"hash/maphash"
	"slices"
	"sync/atomic"

	"tohit/sim/formula"
	"tohit/sim/internal/fight"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// ErrTooLarge is returned for a fight that would take more than the work allowed.
var ErrTooLarge = formula.ErrTooLarge

// Work is counted in steps, so it is the same on every machine. One is about a nanosecond.
type Work int64

// maxBytes bounds the graph's memory.
const maxBytes = 400 << 20

// A graph has the states that a fight can reach, and is explored as chances reach them.
type graph struct {
	program  *program.Program
	fight    *fight.Fight
	branches luck.Branches
	// After the round repeatsFrom, each goes as the one period before it. period is 0 if that never comes.
	repeatsFrom, period int

	nodes  []node
	byHash map[uint64]int32
	seed   maphash.Seed
	saved  state.Snapshot
	// edgeTo says, for each end of an edge, where the node being explored has one.
	edgeTo []int32

	work  Work
	bytes int
}

// A node is a state. Its step has been played if it has edges.
type node struct {
	stage state.Stage
	edges []edge
	// snapshot and known are dropped once they are of no more use.
	snapshot *state.Snapshot
	known    []luck.Known
	// tallies are the means of what its step tallies.
	tallies []tally
}

type tally struct {
	place int
	mean  float64
}

// An edge's end is twice the node that it leads to, plus 1 if it puts off a stalemate.
type edge struct {
	end    int32
	chance float64
}

// explore calls solve on a program's graph. That is done again if a fractional count turns up that makes rounds
// differ which were taken to be alike.
func explore(p *program.Program, work Work, stop *atomic.Bool, solve func(*graph)) error {
	for every := 1; ; {
		g := &graph{program: p, byHash: map[uint64]int32{}, seed: maphash.MakeSeed(), work: work}
		g.repeatsFrom, g.period = p.Period(every)
		g.fight = fight.New(p, fight.NewMemory(), fight.Options{Branches: &g.branches})
		g.fight.Stop, g.fight.Every = stop, every
		err := fight.Catch(func() {
			g.add()
			solve(g)
		})
		if !errors.Is(err, errPeriod) {
			return err
		}
		every = g.fight.Every
	}
}

var errPeriod = errors.New("the period is wrong")

func (g *graph) spend(work int) {
	if g.work -= Work(work); g.work < 0 || g.bytes > maxBytes {
		fight.Check(ErrTooLarge)
	}
	if g.fight.Stop.Load() {
		fight.Check(fight.ErrStopped)
	}
}

// add returns the node for the fight's state.
func (g *graph) add() int32 {
	s := &g.saved
	g.fight.Save(s)
	switch {
	case s.Stage == state.Meeting || s.Stage == state.Over:
		s.Round = 0
	case s.Stage == state.StartingRound && g.period > 0 && s.Round >= g.repeatsFrom:
		s.Round -= g.period
	}
	g.spend(s.Bytes() / 2)
	hash := state.Hash(g.seed, s.Hash(g.seed), g.branches.Known)
	i, known := g.byHash[hash]
	if !known {
		i = int32(len(g.nodes))
		g.nodes = append(g.nodes, node{stage: s.Stage, snapshot: s.Clone(), known: slices.Clone(g.branches.Known)})
		g.byHash[hash], g.edgeTo = i, append(g.edgeTo, 0, 0)
		g.bytes += 150 + s.Bytes()
		g.spend(2 * s.Bytes())
	}
	return i
}

// edges plays a node's step, if that has not been done.
func (g *graph) edges(i int32) []edge {
	if g.nodes[i].edges != nil {
		return g.nodes[i].edges
	}
	f, b, from := g.fight, &g.branches, g.nodes[i]
	var edges []edge
	means := make([]float64, len(f.Tallies))
	for b.Start(); b.Next(from.known); {
		f.Restore(from.snapshot)
		f.Rounds, f.Deadline = 0, state.Never
		if f.Step(); g.period%f.Every != 0 {
			fight.Check(errPeriod)
		}
		// Each draw was looked for among those before it.
		g.spend(len(b.Known) * len(b.Known))
		end := 2 * g.add()
		if f.Deadline != state.Never {
			end++
		}
		if at := g.edgeTo[end]; int(at) >= len(edges) || edges[at].end != end {
			g.edgeTo[end], edges = int32(len(edges)), append(edges, edge{end: end})
		}
		edges[g.edgeTo[end]].chance += b.Chance
		for place, n := range f.Tallies {
			means[place] += b.Chance * float64(n)
		}
	}
	n := &g.nodes[i]
	for place, mean := range means {
		if mean != 0 {
			n.tallies = append(n.tallies, tally{place, mean})
		}
	}
	g.bytes += 16 * (cap(edges) + cap(n.tallies))
	if n.edges = edges; n.stage != state.StartingRound {
		g.bytes -= n.snapshot.Bytes()
		n.snapshot, n.known = nil, nil
	}
	return edges
}
