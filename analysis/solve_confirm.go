package analysis

import (
	"context"
	"maps"
	"math"
	"slices"

	"tohit/analysis/internal/infer"
)

// mostMoves bounds how far fresh fights may move the answer from where the search left it.
const mostMoves = 8

// confirm plays a value and its neighbours on fresh fights, so that the luck that picked it does not flatter it.
// A neighbour that now does better takes over.
func (v *solver) confirm(ctx context.Context, g *Goal, best int) (int, error) {
	for moves := 0; ; moves++ {
		var samples []*sample
		for i := max(0, best-1); i <= min(best+1, len(v.values)-1); i++ {
			if _, tried := v.scan[i]; !tried {
				if err := v.try(ctx, g, i); err != nil {
					return 0, err
				}
			}
			if v.fresh[i] == nil {
				for _, w := range v.scan[i] {
					v.fresh[i] = append(v.fresh[i], weighted{w.fresh(), w.weight})
				}
			}
			samples = append(samples, v.fresh[i].samples()...)
		}
		err := v.playWhileInDoubt(ctx, v.confirming, samples, func(sure confidence) []*sample {
			closest := v.nearest(g, v.fresh, v.around(g, best))
			if rival := v.rival(g, closest, sure); closest == best && rival >= 0 {
				return slices.Concat(v.fresh[best].samples(), v.fresh[rival].samples())
			}
			return nil
		})
		if err != nil {
			return 0, under(v.solution.Settings, err)
		}
		closest := v.nearest(g, v.fresh, v.around(g, best))
		if closest == best || moves == mostMoves {
			return best, nil
		}
		best = closest
	}
}

// around lists a value and those of its neighbours that have a number on fresh fights.
func (v *solver) around(g *Goal, i int) []int {
	return slices.DeleteFunc([]int{i - 1, i, i + 1}, func(j int) bool { return j != i && !v.aimed(g, v.fresh[j]).Known() })
}

// rival is a neighbour that may, within the noise, meet the goal better than best does, or else -1.
func (v *solver) rival(g *Goal, best int, sure confidence) int {
	gap := func(i int) infer.Number { return v.aimed(g, v.fresh[i]).Less(infer.Exact(g.Value)) }
	own := gap(best)
	for _, i := range v.around(g, best) {
		other := gap(i)
		// Two that miss by as much in the same direction, as at 0% or 100%, would never be told apart.
		if i == best || other.Value == own.Value && own.Sign(0, sure.strict) != 0 {
			continue
		}
		farther := infer.Sum(infer.Term{Weight: math.Copysign(1, other.Value), Number: other},
			infer.Term{Weight: -math.Copysign(1, own.Value), Number: own})
		mayKeepBound, mayBeCloser := other.Sign(0, sure.strict) != -g.Bound, farther.Sign(0, sure.strict) <= 0
		if g.Bound == 0 && mayBeCloser || g.Bound != 0 && mayKeepBound && (mayBeCloser || own.Sign(0, sure.strict) == 0) {
			return i
		}
	}
	return -1
}

func (v *solver) closest(g *Goal, best int) Closest {
	sure := v.confirming.confidence()
	c := Closest{Best: v.trial(g, v.fresh, best)}
	if rival := v.rival(g, best, sure); rival >= 0 {
		c.Rival = new(v.trial(g, v.fresh, rival))
	}
	var below, above bool
	for _, i := range v.around(g, best) {
		t := v.trial(g, v.fresh, i)
		c.Neighbours, below, above = append(c.Neighbours, t), below || t.Aimed.Lo <= g.Value, above || t.Aimed.Hi >= g.Value
	}
	var rises, falls bool
	lowestHi, highestLo := math.Inf(1), math.Inf(-1)
	for _, i := range slices.Sorted(maps.Keys(v.scan)) {
		n := v.aimed(g, v.scan[i])
		if !n.Known() {
			continue
		}
		c.Scan = append(c.Scan, v.trial(g, v.scan, i))
		seen := n.Interval(infer.Among(len(v.scan)))
		below, above = below || seen.Hi < g.Value, above || seen.Lo > g.Value
		rises, falls = rises || seen.Lo > lowestHi, falls || seen.Hi < highestLo
		lowestHi, highestLo = min(lowestHi, seen.Hi), max(highestLo, seen.Lo)
	}
	if c.Reached, c.Monotone = below && above, !rises || !falls; g.Bound != 0 {
		c.Reached = (c.Best.Aimed.Value-g.Value)*float64(g.Bound) >= 0
	}
	return c
}

func (v *solver) trial(g *Goal, results map[int]contrast, i int) Trial {
	c, sure := results[i], v.confirming.confidence()
	return Trial{
		Value: v.values[i], Fights: c[0].Fights, Aimed: sure.estimate(v.aimed(g, c)),
		Win:       [2]Estimate{sure.estimate(c.win(0)), sure.estimate(c.win(1))},
		Draw:      sure.estimate(c.of(func(s *sample) infer.Number { return s.number(s.Draws, true) })),
		Stalemate: sure.estimate(c.of(func(s *sample) infer.Number { return s.number(s.Stalemates, true) })),
	}
}
