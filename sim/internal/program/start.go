package program

import (
	"slices"
	"strings"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// compileRolls lists what is worked out before a fight, each after the rolls that it reads.
func (o *owner) compileRolls() {
	var rolls []Set
	for _, name := range sortedKeys(o.stats) {
		if roll, ok := o.compileRoll(name); ok {
			rolls = append(rolls, roll)
		}
	}
	for _, roll := range rolls {
		o.queueRoll(roll, rolls, nil)
	}
	if o.group != nil && o.stats["hp"] == nil {
		o.c.report(o.noHP())
	}
}

func (o *owner) noHP() error {
	return fault.At(o.written.Pos, "%s has no hp; give it some, as in hp: 2d8, here or under defaults.creature", o.out.Name)
}

func (o *owner) compileRoll(name string) (roll Set, ok bool) {
	c, e := o.c, o.stats[name]
	what, kept := keptStats[name]
	roll = Set{Name: name, Var: Var{What: what}, Key: luck.Named(name)}
	need := asWhole
	switch ofGroup := o.group != nil; {
	case ofGroup && name == "count":
		return roll, false
	case ofGroup && name == "hp":
		roll.Var.What = MaxHP
	case ofGroup && name == "out":
		need, c.putsOut = asCondition, true
	case ofGroup && kept:
	case ofGroup && c.condition(name) != nil:
		roll.Var, roll.Condition = o.slot(name, Actor), c.condition(name)
	case e.Timing() != formula.Once:
		return roll, false
	case o.common(name):
		roll.Var, need = o.fullSlot(name), asValue
	default:
		roll.Var, need = o.slot(name, o.who()), asValue
	}
	f := c.compile(e, o.scope(o.who(), name), need)
	switch roll.Value = f; {
	case roll.Var.What == MaxHP:
		o.noteHP(f)
	case roll.Var.What == Stunned:
		c.stuns = c.stuns || !f.Is(0)
	case roll.Var.What == Out && len(f.Vars) > 0 && e.Timing() != formula.Once:
		o.group.Out = f
		return roll, false
	}
	noteGiven(roll)
	return roll, true
}

// fullSlot keeps what a stat of the budget is filled to, if that is rolled once.
func (o *owner) fullSlot(name string) Var {
	return Var{InSlot, Actor, int32(o.c.creatureSlots.of(hidden("full", name), 4))}
}

func (o *owner) noteHP(f *Formula) {
	c, most := o.c, 100
	if f.Fixed != nil {
		most = f.Fixed.Rows[len(f.Fixed.Rows)-1].N
	}
	c.mostHP = max(c.mostHP, most)
	if f.Certain && o.stats["max_hp"] == nil && c.settable[statName{name: "max_hp"}] == nil {
		o.fixed["max_hp"] = formula.Int(int64(max(1, f.N)))
	}
}

func (o *owner) queueRoll(roll Set, rolls []Set, path []string) {
	if slices.ContainsFunc(o.out.Rolls, func(r Set) bool { return r.Name == roll.Name }) {
		return
	}
	e := o.stats[roll.Name]
	if at := slices.Index(path, roll.Name); at >= 0 {
		o.c.refuse(e.Source().Pos, "stats of %s depend on each other in a cycle: %s -> %s; give one of them a number",
			o.out.Name, strings.Join(path[at:], " -> "), roll.Name)
		o.out.Rolls = append(o.out.Rolls, roll)
		return
	}
	o.checkEarly(e, roll.Value)
	for _, v := range roll.Value.Vars {
		if v.What == HP {
			v.What = MaxHP
		}
		if i := slices.IndexFunc(rolls, func(r Set) bool { return r.Var == v }); i >= 0 {
			o.queueRoll(rolls[i], rolls, append(path, roll.Name))
		}
	}
	o.out.Rolls = append(o.out.Rolls, roll)
}

// checkEarly refuses a formula that is worked out before the fight but reads the fight's state.
func (o *owner) checkEarly(e *formula.Expr, f *Formula) {
	for _, v := range f.Vars {
		if v.Who != o.who() || !slices.Contains([]What{HP, MaxHP, Count, InSlot, IsSet}, v.What) {
			o.c.refuse(e.Source().Pos, "%s is worked out before the fight, so it can read only terms and other stats of %s",
				e.Source().Label, o.out.Name)
		}
	}
}

// compileCount settles how many creatures the group can have.
func (o *owner) compileCount() {
	g, e := o.group, o.formula("count")
	g.Count = o.c.beforehand(e, o.scope(Actor, "count"), asAmount)
	if g.Count.Fixed == nil {
		return
	}
	rows := g.Count.Fixed.Rows
	if g.Most = rows[len(rows)-1].N; g.Most > MaxCreatures {
		o.c.refuse(e.Source().Pos, "the count of %s is %d, but the limit is %d creatures a side", g.Name, g.Most, MaxCreatures)
		g.Most = 0
	}
	o.c.program.Creatures += g.Most
	if g.Count.Certain {
		o.fixed["count"] = formula.Int(int64(g.Count.N))
	}
}

// fillFresh says what each slot holds at the start. It comes last, when all of them are known.
func (o *owner) fillFresh() {
	o.out.Fresh = nil
	for _, name := range o.c.slotsOf(o.who()).names {
		start := 0
		if o.formula(name) != nil {
			start = o.start(name)
		}
		o.out.Fresh = append(o.out.Fresh, start)
	}
}
