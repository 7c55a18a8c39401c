package fight

import (
	"tohit/sim/event"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// act plays the round's turns, and reports whether it has finished. With Branches it pauses after each swing, so
// that equal states can be merged. The fight can end only between ties.
func (f *Fight) act() bool {
	if f.Turn.Creature != 0 && !f.playTurn(&f.creatures[f.Turn.Creature]) {
		return false
	}
	for f.Next < len(f.Order) || f.nextPass() {
		turn := f.Order[f.Next]
		if f.Next == 0 || turn^f.Order[f.Next-1] > f.tieMask {
			if f.over() {
				return true
			}
			if f.Tie++; f.Observer != nil {
				f.tellTie()
			}
		}
		f.Next++
		c := f.byCode[turn&f.codeMask]
		first := c.Step
		s := &f.steps[first]
		if s.nextTurn != 0 {
			c.Step = s.nextTurn
		}
		if c.GoneAt < f.Tie && !c.Lingers {
			continue
		}
		f.Turn = state.Turn{First: first, Swing: first, GoneAt: c.GoneAt}
		switch {
		case s.opens:
			f.beginTurn(c, s)
		case s.walks && c.gap() > f.program.MeleeRange:
			f.advance(c)
		}
		if !f.playTurn(c) {
			return false
		}
	}
	return true
}

func (f *Fight) nextPass() bool {
	if f.program.Turn == nil || f.Pass+1 == f.program.Turn.Count {
		return false
	}
	f.Pass, f.Next = f.Pass+1, 0
	f.locate()
	return true
}

func (f *Fight) tellTie() {
	var tied []string
	sides := 0
	for _, turn := range f.Order[f.Next:] {
		if turn^f.Order[f.Next] > f.tieMask {
			break
		}
		if c := f.byCode[turn&f.codeMask]; c.stands() {
			tied, sides = append(tied, c.name()), sides|(c.side.index+1)
		}
	}
	if sides == 3 {
		f.tell(event.Tie, nil, event.Event{Tied: tied})
	}
}

// beginTurn runs the steps that come before a turn's swings, and has c move if it must.
func (f *Fight) beginTurn(c *creature, s *step) {
	g, w := c.group, s.weapon
	if !c.InTurn && s.closes {
		if c.InTurn = true; g.On[program.OnTurnStart] != nil {
			f.runSelf(c, g.On[program.OnTurnStart])
		}
	}
	if c.stands() {
		f.Turn.GoneAt = c.GoneAt
	}
	f.Turn.Lost = f.Turn.GoneAt < f.Tie || c.GoneAt != f.Turn.GoneAt ||
		g.On[program.OnAct] != nil && !f.runActing(c, g.On[program.OnAct], w, s.acts) ||
		w.Act != nil && s.number > 0 && !f.runActing(c, w.Act, w, true)
	if f.Turn.Lost || s.number == 0 {
		f.Turn.Swing = 0
	}
	if f.Turn.Lost {
		return
	}
	if s.walks && c.gap() > f.program.MeleeRange {
		f.advance(c)
	}
	// An exchange goes on through a turn with no swing.
	if t := &f.creatures[c.Target]; f.program.Reads[program.Exchange] && s.number == 0 && w.Melee && w != g.Unarmed.Lead &&
		t.stands() && f.inMelee(c, t) {
		f.noteExchange(c, t)
	}
}

// playTurn makes the swings of the turn in hand and ends it, unless it pauses first.
func (f *Fight) playTurn(c *creature) bool {
	for f.Turn.Swing != 0 || (len(f.Extra) > 0 || f.program.Turn != nil) && f.moreSwings(c) {
		s, t := &f.steps[f.Turn.Swing], &f.creatures[c.Target]
		if s.guarded || !t.stands() || c.Back+t.Back > s.reach || c.Rank > 1 || t.Place >= f.front {
			f.swing(c, s)
		} else {
			f.strike(c, t, s, int(s.number), f.at+c.key+s.at)
		}
		if f.Turn.Swing = s.next; s.next != 0 && !f.goesOn(c) {
			f.Turn.Swing = 0
		}
		if f.Branches != nil {
			f.Turn.Creature = int32(c.id)
			return false
		}
	}
	if f.Turn.Creature = 0; f.steps[f.Turn.First].closes {
		f.endTurn(c)
	}
	return true
}

// moreSwings finds a swing that a trigger has added, or with turns has c choose again. It reports whether there is one.
func (f *Fight) moreSwings(c *creature) bool {
	for !f.Turn.Lost && f.goesOn(c) {
		if len(f.Extra) > 0 {
			f.Turn.Swing = extra(int(f.Extra[0]))
			f.Extra = f.Extra[:copy(f.Extra, f.Extra[1:])]
			return true
		}
		if f.program.Turn == nil || !f.chooseUse(c) {
			break
		}
		if f.Turn.Swing != 0 {
			return true
		}
	}
	f.Extra = f.Extra[:0]
	return false
}

func (f *Fight) endTurn(c *creature) {
	first := &f.steps[f.Turn.First]
	switch used := f.program.Routines[c.Routine].Lead; {
	case f.Turn.Uses > 0 && used.Retreats:
		f.retreat(c, used)
	case first.number > 0 && first.weapon.Retreats && !f.Turn.Lost:
		f.retreat(c, first.weapon)
	}
	if first.nextTurn != 0 {
		return
	}
	// One who fell earlier in this tie still has its whole turn.
	if steps := c.group.On[program.OnTurnEnd]; steps != nil && (c.hasTurns() || c.GoneAt == f.Turn.GoneAt && c.GoneAt >= f.Tie) {
		f.runSelf(c, steps)
	}
	c.InTurn = false
}
