package fight

import (
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// act plays the round's turns, and reports whether it has finished. With Branches it pauses after each swing, so
// that equal states can be merged.
func (f *Fight) act() bool {
	if f.Turn.Creature != 0 && !f.playOn(&f.creatures[f.Turn.Creature]) {
		return false
	}
	for f.playPass() {
		if f.program.Turn == nil || f.Pass+1 == f.program.Turn.Count || f.over() {
			return true
		}
		f.Pass, f.Next = f.Pass+1, 0
		f.locate()
	}
	return false
}

// playPass goes on through the order, and is false if it pauses. The fight can end only between ties.
func (f *Fight) playPass() bool {
	last := ^f.Order[0]
	if f.Next > 0 {
		last = f.Order[f.Next-1]
	}
	// Whose turn comes next is looked up a turn ahead, so that it need not be waited for.
	upcoming := f.whoseTurn(f.Next)
	for uint(f.Next) < uint(len(f.Order)) {
		turn, c := f.Order[f.Next], upcoming
		// Ties are chance, so there is no branch on them: this stops at the start of one if the fight is over.
		starts := bit(turn^last > f.tieMask)
		if f.pairs() < starts {
			break
		}
		f.Tie, f.Next, last = f.Tie+starts, f.Next+1, turn
		upcoming = f.whoseTurn(f.Next)
		s := c.step
		if s.nextTurn != nil {
			c.step = s.nextTurn
		}
		if s.opens {
			if f.Observer != nil && starts == 1 {
				f.tellTie(f.Order[f.Next-1:])
			}
			if (c.GoneAt >= f.Tie || c.Lingers) && !f.playTurn(c, s) {
				return false
			}
			continue
		}
		if c.GoneAt < f.Tie {
			continue
		}
		// A turn with no steps of its own is only a move and some swings.
		for f.Turn.GoneAt = c.GoneAt; ; {
			t := c.target
			if !t.stands() || c.Back+t.Back > s.ready || c.Rank > s.ranks || t.Place&s.ranked >= f.front {
				t = f.getReady(c, s)
			}
			if t != nil {
				if f.Swung != bothSwung {
					f.noteFirst(c.group)
				}
				if f.strikeByTable(c, t, s, int(s.number), f.at+c.key+s.at) && f.interrupted(c, s) {
					break
				}
			}
			if s = s.next; s == nil {
				break
			}
		}
	}
	return true
}

// whoseTurn is for a place in Order. After the last, it is the first again.
func (f *Fight) whoseTurn(i int) *creature {
	return f.byCode[f.Order[i*bit(i < len(f.Order))]&f.codeMask]
}

// interrupted plays out c's turn with every check if its swing has felled it or added more, and reports whether it has.
func (f *Fight) interrupted(c *creature, s *step) bool {
	if c.GoneAt == f.Turn.GoneAt && len(f.Extra) == 0 {
		return false
	}
	f.first, f.next = s, s.next
	return f.playOn(c)
}

func (f *Fight) playTurn(c *creature, s *step) bool {
	f.first, f.Turn.GoneAt = s, c.GoneAt
	f.beginTurn(c, s)
	return f.playOn(c)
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
	if f.Turn.Lost {
		return
	}
	if s.number > 0 {
		f.next = s
	}
	if s.walks && c.gap() > f.meleeRange {
		f.advance(c)
	}
	// An exchange goes on through a turn with no swing.
	if t := c.target; f.program.Reads[program.Exchange] && s.number == 0 && w.Melee && w != g.Unarmed.Lead &&
		t.stands() && f.inMelee(c, t) {
		f.noteExchange(c, t)
	}
}

// playOn makes the rest of the turn's swings and ends it, unless it pauses first.
func (f *Fight) playOn(c *creature) bool {
	for !f.Turn.Lost && f.goesOn(c) && (f.next != nil || f.moreSwings(c)) {
		if s := f.next; s != nil {
			f.next = s.next
			f.swing(c, s)
		}
		if f.Branches != nil {
			f.Turn.Creature = int32(c.id)
			return false
		}
	}
	if f.first.closes {
		f.endTurn(c)
	}
	f.Turn, f.next, f.Extra = state.Turn{}, nil, f.Extra[:0]
	return true
}

// moreSwings finds a swing that a trigger has added, or with turns has c choose again. It reports whether the turn goes on.
func (f *Fight) moreSwings(c *creature) bool {
	if len(f.Extra) == 0 {
		return f.program.Turn != nil && f.chooseUse(c)
	}
	f.next = f.extra[f.Extra[0]]
	f.Extra = f.Extra[:copy(f.Extra, f.Extra[1:])]
	return true
}

func (f *Fight) endTurn(c *creature) {
	first := f.first
	switch used := f.program.Routines[c.Routine].Lead; {
	case f.Turn.Uses > 0 && used.Retreats:
		f.retreat(c, used)
	case first.number > 0 && first.weapon.Retreats && !f.Turn.Lost:
		f.retreat(c, first.weapon)
	}
	if !c.stands() {
		f.disengage(c)
	}
	if first.nextTurn != nil {
		return
	}
	// One who fell earlier in this tie still has its whole turn.
	if steps := c.group.On[program.OnTurnEnd]; steps != nil && (c.hasTurns() || c.GoneAt == f.Turn.GoneAt && c.GoneAt >= f.Tie) {
		f.runSelf(c, steps)
	}
	c.InTurn = false
}
