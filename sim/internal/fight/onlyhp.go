package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// This is the one fast loop, for a fight in which everyone is in melee and only hit points change. It makes the
// draws that the procedure would, and so gives the same digits.

func (f *Fight) prepareOnlyHP() {
	for i := range f.groups {
		g := &f.groups[i]
		g.spent = slices.Clone(g.Usual[0].Spent)
		for _, r := range g.First {
			g.spent = append(g.spent, r.Lead.Uses)
		}
		if !g.OnlyHP || g.spent != nil {
			f.unusual = append(f.unusual, g)
		}
		if !g.OnlyHP {
			continue
		}
		usual := f.plainSwings(g)
		for j := range g.all {
			c, swings := &g.all[j], slices.Clone(usual)
			for n := range swings {
				swings[n].c, swings[n].at, swings[n].follows = c, c.key+luck.Address(n+1)*luck.Swing, n > 0
				swings[n].next = &swings[(n+1)%len(swings)]
			}
			c.firstSwing, c.lastSwing = &swings[0], &swings[len(swings)-1]
		}
		f.leading[g.Side] = append(f.leading[g.Side], leadingSwing{g, usual[0].tally})
	}
	for i := range f.sides {
		f.sides[i].declared = make([]*creature, cap(f.sides[i].line))
	}
	f.step = luck.Round * luck.Address(bit(!f.program.Initiative.EachFight))
}

func (f *Fight) plainSwings(g *group) (swings []plainSwing) {
	enemies := f.program.Sides[1-g.Side].Groups
	for _, w := range g.Usual[0].Routine.Weapons {
		for range w.Against[enemies[0].Unarmed.Index].Count.N {
			swing := plainSwing{enemy: &f.sides[1-g.Side], tables: make([]*program.Table, len(f.groups)), tally: (*[3]int)(f.Tallies[w.Tally:])}
			var last *program.Table
			for _, enemy := range enemies {
				if !enemy.OnlyHP {
					continue
				}
				table := f.program.SwingTable(w.Against[enemy.Usual[0].Routine.Index], len(swings)+1)
				if last == nil {
					swing.outcomes = table.Outcomes
				} else if table != last {
					swing.outcomes = nil
				}
				swing.tables[enemy.Index], last = table, table
			}
			swings = append(swings, swing)
		}
	}
	return swings
}

func (f *Fight) onlyHP() bool {
	return f.program.OnlyHP && !f.patient && f.Frontage == 0 && f.sides[0].rear+f.sides[1].rear <= f.meleeRange && (f.unusual == nil || f.allUsual())
}

// allUsual reports whether everyone standing is down to a usual routine that changes only hit points.
func (f *Fight) allUsual() bool {
	for _, g := range f.unusual {
		for i := range g.members {
			c := &g.members[i]
			if c.stands() && f.present(g) && (!g.OnlyHP || f.hasAny(c, g.spent)) {
				return false
			}
		}
	}
	return true
}

// playOnlyHP plays the rest of the encounter. Each time round its loop, it plays to the end of the first round in which
// anyone falls.
func (f *Fight) playOnlyHP() {
	const atOnce = 64
	f.dropShortlists()
	f.formRing()
	f.ordering = f.initiativeAt() + forInitiative + f.step
	f.nextLead = f.leadBy(f.ordering.Draw())
	first := -1
	for before := f.Rounds - f.Round; f.Rounds < f.Deadline; f.noteLow() {
		f.heed()
		f.sides[0].declare()
		f.sides[1].declare()
		f.last = min(f.Deadline, f.Rounds+atOnce)
		s, t := f.nextRound(), &f.creatures[0]
		if first < 0 {
			first = f.lead & 1
		}
		for s, t = f.swingOn(s, t); s != nil; s, t = f.swingOn(s, t) {
			if s = f.finishSwing(s, t).next; s == f.firsts[f.lead&1] {
				break
			}
		}
		if f.Round = f.Rounds - before; f.Swung != bothSwung {
			f.noteFirsts(first)
		}
		fallen := f.fallen
		if f.fallen = fallen[:0]; f.over() {
			return
		}
		for _, c := range fallen {
			f.unlink(c)
		}
	}
}

