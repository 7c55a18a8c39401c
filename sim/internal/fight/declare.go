package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
	"tohit/sim/rules"
)

// declare has each standing creature pick a target and a routine.
func (f *Fight) declare() {
	f.tick++
	f.declaring, f.swing = true, 1
	kept := 0
	for _, c := range f.roster {
		f.roster[kept] = c
		if c.standing() {
			kept++
		}
		c.moved, c.hasMoved, c.repicked, c.hurtAt = 0, false, false, never
	}
	f.roster = f.roster[:kept]
	if f.frontage > 0 || f.plan.Attackers || f.plan.Exchange {
		f.takeStock()
	}
	for _, c := range f.roster {
		g := c.group
		if g.Steady != nil && c.gap() <= f.plan.MeleeRange {
			c.routine, c.target = g.Steady, f.pick(c, g.Steady.Lead, f.plan.MeleeRange, f.pickAt(c, plan.Melee))
		} else {
			c.routine, c.target = f.choose(c)
		}
		c.stance = c.routine.Stance
		if f.plan.Attackers {
			f.count(c)
		}
	}
	f.declaring = false
}

// takeStock starts the round's ranks, exchanges and counts of attackers.
func (f *Fight) takeStock() {
	for _, c := range f.roster {
		c.rank, c.lastAttackers = f.rankOf(c), c.attackers
		c.foes, c.lastFoes = c.lastFoes[:0], c.foes
	}
	for _, c := range f.roster {
		if c.group.Target != rules.Paired {
			f.uncount(c)
		}
	}
}

func (f *Fight) rankOf(c *creature) int32 {
	if f.frontage == 0 {
		return 1
	}
	return int32(c.slot/f.frontage + 1)
}

// pickAt is the address of the round's one pick for a reach. In melee it is the first swing's own.
func (f *Fight) pickAt(c *creature, reach plan.Reach) luck.Address {
	return f.at + c.key + luck.Swing + forSwing + luck.Address(reach)*forPick
}

func (f *Fight) choose(c *creature) (*plan.Routine, *creature) {
	g, gap := c.group, c.gap()
	feet := max(gap, f.plan.MeleeRange)
	for _, r := range g.Special {
		if t := f.offer(c, r, feet); t != nil {
			return r, t
		}
	}
	if gap <= f.plan.MeleeRange {
		if r, t := f.best(c, plan.Melee, feet, true); r != nil {
			return r, t
		}
	}
	for reach := plan.Spell; reach >= plan.Melee; reach-- {
		if len(g.Usual[reach]) > 0 {
			if r, t := f.best(c, reach, feet, false); r != nil {
				return r, t
			}
		}
	}
	return g.Unarmed, f.pick(c, g.Unarmed.Lead, feet, f.pickAt(c, plan.Melee))
}

// offer returns the target of a special routine, or nil if it is not to be used.
func (f *Fight) offer(c *creature, r *plan.Routine, feet int) *creature {
	if !c.has(r.Lead) {
		return nil
	}
	t := f.pick(c, r.Lead, feet, f.pickAt(c, r.Lead.Reach))
	if t == nil {
		return nil
	}
	f.actor, f.target, f.arm = c, t, r.Lead
	if !f.allows(c, r.Lead, r.Lead.Against[t.group.Unarmed.Stance]) {
		return nil
	}
	return t
}

// allows reports whether the weapon's when, if it has one, is true.
func (f *Fight) allows(c *creature, arm *plan.Arm, pairing *plan.Pairing) bool {
	return pairing.When == nil || f.number(pairing.When, f.at+c.key+arm.Key+forWhen) != 0
}

// best is the routine of a reach with the highest mean damage, if it is worth using. If now is set, it
// passes over those that cannot strike from c's rank.
func (f *Fight) best(c *creature, reach plan.Reach, feet int, now bool) (best *plan.Routine, target *creature) {
	routines, most := c.group.Usual[reach], 0.0
	if reach == plan.Melee {
		most = -1
	}
	for _, r := range routines {
		if !c.has(r.Lead) || now && f.frontage > 0 && !f.inRank(c, r.Lead) {
			continue
		}
		// The address is the same for each, so all but the choosy pick the same target.
		t := f.pick(c, r.Lead, feet, f.pickAt(c, reach))
		if t == nil {
			continue
		}
		if reach == plan.Melee && len(routines) == 1 {
			return r, t
		}
		f.actor, f.target, f.arm = c, t, r.Lead
		if worth := r.Worth(t.group.Unarmed.Stance, f); plan.Beats(worth, most) {
			best, target, most = r, t, worth
		}
	}
	f.swing = 1
	return best, target
}

// inRank reports whether c is near enough the front to strike with a melee weapon.
func (f *Fight) inRank(c *creature, arm *plan.Arm) bool {
	f.actor = c
	return c.rank == 1 || int(c.rank) <= f.number(arm.Ranks, f.at+c.key+forRanks)
}
