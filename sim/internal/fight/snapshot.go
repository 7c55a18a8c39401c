package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// Save copies the state into s, less what can no longer matter, so that more states are equal. Leaving
// something in costs only time. The Fight must be restored before it goes on.
func (f *Fight) Save(s *state.Snapshot) {
	f.forget()
	s.Set(&f.Fight)
	s.Sides = [2]state.Side{f.sides[0].Side, f.sides[1].Side}
	s.Creatures, s.Links, s.First, s.Swing = s.Creatures[:0], s.Links[:0], 0, 0
	if f.Turn.Creature != 0 {
		s.First, s.Swing = idOf(f.first), idOf(f.next)
	}
	for i := 1; i < len(f.creatures); i++ {
		c := &f.creatures[i]
		if s.Creatures = append(s.Creatures, c.Creature); f.Stage == state.Acting {
			s.Links = append(s.Links, state.Links{Target: int32(c.target.id), Step: idOf(c.step)})
		}
	}
}

func idOf(s *step) int32 {
	if s == nil {
		return 0
	}
	return s.id
}

func (f *Fight) forget() {
	p := f.program
	clear(f.Slots[:p.ScratchSlots])
	if f.Turn.Creature == 0 {
		f.Turn = state.Turn{}
	}
	if f.Stage != state.Acting {
		f.Pass, f.Next, f.Tie = 0, 0, 0
		if !p.SameOrder || f.Stage != state.StartingRound {
			f.Order = f.Order[:0]
		}
		f.Ordered = f.Ordered && p.Initiative.EachFight
		f.Branches.Forget(luck.ForRound + luck.Span(bit(f.Stage != state.StartingRound)))
	}
	f.Branches.Forget(luck.ForNow)
	// Only which turns tie still matters, not the rolls that placed them.
	tie, last := uint64(0), uint64(0)
	for i, turn := range f.Order {
		tie += uint64(bit(i > 0 && (turn^last > f.codeMask || f.tieMask == 0)))
		f.Order[i], last = tie*(f.codeMask+1)+turn&f.codeMask, turn
	}
	for _, g := range p.Groups {
		for _, w := range g.Weapons {
			if f.Tallies[w.Tally] > 0 {
				f.note(w.Used)
			}
		}
		f.Noted[g.StruckFirst] = f.Noted[g.StruckFirst] && f.Swung != bothSwung
	}
	for i := 1; i < len(f.creatures); i++ {
		f.forgetIn(&f.creatures[i])
	}
}

func (f *Fight) forgetIn(c *creature) {
	p := f.program
	if !p.Reads[program.MaxHP] {
		c.MaxHP = 0
	}
	if !p.Disrupts {
		c.HurtAt = 0
	}
	if !p.Initiative.EachFight || p.SameOrder {
		c.Initiative = 0
	}
	if !c.stands() && !p.Reads[program.HP] {
		c.HP = 0
	}
	if f.Stage == state.Acting {
		return
	}
	c.HurtAt, c.Added = 0, 0
	c.Repicked, c.Paid, c.InTurn, c.Rank, c.LastAttackers = false, false, false, 1, 0
	if p.Turn == nil {
		c.Routine = c.group.Unarmed.Index
	}
	if f.Stage != state.Over {
		c.Moved = 0
	}
	if !c.stands() {
		c.GoneAt = 0
		if !p.Reads[program.Rank] {
			c.Place = 0
		}
	}
}

// Restore puts the fight in a saved state, with nothing tallied.
func (f *Fight) Restore(s *state.Snapshot) {
	f.Set(&s.Fight)
	f.Slots[program.ReactingSlot] = program.False
	f.changed = f.program.InstantReadsMore || f.Stage <= state.StartingRound
	f.first, f.next = f.steps[s.First], f.steps[s.Swing]
	f.locate()
	f.setFrontage(f.Frontage)
	f.dropShortlists()
	clear(f.Tallies)
	clear(f.inForce)
	for i := range s.Creatures {
		c := &f.creatures[i+1]
		if c.Creature, c.target, c.step = s.Creatures[i], &f.creatures[0], nil; i < len(s.Links) {
			c.target, c.step = &f.creatures[s.Links[i].Target], f.steps[s.Links[i].Step]
		}
		for _, condition := range f.program.Conditions {
			f.inForce[condition.Index] += bit(f.bears(c, condition))
		}
	}
	for i := range f.groups {
		g := &f.groups[i]
		for g.members = g.all; len(g.members) > 0 && g.members[len(g.members)-1].Status == state.Absent; {
			g.members = g.members[:len(g.members)-1]
		}
	}
	f.roster = f.roster[:0]
	for i := range f.sides {
		if f.sides[i].Side = s.Sides[i]; f.Stage > state.Meeting {
			f.restoreLine(&f.sides[i])
		}
	}
}

func (f *Fight) restoreLine(s *side) {
	s.groups, s.queued = f.program.Encounters[f.Encounter].Groups[s.index], f.Frontage > 0
	s.line = append(s.line[:0], make([]*creature, s.Standing)...)
	for _, written := range s.groups {
		members := f.groups[written.Index].members
		for i := range members {
			// Those who fell this round may yet linger.
			c := &members[i]
			if c.hasTurns() || c.GoneAt > 0 {
				f.roster = append(f.roster, c)
			}
			if c.stands() {
				s.line[c.Place] = c
			}
		}
	}
	s.findEnds()
}
