package analysis

import (
	"cmp"
	"context"
	"math"

	"tohit/sim/fault"
)

const (
	defaultFights = 1_000_000
	// finestPrecision is within reach of mostFights for any difference.
	finestPrecision = 0.00001
	// firstCheck is the fewest fights from which an interval's width is trusted.
	firstCheck = 1000
)

// CompareOptions say how long a comparison goes on.
type CompareOptions struct {
	// Sampling's Fights defaults to a million.
	Sampling
	// Precision, if it is not 0, stops the run once every win rate and every difference between win rates is known
	// to within that much. Fights, if it is not 0, is then the most to play.
	Precision float64
	// Exact works out every way that each fight can go, in place of playing any. A fight too large for that is a fault.
	Exact bool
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
	if o.Exact && (o.Fights != 0 || o.Precision != 0) {
		return nil, fault.New("an exact answer plays no fights, so it takes no number of them and no precision; leave out one or the other")
	}
	x, samples, err := s.prepare(ctx, o.Sampling)
	if err != nil {
		return nil, err
	}
	if o.Exact {
		return x.compareExactly(ctx, newDesign(x.basis.Axes, samples))
	}
	return x.compare(ctx, newDesign(x.basis.Axes, samples), o.Precision)
}

// prepare starts an experiment with a sample for each of the study's variants.
func (s Study) prepare(ctx context.Context, o Sampling) (*experiment, []*sample, error) {
	basis, variants, err := s.begin()
	if err != nil {
		return nil, nil, err
	}
	setups := make([]setup, len(variants))
	for i, variant := range variants {
		setups[i] = s.setup(variant)
	}
	x := newExperiment(o, &basis)
	samples, err := x.prepare(ctx, setups...)
	if err == nil {
		basis.checkFile(s)
	}
	return x, samples, err
}

// compare plays a design's samples, which have had no fights, and compares each with the first.
func (x *experiment) compare(ctx context.Context, d *design, precision float64) (*Comparison, error) {
	r := &run{experiment: x, design: d, precision: precision, limit: cmp.Or(x.Fights, defaultFights), nextCheck: firstCheck}
	r.expected = r.limit
	if precision != 0 {
		r.limit = cmp.Or(x.Fights, mostFights)
	}
	err := x.playTogether(ctx, r.limit, d.samples, r.afterBlock)
	if err != nil && (!stopped(ctx, err) || d.samples[0].Fights == 0) {
		return nil, err
	}
	c := r.result(err != nil)
	c.Warnings = append(c.Warnings, playWarnings(d.samples)...)
	return c, err
}

func (x *experiment) compareExactly(ctx context.Context, d *design) (*Comparison, error) {
	if err := x.workOut(ctx, d.samples...); err != nil {
		return nil, err
	}
	c := (&run{experiment: x, design: d}).result(false)
	c.Exact, c.Fights, c.Warnings = true, 0, append(c.Warnings, playWarnings(d.samples)...)
	return c, nil
}

// A run is one comparison in progress.
type run struct {
	*experiment
	*design
	precision                  float64
	limit, expected, nextCheck int64
}

// afterBlock reports progress and says whether the precision has been reached. The checks come at counts that depend
// only on the rules, and look only at widths, never at whether a difference is clear.
func (r *run) afterBlock(int64) (stop bool) {
	fights := r.samples[0].Fights
	if r.precision != 0 && fights >= r.nextCheck {
		r.nextCheck = fights + fights/8
		excess := r.widest() / r.precision
		stop = excess <= 1
		r.expected = int64(min(float64(r.limit), math.Ceil(float64(fights)*excess*excess*1.1)))
	}
	if r.Watch != nil {
		r.Watch(Progress{Done: fights, Total: max(r.expected, fights), Snapshot: func() *Comparison { return r.result(true) }})
	}
	return stop
}

// widest is the largest half-width among win rates and their differences.
func (r *run) widest() (widest float64) {
	for side := range 2 {
		for _, s := range r.samples {
			widest = max(widest, estimate(s.win(side)).HalfWidth())
		}
		for c := range r.contrasts {
			widest = max(widest, estimate(c.win(side)).HalfWidth())
		}
	}
	return widest
}

func (r *run) result(partial bool) *Comparison {
	c := &Comparison{Basis: *r.basis, Seed: r.Seed, Fights: r.samples[0].Fights, Partial: partial, Precision: r.precision}
	if r.precision != 0 {
		c.Reached = r.widest()
	}
	for _, s := range r.samples {
		c.Outcomes = append(c.Outcomes, s.outcome())
	}
	r.addChanges(c)
	return c
}
