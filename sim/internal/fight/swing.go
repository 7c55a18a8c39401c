package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// makeSwing makes c's swing of that number, which is the nth with its weapon; nth is 0 for an extra swing.
func (f *Fight) makeSwing(c *creature, arm *plan.Arm, number, nth int) {
	if !c.has(arm) || f.frontage > 0 && arm.Closes && !f.inRank(c, arm) {
		return
	}
	at := f.at + c.key + luck.Address(number)*luck.Swing
	f.actor, f.arm, f.swing = c, arm, number
	t := c.target
	if t == nil || !t.standing() || !f.inReach(c, t, arm) || arm.Choosy && !f.eligible(c, t, arm) {
		if t = f.repick(c, arm, at); t == nil {
			return
		}
	}
	f.target = t
	pairing := arm.Against[t.stance]
	if c.repicked && nth > 0 && f.swingCount(c, arm, pairing) < nth {
		return
	}
	c.uses[arm.Supply]--
	if f.swung != bothSwung && t.group.side != c.group.side {
		f.noteFirst(c.group)
	}
	if pairing.Targets == nil {
		f.strike(c, t, arm, pairing, at)
	} else {
		f.strikeMany(c, t, arm, f.number(pairing.Targets, at+forTargets), at)
	}
}

// noteFirst notes that a group swings at an enemy, perhaps before any enemy has.
func (f *Fight) noteFirst(g *group) {
	f.swung |= uint8(g.Side + 1)
	g.result.StruckFirst |= bit(f.swung != bothSwung)
}

const bothSwung = 3

func (c *creature) hurt(damage int) {
	c.hp -= damage
	c.taken += damage
}

// eligible reports whether attack.only still lets c swing at t.
func (f *Fight) eligible(c, t *creature, arm *plan.Arm) bool {
	only := arm.Against[t.stance].Only
	f.actor, f.target = c, t
	return only == nil || f.number(only, f.onlyAt(c, t)) != 0
}

// onlyAt is the same all round, so that dice in attack.only do not get a second try.
func (f *Fight) onlyAt(c, t *creature) luck.Address {
	return f.at + c.key + t.key*luck.Target + forOnly
}

// repick gives c a new target for the rest of the round, if there is one.
func (f *Fight) repick(c *creature, arm *plan.Arm, at luck.Address) *creature {
	if c.target != nil {
		at += forRepick
	}
	t := f.pick(c, arm, f.meleeRange, at)
	if t != nil {
		c.target, c.repicked = t, true
		if f.needs.counts {
			f.count(c)
		}
	}
	return t
}

func (f *Fight) strikeMany(c, t *creature, arm *plan.Arm, targets int, at luck.Address) {
	for goneAt := c.goneAt; targets > 0 && t != nil && c.goneAt == goneAt; {
		f.actor, f.target = c, t
		f.strike(c, t, arm, arm.Against[t.stance], at)
		if targets--; targets > 0 {
			t.struck, f.struck = true, append(f.struck, t)
			t.changed()
			at += luck.Target
			t = f.pick(c, arm, f.meleeRange, at)
		}
	}
	for _, t := range f.struck {
		t.struck = false
		t.changed()
	}
	f.struck = f.struck[:0]
}

// strike resolves one swing against one target, both of whom are in the scene.
func (f *Fight) strike(c, t *creature, arm *plan.Arm, pairing *plan.Pairing, at luck.Address) {
	table, draw := f.table(pairing.Swing), at.Draw()
	cell := table.Cell(draw)
	damage := cell.N()
	if f.plan.Exchange && arm.Reach == plan.Melee {
		c.engage(t)
	}
	if f.watcher != nil || pairing.Triggers {
		f.roll, f.damage = &table.Values[table.Pick(draw).Value], damage
		if f.watcher != nil {
			f.watcher.Swung(c.who(), t.who(), arm.Name, f.roll.Value, rangeBetween(c, t), cell.Hit() == 1)
		}
		f.swingTriggers([2][]plan.Trigger{pairing.OnMiss, pairing.OnHit}[cell.Hit()], at)
		damage = f.damage
	}
	f.Weapons[arm.Tally].add(cell.Hit(), damage)
	t.hurt(damage)
	if f.watcher != nil {
		f.watcher.Dealt(damage, t.hp)
	}
	if t.hp > 0 || pairing.OnDown != nil && t.standing() && f.staysUp(t, pairing.OnDown, at) {
		f.settle(t)
	} else if t.standing() {
		f.leave(t, plan.CountDown)
	}
}
