package analysis

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

const (
	// The search starts with the range in coarseSteps, and goes on to fineSteps before it calls a goal out of reach.
	coarseSteps, fineSteps = 8, 64
	// A value in the search plays firstScanning fights. While it is not clear on which side of the goal it lies it
	// plays more, up to those that confirm an answer divided by scanShare.
	firstScanning = 256
	scanShare     = 8
)

// A solver finds one variant's closest values. It assumes no direction. Its goals share the fights that it plays.
type solver struct {
	Study
	*experiment
	adjust     scenarios.Axis
	values     []float64
	goals      []Goal
	cases      []Case
	confirming budget

	// scan and fresh have the average over the cases at each index of values that has been tried.
	// faults has those that give no fight.
	scan, fresh map[int]contrast
	faults      map[int]error
	sides       [2]string
	solution    Solution
}

func (v *solver) solve(ctx context.Context) error {
	v.scan, v.fresh, v.faults = map[int]contrast{}, map[int]contrast{}, map[int]error{}
	var found []int
	for g := range v.goals {
		best, err := v.search(ctx, &v.goals[g])
		if err != nil {
			return err
		}
		if best, err = v.confirm(ctx, &v.goals[g], best); err != nil {
			return err
		}
		found = append(found, best)
	}
	// A later goal may have added to an earlier one's fights.
	for g, best := range found {
		v.solution.Goals = append(v.solution.Goals, v.closest(&v.goals[g], best))
	}
	for n, i := range slices.Sorted(maps.Keys(v.faults)) {
		if v.solution.Skipped = append(v.solution.Skipped, v.values[i]); n == 0 {
			f := fault.List(v.faults[i])[0]
			v.basis.Warnings = append(v.basis.Warnings, fault.At(f.Pos, "%s was passed over: %s", describe(v.adjust.Values[i:i+1]), f.Message))
		}
	}
	return nil
}

// try plays a value until it is clear on which side of the goal it lies. A fault only rules the value out.
func (v *solver) try(ctx context.Context, g *Goal, i int) (err error) {
	if v.scan[i] == nil && v.faults[i] == nil {
		v.scan[i], err = v.prepareAt(ctx, i)
	}
	if c := v.scan[i]; c != nil {
		most := max(v.confirming.most/scanShare, min(v.confirming.most, firstCheck))
		err = v.playWhileInDoubt(ctx, budget{min(firstScanning, most), most, 1}, c.samples(), func(sure confidence) []*sample {
			if v.aimed(g, c).Sign(g.Value, sure.strict) != 0 {
				return nil
			}
			return c.samples()
		})
	}
	if len(fault.List(err)) > 0 {
		v.scan[i], v.faults[i], err = nil, err, nil
	}
	return err
}

func (v *solver) prepareAt(ctx context.Context, i int) (contrast, error) {
	setups := v.caseSetups(v.cases, v.solution.Settings, v.adjust.Values[i:i+1])
	for n, s := range setups {
		setups[n] = s.edited(func(r *rules.Rules) error {
			goals := slices.Clone(v.goals)
			for g := range goals {
				if err := goals[g].resolve(r); err != nil {
					return err
				}
			}
			return nil
		})
		setups[n].settings = v.cases[n].Settings // The variant and the value are named by whoever reports the fault.
	}
	samples, err := v.experiment.prepare(ctx, setups...)
	if err != nil {
		return nil, err
	}
	r := *samples[0].rules
	for g := range v.goals {
		_ = v.goals[g].resolve(&r) // It has just been found to have no fault.
	}
	v.sides = [2]string{r.Sides[0].Name, r.Sides[1].Name}
	return average(v.cases, samples), nil
}

// aimed is the number that a goal is about. It is not known for a value that gives no fight.
func (v *solver) aimed(g *Goal, c contrast) infer.Number {
	switch {
	case c == nil:
		return infer.Exact(math.NaN())
	case g.Fair:
		return infer.Part(c.win(0), c.win(1))
	case g.Measure == "":
		return c.win(slices.Index(v.sides[:], g.Side))
	}
	return c.of(func(s *sample) infer.Number {
		n, _ := s.measure(g.Measure)
		return n
	})
}

// search tries values across the range, and then halves each stretch that may hold the answer until it is gone.
func (v *solver) search(ctx context.Context, g *Goal) (best int, err error) {
	for _, steps := range []int{coarseSteps, fineSteps} {
		next, crossed := slices.Sorted(maps.Keys(v.scan)), false
		for step := range steps + 1 {
			next = append(next, (len(v.values)-1)*step/steps)
		}
		for ; len(next) > 0; best, crossed, next = v.narrow(g) {
			for _, i := range next {
				if err := v.try(ctx, g, i); err != nil {
					return 0, err
				}
			}
		}
		if crossed {
			break
		}
	}
	switch {
	case len(v.faults) == len(v.scan):
		// The middle of the range is the least likely to have a fault of its own, such as an empty side.
		err = cmp.Or(v.faults[len(v.values)/2], v.faults[len(v.values)-1])
	case !v.aimed(g, v.scan[best]).Known() && g.Fair:
		err = fault.New("neither side ever wins at any %s, so there is no fair fight to find; replay one to see why", v.adjust.Key)
	case !v.aimed(g, v.scan[best]).Known():
		err = fault.New("%s has no value at any %s, since its condition after given is never true", g.Measure, v.adjust.Key)
	default:
		if g.Rate = true; g.Measure != "" {
			_, g.Rate = v.scan[best][0].measure(g.Measure)
		}
		if g.Rate && (g.Value < 0 || g.Value > 1) {
			err = fault.New("%s is true or false, so its goal is a share of fights, such as 25%%", g.Measure)
		}
	}
	return best, under(v.solution.Settings, err)
}

// narrow gives the closest value so far, whether the number passes the goal anywhere, and the middle of each untried
// stretch that may hold a closer value: across which it does, in which fights become possible, or beside the closest.
func (v *solver) narrow(g *Goal) (best int, crossed bool, middles []int) {
	tried := slices.Sorted(maps.Keys(v.scan))
	at := map[int]float64{}
	for _, i := range tried {
		at[i] = v.aimed(g, v.scan[i]).Value - g.Value
	}
	var crossing []int
	for n := 1; n < len(tried); n++ {
		if i, j := tried[n-1], tried[n]; at[i]*at[j] <= 0 {
			crossing = append(crossing, i, j)
		}
	}
	if best = v.nearest(g, v.scan, tried); len(crossing) > 0 {
		best = v.nearest(g, v.scan, crossing)
	}
	for n := 1; n < len(tried); n++ {
		i, j := tried[n-1], tried[n]
		edge := math.IsNaN(at[i]) != math.IsNaN(at[j])
		if j-i > 1 && (edge || at[i]*at[j] < 0 || !math.IsNaN(at[i]) && (i == best || j == best)) {
			middles = append(middles, (i+j)/2)
		}
	}
	return best, len(crossing) > 0, middles
}

// nearest is the one of indices that best meets a goal. Of fights that all go one way, the longest is the closest.
func (v *solver) nearest(g *Goal, results map[int]contrast, indices []int) int {
	order := func(i int) []float64 {
		gap := v.aimed(g, results[i]).Value - g.Value
		if math.IsNaN(gap) {
			return []float64{math.Inf(1)}
		}
		short := max(0, -gap*float64(g.Bound))
		return []float64{short, math.Abs(gap), -results[i].of((*sample).rounds).Value}
	}
	return slices.MinFunc(indices, func(i, j int) int { return slices.Compare(order(i), order(j)) })
}
