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
	var all []*plainSwing
	for i := range f.groups {
		g := &f.groups[i]
		swings := f.plainSwings(g)
		for j := range g.all {
			for n, swing := range swings {
				swing.c, swing.at, swing.follows = &g.all[j], g.all[j].key+luck.Address(n+1)*luck.Swing, n > 0
				all = append(all, &swing)
			}
		}
	}
	f.whole, f.shrunk = formRing(make([]*plainSwing, 2*len(all)), all, false), make([]*plainSwing, 2*len(all))
	var places [2]int
	for i, side := range f.program.Sides {
		places[i] = int(program.Place(side.Groups[0].Phase.N, side.Groups[0].Bonus.N) >> program.SpareBits)
	}
	f.place, f.head, f.step = places[0], places[1]-places[0], luck.Round*luck.Address(bit(!f.program.Initiative.EachFight))
}

func (f *Fight) plainSwings(g *group) (swings []plainSwing) {
	for _, w := range g.Usual[0].Routine.Weapons {
		swing := plainSwing{enemy: &f.sides[1-g.Side], tables: make([]*program.Table, len(f.groups)), tally: (*[3]int)(f.Tallies[w.Tally:])}
		enemies := f.program.Sides[1-g.Side].Groups
		first := w.Against[enemies[0].Usual[0].Routine.Index]
		swing.outcomes = first.Joint.Fixed.Outcomes
		for _, enemy := range enemies {
			if swing.tables[enemy.Index] = w.Against[enemy.Usual[0].Routine.Index].Joint.Fixed; swing.tables[enemy.Index] != first.Joint.Fixed {
				swing.outcomes = nil
			}
		}
		swings = append(swings, slices.Repeat([]plainSwing{swing}, first.Count.N)...)
	}
	return swings
}

// formRing may be given the room that the swings are in.
func formRing(room, swings []*plainSwing, onlyStanding bool) ring {
	kept, first := 0, 0
	for _, swing := range swings {
		stays := bit(swing.c.stands()) | bit(!onlyStanding)
		room[kept] = swing
		kept, first = kept+stays, first+stays&swing.enemy.index
	}
	for i, swing := range room[:first] {
		room[kept+i] = swing
	}
	return ring{room[:kept], room[first:][:kept]}
}

func (f *Fight) onlyHP() bool {
	p := f.program
	return p.OnlyHP && !f.patient && f.Frontage == 0 && f.sides[0].rear+f.sides[1].rear <= p.MeleeRange
}

// playOnlyHP plays the rest of the encounter.
func (f *Fight) playOnlyHP() {
	a, b := &f.sides[0], &f.sides[1]
	f.Tie, f.ordering, a.touched, b.touched = 0, f.initiativeAt()+forInitiative, a.touched[:0], b.touched[:0]
	if f.ring = f.whole; a.Standing+b.Standing < f.program.Creatures {
		// Those of later encounters stand too, but are in no line.
		here := slices.DeleteFunc(append(f.shrunk[:0], f.whole[0]...), func(s *plainSwing) bool {
			return s.c.Place >= len(s.c.side.line) || s.c.side.line[s.c.Place] != s.c
		})
		f.ring = formRing(f.shrunk, here, true)
	}
	for {
		a.declared, b.declared = a.line, b.line
		standing := a.Standing + b.Standing
		for standing == a.Standing+b.Standing && f.Rounds < f.Deadline {
			f.playRounds()
		}
		if f.noteLow(); f.over() || f.Rounds >= f.Deadline {
			return
		}
		f.ring = formRing(f.shrunk, f.ring[0], true)
	}
}

// playRounds plays to the end of the first round in which anything happens but a loss of hit points.
func (f *Fight) playRounds() {
	const atOnce = 64
	f.heed()
	last := min(f.Deadline, f.Rounds+1+atOnce*bit(f.Swung == bothSwung))
	for t := f.swingOn(nil, last); t != nil; t = f.swingOn(t, f.Rounds) {
		if swing := f.left[0]; t.HP > 0 {
			table, at := swing.tables[t.group.Index], f.at+swing.at
			row := f.row(table, at)
			damage := f.drawDamage(table.Damage[row], table.Spread, at)
			f.deal(t, swing.tally, table.Rows[row].N, damage)
		}
		if f.left = f.left[1:]; t.HP <= 0 {
			f.fell(t)
		}
	}
	for i := 0; f.Swung != bothSwung && i < len(f.ring[0]); i++ {
		if swing := f.ring[f.lead&1][i]; swing.tally[program.SwingsMade] > 0 {
			f.noteFirst(swing.c.group)
		}
	}
}

func (f *Fight) fell(t *creature) {
	s := t.side
	if len(s.declared) == len(s.line) && len(s.line) > 1 {
		s.spareLine = append(s.spareLine[:0], s.line...)
		s.declared = s.spareLine
	}
	f.leave(t, state.Down)
	for len(s.line) == 0 && len(f.left) > 0 && f.left[0].enemy == s {
		f.left = f.left[1:]
	}
}

// swingOn goes on, to the end of the round last, until a swing fells its target or cannot be read from the cells.
// It returns that target, and leaves the swing first among those left. It makes no calls, which is most of its speed.
func (f *Fight) swingOn(t *creature, last int) *creature {
	for left := f.left; ; left = f.ring[f.lead&1] {
		for i, swing := range left {
			if swing.c.GoneAt < f.gone {
				continue
			}
			draw := (f.at + swing.at).Draw()
			if !swing.follows {
				declared := swing.enemy.declared
				t = declared[luck.Below(luck.Second(draw), len(declared))]
			}
			if t.HP <= 0 {
				t = swing.enemy.line[below(len(swing.enemy.line), f.at+swing.at+forRepick)]
			}
			outcomes := swing.outcomes
			if len(outcomes) == 0 {
				outcomes = swing.tables[t.group.Index].Outcomes
			}
			if cell := outcomes.At(draw); cell != luck.Mixed {
				count(swing.tally, cell&1, cell>>1)
				if t.HP -= cell >> 1; t.HP > 0 {
					continue
				}
			}
			f.left = left[i:]
			return t
		}
		if f.Rounds >= last {
			f.left = f.left[:0]
			return nil
		}
		f.Rounds, f.Round, f.at, f.ordering = f.Rounds+1, f.Round+1, f.at+luck.Round, f.ordering+f.step
		draw := f.ordering.Draw()
		roll := f.sides[0].initiative.At(draw)
		ahead := f.head + roll - f.sides[1].initiative.At(luck.Second(draw))
		switch f.lead, f.gone = bit(ahead < 0), 1; {
		case ahead != 0:
		case f.tieMask == 0:
			at := f.ordering - forInitiative
			f.lead = bit((at + f.sides[1].all[0].lot).Draw() < (at + f.sides[0].all[0].lot).Draw())
		default:
			f.lead, f.gone = below(2, tossAt(f.ordering-forInitiative, uint64(f.place-roll)<<program.SpareBits)), 0
		}
	}
}
