package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A stroke is one of the swings that a creature can make in a round of a plain brawl. Those of the standing
// form a ring, the first side's and then the second's, and a round is once around it from the side that leads.
type stroke struct {
	// key is the swing's address, less the round's.
	key   luck.Address
	next  *stroke
	enemy *side
	// common is the arm's cells if they are the same against every enemy.
	common luck.Cells
	tally  *WeaponResult
	// count is 0 for a creature's only swing, made every round, and else the N of attack.count.
	count, number int
	previous      *stroke
	c             *creature
	arm           *arm
	swings        [][]luck.Cells
}

// brawling is the state of a plain brawl. It is kept here so that the loop has few enough variables for
// the processor's registers.
type brawling struct {
	strokes []stroke
	// anchor is where formRing starts. It is not in the ring.
	anchor stroke
	// ringed is how many creatures have their strokes in the ring.
	ringed int
	leads  plan.Leads
	// leadKey is that of the first side's initiative, so that variants that do not brawl share some of its luck.
	leadKey luck.Address
	bySide  [2]*side
	// lead and tied say how the round goes. The next round's are drawn early, so as to be ready in time.
	lead, nextLead *side
	tied, nextTied bool
	lastRound      int
}

// prepareBrawl lists the strokes of all the creatures that a fight can have.
func (f *Fight) prepareBrawl() {
	f.leads, f.bySide = f.plan.Brawl.Leads, [2]*side{&f.sides[0], &f.sides[1]}
	for _, s := range f.bySide {
		s.hps = make([]int, len(s.everyone))
		for _, g := range slices.Concat(s.Groups, s.enemy.Groups) {
			s.groupsInOrder = append(s.groupsInOrder, &f.groups[g.Index])
		}
	}
	for i := range f.groups {
		g := &f.groups[i]
		strokes := f.strokesOf(g)
		g.leadTally = strokes[0].tally
		for j := range g.all {
			c := &g.all[j]
			c.firstStroke, c.lastStroke = int32(len(f.strokes)), int32(len(f.strokes)+len(strokes)-1)
			for _, s := range strokes {
				s.c, s.key = c, s.key+c.key
				f.strokes = append(f.strokes, s)
			}
		}
	}
}

func (f *Fight) strokesOf(g *group) []stroke {
	var strokes []stroke
	for i, written := range g.Steady.Arms {
		count, a := f.plan.Brawl.Counts[g.Index][i], &f.arms[written.Index]
		// The first round has the most swings of any.
		for range plan.Swings(count, 1) {
			number := len(strokes) + 1
			swings, _ := a.swingsFor(number)
			strokes = append(strokes, stroke{
				key: luck.Address(number) * luck.Swing, enemy: g.side.enemy, common: a.common(g.side.enemy), tally: &f.Weapons[a.Tally],
				count: count * bit(count > 1 || len(g.Steady.Arms) > 1), number: number, arm: a, swings: swings,
			})
		}
	}
	return strokes
}

func (a *arm) common(enemy *side) luck.Cells {
	first := enemy.Groups[0].Steady.Stance
	for _, g := range enemy.Groups {
		if pairing := a.Against[g.Steady.Stance]; pairing.ByRange || pairing.Swing.Fixed != a.Against[first].Swing.Fixed {
			return nil
		}
	}
	return a.swings[first][0]
}

// formRing links the strokes of those in the two lines.
func (f *Fight) formRing() {
	f.ringed = f.sides[0].standing + f.sides[1].standing
	everyone, last := f.ringed == f.plan.Creatures, &f.anchor
	for i := range f.strokes {
		s := &f.strokes[i]
		if !everyone && !s.c.inLine() {
			continue
		}
		own := s.enemy.enemy
		own.hps[s.c.slot] = s.c.hp
		if last.next, s.previous = s, last; s.enemy != last.enemy {
			own.firstStroke = s
		}
		last = s
	}
	last.next, f.anchor.next.previous = f.anchor.next, last
}

func (c *creature) inLine() bool {
	members := c.group.side.members
	return c.slot < len(members) && members[c.slot] == c
}

// unring takes the strokes of one of a side's creatures out of the ring.
func (f *Fight) unring(c *creature, s *side) {
	first := &f.strokes[c.firstStroke]
	before, after := first.previous, f.strokes[c.lastStroke].next
	before.next, after.previous = after, before
	// Which one falls is chance, so this does not branch.
	s.firstStroke = [2]*stroke{s.firstStroke, after}[bit(s.firstStroke == first)]
	f.ringed--
}
