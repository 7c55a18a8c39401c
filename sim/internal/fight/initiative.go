package fight

import (
	"math/bits"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
	"tohit/sim/rules"
)

func (f *Fight) rollInitiative() {
	at := f.initiativeAt + forInitiative
	switch f.plan.Initiative.By {
	case rules.BySide:
		f.rollSides()
	case rules.ByGroup:
		for i := range f.groups {
			if g := &f.groups[i]; g.result.Heads[plan.CountStanding] > 0 {
				g.ownRoll = f.number(g.side.Roll, at+g.Key)
			}
		}
	case rules.ByCreature:
		for _, c := range f.roster {
			c.ownRoll = f.number(c.group.side.Roll, at+c.key)
		}
	}
	if f.plan.Initiative.RandomTies {
		f.shuffle()
	}
	if f.Watcher != nil {
		f.tellInitiative()
	}
}

func (f *Fight) rollSides() {
	for i := range f.sides {
		s := &f.sides[i]
		s.ownRoll = f.number(s.Roll, f.initiativeAt+forInitiative+s.Key)
	}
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
		j := i - luck.Below(f.tieDraw(uint64(i)), i+1)
		f.rollers[i], f.rollers[j] = f.rollers[j], f.rollers[i]
	}
	f.queue = f.queue[:0]
	for _, sharers := range f.rollers {
		for _, c := range sharers {
			f.queue = append(f.queue, c) //nolint:staticcheck // Most have one member, and a copy call costs more.
		}
	}
}

// tieDraw is the luck that breaks the tie with that name.
func (f *Fight) tieDraw(name uint64) uint64 {
	return (f.initiativeAt + forTie + luck.Address(name^name>>32)*luck.Try).Draw()
}

// sortTurns sorts by place, and otherwise keeps the order. It takes time in step with the number of turns.
func (f *Fight) sortTurns() {
	const few = 1 << plan.SpareBits
	f.sorted = f.sorted[:0]
	if len(f.turns) > few {
		f.radixSort()
		return
	}
	// Who goes first is chance, so a sort that branches on it would mostly be mispredicted.
	keys := f.keys[:len(f.turns)]
	for i := range keys {
		key := f.turns[i].place | uint64(i)
		for j, other := range keys[:i] {
			keys[j], key = min(other, key), max(other, key)
		}
		keys[i] = key
	}
	for _, key := range keys {
		f.sorted = append(f.sorted, int32(key%few))
	}
}

func (f *Fight) radixSort() {
	differ := uint64(0)
	for i := range f.turns {
		f.sorted = append(f.sorted, int32(i))
		differ |= f.turns[i].place ^ f.turns[0].place
	}
	f.spare = append(f.spare[:0], f.sorted...)
	for shift := 0; differ>>shift != 0; shift += 8 {
		shift += bits.TrailingZeros64(differ >> shift)
		var starts [256]int32
		for i := range f.turns {
			starts[uint8(f.turns[i].place>>shift)]++
		}
		sum := int32(0)
		for digit, n := range &starts {
			starts[digit], sum = sum, sum+n
		}
		for _, i := range f.sorted {
			digit := uint8(f.turns[i].place >> shift)
			f.spare[starts[digit]] = i
			starts[digit]++
		}
		f.sorted, f.spare = f.spare, f.sorted
	}
}
