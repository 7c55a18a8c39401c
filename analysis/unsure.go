package analysis

import (
	"cmp"
	"context"
	"slices"
)

const (
	// mostGuessValues is how many values of one guess are tried, spread evenly over its range.
	mostGuessValues = 11
	// mostGuessSamples bounds the values of all guesses times the variants.
	mostGuessSamples = 5000
	// trialFights is enough to see whether a change to the rules touches the fight at all.
	trialFights = 1000
	// fewestGuessFights gives a difference to about a point.
	fewestGuessFights = 10_000
)

// Unsure moves each guess across its range, one at a time, in every variant of a comparison of the study.
// Unless the sampling says how many fights to play at each value, it plays about as many as the comparison in all.
// After an exact comparison it is exact too.
func Unsure(ctx context.Context, s Study, c *Comparison, o Sampling) (*Sensitivity, error) {
	guesses, err := s.guesses(c)
	if err != nil {
		return nil, err
	}
	result := &Sensitivity{Basis: c.Basis, Seed: o.Seed, Side: c.Outcomes[0].Sides[0], Declared: len(guesses)}
	x := newExperiment(o, new(Basis))
	live, err := s.liveGuesses(ctx, x, guesses, c)
	if err != nil {
		return nil, err
	}
	var samples []*sample
	for _, g := range live {
		samples = append(samples, slices.Concat(g.samples...)...)
	}
	shared := c.Fights * int64(len(c.Outcomes)) / int64(max(1, len(samples)))
	if !c.Exact {
		result.Fights = cmp.Or(o.Fights, min(c.Fights, max(shared/1000*1000, fewestGuessFights)))
	}
	if err := x.playOrWorkOut(ctx, result.Fights, samples); err != nil {
		return nil, err
	}
	sure := among(max(1, len(samples)-len(samples)/len(c.Outcomes)))
	for i, outcome := range c.Outcomes {
		result.Results = append(result.Results, sensitive(i, outcome, live, sure))
	}
	for _, g := range live {
		if !g.movesFights(g.samples[0]) {
			result.Idle = append(result.Idle, g.Key)
		}
	}
	return result, nil
}

// sensitive follows the variant at some place in the comparison.
func sensitive(variant int, o Outcome, guesses []sampledGuess, sure confidence) Sensitive {
	s := Sensitive{Settings: o.Settings, Written: Difference{Estimate: o.Win[0]}}
	if variant > 0 {
		s.Written = o.Diff.Win[0]
	}
	for _, g := range guesses {
		moved := MovedGuess{Key: g.name, At: labels(g.Axis)}
		for _, samples := range g.samples {
			d := Difference{Estimate: estimate(samples[0].win(0))}
			if variant > 0 {
				d = sure.difference(samples[variant].from(samples[0]).win(0))
			}
			moved.Values = append(moved.Values, d)
		}
		moved.findTurns(s.Written)
		s.Guesses = append(s.Guesses, moved)
	}
	slices.SortStableFunc(s.Guesses, func(a, b MovedGuess) int { return cmp.Compare(b.spread(s.Written), a.spread(s.Written)) })
	return s
}

// findTurns goes only by differences that are clear, so that noise about zero is not taken for a turn.
func (g *MovedGuess) findTurns(written Difference) {
	g.Holds = written.Clear
	last := -1
	for i, d := range g.Values {
		if !d.Clear {
			g.Holds = false
			continue
		}
		if last >= 0 && d.Value*g.Values[last].Value < 0 {
			g.Turns = append(g.Turns, [2]string{g.At[last], g.At[i]})
		}
		g.Flips = g.Flips || len(g.Turns) > 0 || written.Clear && d.Value*written.Value < 0
		last = i
	}
	g.Holds = g.Holds && !g.Flips
}

func (g MovedGuess) spread(written Difference) float64 {
	lowest, highest := written.Value, written.Value
	for _, d := range g.Values {
		lowest, highest = min(lowest, d.Value), max(highest, d.Value)
	}
	return highest - lowest
}
