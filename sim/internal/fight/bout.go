package fight

import (
	"slices"

	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// A Bout works out a matchup's swings from the same tables that a fight samples. It is the first round,
// and both are unhurt. Its methods raise faults as a fight does.
type Bout struct {
	f                  *Fight
	m                  *plan.Matchup
	attacker, defender *creature
	// work counts steps against boutBudget.
	work int
}

const boutBudget = 100_000_000

// NewBout sets up a matchup.
func NewBout(m *plan.Matchup) *Bout {
	f := New(m.Plan, NewMemory(), nil)
	b := &Bout{f: f, m: m, attacker: &f.groups[0].all[0], defender: &f.groups[1].all[0]}
	for i := range f.groups {
		g := &f.groups[i]
		g.members, g.side.standing, g.side.size = g.all, 1, 1
		g.all[0].goneAt = never
	}
	f.arm = m.Routine.Lead
	b.defender.attackers = int16(bit(f.arm.Reach == plan.Melee))
	return b
}

func (b *Bout) spend(steps int) {
	if b.work += steps; b.work > boutBudget {
		raise(b.m.Pos, "working that out exactly would take too long; use fewer hit points or fewer rolled stats, or play it with tohit run")
	}
}

// An unknown is something rolled before the swing.
type unknown struct {
	owner *creature
	plan.Set
}

// unknowns lists the rolls that the variables depend on, each after those that it reads.
func (b *Bout) unknowns(vars []plan.Var) []unknown {
	var list []unknown
	var need func(v plan.Var, owner *creature)
	need = func(v plan.Var, owner *creature) {
		rolls := owner.group.Rolls
		switch v.What {
		case plan.Range, plan.Engaged:
			v, owner = plan.Var{What: plan.Range}, b.attacker
			rolls = []plan.Set{{Var: v, Key: forDistance, Value: b.m.Range}}
		case plan.SideStat:
			owner = &b.f.groups[v.Who].all[0]
			rolls = owner.group.side.Rolls
		case plan.HP:
			v = plan.Var{What: plan.MaxHP}
		default:
			v.Who = plan.Actor
		}
		at := slices.IndexFunc(rolls, func(r plan.Set) bool { return r.Var == v })
		listed := func(u unknown) bool { return u.owner == owner && u.Var == v }
		if at < 0 || slices.ContainsFunc(list, listed) {
			return
		}
		b.spend(boutBudget / 1000) // A cycle of rolls would otherwise never end.
		for _, read := range rolls[at].Value.Vars {
			need(read, owner)
		}
		list = append(list, unknown{owner, rolls[at]})
	}
	for _, v := range vars {
		need(v, [...]*creature{b.attacker, b.defender}[v.Who])
	}
	return list
}

func (b *Bout) settle(u unknown, table *plan.Table, row *luck.Row) {
	b.f.actor = u.owner
	switch u.Var.What {
	case plan.Range:
		b.defender.back, b.f.sides[1].front = row.N, row.N
	case plan.MaxHP:
		u.owner.hp, u.owner.maxHP = max(1, row.N), max(1, row.N)
	default:
		b.f.store(u.Var, drawn{row.N, &table.Values[row.Value]})
	}
}

// begin sets the scene for a round's first swing.
func (b *Bout) begin(round int) {
	b.f.actor, b.f.target, b.f.swing, b.f.round = b.attacker, b.defender, 1, round
	b.attacker.lastFoes = append(b.attacker.lastFoes[:0], foe{b.defender, round - 1})
}

// average is the mean of value over all that can have been rolled for the variables.
func (b *Bout) average(vars []plan.Var, value func() float64) float64 {
	var over func(unknowns []unknown) float64
	over = func(unknowns []unknown) float64 {
		if len(unknowns) == 0 {
			b.spend(100)
			b.begin(1)
			return value()
		}
		b.f.actor = unknowns[0].owner
		table := b.f.table(unknowns[0].Value)
		return mean(table, func(row *luck.Row) float64 {
			b.settle(unknowns[0], table, row)
			return over(unknowns[1:])
		})
	}
	return over(b.unknowns(vars))
}

// mean divides by the sum of the chances, so that what is always 1 comes to exactly 1.
func mean(table *plan.Table, value func(*luck.Row) float64) float64 {
	sum, all := 0.0, 0.0
	for i, chance := range table.Chances {
		if chance > 0 {
			sum, all = sum+chance*value(&table.Rows[i]), all+chance
		}
	}
	return sum / all
}

// OverRows is the mean of value over the outcomes of the first swing.
func (b *Bout) OverRows(swing *plan.Formula, value func(*luck.Row) float64) float64 {
	return b.average(swing.Vars, func() float64 { return mean(b.f.table(swing), value) })
}

// OverTables is the mean of value over the tables that the first swing can have.
func (b *Bout) OverTables(swing *plan.Formula, value func(*plan.Table) float64) float64 {
	return b.average(swing.Vars, func() float64 { return value(b.f.table(swing)) })
}

// Worth is the mean damage a round.
func (b *Bout) Worth() float64 {
	return b.average(b.roundVars(), func() float64 { return b.m.Routine.Worth(b.m.Stance, b.f) })
}

// roundVars is all that a round's swings read.
func (b *Bout) roundVars() []plan.Var {
	var vars []plan.Var
	for _, p := range b.m.Pairings() {
		vars = slices.Concat(vars, p.Swing.Vars, p.Count.Vars)
	}
	return vars
}

// Mean is that of a formula, which may read the first swing's roll and damage.
func (b *Bout) Mean(number *plan.Formula) float64 {
	value := func() float64 {
		table := b.f.table(number)
		return mean(table, func(row *luck.Row) float64 { return table.Values[row.Value].Value.Float() })
	}
	if !number.Reads(plan.Roll) && !number.Reads(plan.Damage) {
		return b.average(number.Vars, value)
	}
	swing := b.m.Pairing().Swing
	return b.average(slices.Concat(number.Vars, swing.Vars), func() float64 {
		table := b.f.table(swing)
		return mean(table, func(row *luck.Row) float64 {
			b.f.roll, b.f.damage = &table.Values[row.Value], row.N
			return value()
		})
	})
}

// Sample makes n first swings as a fight would, and hands each to tally.
func (b *Bout) Sample(swing *plan.Formula, n int64, seed uint64, tally func(*luck.Row)) {
	unknowns := b.unknowns(swing.Vars)
	for i := int64(1); i <= n; i++ {
		at := luck.Seed(seed).Member(i)
		for _, u := range unknowns {
			b.f.actor = u.owner
			table := b.f.table(u.Value)
			b.settle(u, table, table.Pick((at + u.owner.key + u.Key).Draw()))
		}
		b.begin(1)
		tally(b.f.table(swing).Pick((at + luck.Round + b.attacker.key + luck.Swing).Draw()))
	}
}
