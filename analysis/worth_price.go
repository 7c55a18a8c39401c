package analysis

import (
	"context"
	"math"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim/fault"
)

const (
	// mostAmount is the largest amount, up or down, that a price can be.
	mostAmount = 512
	// glanceShare is how many times fewer fights an amount plays at first.
	glanceShare = 32
)

// A pricer finds the amount of one number that gains the first side as much as some change does.
//
// The price is where the win rate with that amount, less the win rate with the change, passes through 0. Its interval
// is where the bounds of that difference do (Fieller's method), so it stays honest where the win rate is nearly flat.
type pricer struct {
	Study
	*experiment
	path string
	base *sample
	// amounts has the variant with each whole amount tried, or nil if that gives no fight.
	amounts map[int]*sample
	// helps is 1 if more of the number helps, -1 if less does, and 0 if neither was seen to.
	helps int
	known bool
}

// newPricer finds out straight away whether the number can be added to. With no path there is nothing to do.
func newPricer(ctx context.Context, s Study, x *experiment, path string, base *sample) (*pricer, error) {
	if path == "" {
		return nil, nil
	}
	p := &pricer{Study: s, experiment: x.apart(), path: path, base: base, amounts: map[int]*sample{0: base}}
	if err := s.checkAddend(Priced{Key: path, Amount: 1}, base.settings); err != nil {
		return nil, err
	}
	if _, err := p.prepareAmount(ctx, 1); err != nil {
		if _, less := p.prepareAmount(ctx, -1); less != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *pricer) prepareAmount(ctx context.Context, amount int) (*sample, error) {
	more := []scenarios.Setting{Priced{Key: p.path, Amount: float64(amount)}.setting()}
	samples, err := p.experiment.prepare(ctx, p.setup(p.base.settings, more))
	if err != nil {
		return nil, err
	}
	return samples[0], nil
}

// gap is the win rate with an amount less that of another sample. It is not known if the amount gives no fight.
// Unless all the fights are wanted, it plays only until the sign is clear.
func (p *pricer) gap(ctx context.Context, amount int, other *sample, all bool) (infer.Number, error) {
	s, tried := p.amounts[amount]
	var err error
	if !tried {
		s, err = p.prepareAmount(ctx, amount)
	}
	if s != nil {
		b := budget{first: min(max(p.base.Fights/glanceShare, firstScanning), p.base.Fights), most: p.base.Fights, comparisons: glanceShare}
		err = p.playWhileInDoubt(ctx, b, []*sample{s}, func(sure confidence) []*sample {
			if !all && s.from(other).win(0).Sign(0, sure.strict) != 0 {
				return nil
			}
			return []*sample{s}
		})
	}
	if len(fault.List(err)) > 0 {
		s, err = nil, nil
	}
	if p.amounts[amount] = s; s == nil || err != nil {
		return infer.Exact(math.NaN()), err
	}
	return s.from(other).win(0), nil
}

// findDirection tries ever larger amounts, since a number such as hit points may matter only in steps.
func (p *pricer) findDirection(ctx context.Context) error {
	for size := 1; !p.known && size <= mostAmount; size *= 2 {
		for _, way := range []int{1, -1} {
			gain, err := p.gap(ctx, way*size, p.base, false)
			if p.helps = way * gain.Sign(0, infer.Among(glanceShare)); err != nil || p.helps != 0 {
				p.known = true
				return err
			}
		}
	}
	p.known = true
	return nil
}

func (p *pricer) price(ctx context.Context, changed *sample) (*Estimate, error) {
	if err := p.findDirection(ctx); err != nil || p.helps == 0 {
		return nil, err
	}
	var at [3]float64
	for i, part := range []func(Estimate) float64{
		func(e Estimate) float64 { return e.Value }, func(e Estimate) float64 { return e.Hi }, func(e Estimate) float64 { return e.Lo },
	} {
		var err error
		if at[i], err = p.crossing(ctx, changed, part); err != nil || !finite(at[0]) {
			return nil, err
		}
	}
	return &Estimate{Value: at[0], Lo: min(at[0], at[1], at[2]), Hi: max(at[0], at[1], at[2])}, nil
}

// crossing is the amount nearest 0 at which part of the gap from a change is 0, by a straight line between whole
// amounts. It is infinite if there is none.
func (p *pricer) crossing(ctx context.Context, changed *sample, part func(Estimate) float64) (_ float64, err error) {
	at := func(amount int, all bool) float64 {
		if err != nil {
			return math.NaN()
		}
		var gap infer.Number
		gap, err = p.gap(ctx, amount, changed, all)
		return part(estimate(gap))
	}
	start := at(0, true)
	if start == 0 {
		return 0, nil
	}
	way := p.helps * int(math.Copysign(1, -start))
	// short is true of an amount that has not got there. One that gives no fight is past it, so the search turns back.
	short := func(size int) bool { return at(way*size, false)*start > 0 }
	near, far := 0, 1
	for ; short(far); near, far = far, 2*far {
		if win := p.amounts[way*far].win(0).Value; far == mostAmount || win == max(0, math.Copysign(1, -start)) {
			return math.Inf(way), err
		}
	}
	for far-near > 1 {
		if middle := (near + far) / 2; short(middle) {
			near = middle
		} else {
			far = middle
		}
	}
	before, after := at(way*near, true), at(way*far, true)
	if math.IsNaN(after) {
		return math.Inf(way), err
	}
	return float64(way) * (float64(near) + before/(before-after)), err
}
