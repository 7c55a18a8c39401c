package fight

import (
	"slices"

	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// testMorale has both sides test before anyone flees.
func (f *Fight) testMorale() {
	f.fleeing = f.fleeing[:0]
	for i := range f.sides {
		s := &f.sides[i]
		if written := f.program.Sides[i]; !f.patient && (!written.MayFlee || written.ChecksCount && s.checkedAt == s.Standing) {
			continue
		}
		s.checkedAt = s.Standing
		checked := f.Slots[f.base[program.FirstSide+program.Who(i)]:]
		first := f.firstStanding(s.groups...)
		if first == nil {
			continue
		}
		for check, formula := range first.group.Checks {
			at := f.at + luck.Address(check)*luck.Try
			if f.about(first); checked[check] == 0 && f.number(formula, at+f.program.Sides[i].Key+forCheck) != 0 {
				checked[check] = 1
				f.testGroups(s, at)
			}
		}
	}
	for _, g := range f.fleeing {
		for i := range g.members {
			if c := &g.members[i]; c.stands() {
				f.leave(c, state.Fled)
			}
		}
	}
}

func (f *Fight) testGroups(s *side, at luck.Address) {
	for _, written := range s.groups {
		g, first := &f.groups[written.Index], f.firstStanding(written)
		if first == nil || slices.Contains(f.fleeing, g) {
			continue
		}
		f.about(first)
		holds := f.number(g.Holds, at+g.Key+forHolds)
		if holds == 0 {
			f.fleeing = append(f.fleeing, g)
		}
		if f.Observer != nil {
			f.tell([]event.Kind{event.Flees, event.Holds}[holds], first,
				event.Event{Actor: g.Name, Test: f.explain(g.Holds, holds, at+g.Key+forHolds)})
		}
	}
}

func (f *Fight) firstStanding(groups ...*program.Group) *creature {
	for _, written := range groups {
		members := f.groups[written.Index].members
		for i := range members {
			if members[i].stands() {
				return &members[i]
			}
		}
	}
	return nil
}
