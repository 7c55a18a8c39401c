package analysis

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

const (
	defaultConfirming = 200_000
	// scanShare is how many times fewer fights a value gets in the search than in confirming.
	scanShare = 8
	// usualTrials is about how many values a search tries, for reporting progress.
	usualTrials = 15
	// ampleWork, in creatures times fights, is where the search gives up on a value that is plainly far from the goal.
	ampleWork = 1_000_000
)

// SolveOptions say what to adjust, and toward what.
type SolveOptions struct {
	// Sampling's Fights is how many fresh fights confirm the answer. It defaults to 200,000.
	Sampling
	// Adjust is a setting and the numbers that it may take.
	Adjust scenarios.Axis
	// Side defaults to the first. Goal is the share of fights that it should win.
	Side string
	Goal float64
}

// Solve finds, for each variant, the value of one setting that brings a side's win rate closest to a goal.
// If ctx is cancelled it returns ctx's error, and with it the variants that were finished, if there were any.
func Solve(ctx context.Context, s Study, o SolveOptions) (*Solutions, error) {
	values, err := sortedNumbers(&o.Adjust)
	if err = cmp.Or(err, o.check()); err != nil {
		return nil, err
	}
	if !(o.Goal > 0 && o.Goal < 1) {
		return nil, fault.New("the win rate to aim at must be above 0%% and below 100%%")
	}
	basis, variants, err := s.begin(o.Adjust)
	if err != nil {
		return nil, err
	}
	o.Fights = cmp.Or(o.Fights, defaultConfirming)
	all := &Solutions{
		Basis: basis, Path: o.Adjust.Key, From: o.Adjust.Values[0].Value, To: o.Adjust.Values[len(values)-1].Value,
		Goal: o.Goal, Seed: o.Seed, Fights: o.Fights,
	}
	v := &solver{Study: s, SolveOptions: o, all: all, scanFights: max(o.Fights/scanShare, min(o.Fights, firstCheck))}
	perVariant := usualTrials*v.scanFights + 3*o.Fights
	v.total = perVariant * int64(len(variants))
	for i, variant := range variants {
		v.done = perVariant * int64(i)
		solution, err := v.solve(ctx, variant, values)
		if err != nil {
			if all.Partial = i > 0 && errors.Is(err, ctx.Err()); all.Partial {
				return all, err
			}
			return nil, err
		}
		all.Results = append(all.Results, solution)
	}
	best := o.Adjust.Values[slices.Index(values, all.Results[0].Best.Value)]
	all.checkFile(s, best)
	return all, nil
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

type solver struct {
	Study
	SolveOptions
	all                     *Solutions
	scanFights, done, total int64
}

func (v *solver) solve(ctx context.Context, variant scenarios.Variant, values []float64) (Solution, error) {
	faults := map[int]error{}
	b := &bracketing{values: values, goal: v.Goal, play: func(i int, fresh bool) (*Estimate, error) {
		win, err := v.play(ctx, slices.Concat(variant, v.Adjust.Values[i:i+1]), fresh)
		if len(fault.List(err)) > 0 {
			faults[i] = err
			return nil, nil
		}
		return &win, err
	}}
	solution, found, err := b.run()
	if err != nil {
		return solution, err
	}
	if !found {
		// The middle of the range is the least likely to have a fault of its own, such as an empty side.
		return solution, under(variant, cmp.Or(faults[len(values)/2], faults[len(values)-1], faults[b.closest()]))
	}
	if solution.Settings = variant; len(solution.Skipped) > 0 && len(v.all.Results) == 0 {
		i := slices.Index(values, solution.Skipped[0])
		f := fault.List(faults[i])[0]
		v.all.Warnings = append(v.all.Warnings,
			fault.At(f.Pos, "%s was passed over: %s", describe(v.Adjust.Values[i:i+1]), f.Message))
	}
	return solution, nil
}

// play gives the win rate under some settings, on the search's fights or on the fresh ones that follow them.
func (v *solver) play(ctx context.Context, settings []scenarios.Setting, fresh bool) (Estimate, error) {
	r, err := v.Source.Rules(v.with(settings)...)
	if err != nil {
		return Estimate{}, err
	}
	plan, err := sim.Compile(r)
	if err != nil {
		return Estimate{}, err
	}
	side, err := findSide(r, v.Side)
	if err != nil {
		return Estimate{}, err
	}
	v.all.Side = r.Sides[side].Name
	v.all.adopt(r, plan.Notes())
	win := func(t *sim.Totals) Estimate { return Estimate(infer.Of(t.Fights).Rate(t.Variants[0].Wins[side].Sum)) }
	o := sim.Options{Fights: v.scanFights, Seed: v.Seed, Workers: v.Workers, Check: func(t *sim.Totals) bool {
		if v.Watch != nil {
			v.Watch(Progress{Done: min(v.done+t.Fights, v.total), Total: v.total})
		}
		if fresh || t.Fights*plan.Size() < ampleWork {
			return false
		}
		sofar := win(t)
		return math.Abs(sofar.Value-v.Goal) > 3*sofar.HalfWidth()
	}}
	if fresh {
		o.Fights, o.Skip = v.Fights, v.scanFights
	}
	totals, err := plan.Run(ctx, o)
	if err != nil {
		return Estimate{}, err
	}
	v.done += o.Fights
	return win(totals), nil
}

func findSide(r *rules.Rules, name string) (int, error) {
	var names []string
	for i, side := range r.Sides {
		if name == "" || strings.EqualFold(side.Name, name) {
			return i, nil
		}
		names = append(names, side.Name)
	}
	return 0, fault.New("there is no side named %s%s", name, fault.Suggest(name, names, "the sides are"))
}
