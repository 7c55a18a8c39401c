package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A stroke is one of the swings that a creature can make in a round of a plain brawl.
type stroke struct {
	// key is the swing's address, less the round's.
	key  luck.Address
	c    *creature
	next *stroke
	// common is the arm's cells if they are the same against every enemy.
	common luck.Cells
	tally  *WeaponResult
	// count is 0 for a creature's only swing, made every round, and else the N of attack.count.
	count, number int
	arm           *arm
}

// brawling is the state of a plain brawl. It is kept here so that the loop has few enough variables for
// the processor's registers.
type brawling struct {
	leads plan.Leads
	// leadKey is that of the first side's initiative, so that variants that do not brawl share some of its luck.
	leadKey luck.Address
	// attacked has the side attacked first, by the side that leads.
	attacked [2]*side
	// nextAttacked and nextTied say how the next round goes. Drawn a round early, they are ready in time.
	nextAttacked *side
	nextTied     int
	// secondTick is that of the round's second volley, or 0 once that has begun.
	secondTick, lastRound int
}

// prepareBrawl lists the strokes of all the creatures that a fight can have.
func (f *Fight) prepareBrawl() {
	f.leads, f.attacked = f.plan.Brawl.Leads, [2]*side{&f.sides[1], &f.sides[0]}
	for _, s := range f.attacked {
		s.hps = make([]int, len(s.everyone))
	}
	for i := range f.groups {
		g := &f.groups[i]
		strokes, enemy := f.strokesOf(g), g.side.enemy
		for j := range g.all {
			for _, s := range strokes {
				s.c, s.key = &g.all[j], s.key+g.all[j].key
				enemy.strokes = append(enemy.strokes, s)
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
			strokes = append(strokes, stroke{
				key: luck.Address(number) * luck.Swing, common: a.common(g.side.enemy), tally: &f.Weapons[a.Tally],
				count: count * bit(count > 1 || len(g.Steady.Arms) > 1), number: number, arm: a,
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

func (f *Fight) linkStrokes() {
	for i := range f.sides {
		strokes, last := f.sides[i].strokes, &f.sides[i].head
		for j := range strokes {
			if s := &strokes[j]; f.formed || s.c.inLine() {
				last.next, last = s, s
			}
		}
		last.next = nil
	}
}

func (c *creature) inLine() bool {
	members := c.group.side.members
	return c.slot < len(members) && members[c.slot] == c
}

func (f *Fight) drawLead() {
	second, simultaneous := f.leads.Lead((f.initiativeAt + f.leadKey).Draw())
	f.nextAttacked, f.nextTied = f.attacked[bit(second)], bit(simultaneous)
}

// plainRounds plays rounds of a plain brawl until the fight is over or round last has been played. It makes
// the swings that brawl would, and gives the same digits. Its three loops are rounds, volleys and strokes;
// as three functions they would spend a third of a duel on calls.
func (f *Fight) plainRounds(last int) {
	f.lastRound = last
	for _, s := range &f.attacked {
		for i, c := range s.members {
			s.hps[i] = c.hp
		}
	}
	for f.drawLead(); ; f.round, f.at = f.round+1, f.at+luck.Round {
		enemy := f.nextAttacked
		f.tick++
		f.secondTick = f.tick + 1 - f.nextTied
		f.initiativeAt += f.initiativeStep
		for f.drawLead(); ; enemy, f.tick, f.secondTick = enemy.enemy, f.secondTick, 0 {
			before := &enemy.head
			for s := before.next; s != nil; s = before.next {
				if s.c.goneAt < f.tick {
					before.next = s.next
					continue
				}
				before = s
				draw := (f.at + s.key).Draw()
				slot := luck.Below(draw, len(enemy.members))
				if s.count != 0 {
					if slot = f.followUp(s, slot); slot < 0 {
						continue
					}
				}
				t, cells := enemy.members[slot], s.common
				if cells == nil {
					cells = swingAt(s.arm.swings[t.stance], s.c.back+t.back)
				}
				cell := cells.At(draw)
				if cell == luck.Mixed {
					cell = f.resolve(s.arm, s.c, t, s.number, draw)
				}
				s.tally.add(cell.Hit(), cell.N())
				hp := enemy.hps[slot] - cell.N()
				if t.hp, enemy.hps[slot] = hp, hp; hp <= 0 {
					// The last in the line takes its place.
					enemy.hps[slot] = enemy.hps[len(enemy.members)-1]
					if f.leave(t, plan.CountDown); enemy.standing == 0 {
						break
					}
				}
			}
			if f.swung != bothSwung {
				f.noteVolley(enemy.enemy)
			}
			if f.secondTick == 0 {
				break
			}
		}
		if f.over() || f.round == f.lastRound {
			f.initiativeAt -= f.initiativeStep
			return
		}
	}
}

// noteVolley is noteFirst for each of a side's groups that has swung.
func (f *Fight) noteVolley(s *side) {
	for _, written := range s.groups {
		for _, arm := range written.Weapons {
			if f.Weapons[arm.Tally].Swings > 0 {
				f.noteFirst(&f.groups[written.Index])
			}
		}
	}
}

// followUp is the slot of the target of a stroke that is not the only one, given that of a first pick; or
// -1 if the stroke is not made this round.
func (f *Fight) followUp(s *stroke, slot int) int {
	c := s.c
	switch {
	case s.count > plan.MaxSwings && s.number > plan.Swings(s.count, f.round):
		return -1
	case s.number > 1 && c.target.standing():
		return c.target.slot
	case s.number > 1:
		slot = luck.Below((f.at + s.key + forRepick).Draw(), len(c.enemy.members))
	}
	c.target = c.enemy.members[slot]
	return slot
}
