package fight

import (
	"slices"
	"sync/atomic"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
	"tohit/sim/rules"
)

// Play plays the fight at that address.
func (f *Fight) Play(at luck.Address) {
	f.memory.tidy()
	f.origin, f.Stage = at, state.Starting
	for f.Stage != state.Over {
		f.Step()
	}
	f.Finish()
}

// Step takes the fight on to its next stage, or with Branches as far as the next swing.
func (f *Fight) Step() {
	switch f.Stage {
	case state.Starting:
		f.start()
		f.Stage = state.Meeting
	case state.Meeting:
		f.meet()
		f.goOn(state.StartingRound)
	case state.StartingRound:
		switch {
		case f.Rounds >= f.Deadline:
			f.endEncounter()
		case f.onlyHP():
			f.playOnlyHP()
			f.endEncounter()
		default:
			f.startRound()
			f.goOn(state.Acting)
		}
	case state.Acting:
		if !f.act() {
			return
		}
		if !f.over() {
			f.endRound()
		}
		f.goOn(state.StartingRound)
	}
}

func (f *Fight) goOn(next state.Stage) {
	if f.Stage = next; f.over() {
		f.endEncounter()
	}
}

// endEncounter goes on to the next while the first side wins.
func (f *Fight) endEncounter() {
	f.Stage = state.Over
	// Who won is chance, so this does not branch.
	f.Outcome = [...]state.Outcome{state.Draw, 0, 1, state.Stalemate}[bit(f.sides[0].Standing > 0)|bit(f.sides[1].Standing > 0)<<1]
	f.Cleared += bit(f.Outcome == 0)
	switch {
	case f.Encounter+1 == len(f.program.Encounters) || f.Outcome != 0:
	case f.rest():
		f.Encounter, f.Stage = f.Encounter+1, state.Meeting
	default:
		f.Outcome = 1
	}
}

// New makes room for every creature that a fight can have.
func New(p *program.Program, memory *Memory) *Fight {
	f := &Fight{program: p, memory: memory, Stop: new(atomic.Bool), Every: 1}
	f.roller.Dice = f
	f.creatures, f.groups = make([]creature, 1+p.Creatures), make([]group, len(p.Groups))
	f.Tallies, f.Noted, f.inForce = make([]int, p.Tallies), make([]bool, p.Notes), make([]int, len(p.Conditions))
	f.Measures = make([]Measured, len(p.Measures))
	f.base[program.FirstSide], f.base[program.SecondSide] = p.ScratchSlots, p.ScratchSlots+p.SideSlots
	f.Slots = make([]int, p.ScratchSlots+2*p.SideSlots+len(f.creatures)*p.CreatureSlots)
	for id := range f.creatures {
		f.creatures[id].id, f.creatures[id].slots = id, p.ScratchSlots+2*p.SideSlots+id*p.CreatureSlots
	}
	nobody := &f.creatures[0]
	nobody.Status, nobody.side, nobody.group = state.Absent, &side{}, &f.groups[0]
	f.actor, f.target, f.member, f.weapon = nobody, nobody, nobody, p.Weapons[0]
	rest := f.creatures[1:]
	for i := range f.sides {
		s := &f.sides[i]
		s.index, s.all = i, rest[:0]
		for _, written := range p.Sides[i].Groups {
			f.groups[written.Index] = group{Group: *written, all: rest[:written.Most]}
			s.all, rest = s.all[:len(s.all)+written.Most], rest[written.Most:]
			f.fill(&f.groups[written.Index], s)
		}
		s.large = len(s.all) > largeSide && slices.ContainsFunc(p.Groups, func(g *program.Group) bool { return g.Seeks })
	}
	if p.OnlyHP {
		f.prepareOnlyHP()
	}
	return f
}

func (f *Fight) fill(g *group, s *side) {
	g.fresh = state.Creature{GoneAt: state.Never, HurtAt: state.Never, Routine: g.Unarmed.Index, Rank: 1}
	g.Fresh = slices.Clone(g.Fresh)
	for _, roll := range g.Rolls {
		switch certain := roll.Value.Certain && roll.Value.N != program.Boxed && roll.Condition == nil; {
		case certain && roll.Var.What == program.MaxHP:
			g.fresh.HP, g.fresh.MaxHP = max(1, roll.Value.N), max(1, roll.Value.N)
		case certain && roll.Var.What == program.InSlot:
			g.Fresh[roll.Var.Slot] = roll.Value.N
		default:
			g.rolls = append(g.rolls, roll)
		}
	}
	// A shared roll has the luck of the first who shares it, so it makes no difference to a duel who does.
	first := f.program.Sides[g.Side].Groups[0].Key.Member(0)
	for i := range g.all {
		c := &g.all[i]
		c.key, c.side, c.enemy, c.group, c.index = g.Key.Member(int64(i)), s, &f.sides[1-s.index], g, c.id-s.all[0].id
		c.rolls = [...]luck.Address{rules.BySide: first, rules.ByGroup: g.Key.Member(0), rules.ByCreature: c.key}[f.program.Initiative.By]
	}
}
