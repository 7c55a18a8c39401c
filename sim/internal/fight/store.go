package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
	"tohit/sim/rules"
)

// store sets a variable of the subject. A condition takes source as its own, unless that is nil. What
// follows from the change is left to settle.
func (f *Fight) store(set *program.Set, n int, source *creature) {
	if set.Var.What == program.InSlot && set.Condition == nil {
		*f.slot(set.Var) = n
		return
	}
	switch c := f.owner(set.Var); set.Var.What {
	case program.InSlot:
		f.give(c, set.Condition, n, source)
	case program.HP:
		c.HP = n
	case program.MaxHP:
		c.MaxHP = max(1, n)
	case program.Stunned:
		c.Stunned = int32(max(0, n))
	case program.Out:
		if c.stands() || c == f.falling {
			c.Status = state.Out * state.Status(n)
		}
	case program.ExtraSwings:
		// A reaction is one swing, and belongs to no turn.
		for i := 0; i < n && len(f.reacting) == 0 && f.Turn.Extras <= program.MaxSwings; i++ {
			f.Extra = append(f.Extra, int32(f.weapon.Index))
			f.Turn.Extras++
		}
	}
}

func (f *Fight) give(c *creature, condition *program.Condition, n int, source *creature) {
	f.setCondition(c, condition, n)
	if n <= 0 || source == nil {
		return
	}
	f.Slots[c.slots+condition.Source] = source.id
	f.Slots[c.slots+condition.Fresh] = bit(condition.Ends == rules.TurnEnd && c.InTurn || condition.Ends == rules.SourceTurnEnd && source.InTurn)
	f.note(c.group.StruckFirst + 1 + condition.Index)
}

// storeEach works out each set in turn, so that each sees those before it.
func (f *Fight) storeEach(sets []program.Set, at luck.Address) {
	for i := range sets {
		set := &sets[i]
		n := set.Value.N
		if !set.Value.Certain || n == program.Boxed {
			n = f.drawPacked(set.Value, at+set.Key)
		}
		if set.Var.What == program.InSlot && set.Condition == nil {
			*f.slot(set.Var) = n
		} else {
			f.store(set, n, f.actor)
		}
	}
}

// wholeStat is the slot that a cost is paid from, if both are whole numbers.
func (f *Fight) wholeStat(cost *program.Cost) *int {
	if cost.Whole != 0 && *f.slot(cost.Var) < program.Unset {
		return f.slot(cost.Var)
	}
	return nil
}

func (f *Fight) canPay(costs []program.Cost) bool {
	for i := range costs {
		cost := &costs[i]
		if stat := f.wholeStat(cost); stat != nil && *stat < cost.Whole || stat == nil && f.number(cost.Afford, f.at) == 0 {
			return false
		}
	}
	return true
}

// pay works out all that is left before it stores any, since one price may read a stat that another takes from.
func (f *Fight) pay(costs []program.Cost) {
	if len(costs) == 1 {
		if stat := f.wholeStat(&costs[0]); stat != nil {
			*stat -= costs[0].Whole
			return
		}
	}
	from := len(f.numbers)
	for i := range costs {
		left := f.packed(costs[i].Value, f.at)
		f.numbers = append(f.numbers, left)
	}
	for i := range costs {
		f.store(&costs[i].Set, f.numbers[from+i], nil)
	}
	f.numbers = f.numbers[:from]
}
