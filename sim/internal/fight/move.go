package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// canMove reports whether c has a move left: once a round, or with turns once a turn or as often as it can pay.
func (f *Fight) canMove(c *creature) bool {
	switch {
	case f.program.Turn == nil:
		return c.Moved == 0
	case c.group.MoveCost == nil:
		return !f.Turn.Moved
	}
	f.about(c)
	return f.canPay(c.group.MoveCost)
}

func (f *Fight) spendMove(c *creature) {
	if f.Turn.Moved = f.program.Turn != nil; c.group.MoveCost != nil {
		f.about(c)
		f.pay(c.group.MoveCost)
		f.settle(c)
	}
}

// advance takes c toward the nearest enemy with every move that it needs and has. It reports whether it moved.
func (f *Fight) advance(c *creature) (moved bool) {
	g := c.group
	if g.Tactic == rules.Hold || len(c.enemy.line) == 0 {
		return false
	}
	for moves := 0; moves < program.MaxSwings && f.canMove(c); moves++ {
		feet := min(f.speed(c), c.gap()-f.meleeRange)
		if feet <= 0 {
			break
		}
		f.spendMove(c)
		f.move(c, -feet)
		if moved = true; g.MoveCost == nil || !f.goesOn(c) {
			break
		}
	}
	return moved
}

// retreat gives the ground that a weapon asks for, once the withdraw triggers have run.
func (f *Fight) retreat(c *creature, w *program.Weapon) {
	t := c.target
	p := w.Against[t.Routine]
	if p == nil || p.Retreat == nil || !f.canReact(c) || f.over() || !f.canMove(c) {
		return
	}
	f.aim(c, t, w, 1)
	feet := min(f.allRound(p.Retreat, f.at+c.key+forRetreat), f.speed(c), c.side.Wall-c.Back)
	if feet <= 0 {
		return
	}
	f.spendMove(c)
	for i := 0; c.group.Withdraw != nil && i < len(c.enemy.all) && c.stands(); i++ {
		if enemy := &c.enemy.all[i]; enemy.stands() && int(enemy.MeleeTarget) == c.id {
			f.aim(c, enemy, w, 1)
			f.runSwing(c.group.Withdraw[enemy.group.Index], f.at+c.key+enemy.key*luck.Target+forRetreat+luck.Address(f.Next)*luck.Use)
		}
	}
	if f.canReact(c) {
		f.move(c, feet)
	}
}

// move takes c that many feet away from the enemy.
func (f *Fight) move(c *creature, feet int) {
	const mostMoved = 1 << 30
	c.Moved = int32(min(mostMoved, int(c.Moved)+max(feet, -feet)))
	f.moveTo(c, c.Back+feet)
}
