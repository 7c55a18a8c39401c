package fight

import "tohit/sim/internal/program"

// caseOf is the place among a formula's cases for c against t, if it has them.
func caseOf(of *program.Cases, c, t *creature) int {
	if !of.ByHP {
		return c.Back + t.Back
	}
	if of.Whose == program.Target {
		c = t
	}
	sum := of.Threshold[0]*c.HP + of.Threshold[1]*c.MaxHP + of.Threshold[2]
	return bit(sum >= 0) + bit(sum > 0)
}

// commonKey and slotsKey are parts of the hash by which any other formula is found.
func commonKey(in *program.Inputs, c, t *creature) uint64 {
	key := in.ActorHP*uint64(c.HP) + in.ActorMaxHP*uint64(c.MaxHP)
	if in.OfTarget {
		key += in.TargetHP*uint64(t.HP) + in.TargetMaxHP*uint64(t.MaxHP) + in.Range*uint64(c.Back+t.Back)
	}
	return key
}

func (f *Fight) slotsKey(in *program.Inputs) uint64 {
	key := in.ID
	for _, v := range in.Slots {
		key += v.Weight * uint64(f.Slots[f.base[v.Var.Who&7]+int(v.Var.Slot)])
	}
	return key
}
