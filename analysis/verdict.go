package analysis

import (
	"slices"

	"tohit/analysis/internal/infer"
	"tohit/sim"
)

// A form says how to read a contrast's sums.
type form struct {
	// over is how many differences the contrast adds up; their average is what is wanted.
	over float64
	// reach is the largest that the average can be for a rate: 1 for an effect, 2 for an interaction.
	reach float64
}

func (f form) rate(s infer.Sample, m sim.Moments) infer.Interval {
	return s.Paired(m.Sum/f.over, m.Squares/(f.over*f.over)).Within(-f.reach, f.reach)
}

func (f form) mean(s infer.Sample, m sim.Moments) infer.Interval {
	i := s.Mean(m.Sum, m.Squares)
	return infer.Interval{Value: i.Value / f.over, Lo: i.Lo / f.over, Hi: i.Hi / f.over, NoSpread: i.NoSpread}
}

// A jury holds the plain confidence that is printed and the strict one that verdicts use.
type jury struct {
	plain, strict infer.Sample
	fights        int64
}

// fewestAlike is how many fights must all differ by the same amount before that counts as clear.
const fewestAlike = 30

func (j jury) difference(interval func(infer.Sample, sim.Moments) infer.Interval, m sim.Moments) Difference {
	strict := interval(j.strict, m)
	d := Difference{Estimate: Estimate(interval(j.plain, m)), Clear: strict.Lo > 0 || strict.Hi < 0}
	if strict.NoSpread {
		d.Clear = d.Clear && j.fights >= fewestAlike
	} else {
		d.RulesOut = max(-strict.Lo, strict.Hi)
	}
	return d
}

func (j jury) change(f form, scores sim.Scores, isRate func(sim.Measure) bool) Change {
	c := Change{
		Win:    [2]Difference{j.difference(f.rate, scores.Wins[0]), j.difference(f.rate, scores.Wins[1])},
		Rounds: j.difference(f.mean, scores.Rounds),
	}
	for _, m := range scores.Measures {
		interval, rate := f.mean, isRate(m)
		if rate {
			interval = f.rate
		}
		change := MeasureChange{m.Name, rate, j.difference(interval, m.Moments)}
		if m.Encounter {
			c.Encounters = append(c.Encounters, change)
		} else {
			c.Measures = append(c.Measures, change)
		}
	}
	return c
}

// judge fills in every difference of a comparison that has its outcomes.
func (d *design) judge(c *Comparison, t *sim.Totals) {
	for _, scores := range t.Contrasts {
		c.Comparisons += len(scores.Wins) + 1 + len(scores.Measures)
	}
	numbers := map[string]bool{}
	for _, o := range c.Outcomes {
		for _, m := range o.Measures {
			numbers[m.Name] = numbers[m.Name] || !m.Rate
		}
	}
	plain := infer.Of(t.Fights)
	j := jury{plain, plain.Among(c.Comparisons), t.Fights}
	change := func(i int) Change {
		return j.change(d.forms[i], t.Contrasts[i], func(m sim.Measure) bool { return m.Encounter || !numbers[m.Name] })
	}
	for i, contrast := range d.diffs {
		c.Outcomes[i+1].Diff = new(change(contrast))
	}
	for _, q := range d.effects {
		axis := q.steps[0].axis
		others := slices.Delete(slices.Clone(d.variants[q.from[0]]), axis, axis+1)
		c.Effects = append(c.Effects, Effect{d.name(q.steps[0]), others, change(q.contrast)})
	}
	for _, q := range d.mains {
		c.MainEffects = append(c.MainEffects, Effect{d.name(q.steps[0]), nil, change(q.contrast)})
	}
	for _, q := range d.interacting {
		c.Interactions = append(c.Interactions, Interaction{d.name(q.steps[0]), d.name(q.steps[1]), change(q.contrast)})
	}
	c.Notes = slices.Concat(c.Notes, d.notes)
}

func (d *design) name(s step) Step {
	axis := d.axes[s.axis]
	return Step{Key: axis.Key, From: axis.Values[0].Value, To: axis.Values[s.value].Value}
}
