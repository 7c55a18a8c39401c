package analysis

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"

	"tohit/scenarios"
	"tohit/sim/fault"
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

// Sensitivity says how a comparison moves as each of the file's guesses crosses its range.
type Sensitivity struct {
	Basis
	Seed uint64
	// Fights is how many each variant played at each value.
	Fights int64
	// Side is the first side, whose wins are followed.
	Side string
	// Declared counts the guesses. A bundled one that changes no fight is left out of the results.
	Declared int
	// Idle has the user's own guesses that changed no fight.
	Idle []string
	// Results has the baseline's win rate, and then each other variant's difference from it.
	Results []Sensitive
}

// Sensitive is how one number of a comparison follows the guesses.
type Sensitive struct {
	Settings scenarios.Variant
	// Written is the number with every guess as the file has it.
	Written Difference
	// Guesses has the one that moves the number most first.
	Guesses []MovedGuess
}

// Flips reports whether some guess gives the difference both signs.
func (s Sensitive) Flips() bool {
	return slices.ContainsFunc(s.Guesses, func(g MovedGuess) bool { return g.Flips })
}

// Holds reports whether the difference is clear, and of one sign, at every value of every guess.
func (s Sensitive) Holds() bool {
	return !slices.ContainsFunc(s.Guesses, func(g MovedGuess) bool { return !g.Holds })
}

// A MovedGuess is the number at each value of one guess: Values[i] is for At[i].
type MovedGuess struct {
	Key    string
	At     []string
	Values []Difference
	// Flips and Holds are as for [Sensitive]. Turns has each pair of values between which the sign changes.
	Flips, Holds bool
	Turns        [][2]string
}

// Unsure moves each guess across its range, one at a time, in every variant of a comparison of the study.
// Unless the sampling says how many fights to play at each value, it plays about as many as the comparison in all.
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
	result.Fights = cmp.Or(o.Fights, min(cmp.Or(c.Fights, defaultFights), max(shared/1000*1000, fewestGuessFights)))
	if err := x.play(ctx, result.Fights, samples...); err != nil {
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
	count, fights := 0, min(trialFights, c.Fights)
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
			err = x.play(ctx, fights, slices.Concat(written, samples)...)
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

// playedAs reports whether the same fights came to the same in two samples.
func (s *sample) playedAs(other *sample) bool {
	totals := func(s *sample) [4]float64 {
		return [4]float64{s.Wins[0].Sum, s.Wins[1].Sum, s.Rounds.Sum, s.Rounds.Squares}
	}
	return totals(s) == totals(other)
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
