package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// A try is a routine that a creature looks at as it declares. Its tries are linked in the order of a
// [program.Usual], and the last is always taken.
type try struct {
	// uses is what is left of them, and is above 0 if there is no limit.
	uses *int
	next *try
	// routine is nil if the creature has to choose among all that it has. index is the routine's.
	routine *program.Routine
	index   int

	// always is true of the last, a melee weapon or none.
	always bool
	// byChance is true if the target is only a draw, and whether the try is taken depends only on that one's group and range.
	// byRule is true instead if it is always taken, against one of a few who is picked by the target rule alone.
	byChance, byRule bool
	// among is how many of the enemy's line the draw is among, unless reach takes in more than the foremost.
	among *int
	reach int
	// at is the draw's address, less the round's.
	at luck.Address
	// verdicts is by the range, and then by the target's group, of so many. Those of one group share it.
	verdicts []verdict
	groups   int
}

// A verdict is whether a try is taken. It is 0 until that is known.
type verdict uint8

const (
	taken verdict = 1 + iota
	passed
)

func (u *try) verdictAt(c, t *creature) uint { return uint((c.Back+t.Back)*u.groups + t.kind) }

func (u *try) remember(c, t *creature, takes bool) {
	if i := u.verdictAt(c, t); i < uint(len(u.verdicts)) {
		u.verdicts[i] = passed - verdict(bit(takes))
	}
}
