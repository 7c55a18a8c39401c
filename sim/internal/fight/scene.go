package fight

import (
	"tohit/sim/formula"
	"tohit/sim/internal/plan"
)

// A scene is what the formula in hand is about. Each step sets the parts that its formulas can read.
type scene struct {
	actor, target *creature
	arm           *plan.Arm
	swing, damage int
	roll          *plan.Stored
	declaring     bool
	// noOne is the actor or target where there is none.
	noOne creature
	// totals has the values of the plan's sums, once the fight is over.
	totals []plan.Stored
}

func (f *Fight) creature(v plan.Var) *creature {
	if v.Who == plan.Actor {
		return f.actor
	}
	return f.target
}

// peek is a variable's value if that is a whole number, true or false, and otherwise its hash.
func (f *Fight) peek(v plan.Var) int {
	switch c := f.creature(v); v.What {
	case plan.Round:
		return f.round
	case plan.Swing:
		return f.swing
	case plan.Range:
		return rangeBetween(f.actor, f.target)
	case plan.Exchange:
		return bit(f.arm.Reach == plan.Melee) * f.actor.exchange(f.target)
	case plan.Damage:
		return f.damage
	case plan.HP:
		return c.hp
	case plan.MaxHP:
		return c.maxHP
	case plan.Count:
		return len(c.group.members)
	case plan.Moved:
		return int(c.moved)
	case plan.Stunned:
		return int(c.stunned)
	case plan.Out:
		return bit(c.state == state(plan.CountOut))
	case plan.Engaged:
		return bit(c.gap() <= f.meleeRange && (f.frontage == 0 || c.slot < f.frontage))
	case plan.Attackers:
		// The enemy may or may not have declared yet, so neither side is shown.
		if f.declaring && c.group.side == f.actor.group.side {
			return int(c.lastAttackers)
		}
		return int(c.attackers)
	case plan.Rank:
		return int(f.rankOf(c))
	case plan.Standing:
		return f.sides[v.Who].standing
	case plan.Size:
		return f.sides[v.Who].size
	case plan.Won:
		return bit(f.Outcome == Outcome(v.Who))
	case plan.HasStat, plan.HasSideStat:
		return bit(f.stored(v) != nil)
	}
	if stored := f.stored(v); stored != nil {
		return int(stored.Hash)
	}
	return 0
}

// stored is nil for a slot that has not been filled.
func (f *Fight) stored(v plan.Var) *plan.Stored {
	switch v.What {
	case plan.Roll:
		return f.roll
	case plan.Total:
		return &f.totals[v.Slot]
	case plan.SideStat, plan.HasSideStat:
		return f.sides[v.Who].stats[v.Slot]
	}
	return f.creature(v).stats[v.Slot]
}

// Read gives formulas their variables.
func (f *Fight) Read(id int) formula.Value {
	switch v := plan.VarOf(id); v.What {
	case plan.Roll, plan.Total, plan.Stat, plan.SideStat:
		if stored := f.stored(v); stored != nil {
			return stored.Value
		}
		return formula.Int(0)
	case plan.Out, plan.Engaged, plan.Won, plan.HasStat, plan.HasSideStat:
		return formula.Bool(f.peek(v) == 1)
	default:
		return formula.Int(int64(f.peek(v)))
	}
}
