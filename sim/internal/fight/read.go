package fight

import (
	"cmp"
	"slices"

	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

func (f *Fight) slot(v program.Var) *int { return &f.Slots[f.base[v.Who&7]+int(v.Slot)] }

func (f *Fight) owner(v program.Var) *creature {
	switch v.Who {
	case program.Actor:
		return f.actor
	case program.Target:
		return f.target
	}
	return f.member
}

func truth(b bool) int { return program.False + bit(b) }

// peek is the value of a variable that needs no formula, as a slot would hold it.
func (f *Fight) peek(v program.Var) int {
	switch c := f.owner(v); v.What {
	case program.InSlot:
		return *f.slot(v)
	case program.IsSet:
		return truth(*f.slot(v) != program.Unset)
	case program.Round:
		return f.Round
	case program.Range, program.RangeToAnyone:
		return rangeBetween(f.actor, f.target)
	case program.Exchange:
		return bit(f.weapon.Melee) * int(f.exchange(f.actor, f.target))
	case program.Back:
		return c.Back
	case program.Fronts:
		return f.sides[0].front*1_000_000_007 + f.sides[1].front
	case program.HP:
		return c.HP
	case program.MaxHP:
		return c.MaxHP
	case program.Count:
		return len(c.group.members)
	case program.Moved:
		return int(c.Moved)
	case program.Stunned:
		return int(c.Stunned)
	case program.Out:
		return truth(c.Status == state.Out)
	case program.Engaged:
		return truth(c.gap() <= f.meleeRange && f.inFront(c))
	case program.Attackers:
		// The enemy may or may not have declared yet, so neither side is shown.
		if f.declaring && c.side == f.actor.side {
			return int(c.LastAttackers)
		}
		return int(c.Attackers)
	case program.Rank:
		return int(f.rankOf(c))
	case program.Standing:
		return f.sides[v.Who&1].Standing
	case program.Size:
		return f.sides[v.Who&1].Size
	}
	return truth(f.Outcome == state.Outcome(v.Who&1))
}

// This stops the build unless a side's Who gives its index as above.
const _ = -(program.FirstSide & 1)

// exchange is the rounds running, this one included, that c has fought t in melee.
func (f *Fight) exchange(c, t *creature) int32 {
	i, found := slices.BinarySearchFunc(f.FoughtBefore, state.Exchange{Attacker: int32(c.id), Defender: int32(t.id)}, byPair)
	if !found {
		return 1
	}
	return f.FoughtBefore[i].Rounds + 1
}

func byPair(a, b state.Exchange) int {
	return cmp.Or(cmp.Compare(a.Attacker, b.Attacker), cmp.Compare(a.Defender, b.Defender))
}
