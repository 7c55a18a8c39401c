package exact

import (
	"maps"
	"math"
	"slices"
	"sync/atomic"

	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// RoundsToWin is the mean number of rounds that the first side needs, however many that may be. It is +Inf if
// it may never win.
func RoundsToWin(p *program.Program, work Work) (rounds float64, err error) {
	const followed = 200
	err = explore(p, work, new(atomic.Bool), func(g *graph) {
		f := &flow{graph: g}
		if g.period > 0 || !f.follow(followed, false) {
			rounds = g.eliminate()
			return
		}
		rounds = 0
		for _, e := range f.endings {
			if rounds += e.chance * float64(e.rounds); g.nodes[e.node].snapshot.Outcome != 0 {
				rounds = math.Inf(1)
			}
		}
	})
	return rounds, err
}

// An equation says that a node's mean rounds are its own plus those of others, weighed by their chances.
// With the chance that is left, ends, the fight is won.
type equation struct {
	rounds, ends float64
	others       map[int32]float64
	// readers are the earlier nodes whose equations have it among their others.
	readers []int32
}

// eliminate solves the whole graph's equations, from the last node back. It never subtracts, so it stays accurate
// when the end is very far off (the method of Grassmann, Taksar and Heyman).
func (g *graph) eliminate() float64 {
	var all []equation
	for i := int32(0); int(i) < len(g.nodes); i++ {
		q := equation{others: map[int32]float64{}}
		switch stage := g.nodes[i].stage; {
		case stage == state.Over && g.nodes[i].snapshot.Outcome != 0:
			return math.Inf(1)
		case stage == state.Over:
			q.ends = 1
		default:
			for _, e := range g.edges(i) {
				q.others[e.end/2] += e.chance
			}
			if stage == state.StartingRound {
				q.rounds = 1
			}
		}
		all = append(all, q)
	}
	for i, q := range all {
		for other := range q.others {
			if other > int32(i) {
				all[other].readers = append(all[other].readers, int32(i))
			}
		}
	}
	for i := int32(len(all) - 1); ; i-- {
		if !g.substitute(all, i) {
			return math.Inf(1)
		}
		if i == 0 {
			return all[0].rounds
		}
	}
}

// substitute takes a node out of the equations of those before it. It is false if the node only leads back to itself.
func (g *graph) substitute(all []equation, i int32) bool {
	q := &all[i]
	delete(q.others, i)
	others, leaves := slices.Sorted(maps.Keys(q.others)), q.ends
	for _, other := range others {
		leaves += q.others[other]
	}
	q.rounds /= leaves
	for _, r := range q.readers {
		g.spend(40 * (1 + len(others)))
		reader := &all[r]
		weight := reader.others[i]
		delete(reader.others, i)
		reader.rounds, reader.ends = reader.rounds+weight*q.rounds, reader.ends+weight*q.ends/leaves
		for _, other := range others {
			if _, reads := reader.others[other]; !reads && other > r {
				all[other].readers = append(all[other].readers, r)
			}
			reader.others[other] += weight * q.others[other] / leaves
		}
	}
	return leaves > 0
}
