package analysis

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

// firstLook is how many fights are played before any target is judged.
const firstLook = defaultFights / 64

// A Verdict says whether a target holds.
type Verdict string

// The verdicts. A target is Close if its interval still holds one of its bounds at the most fights.
const (
	Met    Verdict = "met"
	Missed Verdict = "missed"
	Close  Verdict = "close"
)

// Checked is the verdicts on one file's targets.
type Checked struct {
	Basis
	// File is the name to show. It is the caller's to fill in.
	File       string
	Seed       uint64
	MostFights int64
	// Partial is true if the check was cancelled, which leaves the undecided targets Close.
	Partial bool
	Results []CheckedVariant
}

// A CheckedVariant is the targets of one variant.
type CheckedVariant struct {
	Settings scenarios.Variant
	Targets  []CheckedTarget
}

// A CheckedTarget is one target's verdict. Its intervals hold, all at once for a file, at least 95% of the time.
type CheckedTarget struct {
	Name string
	// From and To are infinite where there is no bound.
	From, To float64
	// Share is true of a number that reads best as a percentage, and Relative of a difference.
	Share, Relative bool
	Estimate
	Verdict Verdict
	Fights  int64
}

// Check tests each of a file's targets in each variant. It plays until each is decided, or for the sampling's Fights,
// by default a million. If ctx is cancelled it returns ctx's error, and with it the verdicts so far.
func Check(ctx context.Context, s Study, o Sampling) (*Checked, error) {
	basis, variants, err := s.begin()
	if err = cmp.Or(o.check(), err); err != nil {
		return nil, err
	}
	c := &Checked{Basis: basis, Seed: o.Seed, MostFights: cmp.Or(o.Fights, defaultFights), Results: make([]CheckedVariant, len(variants))}
	k := checker{Study: s, places: map[string]int{}}
	for i, variant := range variants {
		if err := k.addVariant(&c.Results[i], variant); err != nil {
			return nil, err
		}
	}
	if len(k.tests) == 0 {
		return nil, fault.New("these rules have no targets to check; add some, as in targets: {fair: {of: party.won, from: 45%%, to: 55%%}}")
	}
	x := newExperiment(o, &c.Basis)
	if k.samples, err = x.prepare(ctx, k.setups...); err != nil {
		return nil, err
	}
	c.checkFile(s)
	b := budget{first: min(firstLook, c.MostFights), most: c.MostFights, comparisons: len(k.tests)}
	err = x.playWhileInDoubt(ctx, b, k.samples, func(sure confidence) []*sample { return k.judge(sure.strict) })
	if c.Partial = stopped(ctx, err); err != nil && (!c.Partial || k.samples[0].Fights == 0) {
		return nil, err
	}
	k.judge(b.confidence().strict)
	c.warnOnce(unusedWeapons(k.samples)...)
	if mistake := k.checkBounds(); mistake != nil {
		return nil, mistake
	}
	return c, err
}

// A checker plays each set of settings once, with a measure for every target that needs it.
type checker struct {
	Study
	tests    []targetTest
	setups   []setup
	measures [][]rules.Measure
	samples  []*sample
	// places finds the setup for some settings.
	places map[string]int
}

// A targetTest is one target in one variant.
type targetTest struct {
	scenarios.Target
	result *CheckedTarget
	// with and against index the setups.
	with, against int
}

func (k *checker) addVariant(result *CheckedVariant, variant scenarios.Variant) error {
	targets, err := k.Source.Targets(k.with(variant)...)
	if err != nil {
		return under(variant, err)
	}
	*result = CheckedVariant{variant, make([]CheckedTarget, len(targets))}
	for i, t := range targets {
		result.Targets[i] = CheckedTarget{Name: t.Name, From: t.From, To: t.To, Relative: t.Relative, Verdict: Close}
		test := targetTest{Target: t, result: &result.Targets[i]}
		test.with = k.setupIndex(slices.Concat(variant, t.With), t)
		if t.Relative {
			test.against = k.setupIndex(slices.Concat(variant, t.Against), t)
		}
		k.tests = append(k.tests, test)
	}
	return nil
}

// setupIndex finds or adds the setup for some settings, and has it measure a target.
func (k *checker) setupIndex(settings []scenarios.Setting, t scenarios.Target) int {
	var key string
	for _, s := range settings {
		key += fmt.Sprintf("%q=%q", s.Key, s.Value)
	}
	i, known := k.places[key]
	if !known {
		i, k.places[key] = len(k.setups), len(k.setups)
		k.measures = append(k.measures, nil)
		k.setups = append(k.setups, k.setup(settings).edited(func(r *rules.Rules) error {
			r.Measures = k.measures[i]
			return nil
		}))
	}
	k.measures[i] = append(k.measures[i], rules.Measure{Name: t.Name, Value: t.Of})
	return i
}

// judge brings the undecided targets up to date, and returns the samples of those that stay so.
func (k *checker) judge(sure infer.Confidence) (inDoubt []*sample) {
	for _, t := range k.tests {
		r := t.result
		if r.Verdict != Close {
			continue
		}
		c := contrast{{k.samples[t.with], 1}}
		if t.Relative {
			c = k.samples[t.with].from(k.samples[t.against])
		}
		_, rate := c[0].measure(t.Name)
		n := c.of(func(s *sample) infer.Number { n, _ := s.measure(t.Name); return n })
		r.Estimate, r.Share, r.Fights = Estimate(n.Interval(sure)), rate && n.Known() || t.Percent, c[0].Fights
		switch {
		case r.Lo >= t.From && r.Hi <= t.To:
			r.Verdict = Met
		case r.Hi < t.From || r.Lo > t.To:
			r.Verdict = Missed
		default:
			inDoubt = append(inDoubt, c.samples()...)
		}
	}
	return inDoubt
}

// checkBounds refuses 55 where 55% must be meant, which would be met or missed whatever the rules.
func (k *checker) checkBounds() error {
	for _, t := range k.tests {
		n, rate := k.samples[t.with].measure(t.Name)
		beyond := func(bound float64) bool { return finite(bound) && math.Abs(bound) > 1 }
		// No share is above 1, so a bare "to: 1" must mean 1%.
		if rate && n.Known() && (beyond(t.From) || beyond(t.To) || t.To == 1 && !t.Percent && !finite(t.From)) {
			return fault.At(t.Pos, "the target %s is on a share of fights, which is at most 100%%; write its bounds with a percent sign, as in to: 55%%", t.Name)
		}
	}
	return nil
}
