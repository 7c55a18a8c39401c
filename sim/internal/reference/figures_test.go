package reference

import (
	"math/rand/v2"

	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A figure names a number that a fight gives, such as a group's hits.
type figure struct{ of, what string }

// figures adds how the fight ended to its tallies. A measure that is left out of this fight has no entry.
func (f *fight) figures() map[figure]float64 {
	f.over, f.round = true, f.rounds
	f.tallies[figure{"fight", "rounds"}] = float64(f.rounds)
	switch {
	case f.winner != nil:
		f.tallies[figure{f.winner.Name, "wins"}] = 1
	case f.decided():
		f.tallies[figure{"fight", "draws"}] = 1
	default:
		f.tallies[figure{"fight", "stalemates"}] = 1
	}
	for _, c := range f.everyone {
		c.tally("size", 1)
		if !c.stands() {
			c.tally(string(c.state), 1)
		}
	}
	s := scope{fight: f}
	for _, m := range f.rules.Measures {
		n := f.tree(m.Value)
		if n.op == "given" {
			if s.evaluate(n.args[1]).number == 0 {
				continue
			}
			n = n.args[0]
		}
		f.tallies[figure{"measure", m.Name}] = s.evaluate(n).number
	}
	return f.tallies
}

// A sample has the sums of a figure and of its square, over some fights.
type sample struct{ sum, squares float64 }

// playReference plays fights until they have had so many turns, moves and wounds in all, so that long ones cost no more.
func playReference(r *rules.Rules, work int) (all map[figure]sample, fights int) {
	g := &game{rules: r, random: rand.New(rand.NewPCG(uint64(work), 0)), trees: map[*formula.Expr]*node{}, means: map[question]float64{}}
	all = map[figure]sample{}
	for ; g.clock < work || fights < 30; fights++ {
		for name, x := range g.play() {
			all[name] = sample{sum: all[name].sum + x, squares: all[name].squares + x*x}
		}
	}
	return all, fights
}
