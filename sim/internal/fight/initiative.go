package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

func (f *Fight) rollInitiative() {
	at := f.initiativeAt + forInitiative
	switch f.plan.Initiative.By {
	case rules.BySide:
		f.rollSides(at)
	case rules.ByGroup:
		for i := range f.groups {
			g := &f.groups[i]
			g.ownRoll = f.number(g.side.Roll, at+g.Key)
		}
	case rules.ByCreature:
		for _, c := range f.roster {
			c.ownRoll = f.number(c.group.side.Roll, at+c.key)
		}
	}
	if f.plan.Initiative.RandomTies {
		f.shuffle()
	}
	if f.watcher != nil {
		f.tellInitiative()
	}
}

func (f *Fight) rollSides(at luck.Address) {
	for i := range f.sides {
		s := &f.sides[i]
		s.ownRoll = f.number(s.Roll, at+s.Key)
	}
}

// rollsAsNeeded is the cells for ownRolls, if nothing else needs the rolls.
func (f *Fight) rollsAsNeeded() luck.Cells {
	initiative, roll := f.plan.Initiative, f.sides[0].Roll.Fixed
	if initiative.By != rules.ByCreature || initiative.RandomTies || f.watcher != nil ||
		roll == nil || roll != f.sides[1].Roll.Fixed || slices.Contains(roll.Cells, int32(luck.Mixed)) {
		return nil
	}
	return roll.Cells
}

func (f *Fight) initiativeOf(c *creature) int {
	if len(f.ownRolls) == 0 {
		return *c.initiative
	}
	return f.ownRolls.At((f.initiativeAt + forInitiative + c.key).Draw()).N()
}

// findRollers splits the roster into those who share a roll.
func (f *Fight) findRollers() {
	f.rollers = f.rollers[:0]
	start := 0
	for i, c := range f.roster {
		if i+1 == len(f.roster) || f.roster[i+1].initiative != c.initiative {
			f.rollers, start = append(f.rollers, f.roster[start:i+1]), i+1
		}
	}
}

// shuffle queues the rollers in random order, which the sort then keeps among those who tie.
func (f *Fight) shuffle() {
	f.findRollers()
	for i := len(f.rollers) - 1; i > 0; i-- {
		j := luck.Below(f.tieDraw(uint64(i)), i+1)
		f.rollers[i], f.rollers[j] = f.rollers[j], f.rollers[i]
	}
	f.shuffled = f.shuffled[:0]
	for _, sharers := range f.rollers {
		f.shuffled = append(f.shuffled, sharers...)
	}
}

// tieDraw is the luck that breaks the tie with that name.
func (f *Fight) tieDraw(name uint64) uint64 {
	return (f.initiativeAt + forTie + luck.Address(name^name>>32)*luck.Try).Draw()
}
