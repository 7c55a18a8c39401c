package analysis

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A sample is one variant and the fights that it has played so far.
type sample struct {
	sim.Tally
	settings []scenarios.Setting
	rules    *rules.Rules
	plan     *sim.Plan
	// skip is how many fights come before its first.
	skip int64
	// exact is true if the tally has exact chances and means in place of fights.
	exact bool
	// numbers has those worked out from numbersAt fights, since one may be part of thousands of contrasts.
	numbers   map[numberKey]infer.Number
	numbersAt int64
}

type numberKey struct {
	batches *sim.Batches
	rate    bool
}

// fresh is an empty sample of the same variant, whose fights share no luck with this one's.
func (s *sample) fresh() *sample {
	return &sample{settings: s.settings, rules: s.rules, plan: s.plan, skip: s.skip + mostFights}
}

func (s *sample) number(m sim.Moments, rate bool) infer.Number {
	of := infer.Mean
	if rate {
		of = infer.Rate
	}
	switch {
	case s.exact:
		return infer.Exact(m.Sum / m.Count)
	case m.Batches == nil:
		return of(m)
	}
	if s.numbers == nil || s.numbersAt != s.Fights {
		s.numbers, s.numbersAt = map[numberKey]infer.Number{}, s.Fights
	}
	key := numberKey{m.Batches, rate}
	if _, known := s.numbers[key]; !known {
		s.numbers[key] = of(m)
	}
	return s.numbers[key]
}

// share is the rate of what happened in so many of the sample's fights.
func (s *sample) share(fights float64) infer.Number {
	return s.number(sim.Moments{Count: float64(s.Fights), Sum: fights}, true)
}

func (s *sample) win(side int) infer.Number { return s.number(s.Wins[side], true) }

func (s *sample) rounds() infer.Number { return s.number(s.Rounds, false) }

// score is a side's wins plus half of the draws and stalemates.
func (s *sample) score(side int) infer.Number {
	return infer.Sum(infer.Term{Weight: 0.5, Number: infer.Exact(1)}, infer.Term{Weight: 0.5, Number: s.win(side)},
		infer.Term{Weight: -0.5, Number: s.win(1 - side)})
}

// measure is the file's measure with that name, and whether it is a rate. It is not known if there is none.
func (s *sample) measure(name string) (n infer.Number, rate bool) {
	for _, m := range s.Measures {
		if m.Name == name && !m.Encounter {
			return s.number(m.Moments, m.Rate), m.Rate
		}
	}
	return infer.Exact(math.NaN()), false
}

// addMeasure finds the measure that a flag names, or else adds its text to the rules as a formula. It returns its name.
func addMeasure(r *rules.Rules, flag, text string) (string, error) {
	var names []string
	for _, m := range r.Measures {
		if formula.Fold(m.Name) == formula.Fold(text) {
			return m.Name, nil
		}
		names = append(names, m.Name)
	}
	e, err := formula.Parse(formula.Source{Label: flag, Text: text})
	if err != nil && !strings.ContainsAny(text, ".<>=()") {
		return "", fault.New("there is no measure named %s%s; add it under measures, or give %s a formula, such as side.down > 0",
			text, fault.Suggest(text, names, "the measures are"), flag)
	}
	r.Measures = append(slices.Clip(r.Measures), rules.Measure{Name: text, Value: e})
	return text, err
}

// playedAs reports whether the same fights came to the same in two samples.
func (s *sample) playedAs(other *sample) bool {
	totals := func(s *sample) [4]float64 {
		return [4]float64{s.Wins[0].Sum, s.Wins[1].Sum, s.Rounds.Sum, s.Rounds.Squares}
	}
	return totals(s) == totals(other)
}

// fingerprint is the same for two samples whose fights came to the same totals.
func (s *sample) fingerprint() string {
	key := fmt.Append(nil, s.Wins[0].Sum, s.Wins[1].Sum, s.Draws.Sum, s.Lengths)
	for _, m := range s.Measures {
		key = fmt.Append(key, m.Name, m.Sum, m.Squares)
	}
	for _, g := range s.Groups {
		key = fmt.Append(key, g.Statistics)
	}
	return string(key)
}
