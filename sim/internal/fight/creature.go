package fight

import (
	"math"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

type creature struct {
	state.Creature
	// target is nobody until it has one. step is where its next turn starts.
	target *creature
	step   *step
	key    luck.Address
	// tries has the first that may have uses left, for each of its group's usual choices. allTries has the very first.
	tries, allTries [2]*try
	// unarmed is the index of its group's routine of that name.
	unarmed int
	// pace is how far it advances in a round, or -1 if that can change.
	pace int
	// alarm is the hit points at or below which damage has more to it than their loss.
	alarm       int
	side, enemy *side
	group       *group
	// id is its index among all creatures, and index that among its side's. kind is its group's among its side's.
	id, index, kind int
	// slots is where its slots start.
	slots int
	// code is the side above the index, as Order has it.
	code uint64
	// struck is true while the swing in hand has already landed on it.
	struck bool
	// roller is the id of the first who shares its initiative roll. rolls and lot are the addresses of that
	// roll and of its tie-break.
	roller     int
	rolls, lot luck.Address
	// firstSwing and lastSwing are for the fast loop.
	firstSwing, lastSwing *plainSwing
	// hp has the cells of its hit points, if nothing else is rolled, and hpAt is their address.
	hp   luck.Cells[int32]
	hpAt luck.Address
}

func (c *creature) stands() bool { return c.GoneAt == state.Never }

func (c *creature) hasTurns() bool { return c.stands() || c.Lingers }

// alarmWith is the alarm of one of a side who has that routine. Every blow matters if it can disrupt, or if there are shortlists.
func (s *side) alarmWith(r *program.Routine) int {
	return math.MaxInt32 * bit(s.large || r.Disruptable)
}

type group struct {
	program.Group
	// all has room for the highest count, and members is the part of it in this fight.
	all, members []creature
	// fresh is how its members start a fight, before their rolls.
	fresh state.Creature
	// rolls are those of the program that can differ from fight to fight.
	rolls []program.Set
	// encounter is the one that it is in, if it is of the second side.
	encounter int
	// spent has the slots of the uses that must have run out before the fast loop.
	spent []int
	// heads is its place among the tallies.
	heads *[program.AllHeads + 1]int
	// turn is its step, if the rules have turns and that is always the same.
	turn  *step
	names []string
}

// A plainSwing is one of a round's swings in the fast loop. They are linked in a ring, as listed, and a round is one
// trip around it from the first of the side that leads.
type plainSwing struct {
	// at lacks the round's address.
	at             luck.Address
	next, previous *plainSwing
	enemy          *side
	tally          *[3]int
	// tables is by the target's group, and outcomes is what they all have, if they are the same.
	outcomes program.Outcomes
	tables   []*program.Table
	// follows is true if it keeps the target of the swing before.
	follows bool
	c       *creature
}

// lineBlock is the room that a line has beyond its end.
const lineBlock = 8

// A formation is a side as it stands in an encounter.
type formation struct {
	state.Side
	// line has its standing creatures, nearest the enemy first. Those within any range are the first so many.
	line []*creature
	// front and rear are the backs of the first and the last. With no one, both are far away.
	front, rear int
	// queued is true if those at one position keep their order, as they must to form ranks.
	queued bool
	// surveyed is true if the line has not changed since. foremost is how many stood at the front then, and second is the back of the next.
	surveyed         bool
	foremost, second int
	// checkedAt is how many stood when its morale checks were last looked at, or 0.
	checkedAt int
	// groups has those in this encounter.
	groups []*program.Group
}

type side struct {
	formation
	// counts is true if it matters whom its creatures have as targets.
	counts bool
	// large is true if it is worth shortlists. touched then lists the places that have changed.
	large   bool
	touched []int32

	index      int
	all        []creature
	initiative luck.Cells[int32]
	// half is the factor that gives its half of an initiative draw.
	half uint64
	// shifted and turn are added to its creatures' places in the roster and to their codes, to give the order where sides act as one.
	shifted int
	turn    uint64
	// declared is for the fast loop. It is the line as the round began.
	declared []*creature
}
