package fight

import (
	"tohit/sim/formula"
	"tohit/sim/internal/program"
)

// Finish counts heads and works out the measures, once the fight is over.
func (f *Fight) Finish() {
	for _, c := range f.everyone {
		// Those who are absent are counted in the place of all, until that is set.
		c.group.heads[c.Status]++
	}
	for i := range f.groups {
		g := &f.groups[i]
		g.heads[program.AllHeads] = len(g.members)
	}
	if len(f.Measures) == 0 {
		return
	}
	f.Round = f.Rounds
	for i := range f.program.Sums {
		sum := &f.program.Sums[i]
		f.Slots[sum.Slot] = f.memory.pack(f.total(sum))
	}
	for i := range f.program.Measures {
		m := &f.program.Measures[i]
		if m.Given != nil && f.number(m.Given, f.origin+m.Key+forGiven) == 0 {
			f.Measures[i] = Measured{Absent: true}
		} else {
			f.Measures[i] = Measured{Value: f.value(m.Value, f.origin+m.Key)}
		}
	}
}

func (f *Fight) total(sum *program.Sum) formula.Value {
	if sum.Stats == nil {
		heads := 0
		for _, g := range sum.Groups {
			heads += f.Tallies[g.Heads+sum.Headcount]
		}
		return formula.Int(int64(heads))
	}
	total := formula.Int(0)
	for i, g := range sum.Groups {
		members := f.groups[g.Index].members
		for j := range members {
			f.about(&members[j])
			v := f.value(sum.Stats[i], f.origin+sum.Key+f.actor.key)
			// A lone creature's stat stays what it is, such as true or false.
			if len(sum.Groups) == 1 && g.Most == 1 {
				return v
			}
			var err error
			if total, err = total.Add(v); err != nil {
				refuse(f.program.Pos, "a measure reads %s, which is too large to add up", sum.Name)
			}
		}
	}
	return total
}
