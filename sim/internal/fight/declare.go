package fight

import (
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
	"tohit/sim/rules"
)

// declare has each standing creature pick a target and a routine, by going through its tries until one is taken.
func (f *Fight) declare() {
	if f.program.CountsTargets {
		f.forgetTargets()
	}
	f.declaring = true
	for _, c := range f.roster {
		c.Lately = state.Lately{}
		enemy := c.enemy
		// Which of its usual choices applies is chance, so there is no branch on it.
		first := &c.tries[bit(c.Back+enemy.front > f.meleeRange)|bit(c.Rank > 1)]
		for u := *first; ; u = u.next {
			if *u.uses <= 0 {
				// Uses come back only between encounters.
				if u == *first {
					*first = u.next
				}
				continue
			}
			if u.byChance && u.reach-c.Back < enemy.second {
				t := enemy.line[below(*u.among, f.at+u.at)]
				c.Routine, c.target, c.alarm = int(u.index), t, int(u.alarm)
				if u.always || u.verdicts.on(c, t) == taken {
					break
				}
				if u.verdicts.on(c, t) == passed {
					continue
				}
			}
			if u.byRule && u.reach-c.Back < enemy.second {
				f.take(c, u.routine, f.pickByRule(c, enemy.line[:*u.among], f.at+u.at))
				break
			}
			if f.tryInFull(c, u) {
				break
			}
		}
	}
	f.declaring = false
}

func (f *Fight) forgetTargets() {
	for i := 0; i < len(f.roster) && f.program.Reads[program.Attackers]; i++ {
		f.roster[i].LastAttackers = f.roster[i].Attackers
	}
	for i := range f.sides {
		for j, line := 0, f.sides[i].line; j < len(line) && f.sides[i].counts; j++ {
			if c := line[j]; c.group.Target != rules.Paired {
				f.disengage(c)
			}
		}
	}
}

// tryInFull reports whether c takes the try, and remembers that if it would be the same another time.
func (f *Fight) tryInFull(c *creature, u *try) bool {
	r := u.routine
	if r == nil || c.Lingers {
		f.chooseInFull(c)
		return true
	}
	w := r.Lead
	f.Slots[program.SwingSlot] = 1
	t := f.pick(c, w, max(c.gap(), f.meleeRange), f.at+u.at)
	takes := t != nil && (!w.Conditional || f.wants(c, t, w, 1)) && (r.First || u.always || f.meanDamage(c, t, r, t.unarmed, 1) > 0)
	if u.verdicts != nil {
		u.verdicts.remember(c, t, takes)
	}
	if takes {
		f.take(c, r, t)
	}
	return takes
}

// chooseInFull gives no weapon to one who can use none.
func (f *Fight) chooseInFull(c *creature) {
	if ch, none := f.newChoice(c, f.at+c.key, 1), c.group.Unarmed; !c.Lingers && f.choose(&ch) {
		f.take(c, ch.routine, ch.target)
	} else {
		f.take(c, none, f.pick(c, none.Lead, ch.reach, ch.at+none.Lead.Pick))
	}
}

func (f *Fight) take(c *creature, r *program.Routine, t *creature) {
	c.Routine, c.target, c.alarm = r.Index, t, c.side.alarmWith(r)
	if c.side.counts {
		f.engage(c)
	}
}
