package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// testMorale has both sides test before anyone flees.
func (f *Fight) testMorale() {
	f.fleeing = f.fleeing[:0]
	for i := range f.sides {
		s := &f.sides[i]
		if s.standing == 0 || !slices.Contains(s.checked, false) {
			continue
		}
		first := f.firstStanding(s.groups...)
		for check, checked := range s.checked {
			at := f.at + luck.Address(check)*luck.Try
			if f.actor = first; !checked && f.number(first.group.Checks[check], at+s.Key+forCheck) != 0 {
				s.checked[check] = true
				f.testGroups(s, at)
			}
		}
	}
	for _, g := range f.fleeing {
		for i := range g.members {
			if c := &g.members[i]; c.standing() {
				f.leave(c, plan.CountFled)
			}
		}
	}
}

func (f *Fight) testGroups(s *side, at luck.Address) {
	for _, written := range s.groups {
		g := &f.groups[written.Index]
		if f.actor = f.firstStanding(written); f.actor == nil || slices.Contains(f.fleeing, g) {
			continue
		}
		holds := f.number(g.Holds, at+g.Key+forHolds) != 0
		if !holds {
			f.fleeing = append(f.fleeing, g)
		}
		if f.watcher != nil {
			f.watcher.Tested(Who{g.Name, s.Name}, holds)
		}
	}
}

func (f *Fight) firstStanding(groups ...*plan.Group) *creature {
	for _, written := range groups {
		members := f.groups[written.Index].members
		for i := range members {
			if members[i].standing() {
				return &members[i]
			}
		}
	}
	return nil
}
