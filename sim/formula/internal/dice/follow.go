package dice

import (
	"math"
	"math/big"
)

// playOut takes step after step until all has ended, in a process that is fully explored and has no cycles.
func (p *process) playOut(going Dist[State]) (Dist[State], error) {
	var ended []Dist[State]
	isEnded := func(s State) bool { return s.Ended }
	for {
		ended, going = append(ended, going.Where(isEnded, true)), going.Where(isEnded, false)
		if going.Left = 0; len(going.Outcomes) == 0 {
			return joined(p.budget, ended)
		}
		var err error
		going, err = Mix(p.budget, going, nil, func(s State) (Dist[State], error) { return p.next[p.places[s]], nil })
		if err != nil {
			return going, err
		}
	}
}

// joined puts together the parts of one distribution.
func joined(b *Budget, parts []Dist[State]) (Dist[State], error) {
	all := Dist[int]{Total: one}
	for i := range parts {
		all.Outcomes, all.Weights = append(all.Outcomes, i), append(all.Weights, one)
	}
	return Mix(b, all, nil, func(i int) (Dist[State], error) { return parts[i], nil })
}

// A flow is a process being followed. Its answer will not be exact in any case, so its chances are floats.
// They are only ever multiplied and added, so each stays good to about 13 digits, however small.
type flow struct {
	*process
	// moves are the steps of each explored state, once they have been needed.
	moves [][]move
	// chances are those of being in each state of met after the step under way; live lists the states with any.
	chances []float64
	live    []int
	ends    []State
	ended   []float64
	endings map[State]int
	left    float64
}

// A move leads to a place in met or, if it ends, in ends.
type move struct {
	to     int
	ends   bool
	chance float64
}

// follow takes step after step until less than the budget's Cut is still going.
func (p *process) follow(start Dist[State]) (Dist[State], error) {
	f := flow{process: p, endings: map[State]int{}, left: start.Left}
	f.spread(f.movesOf(start), 1)
	var from []move
	for {
		var going float64
		from = from[:0]
		for _, i := range f.live {
			from, going, f.chances[i] = append(from, move{to: i, chance: f.chances[i]}), going+f.chances[i], 0
		}
		if f.live = f.live[:0]; going < p.budget.Cut {
			return f.dist(going)
		}
		for _, at := range from {
			if err := f.leave(at.to, at.chance); err != nil {
				return start, err
			}
		}
	}
}

// leave takes one step from a state, or sets the state aside if it is far too unlikely to matter.
func (f *flow) leave(i int, chance float64) error {
	if chance < f.budget.Cut*1e-6 {
		f.left += chance
		return nil
	}
	if err := f.explore(i + 1); err != nil {
		return err
	}
	for len(f.moves) <= i {
		f.moves = append(f.moves, f.movesOf(f.next[len(f.moves)]))
	}
	f.left += chance * f.next[i].Left
	f.spread(f.moves[i], chance)
	return f.budget.Spend(len(f.moves[i])+4, 5)
}

func (f *flow) movesOf(d Dist[State]) []move {
	f.chances = append(f.chances, make([]float64, len(f.met)-len(f.chances))...)
	moves := make([]move, len(d.Outcomes))
	for i, s := range d.Outcomes {
		moves[i] = move{f.places[s], s.Ended, d.P(i)}
		if !s.Ended {
			continue
		}
		if _, known := f.endings[s]; !known {
			f.endings[s], f.ends, f.ended = len(f.ends), append(f.ends, s), append(f.ended, 0)
		}
		moves[i].to = f.endings[s]
	}
	return moves
}

func (f *flow) spread(moves []move, chance float64) {
	for _, m := range moves {
		share := chance * m.chance
		if m.ends {
			f.ended[m.to] += share
			continue
		}
		if f.chances[m.to] == 0 && share > 0 {
			f.live = append(f.live, m.to)
		}
		f.chances[m.to] += share
	}
}

// dist turns the floats into weights over a power of 2, fine enough for the least that is not set aside.
func (f *flow) dist(going float64) (Dist[State], error) {
	_, exponent := math.Frexp(f.budget.Cut)
	scale := 80 - exponent
	// Left is never 0, even if nothing was cut: that would pass the rounded weights off as exact.
	d := Dist[State]{Total: new(big.Int).Lsh(one, uint(scale)), Left: max(f.left+going, f.budget.Cut/100)}
	for i, s := range f.ends {
		chance := big.NewFloat(f.ended[i])
		if weight, _ := chance.SetMantExp(chance, scale).Int(nil); weight.Sign() > 0 {
			d.Outcomes, d.Weights = append(d.Outcomes, s), append(d.Weights, weight)
		}
	}
	return d, f.budget.Spend(len(f.ends), 2*storeWork(words(d.Total)))
}
