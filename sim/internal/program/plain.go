package program

import (
	"math"
	"slices"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

const allPlain = math.MaxInt32

func (p *Pairing) findPlain(alwaysMore bool) {
	switch {
	case alwaysMore || !p.AtOnce || p.After || p.On[OnMiss] != nil:
		p.Plain = 0
	case p.Before:
		p.Plain = 1
	default:
		p.Plain = allPlain
	}
}

func (p *Program) actsWithSide(g *Group) bool {
	side := p.Sides[g.Side]
	first, roll := side.Groups[0], side.Roll.Fixed
	oneRoll := p.Initiative.By == rules.BySide || len(side.Groups) == 1 && (p.Initiative.By == rules.ByGroup || g.Most == 1)
	const mostParts = 100
	return oneRoll && roll != nil && roll.Parts() <= mostParts && !slices.Contains(roll.Cells(roll.Parts()), luck.Mixed) &&
		g.Phase != nil && first.Phase != nil && g.Phase.N == first.Phase.N && g.Bonus.N == first.Bonus.N
}

// mostPlainSwings bounds the fast loop's memory, and the time until it heeds a stop.
const mostPlainSwings = 200_000

// plainSwings reports whether a group's usual routine makes the same swings every round, and each only deals damage.
func (p *Program) plainSwings(g *Group) bool {
	number := 1
	for _, w := range g.Usual[0].Routine.Weapons {
		if !w.Closes || w.Guarded || w.Conditional || w.Retreats || w.Act != nil || w.Swing != nil {
			return false
		}
		count := w.Against[p.Sides[1-g.Side].Groups[0].Unarmed.Index].Count.N
		if count == 0 || count > MaxSwings || (number+count)*p.Creatures > mostPlainSwings ||
			w.anyPairing(func(against *Pairing) bool { return !p.plainFrom(against, number, count) }) {
			return false
		}
		number += count
	}
	return true
}

func (p *Program) plainFrom(against *Pairing, first, count int) bool {
	for number := first; number < first+count; number++ {
		if !against.AtOnce || against.Plain != allPlain || against.On[OnDown] != nil || p.SwingTable(against, number) == nil {
			return false
		}
	}
	return true
}

// SwingTable is that of the swing with that number, or nil if it depends on anything else.
func (p *Program) SwingTable(against *Pairing, number int) *Table {
	joint := against.Joint
	if joint.Fixed != nil || !against.Listed || len(joint.Vars) != 1 || !joint.ReadsSlot(SwingSlot) {
		return joint.Fixed
	}
	// A fault waits for a fight that meets it.
	table, _ := p.Cache.Find(joint, swingNumber(number), joint.Build)
	return table
}

type swingNumber int

func (n swingNumber) Read(int) formula.Value { return formula.Int(int64(n)) }
