package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/state"
)

// Follow is [Fight.Play] for an observer, with a call at the end of each round.
func (f *Fight) Follow(at luck.Address, afterRound func()) {
	f.memory.tidy()
	f.origin, f.Stage = at, state.Starting
	for told := 0; f.Stage != state.Over; {
		if f.Step(); f.Stage != state.Acting && f.Rounds > told {
			told = f.Rounds
			afterRound()
		}
	}
	f.Finish()
}

// Left is how many of a side's creatures in this encounter still stand, and their share of the hit points of all.
func (f *Fight) Left(side int) (standing int, share float64) {
	var hp, most int
	for _, g := range f.sides[side].groups {
		members := f.groups[g.Index].members
		for i := range members {
			if most += members[i].MaxHP; members[i].stands() {
				standing, hp = standing+1, hp+max(0, members[i].HP)
			}
		}
	}
	return standing, float64(hp) / float64(max(1, most))
}
