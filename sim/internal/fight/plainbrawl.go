package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

func (f *Fight) drawLead() {
	second, simultaneous := f.leads.Lead((f.initiativeAt + f.leadKey).Draw())
	f.nextLead, f.nextTied = f.bySide[bit(second)], simultaneous
}

// plainRounds plays rounds of a plain brawl until the fight is over or round last has been played. It makes
// the swings that brawl would, and gives the same digits.
func (f *Fight) plainRounds(last int) {
	if f.ringed != f.sides[0].standing+f.sides[1].standing || f.plan.RoundStart || f.plan.RoundEnd {
		f.formRing()
	}
	f.lastRound = last
	for f.drawLead(); ; f.round, f.at = f.round+1, f.at+luck.Round {
		f.lead, f.tied = f.nextLead, f.nextTied
		f.initiativeAt += f.initiativeStep
		f.drawLead()
		for s := f.lead.firstStroke; ; {
			enemy, draw := s.enemy, (f.at + s.key).Draw()
			slot := luck.Below(draw, len(enemy.members))
			if s.count != 0 {
				slot = f.followUp(s, slot)
			}
			if slot >= 0 {
				t, cells := enemy.members[slot], s.common
				if cells == nil {
					cells = swingAt(s.swings[t.stance], s.c.back+t.back)
				}
				cell := cells.At(draw)
				if cell == luck.Mixed {
					cell = f.resolve(s.arm, s.c, t, s.number, draw)
				}
				s.tally.add(cell.Hit(), cell.N())
				hp := enemy.hps[slot] - cell.N()
				if t.hp, enemy.hps[slot] = hp, hp; hp <= 0 {
					s = f.fell(s, slot)
				}
			}
			if s = s.next; s == f.lead.firstStroke {
				break
			}
		}
		if f.swung != bothSwung {
			f.noteVolleys()
		}
		if len(f.fallen) > 0 {
			f.unringFallen()
		}
		if f.over() || f.round == f.lastRound {
			f.initiativeAt -= f.initiativeStep
			return
		}
	}
}

// fell takes out the enemy in a slot, and returns the stroke after which the round goes on.
func (f *Fight) fell(s *stroke, slot int) *stroke {
	enemy := s.enemy
	t, last := enemy.members[slot], len(enemy.members)-1
	enemy.hps[slot] = enemy.hps[last]
	if last == 0 {
		f.leave(t, plan.CountDown)
		if f.tied && enemy != f.lead {
			return enemy.firstStroke.previous
		}
		return f.lead.firstStroke.previous
	}
	f.markGone(t, plan.CountDown)
	enemy.standing--
	enemy.swapOut(slot)
	if f.tied {
		f.fallen = append(f.fallen, t)
	} else {
		f.unring(t, enemy)
	}
	return s
}

func (f *Fight) unringFallen() {
	for _, c := range f.fallen {
		f.unring(c, c.enemy.enemy)
	}
	f.fallen = f.fallen[:0]
}

// noteVolleys is noteFirst for each group that has swung, in the order of the round just played.
func (f *Fight) noteVolleys() {
	for _, g := range f.lead.groupsInOrder {
		if g.leadTally.Swings > 0 {
			f.noteFirst(g)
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
