package analysis

import (
	"slices"

	"tohit/scenarios"
)

// A design is the contrasts that a grid of variants calls for. Variants are numbered with the first key slowest.
type design struct {
	axes    []scenarios.Axis
	samples []*sample
	// strides says how far apart two variants are that differ by one place in one key.
	strides []int

	effects, mains, interactions []effect
}

// An effect is what one step changes, or the interaction of two, averaged over the variants that they are taken from.
type effect struct {
	steps []step
	from  []int
}

// A step moves one key from its first value to a later one.
type step struct{ axis, value int }

func newDesign(axes []scenarios.Axis, samples []*sample) *design {
	d := &design{axes: axes, samples: samples, strides: make([]int, len(axes))}
	var varied []int
	for i, stride := 0, len(samples); i < len(axes); i++ {
		stride /= len(axes[i].Values)
		if d.strides[i] = stride; len(axes[i].Values) > 1 {
			varied = append(varied, i)
		}
	}
	if len(varied) < 2 {
		return d
	}
	for n, a := range varied {
		from := d.starts(a)
		for _, s := range d.steps(a) {
			d.mains = append(d.mains, effect{[]step{s}, from})
			for i := range from {
				d.effects = append(d.effects, effect{[]step{s}, from[i : i+1]})
			}
		}
		for _, b := range varied[n+1:] {
			from := d.starts(a, b)
			for _, first := range d.steps(a) {
				for _, second := range d.steps(b) {
					d.interactions = append(d.interactions, effect{[]step{first, second}, from})
				}
			}
		}
	}
	return d
}

func (d *design) steps(axis int) []step {
	var steps []step
	for value := 1; value < len(d.axes[axis].Values); value++ {
		steps = append(steps, step{axis, value})
	}
	return steps
}

// starts lists the variants in which all of these keys have their first value.
func (d *design) starts(axes ...int) []int {
	var starts []int
	for v := range d.samples {
		if !slices.ContainsFunc(axes, func(a int) bool { return v/d.strides[a]%len(d.axes[a].Values) != 0 }) {
			starts = append(starts, v)
		}
	}
	return starts
}

// contrast takes the difference along each of an effect's steps in turn.
func (d *design) contrast(e effect) (c contrast) {
	var add func(variant int, weight float64, steps []step)
	add = func(variant int, weight float64, steps []step) {
		if len(steps) == 0 {
			c = append(c, weighted{d.samples[variant], weight})
			return
		}
		add(variant, -weight, steps[1:])
		add(variant+steps[0].value*d.strides[steps[0].axis], weight, steps[1:])
	}
	for _, variant := range e.from {
		add(variant, 1/float64(len(e.from)), e.steps)
	}
	return c
}

// contrasts yields each once: an effect from the baseline is also a variant's difference from it.
func (d *design) contrasts(yield func(contrast) bool) {
	for _, s := range d.samples[1:] {
		if !yield(s.from(d.samples[0])) {
			return
		}
	}
	for _, e := range slices.Concat(d.effects, d.mains, d.interactions) {
		if repeated := len(e.steps) == 1 && slices.Equal(e.from, []int{0}); !repeated && !yield(d.contrast(e)) {
			return
		}
	}
}

// addChanges fills in every difference of a comparison that has its outcomes.
func (d *design) addChanges(c *Comparison) {
	for contrast := range d.contrasts {
		c.Comparisons += contrast.comparisons()
	}
	sure := among(c.Comparisons)
	for i, s := range d.samples[1:] {
		c.Outcomes[i+1].Diff = new(s.from(d.samples[0]).change(sure))
	}
	for _, e := range d.effects {
		axis := e.steps[0].axis
		others := slices.Delete(slices.Clone(d.samples[e.from[0]].settings), axis, axis+1)
		c.Effects = append(c.Effects, Effect{d.name(e.steps[0]), others, d.contrast(e).change(sure)})
	}
	for _, e := range d.mains {
		c.MainEffects = append(c.MainEffects, Effect{d.name(e.steps[0]), nil, d.contrast(e).change(sure)})
	}
	for _, e := range d.interactions {
		c.Interactions = append(c.Interactions, Interaction{d.name(e.steps[0]), d.name(e.steps[1]), d.contrast(e).change(sure)})
	}
}

func (d *design) name(s step) Step {
	axis := d.axes[s.axis]
	return Step{Key: axis.Key, From: axis.Values[0].Value, To: axis.Values[s.value].Value}
}
