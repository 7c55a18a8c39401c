package plan

import (
	"slices"

	"tohit/sim/rules"
)

// Shape says what the rules make use of, so that a fight pays for nothing else.
type Shape struct {
	// Targets has the target rules in use against each side.
	Targets [2][rules.Paired + 1]bool
	// Exchange and Attackers are true if those counts have to be kept.
	Exchange, Attackers bool
	// RoundStart, RoundEnd and Morale are true if some group has them.
	RoundStart, RoundEnd, Morale bool
	// Brawl, if not nil, is how a round goes once everyone is in melee.
	Brawl *Brawl
}

// A Brawl is a round in which nothing is left to decide: each side acts as one, and each creature swings
// its usual weapons at whomever chance picks. Targets can then be picked as they are needed.
type Brawl struct {
	// Phase and Bonus are the N that each side's creatures all have.
	Phase, Bonus [2]int
	// Counts has the N of attack.count for each arm of each group's steady routine.
	Counts [][]int
	// Uneven is true if some count is a fraction.
	Uneven bool
}

func (c *compiler) findShape() {
	p := c.plan
	for _, g := range p.Groups {
		p.Targets[1-g.Side][g.Target] = true
		p.Attackers = p.Attackers || g.Target == rules.Paired
		p.RoundStart = p.RoundStart || len(g.RoundStart) > 0
		p.RoundEnd = p.RoundEnd || len(g.RoundEnd) > 0
		p.Morale = p.Morale || g.Holds != nil && !g.Holds.is(1) && slices.ContainsFunc(g.Checks, func(f *Formula) bool { return !f.is(0) })
		g.Steady = c.steady(g)
	}
	p.Exchange, p.Attackers = c.reads[Exchange], p.Attackers || c.reads[Attackers]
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
	melee := g.Usual[Melee]
	if len(g.Special) > 0 || len(melee) == 0 || slices.ContainsFunc(c.plan.Encounters, Encounter.narrow) ||
		slices.ContainsFunc(melee, func(r *Routine) bool { return r.Lead.Supply >= 0 || r.Lead.Choosy }) {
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
			if worth := r.Worth(enemy.Unarmed.Stance, looker); Beats(worth, most) {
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

func (c *compiler) brawl() *Brawl {
	p := c.plan
	if p.Initiative.By != rules.BySide || p.Initiative.MovePhase != nil || p.Exchange || p.Attackers || c.stuns {
		return nil
	}
	b := &Brawl{Counts: make([][]int, len(p.Groups))}
	for _, g := range p.Groups {
		if g.Steady == nil || g.Target != rules.Random {
			return nil
		}
	}
	for i, side := range p.Sides {
		enemies := p.Sides[1-i].Groups
		model := side.Groups[0].Steady.Lead.Against[enemies[0].Steady.Stance]
		b.Phase[i], b.Bonus[i] = model.Phase.N, model.Bonus.N
		for _, g := range side.Groups {
			for _, arm := range g.Steady.Arms {
				count := arm.Against[enemies[0].Steady.Stance].Count.N
				b.Counts[g.Index], b.Uneven = append(b.Counts[g.Index], count), b.Uneven || count > MaxSwings
				if arm.Reach != Melee || arm.Supply >= 0 || arm.Disruptable || arm.Retreats || slices.ContainsFunc(enemies, func(enemy *Group) bool {
					return !arm.Against[enemy.Steady.Stance].brawls(count, b.Phase[i], b.Bonus[i])
				}) {
					return nil
				}
			}
		}
	}
	return b
}

func (p *Pairing) brawls(count, phase, bonus int) bool {
	return p.Plain && p.When == nil && p.Count.is(count) && p.Phase.is(phase) && p.Bonus.is(bonus)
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
