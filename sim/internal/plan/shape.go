package plan

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// Shape says what the rules make use of, so that a fight pays for nothing else.
type Shape struct {
	// Targets has the target rules in use against each side.
	Targets [2][rules.Paired + 1]bool
	// Exchange, Attackers and Moved are true if formulas or target rules go by those.
	Exchange, Attackers, Moved bool
	// RoundStart, RoundEnd and Morale are true if some group has them.
	RoundStart, RoundEnd, Morale bool
	// Stuns is true if anyone can be stunned.
	Stuns bool
	// Narrow is true if some encounter has a frontage.
	Narrow bool
	// Formed is true if every fight starts with the same creatures in the same places.
	Formed bool
	// Simple is true if nothing but hp is rolled or stored for a creature.
	Simple bool
	// Brawl, if not nil, is how a round goes once everyone is in melee.
	Brawl *Brawl
}

func (c *compiler) findShape() {
	p, first := c.plan, c.plan.Encounters[0]
	p.Simple = true
	p.Narrow = slices.ContainsFunc(p.Encounters, Encounter.narrow)
	p.Formed = len(p.Encounters) == 1 && first.Distance.repeats() && first.Frontage.repeats() && first.Room.repeats()
	for _, g := range p.Groups {
		p.Formed = p.Formed && g.Count.Certain && g.Behind.Certain
		if len(g.Rolls) == 1 && g.Slots == 0 && g.Rolls[0].Value.Fixed != nil && !slices.Contains(g.Rolls[0].Value.Fixed.Cells, int32(luck.Mixed)) {
			g.HP = g.Rolls[0].Value.Fixed
		}
		p.Simple = p.Simple && g.HP != nil && !slices.ContainsFunc(g.Limited, func(arm *Arm) bool { return !arm.Uses.Certain })
		p.Targets[1-g.Side][g.Target] = true
		p.Attackers = p.Attackers || g.Target == rules.Paired
		p.RoundStart = p.RoundStart || len(g.RoundStart) > 0
		p.RoundEnd = p.RoundEnd || len(g.RoundEnd) > 0
		p.Morale = p.Morale || g.Holds != nil && !g.Holds.is(1) && slices.ContainsFunc(g.Checks, func(f *Formula) bool { return !f.is(0) })
		g.Steady = c.steady(g)
	}
	p.Exchange, p.Moved, p.Attackers = c.reads[Exchange], c.reads[Moved], p.Attackers || c.reads[Attackers]
	for _, r := range p.Routines {
		r.Repeats = make([]bool, len(p.Routines))
		for stance := range r.Repeats {
			r.Repeats[stance] = r.repeats(stance)
		}
	}
	p.Brawl = c.brawl()
}

// fixedLooker looks only at tables that never change, and notes if it was asked for another.
type fixedLooker struct{ failed bool }

func (l *fixedLooker) Look(f *Formula, _ int) *Table {
	if f.Fixed == nil {
		l.failed = true
		return &Table{}
	}
	return f.Fixed
}

func (c *compiler) steady(g *Group) *Routine {
	melee := g.Melee
	if len(g.Special) > 0 || len(melee) == 0 || c.plan.Narrow ||
		slices.ContainsFunc(melee, func(r *Routine) bool { return r.Lead.Supply > 0 || r.Lead.Choosy }) {
		return nil
	}
	if len(melee) == 1 {
		return melee[0]
	}
	var steady *Routine
	looker := &fixedLooker{}
	for _, enemy := range c.plan.Sides[1-g.Side].Groups {
		best, most := melee[0], -1.0
		for _, r := range melee {
			if worth := r.Worth(enemy.Bare, looker); Beats(worth, most) {
				best, most = r, worth
			}
		}
		if looker.failed || steady != nil && best != steady {
			return nil
		}
		steady = best
	}
	return steady
}

func (e Encounter) narrow() bool { return e.Frontage != nil && !e.Frontage.is(0) }

func (r *Routine) repeats(stance int) bool {
	return !slices.ContainsFunc(r.Arms, func(arm *Arm) bool {
		p := arm.Against[stance]
		return p == nil || arm != r.Lead && (arm.Supply > 0 || p.When != nil) ||
			p.Count != nil && (!p.Count.Certain || p.Count.N > MaxSwings) ||
			!p.Phase.repeats() || !p.Bonus.repeats() || !p.MovePhase.repeats()
	})
}

func (f *Formula) repeats() bool {
	return f == nil || f.Certain || f.Fixed == nil && !f.random && slices.Equal(f.Vars, []Var{{What: Swing}})
}

// Crowded reports whether some encounter has a side of several in melee with no frontage.
func (p *Plan) Crowded() bool {
	return slices.ContainsFunc(p.Encounters, func(e Encounter) bool {
		var fighters [2]int
		for _, g := range slices.Concat(e.Groups[:]...) {
			if slices.ContainsFunc(g.Weapons, func(a *Arm) bool { return a.Closes }) {
				fighters[g.Side] += g.Most
			}
		}
		return !e.narrow() && max(fighters[0], fighters[1]) > 1
	})
}
