package fight

import (
	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// swing makes one of c's swings, with every check. It is lost if there is no one to make it at.
func (f *Fight) swing(c *creature, s *step) {
	if !s.guarded {
		if t := f.getReady(c, s); t != nil {
			f.strike(c, t, s, int(s.number), f.at+c.key+s.at)
		}
		return
	}
	f.heed()
	number, at := int(s.number), f.at+c.key
	switch {
	case f.program.Turn != nil:
		// A swing at a friend takes no luck from those at enemies.
		number = int(f.Turn.AtEnemies) + 1
		at += luck.Address(int(f.Turn.AtOthers+1)*bit(s.weapon.Aim != program.AtEnemy)) * luck.Use
	case number == 0:
		// Extra swings are numbered on from the round's own, and from any that an earlier turn had.
		c.Added++
		number = int(f.first.total + c.Added)
	}
	at += luck.Address(number) * luck.Swing
	t := f.targetFor(c, s, number, at)
	if t != nil && !c.Paid && f.beginUse(c, t) {
		// Paying does not make the target a wrong one, but the use's triggers may have felled anyone.
		switch f.aim(c, t, s.weapon, number); {
		case !f.goesOn(c):
			t = nil
		case !t.hasTurns() || t.Lingers && !s.weapon.Lingering:
			t = f.targetFor(c, s, number, at)
		}
	}
	if t == nil {
		return
	}
	w, p := s.weapon, s.against[t.Routine]
	if f.program.Turn != nil {
		f.Turn.AtEnemies += int32(bit(t.side != c.side))
		f.Turn.AtOthers += int32(bit(t.side == c.side))
	}
	if w.Swing != nil {
		f.runActing(c, w.Swing, w, true)
	}
	if f.recallShared(c, p); p.Targets == nil {
		f.strike(c, t, s, number, at)
	} else {
		f.strikeMany(c, t, s, number, at)
	}
}

// targetFor is whom a swing is made at: c's target, or a new one, or nil. It leaves them as the subject.
func (f *Fight) targetFor(c *creature, s *step, number int, at luck.Address) *creature {
	w, t := s.weapon, c.target
	if !f.has(c, w) || w.Closes && !f.inRank(c, w) {
		return nil
	}
	f.Slots[program.SwingSlot] = number
	if !f.stillAllowed(c, t, w) {
		if t = f.repick(c, w, at+forRepick); t == nil {
			return nil
		}
	}
	f.aim(c, t, w, number)
	if p := s.against[t.Routine]; c.Repicked && s.nth > 0 && !p.Count.Is(int(s.nth)) && f.swingCount(c, w, p) < int(s.nth) {
		return nil
	}
	return t
}

// goesOn reports whether the one whose turn it is can still act. One who fell earlier in the tie may have risen since.
func (f *Fight) goesOn(c *creature) bool { return c.GoneAt >= f.Turn.GoneAt && f.stoppedBy(c) == nil }

// repick gives c a new target, if there is one.
func (f *Fight) repick(c *creature, w *program.Weapon, at luck.Address) *creature {
	t := f.pick(c, w, f.meleeRange, at)
	if t != nil {
		c.target, c.Repicked = t, true
		if c.side.counts {
			f.engage(c)
		}
	}
	return t
}

// beginUse pays for c's routine and runs the use triggers. It reports whether there was anything to do.
func (f *Fight) beginUse(c, t *creature) bool {
	r := f.program.Routines[c.Routine]
	p := r.Lead.Against[t.Routine]
	if c.Paid = true; len(r.Use)+len(p.On[program.OnUse]) == 0 {
		return false
	}
	f.runActing(c, r.Use, r.Lead, true)
	f.weapon = r.Lead
	f.recallShared(c, p)
	if f.Observer != nil && len(r.Use) > 0 {
		var left []program.Set
		for _, cost := range r.Cost {
			left = append(left, cost.Set)
		}
		left = append(left, p.NamedRolls()[:len(p.Shared)]...)
		f.tellBoth(event.Use, event.Event{Weapon: r.Lead.Name, Values: f.named(left, "")})
	}
	f.endInstant()
	f.runSwing(p.On[program.OnUse], f.at+c.key+forUse+luck.Address(f.Turn.Uses)*luck.Use)
	return true
}

// strikeMany picks each further target once the last has been struck.
func (f *Fight) strikeMany(c, t *creature, s *step, number int, at luck.Address) {
	for targets := f.number(s.against[t.Routine].Targets, at+forTargets); targets > 0 && t != nil; {
		f.strike(c, t, s, number, at)
		if targets--; targets == 0 || !f.goesOn(c) {
			break
		}
		t.struck, f.struck = true, append(f.struck, t)
		t.touch()
		at += luck.Target
		t = f.pick(c, s.weapon, f.meleeRange, at+forRepick)
	}
	for _, t := range f.struck {
		t.struck = false
		t.touch()
	}
	f.struck = f.struck[:0]
}

// getReady has c advance if it must. It returns the target of a swing that is not guarded, or nil if that is lost.
func (f *Fight) getReady(c *creature, s *step) *creature {
	short := c.gap() - s.reach
	if short > 0 && s.walks && c.Moved == 0 && c.pace != 0 && c.enemy.front != farAway {
		feet := c.pace
		if feet < 0 {
			feet = f.speed(c)
		}
		if feet = min(feet, short); feet > 0 {
			c.Moved, short = int32(feet), short-feet
			f.moveTo(c, c.Back-feet)
		}
	}
	if short > 0 || c.Rank > s.ranks {
		return nil
	}
	return f.takeAim(c, s)
}

// takeAim picks anew if c must, and spends a use.
func (f *Fight) takeAim(c *creature, s *step) *creature {
	w, t := s.weapon, c.target
	if !f.has(c, w) {
		return nil
	}
	if !t.stands() || w.Melee && (c.Back+t.Back > s.reach || t.Place >= f.front) {
		t = f.repick(c, w, f.at+c.key+s.at+forRepick)
	}
	if t != nil {
		f.spend(c, w)
	}
	return t
}
