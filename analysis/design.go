package analysis

import (
	"fmt"
	"slices"

	"tohit/scenarios"
	"tohit/sim"
)

// Contrasts are formed in every fight, at a cost in step with their terms. These bound the terms, so that a
// sweep over many keys spends its time fighting. Three keys always fit.
const (
	spareTerms     = 2000
	termsAVariant  = 26
	effectsLeftOut = "With so many keys varied, %s are left out. Vary fewer keys at once to see them."
)

// A design is the contrasts that a grid of variants calls for. Variants are numbered with the first key slowest.
type design struct {
	axes     []scenarios.Axis
	variants []scenarios.Variant
	// strides says how far apart two variants are that differ by one place in one key.
	strides []int

	contrasts []sim.Contrast
	forms     []form
	index     map[string]int
	terms     int

	// diffs has the contrast of each variant after the first.
	diffs                       []int
	effects, mains, interacting []question
	notes                       []string
}

// A question is one effect or interaction: the steps taken, and the variants that they are taken from.
type question struct {
	steps    []step
	from     []int
	contrast int
}

// A step moves one key from its first value to a later one.
type step struct{ axis, value int }

func newDesign(axes []scenarios.Axis, variants []scenarios.Variant) *design {
	d := &design{axes: axes, variants: variants, strides: make([]int, len(axes)), index: map[string]int{}}
	var varied []int
	for i, stride := 0, len(variants); i < len(axes); i++ {
		stride /= len(axes[i].Values)
		if d.strides[i] = stride; len(axes[i].Values) > 1 {
			varied = append(varied, i)
		}
	}
	for i := 1; i < len(variants); i++ {
		d.diffs = append(d.diffs, d.add(sim.Contrast{0: -1, i: 1}, form{over: 1, reach: 1}))
	}
	if len(varied) < 2 {
		return d
	}
	var effects, mains, interacting []question
	for n, a := range varied {
		from := d.starts(a)
		for _, s := range d.steps(a) {
			mains = append(mains, question{steps: []step{s}, from: from})
			for i := range from {
				effects = append(effects, question{steps: []step{s}, from: from[i : i+1]})
			}
		}
		for _, b := range varied[n+1:] {
			interacting = append(interacting, d.pairs(a, b)...)
		}
	}
	d.mains = d.afford(mains, "main effects")
	d.effects = d.afford(effects, "effects at each level of the others")
	d.interacting = d.afford(interacting, "interactions")
	return d
}

func (d *design) steps(axis int) []step {
	var steps []step
	for value := 1; value < len(d.axes[axis].Values); value++ {
		steps = append(steps, step{axis, value})
	}
	return steps
}

func (d *design) pairs(a, b int) []question {
	var pairs []question
	from := d.starts(a, b)
	for _, first := range d.steps(a) {
		for _, second := range d.steps(b) {
			pairs = append(pairs, question{steps: []step{first, second}, from: from})
		}
	}
	return pairs
}

// starts lists the variants in which all of these keys have their first value.
func (d *design) starts(axes ...int) []int {
	var starts []int
	for v := range d.variants {
		if !slices.ContainsFunc(axes, func(a int) bool { return v/d.strides[a]%len(d.axes[a].Values) != 0 }) {
			starts = append(starts, v)
		}
	}
	return starts
}

// afford gives each question its contrast, or drops them all if they would cost too much.
func (d *design) afford(questions []question, what string) []question {
	terms := d.terms
	for _, q := range questions {
		terms += len(q.from) << len(q.steps)
	}
	if terms > spareTerms+termsAVariant*len(d.variants) {
		d.notes = append(d.notes, fmt.Sprintf(effectsLeftOut, what))
		return nil
	}
	for i, q := range questions {
		questions[i].contrast = d.add(d.contrast(q), form{over: float64(len(q.from)), reach: float64(len(q.steps))})
	}
	return questions
}

// contrast takes the difference along each step in turn: one step gives an effect, two an interaction.
func (d *design) contrast(q question) sim.Contrast {
	weights := sim.Contrast{}
	for _, v := range q.from {
		weights[v] = 1
	}
	for _, s := range q.steps {
		stepped := sim.Contrast{}
		for v, weight := range weights {
			stepped[v], stepped[v+s.value*d.strides[s.axis]] = -weight, weight
		}
		weights = stepped
	}
	return weights
}

func (d *design) add(c sim.Contrast, f form) int {
	key := fmt.Sprint(c) // fmt sorts a map's keys.
	if _, known := d.index[key]; !known {
		d.index[key] = len(d.contrasts)
		d.contrasts, d.forms = append(d.contrasts, c), append(d.forms, f)
		d.terms += len(c)
	}
	return d.index[key]
}
