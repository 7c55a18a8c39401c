package analysis

import (
	"cmp"
	"context"
	"slices"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

const (
	// mostPairings is how many different fights a ranking may play.
	mostPairings = 10_000
	// The cells of a ranking share rankingFights to start with, within these bounds.
	rankingFights            = 500_000
	fewestInCell, mostInCell = 512, 200_000
	// rulesetSides gives a ruleset two creatures to fight with.
	rulesetSides = "{first side: {" + rulesetGroup + ": {}}, second side: {foes: {}}}"
	rulesetGroup = "the choice"
)

// RankOptions say what to rank.
type RankOptions struct {
	// Sampling's Fights is how many each cell of the grid plays. By default they go where the ladder is in doubt.
	Sampling
	// By is a stat and the values to choose from. A like or a weapons with no values has all of them.
	By scenarios.Axis
	// On is the group that takes the choice. It defaults to the first of the first side.
	On string
	// Against, if it is not empty, gives encounters of the file's own scenario for each choice to meet, in place of
	// the other choices. A value may end in a weight, as orc:3 does.
	Against []scenarios.Axis
}

// Rank plays every choice against every other, a side against its mirror image, or else in a set of encounters.
// If ctx is cancelled it returns ctx's error, and with it a partial result if every cell has had some fights.
func Rank(ctx context.Context, s Study, o RankOptions) (*Rankings, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	r := &ranker{Study: s, all: &Rankings{Seed: o.Seed}}
	if err := r.findChoices(o); err != nil {
		return nil, err
	}
	basis, variants, err := r.begin(append([]scenarios.Axis{{Key: r.all.Choices[0].Key}}, o.Against...)...)
	if err != nil {
		return nil, err
	}
	r.all.Basis, r.experiment = basis, newExperiment(o.Sampling, &r.all.Basis)
	if len(o.Against) > 0 {
		if r.all.Against, err = r.cases(o.Against); err != nil {
			return nil, err
		}
	}
	ladders, err := r.ladders(ctx, variants)
	if err != nil {
		return nil, err
	}
	if err = r.playLadders(ctx, ladders, rankingFights); err != nil && !r.all.Partial {
		return nil, err
	}
	own := firstFew(r.all.Choices)
	if len(o.Against) > 0 {
		own = slices.Concat(own, r.all.Against[0].Settings)
	} else {
		r.noteMirror(ladders[0].samples[0])
	}
	r.all.checkFile(r.Study, own...)
	r.all.Set = s.Set
	return r.all, err
}

type ranker struct {
	Study
	*experiment
	all *Rankings
	// own is the rules before any choice is made.
	own *rules.Rules
	// side is that of the group that takes the choice. ruleset is true if the file has no sides of its own.
	side    int
	ruleset bool
}

// ladders compiles every fight of every variant.
func (r *ranker) ladders(ctx context.Context, variants []scenarios.Variant) ([]*ladder, error) {
	choices, cases := r.all.Choices, r.all.Against
	cells := cmp.Or(len(choices)*len(cases), len(choices)*(len(choices)-1)/2)
	if cells*len(variants) > mostPairings {
		return nil, fault.New("that is %d different fights, and the most is %d; name fewer choices, or play them --against a few opponents",
			cells*len(variants), mostPairings)
	}
	var ladders []*ladder
	for _, variant := range variants {
		setups, err := r.setups(variant)
		if err != nil {
			return nil, err
		}
		samples, err := r.experiment.prepare(ctx, setups...)
		if err != nil {
			return nil, err
		}
		ladders = append(ladders, newLadder(variant, len(choices), cases, r.side, samples))
	}
	return ladders, nil
}

// setups lists each choice in each encounter, or else against each later choice: the reverse is the same fight.
func (r *ranker) setups(variant scenarios.Variant) (setups []setup, err error) {
	choices := r.all.Choices
	if cases := r.all.Against; len(cases) > 0 {
		for i := range choices {
			setups = append(setups, r.caseSetups(cases, variant, choices[i:i+1])...)
		}
		return setups, nil
	}
	each := make([]*rules.Rules, len(choices))
	for i, choice := range choices {
		settings := append(slices.Clone(variant), choice)
		if r.ruleset { // The other creature is not used, but may have no weapons without the choice.
			settings = append(settings, scenarios.Setting{Key: "foes.weapons", Value: "[]"})
		}
		if each[i], err = r.setup(settings).rules(); err != nil {
			return nil, err
		}
	}
	for i := range choices {
		for j := i + 1; j < len(choices); j++ {
			setups = append(setups, setup{slices.Concat(variant, []scenarios.Setting{choices[i], choices[j]}),
				func() (*rules.Rules, error) { return mirrored(each[i], each[j], r.side), nil }})
		}
	}
	return setups, nil
}

// playLadders shares so many fights among the cells to start with, and adds the results.
func (r *ranker) playLadders(ctx context.Context, ladders []*ladder, fights int64) error {
	all, choices := r.all, len(r.all.Choices)
	var samples []*sample
	for _, l := range ladders {
		samples = append(samples, l.samples...)
	}
	// The verdicts are on each cell, on each pair of choices, and on each choice's change.
	all.Comparisons = len(samples) + len(ladders)*choices*(choices-1)/2 + (len(ladders)-1)*choices
	first := min(max(fights/int64(len(samples)), fewestInCell), mostInCell)
	b := r.budget(first, min(doubtFactor*first, mostInCell), all.Comparisons)
	r.progress.expectMore((b.first + b.most) / 2 * int64(len(samples)))
	err := r.playWhileInDoubt(ctx, b, samples, func(sure confidence) (doubtful []*sample) {
		for _, l := range ladders {
			l.score()
			doubtful = append(doubtful, l.inDoubt(ladders[0], sure)...)
		}
		return doubtful
	})
	byFights := func(a, b *sample) int { return cmp.Compare(a.Fights, b.Fights) }
	all.Fights, all.Fewest, all.Most = r.progress.done, slices.MinFunc(samples, byFights).Fights, slices.MaxFunc(samples, byFights).Fights
	if all.Partial = stopped(ctx, err) && all.Fewest > 0; err != nil && !all.Partial {
		return err
	}
	for _, l := range ladders {
		l.score()
		all.Results = append(all.Results, l.ranking(ladders[0], b.confidence()))
	}
	all.Warnings = slices.Concat(all.Warnings, stalemateWarning(samples), r.unusedWeapons(samples))
	return err
}

// stalemateWarning tells of fights that mostly go undecided, whose score of a half does not mean that they are even.
func stalemateWarning(samples []*sample) []*fault.Fault {
	stuck := slices.DeleteFunc(slices.Clone(samples), func(s *sample) bool { return s.Stalemates.Sum <= s.Stalemates.Count/2 })
	if len(stuck) == 0 {
		return nil
	}
	var values []string
	for _, s := range stuck[0].settings {
		values = append(values, s.Value)
	}
	return []*fault.Fault{fault.New("in %d of the %d pairings, such as %s, most fights are stalemates, which count as half a win",
		len(stuck), len(samples), some(values))}
}

// unusedWeapons leaves out a ruleset, whose weapons are all ready-made and have no group to be named by.
func (r *ranker) unusedWeapons(samples []*sample) []*fault.Fault {
	if r.ruleset {
		return nil
	}
	return unusedWeapons(samples)
}
