package analysis

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

const (
	// mostConfirming is how many fresh fights confirm a lone answer. A table's answers share that many, down to
	// fewestConfirming each, and one that is in doubt gets up to doubtFactor times its share.
	mostConfirming   = 200_000
	fewestConfirming = 6000
	doubtFactor      = 8
	mostGoals        = 20
)

// SolveOptions say what to adjust, and toward what.
type SolveOptions struct {
	// Sampling's Fights is how many fresh fights confirm each answer. By default they go where it is in doubt.
	Sampling
	// Adjust is a setting and the numbers that it may take.
	Adjust scenarios.Axis
	// Goals defaults to a fair fight.
	Goals []Goal
	// Over, if it is not empty, gives a set of encounters for which one value must serve. A value may end in a
	// weight, as orc:3 does.
	Over []scenarios.Axis
}

// Solve finds, for each variant, the value of one setting that comes closest to each goal.
// If ctx is cancelled it returns ctx's error, and with it the variants that were finished, if there were any.
func Solve(ctx context.Context, s Study, o SolveOptions) (*Solutions, error) {
	values, err := sortedNumbers(&o.Adjust)
	if err = cmp.Or(err, o.check()); err != nil {
		return nil, err
	}
	basis, variants, err := s.begin(append([]scenarios.Axis{o.Adjust}, o.Over...)...)
	if err != nil {
		return nil, err
	}
	cases, err := s.cases(o.Over)
	if err != nil {
		return nil, err
	}
	if len(o.Goals) == 0 {
		o.Goals = []Goal{{Fair: true, Value: 0.5}}
	}
	all := &Solutions{Basis: basis, Path: o.Adjust.Key, From: o.Adjust.Values[0].Value, To: o.Adjust.Values[len(values)-1].Value, Seed: o.Seed}
	if len(o.Over) > 0 {
		all.Over = cases
	}

	x := newExperiment(o.Sampling, &all.Basis)
	share := max(fewestConfirming, mostConfirming/int64(len(variants)*len(o.Goals)*len(cases)))
	confirming := x.budget(share, min(doubtFactor*share, mostConfirming), 2)
	x.progress.expectMore(int64(len(variants)*len(o.Goals)*len(cases)) * 4 * confirming.first)
	// A search plays few fights at a time, so the workers are better spent on several variants at once.
	workers := o.workers()
	x.Workers = (workers-1)/len(variants) + 1
	solvers := make([]*solver, len(variants))
	err = eachOn(ctx, workers, len(variants), func(i int) error {
		v := &solver{
			Study: s, experiment: x.apart(), adjust: o.Adjust, values: values,
			goals: slices.Clone(o.Goals), cases: cases, confirming: confirming, solution: Solution{Settings: variants[i]},
		}
		err := v.solve(ctx)
		if err == nil {
			solvers[i] = v
		}
		return err
	})
	var played []*sample
	for _, v := range solvers {
		if v == nil {
			continue
		}
		all.take(v)
		for _, i := range slices.Sorted(maps.Keys(v.fresh)) {
			played = append(played, v.fresh[i].samples()...)
		}
	}
	all.warnOnce(unusedWeapons(played)...)
	if all.Fights, all.Partial = x.progress.done, err != nil; err != nil && (!stopped(ctx, err) || len(all.Results) == 0) {
		return nil, err
	}
	best := o.Adjust.Values[slices.Index(values, all.Results[0].Goals[0].Best.Value)]
	all.checkFile(s, append(slices.Clone(cases[0].Settings), best)...)
	return all, err
}

// take adds a finished variant.
func (all *Solutions) take(v *solver) {
	if len(all.Results) == 0 {
		all.Sides, all.Goals = v.sides, v.goals
	}
	all.warnOnce(v.basis.Warnings...)
	all.adopt(&rules.Rules{Title: v.basis.Title, Assumes: v.basis.Assumes, Labels: v.basis.Labels}, v.basis.Notes)
	all.Setup = all.Setup.shared(v.basis.Setup)
	all.Results = append(all.Results, v.solution)
}

func (o SolveOptions) check() error {
	if len(o.Goals) > mostGoals {
		return fault.New("that is %d goals, and the most is %d", len(o.Goals), mostGoals)
	}
	for _, g := range o.Goals {
		if g.Measure == "" && !(g.Value > 0 && g.Value < 1) {
			return fault.New("the win rate to aim at must be above 0%% and below 100%%")
		}
	}
	return o.Sampling.check()
}

// sortedNumbers puts an axis in ascending order, without repeats, and returns its values.
func sortedNumbers(axis *scenarios.Axis) ([]float64, error) {
	settings := map[float64]scenarios.Setting{}
	var numbers []float64
	for _, s := range axis.Values {
		n, err := strconv.ParseFloat(s.Value, 64)
		if err != nil || !finite(n) {
			return nil, fault.New("%s can be adjusted only over numbers, as in %[1]s=1..12, and %s is not one", axis.Key, s.Value)
		}
		settings[n], numbers = s, append(numbers, n)
	}
	if len(settings) < 2 {
		return nil, fault.New("%s needs a range of values to choose from, as in %[1]s=1..12", cmp.Or(axis.Key, "SETTING"))
	}
	slices.Sort(numbers)
	numbers, axis.Values = slices.Compact(numbers), nil
	for _, n := range numbers {
		axis.Values = append(axis.Values, settings[n])
	}
	return numbers, nil
}

// resolve spells a goal's side or measure as the rules do. A measure that is a formula is added to them.
func (g *Goal) resolve(r *rules.Rules) error {
	var sides []string
	for _, side := range r.Sides {
		sides = append(sides, side.Name)
	}
	if len(sides) == 0 {
		return nil // Compiling says what is wrong.
	}
	name := cmp.Or(g.Side, sides[0])
	at := slices.IndexFunc(sides, func(side string) bool { return formula.Fold(side) == formula.Fold(name) })
	if at < 0 {
		return fault.New("there is no side named %s%s", name, fault.Suggest(name, sides, "the sides are"))
	}
	if g.Side = sides[at]; g.Measure == "" {
		return nil
	}
	var err error
	g.Measure, err = addMeasure(r, "--measure", g.Measure)
	return err
}
