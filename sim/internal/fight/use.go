package fight

import (
	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// swing makes one of c's swings, which has that number. It is lost if there is no one to make it at.
func (f *Fight) swing(c *creature, s state.Swing, number int, at luck.Address) {
	w, t := f.program.Weapons[s.Weapon], &f.creatures[c.Target]
	if !f.has(c, w) || w.Closes && !f.inRank(c, w) {
		return
	}
	f.Slots[program.SwingSlot] = number
	if !f.stillAllowed(c, t, w) {
		if t = f.repick(c, w, at+forRepick); t == nil {
			return
		}
	}
	p := w.Against[t.Routine]
	f.face(c, t)
	f.weapon = w
	if c.Repicked && s.Nth > 0 && !p.Count.Is(int(s.Nth)) && f.swingCount(c, w, p) < int(s.Nth) {
		return
	}
	if !c.Paid && f.program.HasUses && f.beginUse(c, t) {
		// Its triggers may have changed anything.
		if f.goesOn(c) {
			f.swing(c, s, number, at)
		}
		return
	}
	if f.program.Turn != nil {
		f.Turn.AtEnemies += bit(t.side != c.side)
		f.Turn.AtOthers += bit(t.side == c.side)
	}
	if w.Swing != nil {
		f.runActing(c, w.Swing, w, true)
	}
	if f.recallShared(c, p); p.Targets == nil {
		f.strike(p, at)
	} else {
		f.strikeMany(c, t, w, f.number(p.Targets, at+forTargets), at)
	}
}

// goesOn reports whether the one whose turn it is can still act.
func (f *Fight) goesOn(c *creature) bool { return c.GoneAt == f.Turn.GoneAt && f.stoppedBy(c) == nil }

// repick gives c a new target, if there is one.
func (f *Fight) repick(c *creature, w *program.Weapon, at luck.Address) *creature {
	t := f.pick(c, w, f.program.MeleeRange, at)
	if t != nil {
		c.Target, c.Repicked = t.id, true
		if f.program.CountsTargets {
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
func (f *Fight) strikeMany(c, t *creature, w *program.Weapon, targets int, at luck.Address) {
	for targets > 0 && t != nil {
		f.face(c, t)
		f.strike(w.Against[t.Routine], at)
		if targets--; targets == 0 || !f.goesOn(c) {
			break
		}
		t.struck, f.struck = true, append(f.struck, t)
		t.touch()
		at += luck.Target
		t = f.pick(c, w, f.program.MeleeRange, at+forRepick)
	}
	for _, t := range f.struck {
		t.struck = false
		t.touch()
	}
	f.struck = f.struck[:0]
}
