package analysis

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"

	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

// mostFights keeps counts far inside what a float64 holds exactly.
const mostFights = 1_000_000_000_000

// Sampling says how fights are played.
type Sampling struct {
	// Fights is how many each variant plays. 0 leaves it to the question.
	Fights int64
	Seed   uint64
	// Workers is how many goroutines play; 0 is one for each core. It never changes a result.
	Workers int
	// Watch, if it is set, is called often, from one goroutine at a time. It should be quick.
	Watch func(Progress)
}

func (s Sampling) check() error {
	if s.Fights < 0 || s.Fights > mostFights {
		return fault.New("the number of fights must be from 1 to 1,000,000,000,000")
	}
	return nil
}

func (s Sampling) workers() int { return cmp.Or(s.Workers, runtime.GOMAXPROCS(0)) }

// An experiment plays any variants on shared luck. Every question that plays fights is built on one: it prepares a
// [sample] for each variant, plays them, and forms what contrasts it likes from their numbers with package infer.
type experiment struct {
	Sampling
	// basis takes in the titles, assumptions and notes of the variants.
	basis    *Basis
	progress *progress
}

func newExperiment(o Sampling, basis *Basis) *experiment {
	return &experiment{o, basis, &progress{watch: o.Watch}}
}

// apart is the same experiment with a basis of its own, for variants of which the answer's basis need say nothing.
func (x *experiment) apart() *experiment { return &experiment{x.Sampling, &Basis{}, x.progress} }

// A setup is a variant to play.
type setup struct {
	// settings name it in faults.
	settings []scenarios.Setting
	rules    func() (*rules.Rules, error)
}

// setup is the study's rules with more settings.
func (s Study) setup(more ...[]scenarios.Setting) setup {
	return setup{slices.Concat(more...), func() (*rules.Rules, error) { return s.Source.Rules(s.with(more...)...) }}
}

// edited is the setup with a change to a shallow copy of its rules.
func (s setup) edited(edit func(*rules.Rules) error) setup {
	return setup{s.settings, func() (*rules.Rules, error) {
		r, err := s.rules()
		if err != nil {
			return nil, err
		}
		edited := *r
		return &edited, edit(&edited)
	}}
}

// prepare compiles variants, and gives each a sample of no fights.
func (x *experiment) prepare(ctx context.Context, setups ...setup) ([]*sample, error) {
	all := make([]*rules.Rules, len(setups))
	err := each(ctx, len(setups), func(i int) (err error) {
		if all[i], err = setups[i].rules(); i > 0 {
			// The first was sound, so the variant is part of the cause.
			return under(setups[i].settings, err)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	samples := make([]*sample, len(setups))
	for i, r := range all {
		samples[i] = &sample{settings: setups[i].settings, rules: r}
		x.basis.adopt(r, nil)
	}
	plan, err := sim.Compile(all...)
	if err != nil {
		return nil, blame(samples, err)
	}
	for i, s := range samples {
		s.plan = plan.Variant(i)
	}
	x.basis.Notes = appendNew(x.basis.Notes, plan.Notes()...)
	x.basis.warnOnce(plan.Warnings()...)
	return samples, nil
}

// blame names the variant in which a fault arose.
func blame(samples []*sample, err error) error {
	if in, ok := errors.AsType[*sim.VariantError](err); ok {
		return under(samples[in.Variant].settings, in.Err)
	}
	return err
}

// play brings each sample up to so many fights. If ctx ends first, they keep the fights that were finished.
func (x *experiment) play(ctx context.Context, fights int64, samples ...*sample) error {
	var starts []int64
	together, listed, work := map[int64][]*sample{}, map[*sample]bool{}, int64(0)
	for _, s := range samples {
		if s.Fights >= fights || listed[s] {
			continue
		}
		start := s.skip + s.Fights
		if together[start] == nil {
			starts = append(starts, start)
		}
		together[start], listed[s], work = append(together[start], s), true, work+fights-s.Fights
	}
	x.progress.expectMore(work)
	for _, start := range starts {
		group := together[start]
		err := x.playTogether(ctx, fights, group, func(more int64) bool {
			x.progress.add(more * int64(len(group)))
			return false
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// playTogether is play for samples that have had the same fights. It calls after each time that they all have some
// more, which may stop it.
func (x *experiment) playTogether(ctx context.Context, fights int64, samples []*sample, after func(more int64) (stop bool)) error {
	o := sim.Options{Fights: fights - samples[0].Fights, Skip: samples[0].skip + samples[0].Fights, Seed: x.Seed, Workers: x.Workers}
	var plans []*sim.Plan
	for _, s := range samples {
		plans, o.Earlier = append(plans, s.plan), append(o.Earlier, s.Tally)
	}
	o.Check = func(t *sim.Totals) bool {
		before := samples[0].Fights
		for i, s := range samples {
			s.Tally = t.Variants[i]
		}
		return after(samples[0].Fights - before)
	}
	_, err := sim.Join(plans...).Run(ctx, o)
	return blame(samples, err)
}

// workOut gives samples their exact chances and means, in place of fights.
func (x *experiment) workOut(ctx context.Context, samples ...*sample) error {
	var plans []*sim.Plan
	for _, s := range samples {
		plans = append(plans, s.plan)
	}
	totals, err := sim.Join(plans...).Exact(ctx)
	if err != nil {
		return blame(samples, err)
	}
	for i, s := range samples {
		s.Tally, s.exact = totals.Variants[i], true
	}
	return nil
}

// playOrWorkOut takes no fights to mean exact chances.
func (x *experiment) playOrWorkOut(ctx context.Context, fights int64, samples []*sample) error {
	if fights > 0 {
		return x.play(ctx, fights, samples...)
	}
	samples = slices.DeleteFunc(slices.Clone(samples), func(s *sample) bool { return s.exact })
	if len(samples) == 0 {
		return nil
	}
	return x.workOut(ctx, samples...)
}

// stopped reports whether err is only that ctx has ended.
func stopped(ctx context.Context, err error) bool { return err != nil && errors.Is(err, ctx.Err()) }
