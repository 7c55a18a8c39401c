package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// A try is a routine that a creature looks at as it declares. Its tries are linked in the order of a
// [program.Usual], and the last is always taken.
type try struct {
	// uses is what is left of them, and is above 0 if there is no limit.
	uses *int
	next *try
	// routine is nil if the creature has to choose among all that it has.
	routine *program.Routine
	// at is the address of its pick, less the round's.
	at luck.Address
	// among is how many of the enemy's line the pick is among, unless reach takes in more than the foremost.
	among *int
	reach int
	// verdicts is nil unless it is byChance and may be passed over. Those of one group share it.
	verdicts *verdicts
	// index is the routine's, and alarm is the creature's once it has declared that.
	index, alarm int32
	// always is true of the last, a melee weapon or none.
	always bool
	// byChance is true if the target is only a draw, and whether the try is taken depends only on that one's group and range.
	// byRule is true instead if it is always taken, against one of a few who is picked by the target rule alone.
	byChance, byRule bool
}

// verdicts say whether a try is taken, by the target's group and the range. Each is 0 until that is known.
type verdicts [][program.RangesKept]uint8

const (
	taken = 1 + iota
	passed
)

func (v *verdicts) on(c, t *creature) uint8 {
	if feet := uint(c.Back + t.Back); feet < program.RangesKept {
		return (*v)[t.kind][feet]
	}
	return 0
}

func (v *verdicts) remember(c, t *creature, takes bool) {
	if feet := uint(c.Back + t.Back); feet < program.RangesKept {
		(*v)[t.kind][feet] = passed - uint8(bit(takes))
	}
}

// spend takes one of a weapon's uses, if they are limited.
func (f *Fight) spend(c *creature, w *program.Weapon) {
	if w.Uses < 0 {
		return
	}
	f.Slots[c.slots+w.Uses]--
	// Declaring would find that a shot has run out, but there it would be mispredicted.
	if u := c.tries[1]; u != nil && *u.uses <= 0 {
		c.tries[1] = u.next
	}
}

// linkTries gives a group's members the tries of one of its usual choices.
func (f *Fight) linkTries(g *group, which int) {
	usual, endless := g.Usual[which], 1
	if f.patient {
		// Replays and exact fights take no short cuts.
		usual = program.Usual{}
	}
	// Each goes in front of those that are already linked.
	link := func(u try, slot int) {
		tries := make([]try, len(g.all))
		for i := range g.all {
			c, own := &g.all[i], &tries[i]
			*own = u
			own.uses, own.next, own.at, c.allTries[which] = &endless, c.allTries[which], u.at+c.key, own
			if slot >= 0 {
				own.uses = &f.Slots[c.slots+slot]
			}
		}
	}
	if usual.Routine == nil {
		link(try{}, -1)
		return
	}
	for _, r := range slices.Backward(append(slices.Clone(usual.Tries), usual.Routine)) {
		link(f.newTry(g, r), r.Lead.Uses)
	}
	for _, slot := range usual.Spent {
		link(try{}, slot)
	}
}

func (f *Fight) newTry(g *group, r *program.Routine) try {
	w, enemy := r.Lead, &f.sides[1-g.Side]
	u := try{routine: r, index: int32(r.Index), alarm: int32(f.sides[g.Side].alarmWith(r)), always: w.Melee && !r.First, at: w.Pick}
	if u.among, u.reach = &enemy.Standing, -farAway; w.Melee {
		u.among, u.reach = &enemy.foremost, f.meleeRange
	}
	if !r.ByRange || f.program.Conditions != nil {
		return u
	}
	u.byChance = g.Target == rules.Random && !f.sides[g.Side].counts
	u.byRule = u.always && !u.byChance && !enemy.large
	if u.byChance && !u.always {
		u.verdicts = new(make(verdicts, len(f.program.Sides[enemy.index].Groups)))
	}
	return u
}
