package program

import (
	"slices"

	"tohit/sim/fault"
	"tohit/sim/rules"
)

func (c *compiler) compileEncounters() {
	p, written := c.program, c.rules.Encounters
	if len(written) == 0 {
		written = []rules.Encounter{{Pos: c.rules.Sides[1].Pos}}
	}
	c.checkSize(p.Sides[0].Groups, c.rules.Sides[0].Pos, "side "+c.rules.Sides[0].Name)
	for _, w := range written {
		e := Encounter{
			Name:     w.Name,
			Groups:   [2][]*Group{p.Sides[0].Groups},
			Distance: c.beforehand(over(w.Distance, over(c.rules.Distance, defaults().distance)), c.file, asAmount),
			Frontage: c.beforehand(over(w.Frontage, c.rules.Frontage), c.file, asAmount),
			Room:     c.beforehand(over(w.Room, c.rules.Room), c.file, asAmount),
			Refill:   refills(p.Sides[0].Groups, w.Refill),
		}
		what := "encounter " + w.Name
		if len(c.rules.Encounters) == 0 {
			what = "side " + c.rules.Sides[1].Name
		}
		for _, g := range p.Sides[1].Groups {
			if len(c.rules.Encounters) == 0 || slices.Contains(w.Groups, g.Name) {
				e.Groups[1] = append(e.Groups[1], g)
			}
		}
		c.checkSize(e.Groups[1], w.Pos, what)
		p.Encounters = append(p.Encounters, e)
	}
	for i, side := range p.Sides {
		most := 0
		for _, g := range side.Groups {
			most += g.Most
		}
		if most > MaxCreatures {
			c.refuse(c.rules.Sides[i].Pos, "the counts of side %s come to %d, but the limit is %d creatures a side", side.Name, most, MaxCreatures)
		}
	}
}

func refills(groups []*Group, weapons []string) [][]Set {
	sets := make([][]Set, len(groups))
	for _, g := range groups {
		for _, roll := range g.Rolls {
			if slices.ContainsFunc(weapons, func(name string) bool { return sameName(hidden("uses", name), roll.Name) }) {
				sets[g.Index] = append(sets[g.Index], roll)
			}
		}
	}
	return sets
}

func (c *compiler) checkSize(groups []*Group, pos fault.Pos, what string) {
	if !slices.ContainsFunc(groups, func(g *Group) bool { return g.Count.Fixed == nil || g.Count.Fixed.Rows[0].N > 0 }) {
		c.refuse(pos, "%s can have no creatures at all; give one of its groups a count that is always 1 or more", what)
	} else if !slices.ContainsFunc(groups, func(g *Group) bool { return g.Most > 0 && !g.startsOut() }) && len(c.faults) == 0 {
		c.refuse(pos, "everyone in %s starts out of the fight, so there is none to play; take out: true off one of its groups", what)
	}
}

func (g *Group) startsOut() bool {
	return slices.ContainsFunc(g.Rolls, func(roll Set) bool { return roll.Var.What == Out && roll.Value.Is(1) })
}
