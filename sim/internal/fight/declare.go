package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
	"tohit/sim/rules"
)

// declare has each standing creature pick a target and a routine.
func (f *Fight) declare() {
	f.tick++
	if len(f.roster) != f.sides[0].standing+f.sides[1].standing {
		f.roster = dropGone(f.shortened, f.roster)
	}
	f.sides[0].survey()
	f.sides[1].survey()
	if f.needs.takeStock {
		f.takeStock()
	}
	f.declaring = true
	for rest := f.roster; ; rest = rest[1:] {
		if rest = f.followHabits(rest); len(rest) == 0 {
			break
		}
		c := rest[0]
		if f.choose(c); f.needs.counts {
			f.count(c)
		}
	}
	f.declaring = false
}

// dropGone writes those of a roster who are standing into room, which may be the roster's own.
func dropGone(room, roster []*creature) []*creature {
	kept := 0
	for _, c := range roster {
		room[kept] = c
		kept += bit(c.standing())
	}
	return room[:kept]
}

// takeStock starts the round's ranks, exchanges and counts of attackers, before anyone can read them.
func (f *Fight) takeStock() {
	for _, c := range f.roster {
		c.rank, c.moved, c.lastAttackers = f.rankOf(c), 0, c.attackers
		if f.plan.Exchange {
			c.foes, c.lastFoes = c.lastFoes[:0], c.foes
		}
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
	return f.at + c.key + pickFor(reach)
}

func pickFor(reach plan.Reach) luck.Address { return luck.Swing + luck.Address(reach)*forPick }

func (f *Fight) choose(c *creature) {
	g := c.group
	switch {
	case g.Steady != nil && c.gap() <= f.meleeRange:
		c.target, c.stance = f.pickAhead(c, g.Steady.Lead), g.Steady.Stance
	case g.Special != nil && f.offer(c):
	case c.gap() <= f.meleeRange && f.best(c, g.Melee, true):
	case g.Ranged != nil && f.best(c, g.Ranged, false):
	case f.best(c, g.Melee, false):
	default:
		c.target, c.stance = f.pickAhead(c, g.Unarmed.Lead), g.Bare
	}
}

// pickAhead is the round's pick for a weapon. With no enemy in melee range, the nearest will do.
func (f *Fight) pickAhead(c *creature, arm *plan.Arm) *creature {
	return f.pick(c, arm, max(c.gap(), f.meleeRange), f.pickAt(c, arm.Reach))
}

// offer declares the first special routine that is to be used, and reports whether there is one.
func (f *Fight) offer(c *creature) bool {
	for _, r := range c.group.Special {
		if !c.has(r.Lead) {
			continue
		}
		if t := f.pickAhead(c, r.Lead); t != nil {
			f.actor, f.target, f.arm, f.swing = c, t, r.Lead, 1
			if f.allows(c, r.Lead, r.Lead.Against[t.group.Bare]) {
				c.target, c.stance = t, r.Stance
				return true
			}
		}
	}
	return false
}

// allows reports whether the weapon's when, if it has one, is true.
func (f *Fight) allows(c *creature, arm *plan.Arm, pairing *plan.Pairing) bool {
	return pairing.When == nil || f.number(pairing.When, f.at+c.key+arm.Key+forWhen) != 0
}

// best declares the routine with the highest mean damage, of the first reach that has one worth using, and
// reports whether there is one. If now is set, it passes over those that cannot strike from c's rank.
func (f *Fight) best(c *creature, routines []*plan.Routine, now bool) bool {
	var best *plan.Routine
	var target *creature
	most := 0.0
	for _, r := range routines {
		arm := r.Lead
		if best != nil && arm.Reach != best.Lead.Reach {
			break
		}
		if !c.has(arm) || now && f.frontage > 0 && !f.inRank(c, arm) {
			continue
		}
		// The address is the same for a whole reach, so all but the choosy pick the same target.
		t := f.pickAhead(c, arm)
		if t == nil {
			continue
		}
		if arm.Reach == plan.Melee && len(routines) == 1 {
			best, target = r, t
		} else if worth := f.worth(c, r, t); plan.Beats(worth, most) || best == nil && arm.Reach == plan.Melee {
			best, target, most = r, t, worth
		}
	}
	if best != nil {
		c.target, c.stance = target, best.Stance
	}
	return best != nil
}

func (f *Fight) worth(c *creature, r *plan.Routine, t *creature) float64 {
	pairing := r.Lead.Against[t.group.Bare]
	if pairing.Rate > 0 {
		worth := pairing.Rate * f.swingTable(&f.arms[r.Lead.Index], c, t, t.group.Bare, 1).Mean
		c.group.learn(r, c, t, worth)
		return worth
	}
	f.actor, f.target, f.arm = c, t, r.Lead
	return r.Worth(t.group.Bare, f)
}

// inRank reports whether c is near enough the front to strike with a melee weapon.
func (f *Fight) inRank(c *creature, arm *plan.Arm) bool {
	f.actor = c
	return c.rank == 1 || int(c.rank) <= f.number(arm.Ranks, f.at+c.key+forRanks)
}
