package fight

import "tohit/sim/rules"

// declare has each standing creature pick a target and a routine.
func (f *Fight) declare() {
	counts := f.program.CountsTargets
	if counts {
		for _, c := range f.roster {
			c.LastAttackers = c.Attackers
		}
		for _, c := range f.roster {
			if c.group.Target != rules.Paired {
				f.disengage(c)
			}
		}
	}
	f.declaring = true
	for _, c := range f.roster {
		ch := f.newChoice(c, f.at+c.key, 1)
		r := c.group.Usual
		switch {
		case c.Lingers:
			r = c.group.Unarmed
		case r != nil && ch.engaged && c.Rank <= 1:
		case f.choose(&ch):
			r = ch.routine
		default:
			r = c.group.Unarmed
		}
		if ch.target == nil {
			ch.target = f.pick(c, r.Lead, ch.reach, ch.at+r.Lead.Pick)
		}
		if c.Routine, c.Target = r.Index, ch.target.id; counts {
			f.engage(c)
		}
	}
	f.declaring = false
}
