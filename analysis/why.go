package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim"
)

const (
	// The variants share whyFights, with at least fewestWhy each.
	whyFights, fewestWhy = 200_000, 10_000
	// followedAtOnce is how many fights a worker follows in one piece.
	followedAtOnce = 4096
	// FarBehind is the gap, in shares of each side's hit points, from which a side that wins has come back.
	FarBehind = 0.25
	// AsGoodAsSettled is how often the side ahead must go on to win, for a fight to be settled.
	AsGoodAsSettled = 0.95
)

// Why follows the first fights of each variant blow by blow. Sampling's Fights is the most to follow.
func Why(ctx context.Context, s Study, o Sampling) (*Reasons, error) {
	x, samples, err := s.prepare(ctx, o)
	if err = cmp.Or(err, o.check()); err != nil {
		return nil, err
	}
	fights := min(cmp.Or(o.Fights, whyFights), max(whyFights/int64(len(samples)), fewestWhy))
	sides := samples[0].rules.Sides
	all := &Reasons{Basis: *x.basis, Sides: [2]string{sides[0].Name, sides[1].Name}, Seed: o.Seed, Fights: fights}
	x.progress.expectMore(fights * int64(len(samples)))
	for _, v := range samples {
		pieces := make([]courses, (fights-1)/followedAtOnce+1)
		err := eachOn(ctx, o.workers(), len(pieces), func(i int) error {
			before := int64(i) * followedAtOnce
			n := min(followedAtOnce, fights-before)
			defer x.progress.add(n)
			return v.plan.Follow(ctx, 0, o.Seed, before+1, n, pieces[i].add)
		})
		if err != nil {
			return nil, blame([]*sample{v}, err)
		}
		all.Results = append(all.Results, join(pieces).reason(v.settings, len(samples)))
	}
	return all, nil
}

// courses are what is kept of some fights.
type courses struct {
	fights []course
	// keys has the stats that were rolled, and rolls their values in the fights that had them.
	keys  [][2]string
	rolls [][]roll
}

type course struct {
	winner, firstBlood, firstLoss int
	behind                        [2]bool
	// misled has the rounds, from 0, at whose end the winner was not ahead.
	misled   []int32
	standing [2]int
	hp       [2]float64
}

type roll struct {
	fight  int
	text   string
	number float64
}

func (c *courses) add(f *sim.Course) {
	kept := course{winner: f.Winner, firstBlood: f.FirstBlood, firstLoss: f.FirstLoss, standing: f.Standing, hp: f.HP}
	for round, lead := range f.Leads[:max(0, len(f.Leads)-1)] {
		kept.behind = [2]bool{kept.behind[0] || lead <= -FarBehind, kept.behind[1] || lead >= FarBehind}
		if f.Winner == 0 && lead <= 0 || f.Winner == 1 && lead >= 0 {
			kept.misled = append(kept.misled, int32(round))
		}
	}
	for _, r := range f.Rolled {
		at := c.index([2]string{r.Owner, r.Stat})
		c.rolls[at] = append(c.rolls[at], roll{len(c.fights), r.Text, math.Round(r.Number*1e6) / 1e6})
	}
	c.fights = append(c.fights, kept)
}

func (c *courses) index(key [2]string) int {
	if at := slices.Index(c.keys, key); at >= 0 {
		return at
	}
	c.keys, c.rolls = append(c.keys, key), append(c.rolls, nil)
	return len(c.keys) - 1
}

func join(pieces []courses) *courses {
	all := &courses{}
	for _, piece := range pieces {
		for i, key := range piece.keys {
			at := all.index(key)
			for _, r := range piece.rolls[i] {
				r.fight += len(all.fights)
				all.rolls[at] = append(all.rolls[at], r)
			}
		}
		all.fights = append(all.fights, piece.fights...)
	}
	return all
}

// mean estimates a number over the fights that count.
func (c *courses) mean(kind func(sim.Moments) infer.Number, of func(*course) (x float64, counts bool)) *Estimate {
	var m sim.Moments
	for i := range c.fights {
		if x, counts := of(&c.fights[i]); counts {
			m.Add(x)
		}
	}
	if m.Count == 0 {
		return nil
	}
	return new(estimate(kind(m)))
}

func (c *courses) rate(of func(*course) (is, counts bool)) *Estimate {
	return c.mean(infer.Rate, func(f *course) (float64, bool) {
		is, counts := of(f)
		return one(is), counts
	})
}

func one(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

func (c *courses) reason(settings scenarios.Variant, variants int) Reason {
	r := Reason{
		Settings:   settings,
		FirstBlood: c.rate(func(f *course) (bool, bool) { return f.winner == f.firstBlood, f.firstBlood != sim.NoSide }),
		FirstDown:  c.rate(func(f *course) (bool, bool) { return f.winner == 1-f.firstLoss, f.firstLoss != sim.NoSide }),
		Rolled:     c.rolledStats(variants),
	}
	for side := range 2 {
		r.Behind[side] = c.rate(func(f *course) (bool, bool) { return f.behind[side], true })
		r.Comeback[side] = c.rate(func(f *course) (bool, bool) { return f.winner == side, f.behind[side] })
		r.Standing[side] = c.mean(infer.Mean, func(f *course) (float64, bool) { return float64(f.standing[side]), f.winner == side })
		r.HP[side] = c.mean(infer.Mean, func(f *course) (float64, bool) { return f.hp[side], f.winner == side })
	}
	misled, decided := map[int32]float64{}, 0.0
	for _, f := range c.fights {
		decided += one(f.winner != sim.NoSide)
		for _, round := range f.misled {
			misled[round]++
		}
	}
	for round := int32(0); decided > 0 && r.Settled == 0; round++ {
		ahead := estimate(infer.Rate(sim.Moments{Count: decided, Sum: decided - misled[round]}))
		if r.Ahead = append(r.Ahead, ahead); ahead.Value >= AsGoodAsSettled {
			r.Settled = len(r.Ahead)
		}
	}
	return r
}
