package fight

import (
	"tohit/sim/rules"
)

// walk is the one advance of a round, where the rules have no turns.
func (f *Fight) walk(c *creature) {
	if c.Moved != 0 || c.group.Tactic == rules.Hold || c.enemy.front == farAway {
		return
	}
	if feet := min(f.speed(c), c.gap()-f.meleeRange); feet > 0 {
		c.Moved = int32(min(feet, mostMoved))
		f.moveTo(c, c.Back-feet)
	}
}

const mostMoved = 1 << 30

func (f *Fight) moveTo(c *creature, back int) {
	from := c.Back
	if c.Back = back; c.stands() {
		c.side.shift(c)
		c.Rank = f.rankOf(c)
	}
	if c.side.counts || f.Observer != nil || f.changed {
		f.afterMove(c, back-from)
	}
}

func (f *Fight) afterMove(c *creature, feet int) {
	if c.side.counts {
		f.reengage(c)
	}
	if f.Observer != nil {
		f.tellMove(c, feet)
	}
	f.endInstant()
}
