package analysis

import (
	"cmp"
	"context"

	"tohit/sim"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

// mostSearched is how many fights are searched for one that meets a condition.
const mostSearched = 1_000_000

// Replay tells one fight, counting from 1, of the run with that seed, under each variant.
func Replay(ctx context.Context, s Study, seed uint64, fight int64) (*Replays, error) {
	return ReplayWhere(ctx, s, Sampling{Seed: seed}, fight, "")
}

// ReplayWhere tells, for each variant, the first fight from that one on of which a condition is true. The condition is
// a formula that a measure could be, or the name of a measure; an empty one is true of every fight. Sampling's Fights is
// how many to search, by default a million. A variant that has none is left out, with a warning.
func ReplayWhere(ctx context.Context, s Study, o Sampling, fight int64, condition string) (*Replays, error) {
	if fight < 1 || fight > mostFights {
		return nil, fault.New("fights are numbered from 1 to 1,000,000,000,000")
	}
	x, samples, err := s.prepare(ctx, o)
	if err = cmp.Or(err, o.check()); err != nil {
		return nil, err
	}
	replays := &Replays{Basis: *x.basis, Seed: o.Seed, Where: condition}
	var missing []error
	most := cmp.Or(o.Fights, mostSearched)
	for _, v := range samples {
		number := fight
		if condition != "" {
			if number, err = x.firstWhere(ctx, v, fight, most, condition); err != nil {
				return nil, err
			}
		}
		if number == 0 {
			missing = append(missing, under(v.settings, fault.New("%s is true of none of the fights searched; loosen it, or search on with --fight %d",
				condition, fight+most)))
			continue
		}
		story, err := v.plan.Replay(ctx, 0, o.Seed, number)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return nil, under(v.settings, err)
		}
		sides := v.rules.Sides
		replays.Stories = append(replays.Stories, Story{v.settings, [2]string{sides[0].Name, sides[1].Name}, number, *story})
	}
	if len(replays.Stories) == 0 {
		return nil, missing[0]
	}
	replays.Fight, replays.Warnings = replays.Stories[0].Fight, append(replays.Warnings, fault.List(fault.Join(missing...))...)
	return replays, nil
}

// firstWhere is the number of the first fight, of so many from one on, of which a condition is true, or 0.
func (x *experiment) firstWhere(ctx context.Context, v *sample, from, most int64, condition string) (int64, error) {
	own := setup{v.settings, func() (*rules.Rules, error) { return v.rules, nil }}
	samples, err := x.apart().prepare(ctx, own.edited(func(r *rules.Rules) (err error) {
		condition, err = addMeasure(r, "--where", condition)
		return err
	}))
	if err != nil {
		return 0, err
	}
	// played is how many fights of so many were played to find one, to the end of its block, or 0 if there is none.
	played := func(first, fights int64) (int64, error) {
		s, found := samples[0].fresh(), false
		s.skip = first - 1
		err := x.playTogether(ctx, fights, []*sample{s}, func(more int64) bool {
			x.progress.add(more)
			m := s.like(sim.Measure{Name: condition})
			found = m.Sum != 0
			return found || !m.Rate
		})
		if err == nil && !s.like(sim.Measure{Name: condition}).Rate {
			err = fault.New("--where takes something that is true or false of a fight, as in \"%s > 0\"", condition)
		}
		if !found {
			return 0, err
		}
		return s.Fights, err
	}
	x.progress.expectMore(most)
	fights, err := played(from, most)
	if fights == 0 {
		return 0, err
	}
	for fights > 1 && err == nil {
		half, within := fights/2, int64(0)
		if within, err = played(from, half); within > 0 {
			fights = within
		} else {
			from, fights = from+half, fights-half
		}
	}
	return from, err
}
