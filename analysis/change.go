package analysis

import (
	"slices"

	"tohit/analysis/internal/infer"
	"tohit/sim"
)

// A contrast is a weighted sum of samples: {{a, -1}, {b, 1}} is b's difference from a.
type contrast []weighted

type weighted struct {
	*sample
	weight float64
}

// from is the contrast of a sample's difference from another.
func (s *sample) from(base *sample) contrast { return contrast{{base, -1}, {s, 1}} }

// of is the contrast of one of the samples' numbers.
func (c contrast) of(number func(*sample) infer.Number) infer.Number {
	terms := make([]infer.Term, len(c))
	for i, w := range c {
		terms[i] = infer.Term{Weight: w.weight, Number: number(w.sample)}
	}
	return infer.Sum(terms...)
}

func (c contrast) win(side int) infer.Number {
	return c.of(func(s *sample) infer.Number { return s.win(side) })
}

func (c contrast) samples() []*sample {
	samples := make([]*sample, len(c))
	for i, w := range c {
		samples[i] = w.sample
	}
	return samples
}

// measures lists the measures and encounters to which every sample gives a number. Each is a rate if it is so in all.
func (c contrast) measures() []sim.Measure {
	var shared []sim.Measure
	for _, m := range c[0].Measures {
		lacks := func(w weighted) bool {
			own := w.like(m)
			m.Rate = m.Rate && own.Rate
			return own.Count == 0
		}
		if !slices.ContainsFunc(c, lacks) {
			shared = append(shared, m)
		}
	}
	return shared
}

// like is the sample's own tally of another's measure or encounter, which is empty if it has none.
func (s *sample) like(m sim.Measure) sim.Measure {
	for _, own := range s.Measures {
		if own.Name == m.Name && own.Encounter == m.Encounter {
			return own
		}
	}
	return sim.Measure{}
}

// comparisons is how many differences the contrast's change holds.
func (c contrast) comparisons() int { return len(Change{}.Win) + 1 + len(c.measures()) }

func (c contrast) change(sure confidence) Change {
	change := Change{
		Win:    [2]Difference{sure.difference(c.win(0)), sure.difference(c.win(1))},
		Rounds: sure.difference(c.of((*sample).rounds)),
	}
	for _, m := range c.measures() {
		d := sure.difference(c.of(func(s *sample) infer.Number { return s.number(s.like(m).Moments, m.Rate) }))
		if m.Encounter {
			change.Encounters = append(change.Encounters, MeasureChange{m.Name, m.Rate, d})
		} else {
			change.Measures = append(change.Measures, MeasureChange{m.Name, m.Rate, d})
		}
	}
	return change
}
