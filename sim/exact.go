package sim

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"

	"tohit/sim/fault"
	"tohit/sim/internal/exact"
	"tohit/sim/internal/program"
)

// exactWork is a few seconds' worth, for each variant.
const exactWork = 2_500_000_000

// Exact works out every variant's fight by taking each branch of its luck in turn. Each tally is of one fight,
// whose sums are the chances and means, right to about twelve places. A variant that is too large is a fault.
func (p *Plan) Exact(ctx context.Context) (*Totals, error) {
	const mostAtOnce = 4 // Each may take some hundreds of megabytes.
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	totals := &Totals{Fights: 1, Variants: make([]Tally, len(p.variants))}
	err := eachVariant(len(p.variants), min(runtime.GOMAXPROCS(0), mostAtOnce), func(i int) error {
		v, sum := p.variants[i], &totals.Variants[i]
		for _, l := range v.lineups {
			r, err := exact.Solve(l.Program, exactWork/exact.Work(len(v.lineups)), &stop)
			if errors.Is(err, exact.ErrTooLarge) {
				return fault.At(l.Pos, "this fight can go too many ways to work out exactly; sample it instead, with --fights 1M, "+
					"or try fewer creatures, fewer hit points or smaller dice")
			} else if err != nil {
				return err
			}
			v.include(sum, exactTally(l.Program, r, l.chance))
		}
		sum.Fights = 1
		return nil
	})
	if stop.Load() {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, err
	}
	return totals, nil
}

// exactTally is that of a program which is played in some share of the fights.
func exactTally(p *program.Program, r *exact.Result, share float64) *Tally {
	sure := func(mean float64) Moments { return Moments{Count: share, Sum: share * mean} }
	t, rounds := newTally(p), 0.0
	for n, chance := range r.Lengths {
		rounds += float64(n) * chance
		t.addLength(n, share*chance)
	}
	t.Fights, t.Rounds, t.Groups = 1, sure(rounds), newGroupTallies(p)
	for i, ending := range t.endings() {
		*ending = sure(min(1, r.Outcomes[i]))
	}
	for i := range t.Measures {
		if m := &t.Measures[i]; m.Encounter {
			m.Moments = sure(min(1, r.Cleared[i-len(r.Measures)]))
		} else {
			m.Moments, m.Rate = Moments{Count: share * r.Measures[i].Chance, Sum: share * r.Measures[i].Sum}, !r.Measures[i].Numeric
		}
	}
	total := func(places []int) Moments {
		sum := 0.0
		for _, place := range places {
			sum += r.Tallies[place]
		}
		return sure(sum)
	}
	for i, g := range p.Groups {
		tally := &t.Groups[i]
		for j, s := range Statistics {
			if tally.Statistics[j].Moments = total(s.of(g)); s.per != nil {
				tally.Statistics[j].Per = total(s.per(g))
			}
		}
		for j, w := range g.Weapons {
			tally.Weapons[j].Swings, tally.Weapons[j].Fights = sure(r.Tallies[w.Tally]), share*r.Tallies[w.Used]
		}
		for j := range tally.Conditions {
			tally.Conditions[j].Fights = share * r.Tallies[g.StruckFirst+1+j]
		}
	}
	return t
}
