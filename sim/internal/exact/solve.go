package exact

import (
	"sync/atomic"

	"tohit/sim/formula"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// A Result has chances and means, right to about twelve places.
type Result struct {
	Outcomes [state.Stalemate + 1]float64
	// Lengths is by the number of rounds, and Cleared by the encounter.
	Lengths, Cleared []float64
	// Tallies has the mean of each of the program's.
	Tallies  []float64
	Measures []Measure
}

// A Measure has the Chance that its given is true, and as Sum its mean times that chance.
type Measure struct {
	Chance, Sum float64
	// Numeric is true if it can be something other than true or false.
	Numeric bool
}

// Solve works out a program's fight.
func Solve(p *program.Program, work Work, stop *atomic.Bool) (r *Result, err error) {
	err = explore(p, work, stop, func(g *graph) { r = newFlow(g).result() })
	return r, err
}

func (f *flow) result() *Result {
	p := f.program
	r := &Result{Cleared: make([]float64, len(p.Encounters)), Tallies: make([]float64, p.Tallies), Measures: make([]Measure, len(p.Measures))}
	for i, visits := range f.visits {
		for _, t := range f.nodes[i].tallies {
			r.Tallies[t.place] += visits * t.mean
		}
	}
	total, byNode := 0.0, make([]float64, len(f.nodes))
	for _, e := range f.endings {
		total += e.chance
	}
	for _, e := range f.endings {
		for len(r.Lengths) <= e.rounds {
			r.Lengths = append(r.Lengths, 0)
		}
		// What was left over is shared out, so that the chances add up to 1.
		e.chance /= total
		if r.Lengths[e.rounds] += e.chance; p.Reads[program.Round] && len(p.Measures) > 0 {
			f.finish(r, e)
		} else {
			byNode[e.node] += e.chance
		}
	}
	for i, chance := range byNode {
		if chance > 0 {
			f.finish(r, ending{share: share{int32(i), chance}})
		}
	}
	return r
}

// finish adds an ending to a result.
func (f *flow) finish(r *Result, e ending) {
	fight, b, snapshot := f.fight, &f.branches, f.nodes[e.node].snapshot
	for b.Start(); b.Next(nil); {
		f.spend(snapshot.Bytes() / 2)
		fight.Restore(snapshot)
		fight.Rounds, fight.Deadline = e.rounds, e.rounds
		fight.Step()
		fight.Finish()
		chance := e.chance * b.Chance
		r.Outcomes[fight.Outcome] += chance
		for i := range fight.Cleared {
			r.Cleared[i] += chance
		}
		for i, n := range fight.Tallies {
			r.Tallies[i] += chance * float64(n)
		}
		for i, m := range fight.Measures {
			if sum := &r.Measures[i]; !m.Absent {
				*sum = Measure{sum.Chance + chance, sum.Sum + chance*m.Value.Float(), sum.Numeric || m.Value.Kind() != formula.Truth}
			}
		}
	}
}
