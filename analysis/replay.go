package analysis

import (
	"cmp"
	"context"

	"tohit/sim/fault"
)

// Replay tells one fight, counting from 1, of the run with that seed, under each variant.
func Replay(ctx context.Context, s Study, seed uint64, fight int64) (*Replays, error) {
	if fight < 1 || fight > mostFights {
		return nil, fault.New("fights are numbered from 1 to 1,000,000,000,000")
	}
	x, samples, err := s.prepare(ctx, Sampling{})
	if err != nil {
		return nil, err
	}
	replays := &Replays{Basis: *x.basis, Seed: seed, Fight: fight}
	for _, v := range samples {
		story, err := v.plan.Replay(0, seed, fight)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return nil, under(v.settings, err)
		}
		sides := v.rules.Sides
		replays.Stories = append(replays.Stories, Story{v.settings, [2]string{sides[0].Name, sides[1].Name}, *story})
	}
	return replays, nil
}
