package fight

import (
	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// act plays the round's turns, and reports whether it has finished. With Branches it pauses after each swing, so
// that equal states can be merged.
func (f *Fight) act() bool {
	for f.Turn.Creature != 0 || f.startTurn() {
		c := &f.creatures[f.Turn.Creature]
		for !f.Turn.Lost && f.goesOn(c) && f.nextSwing(c) {
			if f.Branches != nil {
				return false
			}
		}
		f.endTurn(c)
	}
	return true
}

// startTurn starts the next turn that anyone has, and reports whether there is one. The fight can end only
// between ties.
func (f *Fight) startTurn() bool {
	for f.Next < len(f.Order) || f.nextPass() {
		listed := f.Order[f.Next]
		if !listed.Tied {
			if f.over() {
				return false
			}
			if f.Tie++; f.Observer != nil {
				f.tellTie()
			}
		}
		f.Next++
		if c := &f.creatures[listed.Creature]; c.GoneAt >= f.Tie || c.Lingers {
			f.beginTurn(c, listed)
			return true
		}
	}
	return false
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
	for i := f.Next; i == f.Next || i < len(f.Order) && f.Order[i].Tied; i++ {
		if c := &f.creatures[f.Order[i].Creature]; c.stands() {
			tied, sides = append(tied, c.name()), sides|(c.side.index+1)
		}
	}
	if sides == 3 {
		f.tell(event.Tie, nil, event.Event{Tied: tied})
	}
}

func (f *Fight) beginTurn(c *creature, listed state.Listed) {
	f.heed()
	g := c.group
	f.Turn = state.Turn{Creature: c.id, Swing: int(c.First), Phase: int(listed.Phase), GoneAt: c.GoneAt, Weapon: -1}
	if !c.InTurn {
		if c.InTurn = true; g.On[program.OnTurnStart] != nil {
			f.runSelf(c, g.On[program.OnTurnStart])
		}
	}
	if c.stands() {
		f.Turn.GoneAt = c.GoneAt
	}
	f.Turn.Lost = f.Turn.GoneAt < f.Tie || c.GoneAt != f.Turn.GoneAt ||
		g.On[program.OnAct] != nil && !f.runActing(c, g.On[program.OnAct], nil, listed.Acts)
	if f.program.Turn != nil {
		f.Turn.Swing, c.End = 0, 0
	} else if !f.Turn.Lost {
		f.beginDeclared(c, listed.Acts)
	}
}

// beginDeclared does what comes before the swings of a turn that was declared.
func (f *Fight) beginDeclared(c *creature, acts bool) {
	swings := acts && f.findSwing(c)
	w := f.program.Routines[c.Routine].Lead
	if swings {
		w = f.program.Weapons[f.Swings[f.Turn.Swing].Weapon]
		if w.Act != nil && !f.runActing(c, w.Act, w, true) {
			f.Turn.Lost = true
			return
		}
		f.Turn.Weapon = w.Index
	}
	if w.Closes && c.gap() > f.program.MeleeRange && (!acts || f.program.Initiative.MovePhase == nil) {
		f.advance(c)
	}
	if swings {
		return
	}
	// An exchange goes on through a turn with no swing.
	f.Turn.Lost = true
	if t := &f.creatures[c.Target]; f.program.Reads[program.Exchange] && w.Melee && c.Routine != c.group.Unarmed.Index && t.stands() && f.inMelee(c, t) {
		f.noteExchange(c, t)
	}
}

// findSwing moves on to c's next swing in the turn's phase, and reports whether there is one.
func (f *Fight) findSwing(c *creature) bool {
	for ; f.Turn.Swing < int(c.End); f.Turn.Swing++ {
		if c.group.Phase != nil || int(f.Swings[f.Turn.Swing].Phase) == f.Turn.Phase {
			return true
		}
	}
	return false
}

// nextSwing makes the next of the turn's swings, or with turns chooses more. It reports whether the turn goes on.
func (f *Fight) nextSwing(c *creature) bool {
	var s state.Swing
	var number int
	switch {
	case f.findSwing(c):
		s, number = f.Swings[f.Turn.Swing], f.Turn.Swing-int(c.First)+1
		f.Turn.Swing++
	case len(f.Extra) > 0:
		// These are numbered on from the round's own, and from any that an earlier turn had.
		c.Added++
		s, number = f.Extra[0], int(c.End-c.First+c.Added)
		f.Extra = f.Extra[:copy(f.Extra, f.Extra[1:])]
	default:
		return f.program.Turn != nil && f.chooseUse(c)
	}
	at := f.at + c.key
	if f.program.Turn != nil {
		// A swing at a friend takes no luck from those at enemies.
		number = f.Turn.AtEnemies + 1
		at += luck.Address((f.Turn.AtOthers+1)*bit(f.program.Weapons[s.Weapon].Aim != program.AtEnemy)) * luck.Use
	}
	f.swing(c, s, number, at+luck.Address(number)*luck.Swing)
	return true
}

func (f *Fight) endTurn(c *creature) {
	if f.Turn.Weapon >= 0 && f.program.Weapons[f.Turn.Weapon].Retreats {
		f.retreat(c, f.program.Weapons[f.Turn.Weapon])
	}
	if c.TurnsLeft--; c.TurnsLeft <= 0 {
		// One who fell earlier in this tie still has its whole turn.
		if steps := c.group.On[program.OnTurnEnd]; steps != nil && (c.hasTurns() || c.GoneAt == f.Turn.GoneAt && c.GoneAt >= f.Tie) {
			f.runSelf(c, steps)
		}
		c.InTurn, c.TurnsLeft = false, 0
	}
	f.Turn.Creature, f.Turn.Extras, f.Extra = 0, 0, f.Extra[:0]
}
