package fight

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
	"tohit/sim/rules"
)

// New makes room for every creature that a fight can have.
func New(p *program.Program, memory *Memory, o Options) *Fight {
	f := &Fight{Options: o, program: p, memory: memory, Stop: new(atomic.Bool), Every: 1, patient: o.Branches != nil || o.Observer != nil}
	f.roller.Dice, f.meleeRange = f, p.MeleeRange
	f.creatures, f.groups = make([]creature, 1+p.Creatures), make([]group, len(p.Groups))
	f.Tallies, f.inForce = make([]int, p.Tallies), make([]int, len(p.ConditionNames))
	if o.Branches != nil {
		f.Noted = make([]bool, p.Notes)
	}
	f.Measures = make([]Measured, len(p.Measures))
	f.base[program.FirstSide], f.base[program.SecondSide] = p.ScratchSlots, p.ScratchSlots+p.SideSlots
	f.Slots = make([]int, p.ScratchSlots+2*p.SideSlots+len(f.creatures)*p.CreatureSlots)
	f.Slots[program.ReactingSlot] = program.False
	for id := range f.creatures {
		f.creatures[id].id, f.creatures[id].slots = id, p.ScratchSlots+2*p.SideSlots+id*p.CreatureSlots
	}
	nobody := &f.creatures[0]
	nobody.Status, nobody.side, nobody.group = state.Absent, &side{}, &f.groups[0]
	f.actor, f.target, f.member, f.weapon = nobody, nobody, nobody, p.Weapons[0]
	f.makeSides()
	f.prepareOrder()
	f.forgetPlans()
	if p.OnlyHP && !f.patient {
		f.prepareOnlyHP()
	}
	return f
}

func (f *Fight) makeSides() {
	p, rest := f.program, f.creatures[1:]
	for i := range f.sides {
		s, size := &f.sides[i], 0
		for _, written := range p.Sides[i].Groups {
			members := rest[size:][:written.Most]
			f.groups[written.Index], size = group{Group: *written, all: members, members: members}, size+written.Most
		}
		s.index, s.all, rest, s.line = i, rest[:size], rest[size:], make([]*creature, 0, size+lineBlock)
		s.half, s.initiative, s.counts = 1<<(32*i), f.cellsOf(p.Sides[i].Roll), p.Sides[i].CountsTargets
	}
	large := max(len(f.sides[0].all), len(f.sides[1].all)) > largeSide && slices.ContainsFunc(p.Groups, func(g *program.Group) bool { return g.Seeks })
	f.sides[0].large, f.sides[1].large = large, large
	f.found, f.unstruck = make([]*creature, 0, len(f.creatures)), make([]*creature, 0, len(f.creatures))
	for i := range f.groups {
		g := &f.groups[i]
		f.prepareGroup(g)
		f.makeMembers(g)
		f.prepareStart(g)
		for i := 0; i < len(g.Usual) && p.Turn == nil; i++ {
			f.linkTries(g, i)
		}
	}
}

func (f *Fight) cellsOf(of *program.Formula) luck.Cells[int32] {
	if of.Fixed == nil || f.patient {
		return luck.Cells[int32]{luck.Mixed}
	}
	return of.Fixed.Cells(of.Fixed.Parts())
}

func atLeastOne(cells luck.Cells[int32]) (raised luck.Cells[int32]) {
	for _, n := range cells {
		if n != luck.Mixed {
			n = max(1, n)
		}
		raised = append(raised, n)
	}
	return raised
}

func (f *Fight) prepareOrder() {
	p, a, b := f.program, &f.sides[0], &f.sides[1]
	half := max(fewCodes/2, 1<<bits.Len(uint(max(len(a.all), len(b.all))-1)))
	f.byCode, f.codeMask, f.Order = make([]*creature, 2*half), uint64(2*half-1), make([]uint64, 0, 2*half)
	f.tieMask = f.codeMask * uint64(bit(!p.Initiative.RandomTies))
	if f.apart = uint64(half); p.Initiative.RandomTies && p.Initiative.By != rules.BySide {
		f.apart = 1
	}
	for _, c := range f.everyone {
		c.code = uint64(c.side.index*half + c.index)
		f.byCode[c.code] = c
	}
	f.rollsAtOnce = p.Turn == nil && !slices.Contains(a.initiative, luck.Mixed) && !slices.Contains(b.initiative, luck.Mixed)
	if p.SideBySide && !f.patient {
		f.newLeads()
	}
}

func (f *Fight) prepareGroup(g *group) {
	p := f.program
	g.heads = (*[program.AllHeads + 1]int)(f.Tallies[g.Heads:])
	g.encounter = slices.IndexFunc(p.Encounters, func(e program.Encounter) bool { return slices.Contains(e.Groups[1], p.Groups[g.Index]) })
	for _, which := range []int{program.OnRoundStart, program.OnRoundEnd} {
		if g.On[which] != nil {
			f.eventful[which][g.Side] = append(f.eventful[which][g.Side], g)
		}
	}
}

func (f *Fight) makeMembers(g *group) {
	s := &f.sides[g.Side]
	for i := range g.all {
		c := &g.all[i]
		c.key, c.side, c.enemy, c.group, c.index = g.Key.Member(int64(i)), s, &f.sides[1-s.index], g, c.id-s.all[0].id
		c.target, c.unarmed, c.kind = &f.creatures[0], g.Unarmed.Index, g.Index-f.program.Sides[g.Side].Groups[0].Index
		if g.Tactic != rules.Hold {
			c.pace = -1
			if g.Speed.Certain {
				c.pace = max(0, g.Speed.N)
			}
		}
		c.alarm = s.alarmWith(g.Unarmed)
		// A shared roll has the luck of the first who shares it, so it makes no difference to a duel who does. The
		// first of the two sides have the two halves of one draw.
		roller := [...]*creature{rules.BySide: &s.all[0], rules.ByGroup: &g.all[0], rules.ByCreature: c}[f.program.Initiative.By]
		shared := roller.key * luck.Address(bit(roller.index > 0))
		c.roller, c.rolls, c.lot = roller.id, forInitiative+shared, forTie+shared+luck.Address(s.index)*luck.Target
		f.everyone = append(f.everyone, c)
	}
}

// prepareStart works out what is the same in a group at the start of every fight.
func (f *Fight) prepareStart(g *group) {
	fresh, slots := state.Creature{GoneAt: state.Never, Routine: g.Unarmed.Index, Rank: 1}, make([]int, f.program.CreatureSlots)
	copy(slots, g.Fresh)
	for _, roll := range g.Rolls {
		switch certain := roll.Value.Certain && roll.Value.N != program.Boxed && (roll.Condition == nil || roll.Value.N == 0); {
		case certain && roll.Var.What == program.MaxHP:
			fresh.HP, fresh.MaxHP = max(1, roll.Value.N), max(1, roll.Value.N)
		case certain && roll.Var.What == program.InSlot:
			slots[roll.Var.Slot] = roll.Value.N
		default:
			g.rolls = append(g.rolls, roll)
		}
	}
	g.fresh = fresh
	var hp luck.Cells[int32]
	if g.Count.Certain && len(g.rolls) == 1 && g.rolls[0].Var.What == program.MaxHP {
		hp = atLeastOne(f.cellsOf(g.rolls[0].Value))
	} else if !g.Count.Certain || len(g.rolls) > 0 {
		f.rolling = append(f.rolling, g)
	}
	for i := range g.all {
		c := &g.all[i]
		f.freshSlots = append(f.freshSlots, slots...)
		if hp != nil {
			c.hp, c.hpAt = hp, c.key+g.rolls[0].Key
		}
	}
}
