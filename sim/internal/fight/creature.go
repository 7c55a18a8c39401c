package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A creature is three cache lines long, and the first two have all that is read of a target. In a great
// battle most of the time goes on waiting for them.
type creature struct {
	group *group
	// firstStroke and lastStroke are the indexes of its strokes in a plain brawl.
	firstStroke, lastStroke int32
	condition
	key    luck.Address
	enemy  *side
	target *creature
	// taken is the damage that it has taken this round.
	taken int
	contact
	// index is its place among all its side's creatures, as listed.
	index int32

	// takenBefore is what taken was when its tie began.
	takenBefore int
	// step is the first of its script that has not been played.
	step *step
	// uses has what is left of each weapon, by its Supply. The first is for all that never run out.
	uses []int
	// initiative points at the N of the roll that it shares, which may be its own.
	initiative *int
	ownRoll    int
	*extras
}

// A condition is what has to be put back between fights.
type condition struct {
	hp int
	// stance says what the creature is and what it has declared; see [plan.Routine].
	stance int
	// goneAt is the tick at which it stopped standing, or never.
	goneAt int
	// back is its distance behind the first side's starting line or beyond it, away from the enemy. The
	// range between two enemies is the sum of theirs.
	back int
	// slot is its index in its side's line.
	slot           int
	maxHP          int
	moved, stunned int32
	// rank is the rank that it can strike from this round.
	rank  int32
	state state
	// repicked is true once its target is not the one that it declared.
	repicked bool
	// struck is true while the swing in hand has already landed on it.
	struck bool
}

// extras are what only some rules need of a creature.
type extras struct {
	// stats has a slot for each stat that is rolled once or set. A slot is nil until then.
	stats []*plan.Stored
	// added is how many swings triggers have given it in the round at addedAt.
	added   int
	addedAt luck.Address
	// foes has whom it has fought in melee this round, and lastFoes whom in the last.
	foes, lastFoes []foe
}

// A state is one of the headcounts but CountAll.
type state = uint8

type foe struct {
	*creature
	rounds int
}

func (c *creature) standing() bool { return c.goneAt == never }

func (c *creature) has(arm *plan.Arm) bool { return c.uses[arm.Supply] > 0 }

// place is c's index in its group.
func (c *creature) place() int { return int(c.index - c.group.all[0].index) }

type group struct {
	plan.Group
	side   *side
	result *GroupResult
	// all has room for the highest count, and members is the part of it in this fight.
	all, members []creature
	ownRoll      int
	// hitDice has the cells of its members' hp, if that is rolled and is all that is.
	hitDice luck.Cells
	hpKey   luck.Address
	// leadTally is that of the first weapon that it swings in a brawl.
	leadTally *WeaponResult
	habit
}

type side struct {
	line
	plan.Side
	// standing is the length of the line, except while one of it is falling. size is what it began at.
	standing, size int
	// groups has those in this encounter.
	groups []*plan.Group
	// wall is the greatest back to which its creatures can retreat.
	wall    int
	ownRoll int
	stats   []*plan.Stored
	// checked says which morale checks have fired.
	checked []bool
	// firstStroke is where its part of a plain brawl's ring starts.
	firstStroke *stroke
	// groupsInOrder has its own groups and then the enemy's.
	groupsInOrder []*group
	enemy         *side
	// hps is a copy of the members' hp during a plain brawl. In a great battle it stays in cache, as they do not.
	hps []int
}

// leave takes a standing creature out of the fight, as down, fled or out.
func (f *Fight) leave(c *creature, how plan.Headcount) {
	s := c.group.side
	f.markGone(c, how)
	if f.needs.noteGone {
		f.noteGone(c, how)
	}
	if s.standing--; s.front != s.rear || len(s.members) == 1 || f.needs.orderedLines {
		s.remove(c)
	} else {
		s.swapOut(c.slot)
	}
}

func (f *Fight) markGone(c *creature, how plan.Headcount) {
	c.goneAt, c.state = f.tick, state(how)
	c.group.result.Heads[how]++
}

func (f *Fight) noteGone(c *creature, how plan.Headcount) {
	f.uncount(c)
	if f.watcher != nil && how != plan.CountFled {
		f.watcher.Left(c.who(), how == plan.CountDown, c.hp)
	}
}
