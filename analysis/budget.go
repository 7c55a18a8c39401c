package analysis

import (
	"context"
	"math/bits"

	"tohit/analysis/internal/infer"
)

// A budget says how many fights each sample may have, and how many verdicts will be drawn from them.
type budget struct {
	first, most int64
	comparisons int
}

// budget is as given, unless the user has said how many fights to play.
func (x *experiment) budget(first, most int64, comparisons int) budget {
	if x.Fights > 0 {
		first, most = x.Fights, x.Fights
	}
	return budget{min(first, most), most, comparisons}
}

// confidence shares the 5% chance of any wrong verdict among the comparisons and the times that they are looked at.
// Stopping at a verdict favours lucky runs, so if that can happen, the intervals that are shown are those of 97.5%.
func (b budget) confidence() confidence {
	looks := 1 + bits.Len64(uint64((b.most-1)/b.first))
	return confidence{infer.Among(min(looks, 2)), infer.Among(b.comparisons * looks)}
}

// playWhileInDoubt spends fights where the answer is in doubt. Every sample plays the first fights. Then the number
// doubles, again and again, for those that inDoubt names, until it names none or the most are played.
func (x *experiment) playWhileInDoubt(ctx context.Context, b budget, samples []*sample, inDoubt func(confidence) []*sample) error {
	for fights := b.first; len(samples) > 0; fights = min(2*fights, b.most) {
		if err := x.play(ctx, fights, samples...); err != nil || fights == b.most {
			return err
		}
		samples = inDoubt(b.confidence())
	}
	return nil
}
