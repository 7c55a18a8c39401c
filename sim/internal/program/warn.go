package program

func (c *compiler) warn() {}
