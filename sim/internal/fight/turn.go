package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// chooseUse is for rules with turns. It has c choose a routine and move to use it, and lists its swings. It
// reports whether the turn goes on.
func (f *Fight) chooseUse(c *creature) bool {
	if c.enemy.Standing == 0 {
		return false
	}
	if f.Turn.Uses == 0 && c.group.Target != rules.Paired {
		f.setEnemy(c, 0)
	}
	f.heed()
	ch := f.newChoice(c, f.at+c.key+luck.Address(f.Turn.Uses)*luck.Use, int(f.Turn.AtEnemies)+1)
	if !f.choose(&ch) {
		advanced := f.Turn.Advanced
		f.Turn.Advanced = true
		return !advanced && !ch.engaged && (ch.tooFar || f.Turn.Uses == 0 && !ch.reloading) && f.advance(c)
	}
	r, t := ch.routine, ch.target
	f.Turn.Advanced = false
	if f.Turn.Uses++; f.Turn.Uses > program.MaxSwings {
		refuse(r.Lead.Pos, "%s has used %s more than %d times in one turn; give it a cost in the budget, some uses, or a when that turns false",
			c.group.Name, r.Lead.Name, program.MaxSwings)
	}
	f.next = f.plan(c, t, r, ch.number)
	c.Routine, c.target, c.Paid, c.Repicked = r.Index, t, false, false
	c.touch()
	if r.Lead.Melee && !ch.engaged && t.side != c.side && !f.inMelee(c, t) {
		f.advance(c)
	}
	f.engage(c)
	return true
}
