package fight

import (
	"math"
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
	f.Tallies, f.inForce = make([]int, p.Tallies), make([]int, len(p.Conditions))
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
	for i, side := range p.Sides {
		size := 0
		for _, g := range side.Groups {
			size += g.Most
		}
		f.sides[i].large = size > largeSide && slices.ContainsFunc(p.Groups, func(g *program.Group) bool { return g.Seeks })
	}
	rest := f.creatures[1:]
	for i := range f.sides {
		s := &f.sides[i]
		s.index, s.half, s.all, s.initiative = i, 1<<(32*i), rest[:0], f.cellsOf(p.Sides[i].Roll)
		s.counts = p.Sides[i].CountsTargets
		for _, written := range p.Sides[i].Groups {
			f.groups[written.Index] = group{Group: *written, all: rest[:written.Most], members: rest[:written.Most]}
			s.all, rest = s.all[:len(s.all)+written.Most], rest[written.Most:]
			f.fill(&f.groups[written.Index], s)
		}
		s.line = make([]*creature, 0, len(s.all))
	}
	f.rollsAtOnce = p.Turn == nil && !slices.Contains(f.sides[0].initiative, luck.Mixed) && !slices.Contains(f.sides[1].initiative, luck.Mixed)
	f.giveCodes()
	f.forgetPlans()
	if p.SideBySide {
		place := func(s *program.Side) int {
			return int(program.Place(s.Groups[0].Phase.N, s.Groups[0].Bonus.N) >> program.SpareBits)
		}
		f.head = place(p.Sides[1]) - place(p.Sides[0])
	}
	if p.OnlyHP {
		f.prepareOnlyHP()
	}
	return f
}

func (f *Fight) cellsOf(of *program.Formula) luck.Cells {
	if of.Fixed == nil || f.patient {
		return luck.Unknown
	}
	return of.Fixed.Cells(of.Fixed.Parts())
}

func atLeastOne(cells luck.Cells) (raised luck.Cells) {
	for _, n := range cells {
		if n != luck.Mixed {
			n = max(1, n)
		}
		raised = append(raised, n)
	}
	return raised
}

func (f *Fight) giveCodes() {
	half := max(fewCodes/2, 1<<bits.Len(uint(max(len(f.sides[0].all), len(f.sides[1].all))-1)))
	f.byCode, f.codeMask, f.Order = make([]*creature, 2*half), uint64(2*half-1), make([]uint64, 0, 2*half)
	f.tieMask = f.codeMask * uint64(bit(!f.program.Initiative.RandomTies))
	for i := 1; i < len(f.creatures); i++ {
		c := &f.creatures[i]
		c.code = uint64(c.side.index*half + c.index)
		f.byCode[c.code], f.everyone = c, append(f.everyone, c)
	}
}

func (f *Fight) fill(g *group, s *side) {
	fresh := state.Creature{GoneAt: state.Never, Routine: g.Unarmed.Index, Rank: 1}
	g.Fresh, g.heads = slices.Clone(g.Fresh), (*[program.AllHeads + 1]int)(f.Tallies[g.Heads:])
	for _, roll := range g.Rolls {
		switch certain := roll.Value.Certain && roll.Value.N != program.Boxed && roll.Condition == nil; {
		case certain && roll.Var.What == program.MaxHP:
			fresh.HP, fresh.MaxHP = max(1, roll.Value.N), max(1, roll.Value.N)
		case certain && roll.Var.What == program.InSlot:
			g.Fresh[roll.Var.Slot] = roll.Value.N
		default:
			g.rolls = append(g.rolls, roll)
		}
	}
	for i, usual := range g.Usual {
		if f.patient || len(f.program.Conditions) > 0 || usual.Routine == nil || g.Target != rules.Random && f.sides[1-s.index].large {
			continue
		}
		if g.sure[i] = usual.Routine.Index * bit(len(usual.Spent)+len(usual.Tries) == 0); g.Target == rules.Random && !s.counts {
			g.byChance[i] = &g.Usual[i]
		}
	}
	var hp luck.Cells
	if g.Count.Certain && len(g.rolls) == 1 && g.rolls[0].Var.What == program.MaxHP {
		hp = atLeastOne(f.cellsOf(g.rolls[0].Value))
	} else if !g.Count.Certain || len(g.rolls) > 0 {
		f.rolling = append(f.rolling, g)
	}
	// A shared roll has the luck of the first who shares it, so it makes no difference to a duel who does. The
	// first of the two sides have the two halves of one draw.
	for i := range g.all {
		c := &g.all[i]
		c.key, c.side, c.enemy, c.group, c.index = g.Key.Member(int64(i)), s, &f.sides[1-s.index], g, c.id-s.all[0].id
		c.fresh, c.target, c.unarmed = fresh, &f.creatures[0], g.Unarmed.Index
		if s.large || !f.program.Still[g.Disrupted] {
			c.alarm = math.MaxInt
		}
		if c.speed = -1; g.Speed.Certain {
			c.speed = max(0, g.Speed.N)
		}
		if c.hp = hp; hp != nil {
			c.hpAt = c.key + g.rolls[0].Key
		}
		f.freshSlots = append(append(f.freshSlots, g.Fresh...), make([]int, f.program.CreatureSlots-len(g.Fresh))...)
		roller := [...]*creature{rules.BySide: &s.all[0], rules.ByGroup: &g.all[0], rules.ByCreature: c}[f.program.Initiative.By]
		c.roller, c.rolls = roller.id, roller.key*luck.Address(bit(roller.index > 0))
		c.lot = forTie + c.rolls + luck.Address(s.index)*luck.Target
	}
}
