package fight

import (
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

func (f *Fight) measure(at luck.Address) {
	f.round = f.Rounds
	for i := range f.plan.Sums {
		f.totals[i] = plan.Store(f.total(&f.plan.Sums[i], at))
	}
	for i, m := range f.plan.Measures {
		f.Measures[i] = nil
		if m.Given == nil || f.sample(m.Given, at+m.Key+luck.Try).Stored.Value.Float() != 0 {
			f.Measures[i] = f.sample(m.Value, at+m.Key).Stored
		}
	}
}

func (f *Fight) total(sum *plan.Sum, at luck.Address) formula.Value {
	if sum.Stats == nil {
		heads := 0
		for _, g := range sum.Groups {
			heads += f.Groups[g.Index].count(sum.Headcount)
		}
		return formula.Int(int64(heads))
	}
	total := formula.Int(0)
	for i, g := range sum.Groups {
		members := f.groups[g.Index].members
		for j := range members {
			f.actor = &members[j]
			v := f.sample(sum.Stats[i], at+sum.Key+f.actor.key).Value
			// A lone creature's stat stays what it is, such as true or false.
			if len(sum.Groups) == 1 && g.Most == 1 {
				return v
			}
			var err error
			if total, err = total.Add(v); err != nil {
				raise(f.plan.Pos, "a measure reads %s, which is too large to add up", sum.Name)
			}
		}
	}
	return total
}
