package analysis

import (
	"cmp"
	"context"
	"errors"
	"math"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

const (
	defaultFights = 1_000_000
	// mostFights keeps counts far inside what a float64 holds exactly.
	mostFights = 1_000_000_000_000
	// finestPrecision is within reach of mostFights for any difference.
	finestPrecision = 0.00001
	// firstCheck is the fewest fights from which an interval's width is trusted.
	firstCheck = 1000
)

// Sampling says how fights are played.
type Sampling struct {
	// Fights is how many each variant plays. 0 is the question's default.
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

// CompareOptions say how long a comparison goes on.
type CompareOptions struct {
	// Sampling's Fights defaults to a million.
	Sampling
	// Precision, if it is not 0, stops the run once every win rate and every difference between win rates is known
	// to within that much. Fights, if it is not 0, is then the most to play.
	Precision float64
}

// Compare plays the same fights under every variant. If ctx is cancelled it returns ctx's error, and with it the
// fights that were finished, if there were any, as a partial comparison.
func Compare(ctx context.Context, s Study, o CompareOptions) (*Comparison, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	if o.Precision != 0 && !(o.Precision >= finestPrecision && o.Precision < 1) {
		return nil, fault.New("the precision must be at least 0.001%% and under 100%%")
	}
	c, err := compile(ctx, s)
	if err != nil {
		return nil, err
	}
	r := &run{compiled: c, CompareOptions: o, design: newDesign(c.basis.Axes, c.variants), nextCheck: firstCheck}
	r.limit = cmp.Or(o.Fights, defaultFights)
	if o.Precision != 0 {
		r.limit = cmp.Or(o.Fights, mostFights)
	}
	r.expected = min(r.limit, max(o.Fights, defaultFights))
	totals, err := c.plan.Run(ctx, sim.Options{
		Fights: r.limit, Seed: o.Seed, Workers: o.Workers, Contrasts: r.design.contrasts, Check: r.afterBlock,
	})
	cancelled := err != nil && errors.Is(err, ctx.Err())
	if err != nil && (!cancelled || totals == nil || totals.Fights == 0) {
		return nil, c.blame(err)
	}
	result := r.summarize(totals, cancelled)
	result.Warnings = append(result.Warnings, r.doubts(totals, result)...)
	return result, err
}

// compiled is a study that is ready to play.
type compiled struct {
	basis    Basis
	variants []scenarios.Variant
	rules    []*rules.Rules
	plan     *sim.Plan
}

func compile(ctx context.Context, s Study) (*compiled, error) {
	basis, variants, err := s.begin()
	if err != nil {
		return nil, err
	}
	c := &compiled{basis: basis, variants: variants, rules: make([]*rules.Rules, len(variants))}
	err = each(ctx, len(variants), func(i int) (err error) {
		if c.rules[i], err = s.Source.Rules(s.with(variants[i])...); i > 0 {
			// The baseline was sound, so the variant is part of the cause.
			return under(variants[i], err)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if c.plan, err = sim.Compile(c.rules...); err != nil {
		return nil, c.blame(err)
	}
	for _, r := range c.rules {
		c.basis.adopt(r, nil)
	}
	c.basis.Notes = appendNew(c.basis.Notes, c.plan.Notes()...)
	c.basis.checkFile(s)
	return c, nil
}

// blame keeps the faults of the first variant that has any, and names it.
func (c *compiled) blame(err error) error {
	if in, ok := errors.AsType[*sim.VariantError](err); ok {
		return under(c.variants[in.Variant], in.Err)
	}
	return err
}

// A run is one comparison in progress.
type run struct {
	*compiled
	CompareOptions
	design                     *design
	limit, expected, nextCheck int64
}

// afterBlock reports progress and says whether the precision has been reached. The checks come at counts that depend
// only on the rules, and look only at widths, never at whether a difference is clear.
func (r *run) afterBlock(t *sim.Totals) (stop bool) {
	if r.Precision != 0 && t.Fights >= r.nextCheck {
		r.nextCheck = t.Fights + t.Fights/8
		excess := r.widest(t) / r.Precision
		stop = excess <= 1
		r.expected = int64(min(float64(r.limit), math.Ceil(float64(t.Fights)*excess*excess*1.1)))
	}
	if r.Watch != nil {
		total := r.limit
		if r.Precision != 0 {
			total = max(r.expected, t.Fights)
		}
		r.Watch(Progress{Done: t.Fights, Total: total, Snapshot: func() *Comparison { return r.summarize(t, true) }})
	}
	return stop
}

// widest is the largest half-width among win rates and their differences.
func (r *run) widest(t *sim.Totals) float64 {
	sample, widest := infer.Of(t.Fights), 0.0
	for side := range 2 {
		for i := range t.Variants {
			widest = max(widest, Estimate(sample.Rate(t.Variants[i].Wins[side].Sum)).HalfWidth())
		}
		for i := range t.Contrasts {
			widest = max(widest, Estimate(r.design.forms[i].rate(sample, t.Contrasts[i].Wins[side])).HalfWidth())
		}
	}
	return widest
}

func (r *run) summarize(t *sim.Totals, partial bool) *Comparison {
	c := &Comparison{
		Basis: r.basis, Seed: r.Seed, Fights: t.Fights, Partial: partial, Precision: r.Precision, Reached: r.widest(t),
	}
	sample := infer.Of(t.Fights)
	for i := range t.Variants {
		c.Outcomes = append(c.Outcomes, newOutcome(sample, r.variants[i], &t.Variants[i]))
	}
	r.design.judge(c, t)
	return c
}

// Replay tells one fight, counting from 1, of the run with that seed, under each variant.
func Replay(ctx context.Context, s Study, seed uint64, fight int64) (*Replays, error) {
	if fight < 1 || fight > mostFights {
		return nil, fault.New("fights are numbered from 1 to 1,000,000,000,000")
	}
	c, err := compile(ctx, s)
	if err != nil {
		return nil, err
	}
	replays := &Replays{Basis: c.basis, Seed: seed, Fight: fight}
	for i, variant := range c.variants {
		story, err := c.plan.Replay(i, seed, fight)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return nil, under(variant, err)
		}
		sides := c.rules[i].Sides
		replays.Stories = append(replays.Stories, Story{variant, [2]string{sides[0].Name, sides[1].Name}, *story})
	}
	return replays, nil
}
