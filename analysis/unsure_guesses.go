package analysis

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"tohit/scenarios"
	"tohit/sim/fault"
)

// A sampledGuess has a sample for each of its values and each variant, in that order.
type sampledGuess struct {
	scenarios.Guess
	name    string
	samples [][]*sample
}

// guesses has each guess that is in force in any variant, with its values thinned out.
func (s Study) guesses(c *Comparison) (all []sampledGuess, err error) {
	named := map[string]int{}
	for _, o := range c.Outcomes {
		guesses, err := s.Source.Guesses(s.with(o.Settings)...)
		if err != nil {
			return nil, err
		}
		for _, g := range guesses {
			if slices.ContainsFunc(all, func(seen sampledGuess) bool { return seen.Key == g.Key && seen.Pos.String() == g.Pos.String() }) {
				continue
			}
			name := g.Key
			if named[g.Key]++; named[g.Key] > 1 {
				name = fmt.Sprintf("%s (%d)", g.Key, named[g.Key])
			}
			g.Values = thinned(g.Values, mostGuessValues)
			all = append(all, sampledGuess{Guess: g, name: name})
		}
	}
	return all, nil
}

// thinned keeps at most so many values, evenly spread, with the first and the last.
func thinned[T any](values []T, most int) []T {
	if len(values) <= most {
		return values
	}
	kept := make([]T, most)
	for i := range kept {
		kept[i] = values[(i*(len(values)-1)+(most-1)/2)/(most-1)]
	}
	return kept
}

// liveGuesses gives the guesses their samples. A game has many that one fight never meets, so the bundled ones are
// dropped if they leave the rules the same, or change none of a few fights.
func (s Study) liveGuesses(ctx context.Context, x *experiment, guesses []sampledGuess, c *Comparison) (live []sampledGuess, err error) {
	written, err := x.prepare(ctx, s.outcomeSetups(c)...)
	if err != nil {
		return nil, err
	}
	count := 0
	for _, g := range guesses {
		var setups []setup
		for _, value := range g.Values {
			guessed := s
			if guessed.Source, err = g.At(value); err != nil {
				return nil, err
			}
			setups = append(setups, guessed.outcomeSetups(c, value)...)
		}
		if g.Bundled && !changesRules(setups, written) {
			continue
		}
		if count += len(setups); count > mostGuessSamples {
			return nil, fault.New("the guesses would have to be tried in more than the limit of %d ways; compare fewer variants", mostGuessSamples)
		}
		samples, err := x.prepare(ctx, setups...)
		if err == nil {
			err = x.playOrWorkOut(ctx, min(trialFights, c.Fights), slices.Concat(written, samples))
		}
		if err != nil {
			return nil, err
		}
		if g.samples = slices.Collect(slices.Chunk(samples, len(written))); !g.Bundled || g.movesFights(written) {
			live = append(live, g)
		}
	}
	return live, nil
}

// outcomeSetups has a setup for each variant of a comparison. Faults name the guessed value too.
func (s Study) outcomeSetups(c *Comparison, guessed ...scenarios.Setting) (setups []setup) {
	for _, o := range c.Outcomes {
		one := s.setup(o.Settings)
		one.settings = append(one.settings, guessed...)
		setups = append(setups, one)
	}
	return setups
}

// changesRules reports whether any setup has sound rules that are not those of its variant as written.
func changesRules(setups []setup, written []*sample) bool {
	for i, one := range setups {
		if r, err := one.rules(); err == nil && !reflect.DeepEqual(r, written[i%len(written)].rules) {
			return true
		}
	}
	return false
}

// movesFights reports whether some value plays differently from the given samples of the variants.
func (g sampledGuess) movesFights(from []*sample) bool {
	return slices.ContainsFunc(g.samples, func(samples []*sample) bool { return !slices.EqualFunc(samples, from, (*sample).playedAs) })
}
