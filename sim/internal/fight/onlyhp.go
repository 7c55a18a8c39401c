package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// This is the one fast loop, for a fight in which everyone is in melee and only hit points change. It makes the
// draws that the procedure would, and so gives the same digits.

func (f *Fight) prepareOnlyHP() {
	for i := range f.groups {
		g := &f.groups[i]
		enemies, s := f.program.Sides[1-g.Side].Groups, &f.sides[g.Side]
		var swings []plainSwing
		for _, w := range g.Usual[0].Routine.Weapons {
			swing := plainSwing{tables: make([]*program.Table, len(f.program.Routines)), tally: (*[3]int)(f.Tallies[w.Tally:])}
			count := 0
			for _, enemy := range enemies {
				p := w.Against[enemy.Usual[0].Routine.Index]
				swing.tables[enemy.Usual[0].Routine.Index], count = p.Joint.Fixed, p.Count.N
			}
			swings = append(swings, slices.Repeat([]plainSwing{swing}, count)...)
		}
		for j := range g.all {
			for n, swing := range swings {
				c := &g.all[j]
				swing.c, swing.at = c, c.key+luck.Address(n+1)*luck.Swing
				swing.pick = (c.key + g.Usual[0].Routine.Lead.Pick) * luck.Address(bit(n == 0))
				s.allSwings = append(s.allSwings, &swing)
			}
		}
	}
}

func (f *Fight) onlyHP() bool {
	p := f.program
	return p.OnlyHP && !f.patient && f.Frontage == 0 && f.sides[0].rear+f.sides[1].rear <= p.MeleeRange
}

// playOnlyHP plays the rest of the encounter.
func (f *Fight) playOnlyHP() {
	for i := range f.sides {
		s := &f.sides[i]
		s.swings, s.touched, s.swinging = append(s.swings[:0], s.allSwings...), s.touched[:0], s.Standing
		for _, c := range s.line {
			c.Routine = c.group.Usual[0].Routine.Index
		}
		if len(s.line) < len(s.all) {
			s.swings = slices.DeleteFunc(s.swings, func(swing *plainSwing) bool {
				return swing.c.Place >= len(s.line) || s.line[swing.c.Place] != swing.c
			})
		}
	}
	a, b := f.sides[0].line[0], f.sides[1].line[0]
	placeA, placeB := program.Place(a.group.Phase.N, a.group.Bonus.N), program.Place(b.group.Phase.N, b.group.Bonus.N)
	f.Pass = 0
	f.locate()
	for standing := f.sides[0].Standing + f.sides[1].Standing; f.Rounds < f.Deadline; {
		f.Rounds, f.Round, f.at = f.Rounds+1, f.Round+1, f.at+luck.Round
		at := f.initiativeAt() + forInitiative
		rollA, rollB := a.side.initiative.At((at + a.rolls).Draw()), b.side.initiative.At((at + b.rolls).Draw())
		if rollA == luck.Mixed || rollB == luck.Mixed {
			rollA, rollB = f.rollFor(a, at+a.rolls), f.rollFor(b, at+b.rolls)
		}
		turnA, turnB := placeA-uint64(rollA)<<program.SpareBits, placeB-uint64(rollB)<<program.SpareBits
		lead, tied := bit(turnB < turnA), turnA == turnB
		switch {
		case tied && f.tieMask == 0:
			lead, tied = bit(f.lotOf(b) < f.lotOf(a)), false
		case tied:
			lead = f.toss(turnA)
		}
		first, second := &f.sides[lead&1], &f.sides[1-lead&1]
		if f.swingAll(first, second); second.swinging != second.Standing && !tied {
			second.dropFallenSwings()
		}
		f.swingAll(second, first)
		if f.heed(); first.Standing+second.Standing == standing {
			continue
		}
		if f.over() {
			return
		}
		first.dropFallenSwings()
		second.dropFallenSwings()
		f.noteLow()
		standing = first.Standing + second.Standing
	}
}

func (s *side) dropFallenSwings() {
	if s.swinging == s.Standing {
		return
	}
	kept := 0
	for _, swing := range s.swings {
		s.swings[kept] = swing
		kept += bit(swing.c.stands())
	}
	s.swings, s.swinging = s.swings[:kept], s.Standing
}

// swingAll plays the turns of one side, which declared against the enemy's line as it now stands.
func (f *Fight) swingAll(s, enemy *side) {
	swings, declared := s.swings, enemy.line
	var t *creature
	for len(swings) > 0 {
		if swings, t = swingOn(swings, declared, enemy, t, f.at); t == nil {
			break
		}
		swing := swings[0]
		if swings = swings[1:]; t.HP > 0 {
			table := swing.tables[t.Routine]
			row := table.Pick((f.at + swing.at).Draw())
			damages := table.Damage[row]
			swing.deal(t, table.Rows[row].N, damages.Rows[damages.Pick((f.at+swing.at+forDamage).Draw())].N)
		}
		if t.HP > 0 {
			continue
		}
		if len(declared) == len(enemy.line) && len(declared) > 1 {
			enemy.declared = append(enemy.declared[:0], declared...)
			declared = enemy.declared
		}
		if f.leave(t, state.Down); len(enemy.line) == 0 {
			break
		}
	}
	if f.Swung != bothSwung {
		for _, swing := range s.swings[:len(s.swings)-len(swings)] {
			f.noteFirst(swing.c.group)
		}
	}
}

// swingOn makes swings until one fells its target, or cannot be read from the cells. It returns that one with the
// rest, and its target. It makes no calls, which is most of its speed.
func swingOn(swings []*plainSwing, declared []*creature, enemy *side, t *creature, at luck.Address) ([]*plainSwing, *creature) {
	for i, swing := range swings {
		if swing.pick != 0 {
			t = declared[luck.Below((at+swing.pick).Draw(), len(declared))]
		}
		here := at + swing.at
		if t.HP <= 0 {
			t = enemy.line[luck.Below((here+forRepick).Draw(), len(enemy.line))]
		}
		cell := swing.tables[t.Routine].Grid.At(here.Draw(), (here + forDamage).Draw())
		if cell == luck.Mixed {
			return swings[i:], t
		}
		if swing.deal(t, cell&1, cell>>1); t.HP <= 0 {
			return swings[i:], t
		}
	}
	return nil, nil
}

func (s *plainSwing) deal(t *creature, hit, damage int) {
	s.tally[program.SwingsMade]++
	s.tally[program.Hits] += hit
	s.tally[program.DamageDealt] += damage
	t.HP -= damage
}
