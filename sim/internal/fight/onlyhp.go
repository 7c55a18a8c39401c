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
		usual := f.plainSwings(g)
		for j := range g.all {
			c, swings := &g.all[j], slices.Clone(usual)
			for n := range swings {
				swings[n].c, swings[n].at, swings[n].follows = c, c.key+luck.Address(n+1)*luck.Swing, n > 0
				swings[n].next = &swings[(n+1)%len(swings)]
			}
			c.firstSwing, c.lastSwing = &swings[0], &swings[len(swings)-1]
		}
	}
	var places [2]int
	for i, side := range f.program.Sides {
		places[i] = int(program.Place(side.Groups[0].Phase.N, side.Groups[0].Bonus.N) >> program.SpareBits)
		f.sides[i].declared = make([]*creature, len(f.sides[i].all))
	}
	f.head, f.step = places[1]-places[0], luck.Round*luck.Address(bit(!f.program.Initiative.EachFight))
}

func (f *Fight) plainSwings(g *group) (swings []plainSwing) {
	for _, w := range g.Usual[0].Routine.Weapons {
		swing := plainSwing{enemy: &f.sides[1-g.Side], tables: make([]*program.Table, len(f.groups)), tally: (*[3]int)(f.Tallies[w.Tally:])}
		enemies := f.program.Sides[1-g.Side].Groups
		first := w.Against[enemies[0].Usual[0].Routine.Index]
		swing.outcomes = first.Joint.Fixed.Outcomes
		for _, enemy := range enemies {
			if swing.tables[enemy.Index] = w.Against[enemy.Usual[0].Routine.Index].Joint.Fixed; swing.tables[enemy.Index] != first.Joint.Fixed {
				swing.outcomes = nil
			}
		}
		swings = append(swings, slices.Repeat([]plainSwing{swing}, first.Count.N)...)
	}
	return swings
}

func (f *Fight) onlyHP() bool {
	p := f.program
	return p.OnlyHP && !f.patient && f.Frontage == 0 && f.sides[0].rear+f.sides[1].rear <= p.MeleeRange
}

// playOnlyHP plays the rest of the encounter. Each time round its loop, it plays to the end of the first round in which
// anything happens but a loss of hit points.
func (f *Fight) playOnlyHP() {
	const atOnce = 64
	a, b := &f.sides[0], &f.sides[1]
	f.formRing()
	f.ordering = f.initiativeAt() + forInitiative
	for before := f.Rounds - f.Round; f.Rounds < f.Deadline; f.Round = f.Rounds - before {
		f.heed()
		a.declare()
		b.declare()
		f.last = min(f.Deadline, f.Rounds+1+atOnce*bit(f.Swung == bothSwung))
		for s, t := f.swingOn(nil, nil); s != nil; s, t = f.swingOn(s, t) {
			s = f.finishSwing(s, t)
		}
		if f.Swung != bothSwung {
			f.noteFirsts()
		}
		if f.over() {
			f.fallen, f.Round = f.fallen[:0], f.Rounds-before
			return
		}
		for _, c := range f.fallen {
			f.unlink(c)
		}
		f.fallen = f.fallen[:0]
		f.noteLow()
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
	if first := &f.firsts[c.side.index&1]; *first == c.firstSwing {
		*first = after
	}
}

func (s *side) declare() {
	declared := s.declared[:len(s.line)]
	for i, c := range s.line {
		declared[i] = c
	}
	s.declared = declared
}

// finishSwing does what swingOn has left of a swing, and returns the one after which the round goes on.
func (f *Fight) finishSwing(s *plainSwing, t *creature) *plainSwing {
	if t.HP > 0 {
		table, at := s.tables[t.group.Index], f.at+s.at
		row := f.row(table, at)
		if f.deal(t, s.tally, table.Rows[row].N, f.drawDamage(table.Damage[row], table.Spread, at)); t.HP > 0 {
			return s
		}
	}
	side := t.side
	t.GoneAt, t.Status, f.last = 0, state.Down, f.Rounds
	side.Standing--
	side.remove(t)
	switch {
	case side.Standing == 0 && f.tied && side.index != f.lead:
		return f.firsts[side.index&1].previous
	case side.Standing == 0:
		return f.firsts[f.lead&1].previous
	case f.tied:
		f.fallen = append(f.fallen, t)
	default:
		f.unlink(t)
	}
	return s
}

// noteFirsts is noteFirst for each group that has swung, in the order of the round just played.
func (f *Fight) noteFirsts() {
	for _, i := range [...]int{f.lead, 1 - f.lead} {
		for _, g := range f.sides[i&1].groups {
			if f.Tallies[g.Usual[0].Routine.Lead.Tally] > 0 {
				f.noteFirst(&f.groups[g.Index])
			}
		}
	}
}

// swingOn goes on from the swing after s, or from a new round, until a swing fells its target or cannot be read from
// the cells. It returns those two, or nil after the last round. It makes no calls, which is most of its speed.
func (f *Fight) swingOn(s *plainSwing, t *creature) (*plainSwing, *creature) {
	for {
		if s == nil || s.next == f.firsts[f.lead&1] {
			if f.Rounds >= f.last {
				return nil, nil
			}
			f.Rounds, f.at, f.ordering = f.Rounds+1, f.at+luck.Round, f.ordering+f.step
			draw, at := f.ordering.Draw(), f.ordering-forInitiative
			ahead := f.head + f.sides[0].initiative.At(draw) - f.sides[1].initiative.At(luck.Second(draw))
			// Ties are chance, so there is no branch on them.
			coin := below(2, at+forTie)
			if f.tieMask == 0 {
				coin = bit((at + f.sides[1].all[0].lot).Draw() < (at + f.sides[0].all[0].lot).Draw())
			}
			f.lead, f.tied = bit(ahead < coin), uint64(ahead)|^f.tieMask&1 == 0
			s = f.firsts[f.lead&1]
		} else {
			s = s.next
		}
		draw := (f.at + s.at).Draw()
		if !s.follows {
			declared := s.enemy.declared
			t = declared[luck.Below(luck.Second(draw), len(declared))]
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
	}
}
