package fight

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
