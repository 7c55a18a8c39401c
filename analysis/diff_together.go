package analysis

import (
	"context"
	"slices"
)

// try plays a few fights with some edits. It is nil if they do not work.
func (d *differ) try(ctx context.Context, edits []int) *sample {
	x := newExperiment(Sampling{Seed: d.Seed, Workers: d.Workers}, new(Basis))
	samples, err := x.prepare(ctx, d.setup(edits))
	if err != nil || x.play(ctx, trialFights, samples...) != nil {
		return nil
	}
	return samples[0]
}

// group puts each edit with the fewest others that it works with. Edits that do nothing apart but something together,
// such as a trigger and the stat that switches it on, are put together too.
func (d *differ) group(ctx context.Context) (sets [][]int) {
	var all, idle []int
	for i := range d.edits.Played {
		all = append(all, i)
	}
	unedited := d.try(ctx, nil)
	same := func(a, b *sample) bool { return a != nil && b != nil && a.playedAs(b) }
	for i := range all {
		set, alone := []int{i}, d.try(ctx, []int{i})
		if alone == nil {
			set = fewest(all, func(edits []int) bool { return slices.Contains(edits, i) && d.try(ctx, edits) != nil })
			alone = d.try(ctx, set)
		}
		if sets = append(sets, set); same(alone, unedited) {
			idle = append(idle, set...)
		}
	}
	idle = slices.Compact(slices.Sorted(slices.Values(idle)))
	if together := d.try(ctx, idle); len(idle) > 1 && together != nil && !same(together, unedited) {
		sets = append(sets, fewest(idle, func(edits []int) bool { return same(d.try(ctx, edits), together) }))
	}
	return largest(sets)
}

// fewest drops items, one at a time, for as long as what is left will do.
func fewest(items []int, will func([]int) bool) []int {
	for i := 0; i < len(items); i++ {
		if fewer := slices.Delete(slices.Clone(items), i, i+1); will(fewer) {
			// An item that was passed over may have been needed only by this one.
			items, i = fewer, -1
		}
	}
	return items
}

// largest drops each set that is part of another.
func largest(sets [][]int) (kept [][]int) {
	within := func(small, large []int) bool {
		return !slices.ContainsFunc(small, func(i int) bool { return !slices.Contains(large, i) })
	}
	for _, set := range sets {
		if !slices.ContainsFunc(kept, func(k []int) bool { return within(set, k) }) {
			kept = append(slices.DeleteFunc(kept, func(k []int) bool { return within(k, set) }), set)
		}
	}
	return kept
}
