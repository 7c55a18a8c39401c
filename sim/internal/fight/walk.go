package fight

// walk is the one advance of a round, where the rules have no turns.
func (f *Fight) walk(c *creature) {
	speed := c.pace
	if c.Moved != 0 || c.enemy.front == farAway {
		return
	}
	if speed < 0 {
		speed = f.speed(c)
	}
	if feet := min(speed, c.gap()-f.meleeRange); feet > 0 {
		c.Moved = int32(feet)
		f.moveTo(c, c.Back-feet)
	}
}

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
