package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A creature's first fields are those that every swing touches, so that they share a cache line.
type creature struct {
	hp int
	// stance says what the creature is and what it has declared; see [plan.Routine].
	stance int
	// goneAt is the tick at which it stopped standing, or never.
	goneAt int
	key    luck.Address
	group  *group
	// slot is its index in its side's line.
	slot int
	// back is its distance behind the first side's starting line or beyond it, away from the enemy. The
	// range between two enemies is the sum of theirs.
	back int
	// hurtAt is the tick at which it first took damage this round, or never.
	hurtAt int

	target  *creature
	routine *plan.Routine
	// initiative points at the N of the roll that it shares, which may be its own.
	initiative *int
	ownRoll    int
	moved      int
	stunned    int
	// uses has what is left of each of its group's limited weapons.
	uses []int
	// index is its place among all its side's creatures, as listed.
	index int
	maxHP int
	// hasMoved is true once it has had its move this round.
	hasMoved bool
	// repicked is true once its target is not the one that it declared.
	repicked bool
	// struck is true while the swing in hand has already landed on it.
	struck bool
	state  state
	// rank is the rank that it can strike from this round.
	rank int32
	// swings is how many it has been given this round, extra ones included.
	swings int32
	*extras
}

// extras are what only some rules need of a creature.
type extras struct {
	// stats has a slot for each stat that is rolled once or set. A slot is nil until then.
	stats []*plan.Stored
	// aimedAt counts the enemies whose target it is, and attackers those of them in melee with it.
	aimedAt, attackers int
	// lastAttackers is attackers as the last round left it.
	lastAttackers int
	// counted is the target in whose counts it is included, and pressing is true if that is as an attacker.
	counted  *creature
	pressing bool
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

func (c *creature) has(arm *plan.Arm) bool { return arm.Supply < 0 || c.uses[arm.Supply] > 0 }

type group struct {
	*plan.Group
	side, enemy *side
	result      *GroupResult
	// all has room for the highest count, and members is the part of it in this fight.
	all, members []creature
	ownRoll      int
	// strokes are the swings that each member makes in this round of a brawl.
	strokes []stroke
}

type side struct {
	line
	*plan.Side
	index int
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
	// brawlers is the side's part of the roster, during a brawl.
	brawlers []*creature
}

// muster makes room for every creature that a fight can have.
func (f *Fight) muster() {
	p := f.plan
	creatures, allExtras := make([]creature, p.Creatures), make([]extras, p.Creatures)
	for i := range f.sides {
		s := &f.sides[i]
		s.Side, s.index, s.stats = p.Sides[i], i, make([]*plan.Stored, p.Sides[i].Slots)
		s.checked = make([]bool, len(s.Groups[0].Checks))
		for _, written := range s.Groups {
			g := &f.groups[written.Index]
			*g = group{Group: written, side: s, enemy: &f.sides[1-i], result: &f.Groups[written.Index], all: creatures[:written.Most]}
			f.musterGroup(g, allExtras)
			creatures, allExtras = creatures[g.Most:], allExtras[g.Most:]
		}
		s.plant(p.Targets[i])
	}
}

func (f *Fight) musterGroup(g *group, allExtras []extras) {
	uses, stats := make([]int, g.Most*len(g.Limited)), make([]*plan.Stored, g.Most*g.Slots)
	for i := range g.all {
		c := &g.all[i]
		*c = creature{group: g, key: g.Key.Member(i), index: len(g.side.everyone), extras: &allExtras[i]}
		c.uses, c.stats = uses[i*len(g.Limited):][:len(g.Limited)], stats[i*g.Slots:][:g.Slots]
		c.initiative = [...]*int{&g.side.ownRoll, &g.ownRoll, &c.ownRoll}[f.plan.Initiative.By]
		g.side.everyone = append(g.side.everyone, c)
	}
}

// leave takes a standing creature out of the fight, as down, fled or out.
func (f *Fight) leave(c *creature, how plan.Headcount) {
	f.markGone(c, how)
	c.group.side.remove(c)
	c.group.side.standing--
}

// markGone is the part of leave that other creatures' formulas cannot yet see.
func (f *Fight) markGone(c *creature, how plan.Headcount) {
	c.goneAt, c.state = f.tick, state(how)
	c.group.result.Heads[plan.CountStanding]--
	c.group.result.Heads[how]++
	if f.plan.Attackers {
		f.uncount(c)
	}
	if f.Watcher != nil && how != plan.CountFled {
		f.Watcher.Left(c.who(), how == plan.CountDown, c.hp)
	}
}