func (f *Fight) formRing() {
	if len(f.roster) > f.sides[0].Standing+f.sides[1].Standing {
		f.takeRoll()
	}
	roster := f.roster
	last := roster[len(roster)-1].lastSwing
	for _, c := range roster {
		last.next, c.firstSwing.previous, last = c.firstSwing, last, c.lastSwing
	}
	f.firsts = [2]*plainSwing{roster[0].firstSwing, roster[f.sides[0].Standing].firstSwing}
}

func (f *Fight) unlink(c *creature) {
	before, after := c.firstSwing.previous, c.lastSwing.next
	before.next, after.previous = after, before
	first := &f.firsts[c.side.index&1]
	*first = [...]*plainSwing{*first, after}[bit(*first == c.firstSwing)]
}

// declare copies the line in whole blocks, since a loop as long as it is would mostly be mispredicted.
func (s *side) declare() {
	s.declared = s.declared[:len(s.line)]
	for i := 0; i < len(s.line); i += lineBlock {
		block := [lineBlock]*creature(s.line[i : i+lineBlock])
		*(*[lineBlock]*creature)(s.declared[i : i+lineBlock]) = block
	}
}

// nextRound returns its first swing. The lead is drawn a round ahead, so that it need not be waited for.
func (f *Fight) nextRound() *plainSwing {
	if f.lead = f.nextLead; f.lead == byLot {
		f.lead = f.leadByLot(f.ordering - forInitiative)
	}
	f.Rounds, f.at, f.ordering = f.Rounds+1, f.at+luck.Round, f.ordering+f.step
	f.nextLead = f.leadBy(f.ordering.Draw())
	return f.firsts[f.lead&1]
}

// finishSwing does what swingOn has left of a swing, and returns the one after which the round goes on.
func (f *Fight) finishSwing(s *plainSwing, t *creature) *plainSwing {
	if t.HP > 0 {
		table, at := s.tables[t.group.Index], f.at+s.at
		row := f.row(table, at)
		damage := f.drawDamage(table.Damage[row], table.Spread, at)
		count(s.tally, table.Rows[row].N, damage)
		if t.HP -= damage; t.HP > 0 {
			return s
		}
	}
	side := t.side
	t.GoneAt, t.Status, f.last = 0, state.Down, f.Rounds
	side.Standing--
	side.remove(t)
	switch {
	case side.Standing == 0 && f.lead == simultaneous+1-side.index:
		return f.firsts[side.index&1].previous
	case side.Standing == 0:
		return f.firsts[f.lead&1].previous
	case f.lead >= simultaneous:
		f.fallen = append(f.fallen, t)
	default:
		f.unlink(t)
	}
	return s
}

// noteFirsts is noteFirst for each group that has swung, given the side that led the first round.
func (f *Fight) noteFirsts(lead int) {
	f.noteSide(lead)
	f.noteSide(1 - lead)
}

func (f *Fight) noteSide(side int) {
	for _, s := range f.leading[side&1] {
		if s.tally[program.SwingsMade] > 0 {
			f.noteFirst(s.group)
		}
	}
}

// swingOn goes on from s, round after round, until a swing fells its target or cannot be read from
// the cells. It returns those two, or nil after the last round. It is kept apart so that a swing makes no calls, which is most of its speed.
//
//go:noinline
func (f *Fight) swingOn(s *plainSwing, t *creature) (*plainSwing, *creature) {
	for first := f.firsts[f.lead&1]; ; {
		draw := (f.at + s.at).Draw()
		if !s.follows {
			declared := s.enemy.declared
			t = declared[luck.BelowBySecond(draw, len(declared))]
		}
		if t.HP <= 0 {
			t = s.enemy.line[below(len(s.enemy.line), f.at+s.at+forRepick)]
		}
		outcomes := s.outcomes
		if len(outcomes) == 0 {
			outcomes = s.tables[t.group.Index].Outcomes
		}
		cell := outcomes.At(draw)
		if cell == luck.Mixed {
			return s, t
		}
		count(s.tally, cell&1, cell>>1)
		if t.HP -= cell >> 1; t.HP <= 0 {
			return s, t
		}
		if s = s.next; s == first {
			if f.Rounds >= f.last {
				return nil, nil
			}
			s = f.nextRound()
			first = s
		}
	}
}
