package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
	"tohit/sim/rules"
)

func (f *Fight) speedAt(c *creature) luck.Address { return f.at + c.key + forSpeed }

func (f *Fight) advance(c *creature) {
	if c.moved > 0 || c.group.Tactic == rules.Hold || len(c.enemy.members) == 0 {
		return
	}
	f.actor = c
	f.move(c, -max(0, min(f.number(c.group.Speed, f.speedAt(c)), c.gap()-f.meleeRange)))
}

func (f *Fight) retreat(c *creature, arm *plan.Arm) {
	pairing := arm.Against[c.target.stance]
	if c.moved > 0 || pairing.Retreat == nil || !c.standing() || f.over() {
		return
	}
	f.actor, f.target, f.arm, f.swing = c, c.target, arm, 1
	feet := f.number(pairing.Retreat, f.at+c.key+forRetreat)
	f.move(c, max(0, min(feet, f.number(c.group.Speed, f.speedAt(c)), c.group.side.wall-c.back)))
}

// move takes c that many feet away from the enemy.
func (f *Fight) move(c *creature, feet int) {
	if feet == 0 {
		return
	}
	if c.moved = int32(max(feet, -feet)); !c.standing() {
		c.back += feet
	} else if c.group.side.shift(c, c.back+feet); f.frontage > 0 {
		c.rank = f.rankOf(c)
	}
	if f.needs.counts {
		f.count(c)
	}
	if f.watcher != nil {
		f.watcher.Moved(c.who(), feet < 0, int(c.moved), c.gap())
	}
}
