package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// This is the one fast loop, for a fight in which everyone is in melee and only hit points change. It makes the
// draws that the procedure would, and so gives the same digits.

func (f *Fight) prepareOnlyHP() {
	for i := range f.groups {
		g := &f.groups[i]
		enemies := f.program.Sides[1-g.Side].Groups
		for _, w := range g.Usual.Weapons {
			tables := make([]*program.Table, len(f.groups))
			for _, enemy := range enemies {
				tables[enemy.Index] = w.Against[enemy.Usual.Index].Joint.Fixed
			}
			for range w.Against[enemies[0].Usual.Index].Count.N {
				g.plain = append(g.plain, plainSwing{tables, (*[3]int)(f.Tallies[w.Tally:]), luck.Address(len(g.plain)+1) * luck.Swing})
			}
		}
	}
}

func (f *Fight) onlyHP() bool {
	p := f.program
	return p.OnlyHP && f.Frontage == 0 && f.sides[0].rear+f.sides[1].rear <= p.MeleeRange && f.Observer == nil && f.Branches == nil
}

// playOnlyHP plays the rest of the encounter.
func (f *Fight) playOnlyHP() {
	p := f.program
	for i := range f.sides {
		f.sides[i].fighters, f.sides[i].touched = f.sides[i].fighters[:0], f.sides[i].touched[:0]
	}
	for _, c := range f.roster {
		if c.stands() {
			c.side.fighters = append(c.side.fighters, c)
		}
	}
	a, b := f.sides[0].fighters[0], f.sides[1].fighters[0]
	rollA, rollB, pick := p.Sides[0].Roll.Fixed, p.Sides[1].Roll.Fixed, a.group.Usual.Lead.Pick
	for !f.over() && f.Rounds < f.Deadline {
		f.countRound()
		at := f.initiativeAt() + forInitiative
		placeA := program.Place(a.group.Phase.N, a.group.Bonus.N+rollA.Rows[rollA.Pick((at+a.rolls).Draw())].N)
		placeB := program.Place(b.group.Phase.N, b.group.Bonus.N+rollB.Rows[rollB.Pick((at+b.rolls).Draw())].N)
		lead, tied := bit(placeB < placeA), placeA == placeB
		switch {
		case tied && p.Initiative.RandomTies:
			lead, tied = bit(f.lotOf(b) < f.lotOf(a)), false
		case tied:
			lead = f.toss(placeA)
		}
		first, second := &f.sides[lead&1], &f.sides[1-lead&1]
		if f.swingAll(first, second, pick); !tied {
			second.dropFallenFighters()
		}
		f.swingAll(second, first, pick)
		first.dropFallenFighters()
		second.dropFallenFighters()
		f.noteLow()
	}
}

func (s *side) dropFallenFighters() {
	if len(s.fighters) == s.Standing {
		return
	}
	kept := 0
	for _, c := range s.fighters {
		s.fighters[kept] = c
		kept += bit(c.stands())
	}
	s.fighters = s.fighters[:kept]
}

// swingAll plays the turns of one side, which declared against the enemy's line as it now stands.
func (f *Fight) swingAll(s, enemy *side, pick luck.Address) {
	declared := enemy.line
	for _, c := range s.fighters {
		at := f.at + c.key
		t := declared[luck.Below((at+pick).Draw(), len(declared))]
		for i := range c.group.plain {
			swing := &c.group.plain[i]
			if t.HP <= 0 {
				if len(enemy.line) == 0 {
					return
				}
				t = enemy.line[luck.Below((at+swing.at+forRepick).Draw(), len(enemy.line))]
			}
			if f.Swung != bothSwung {
				f.noteFirst(c.group)
			}
			table := swing.tables[t.group.Index]
			row := table.Pick((at + swing.at).Draw())
			damages := table.Damage[row]
			damage := damages.Rows[damages.Pick((at + swing.at + forDamage).Draw())].N
			swing.tally[program.SwingsMade]++
			swing.tally[program.Hits] += table.Rows[row].N
			swing.tally[program.DamageDealt] += damage
			if t.HP -= damage; t.HP <= 0 {
				if len(declared) == len(enemy.line) {
					enemy.declared = append(enemy.declared[:0], declared...)
					declared = enemy.declared
				}
				f.leave(t, state.Down)
			}
		}
	}
}
