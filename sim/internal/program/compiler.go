package program

import (
	"slices"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A compiler makes one program.
type compiler struct {
	rules   *rules.Rules
	cache   *Cache
	program *Program

	file       *fileScope
	sideScopes [2]*sideScope
	sides      [2]*owner
	groups     []*owner
	// defenders has every group with each routine that it can declare.
	defenders  []party
	conditions []*Condition
	weapons    []carried
	// budget is empty unless the rules have turns.
	budget []rules.Assignment
	// settable has what each stat can be set to. A nil formula is for paying with it.
	settable map[statName][]*formula.Expr
	// The slots are numbered by name, alike for every group.
	scratchSlots, sideSlots, creatureSlots slots
	// mostHP is the most hit points that anyone is known to start with.
	mostHP int
	// stuns and putsOut are true if anyone can be stunned, and taken out.
	stuns, putsOut bool
	// readings counts those of the formula in hand, and nested those that are being compiled.
	readings, nested int
	// label is that of the formula in hand.
	label string
	// bare, for a matchup, is what each side is seen to hold when it has declared nothing.
	bare [2]*rules.Weapon

	// lenient is set while compiling what no fight may ever need. Its faults wait until one does.
	lenient bool
	faults  []error
}

type statName struct {
	ofSide bool
	name   string
}

// slots gives each name a number, and keeps a guess at how many values it will have.
type slots struct {
	names []string
	cases []float64
}

func (s *slots) of(name string, cases float64) int {
	i := slices.Index(s.names, name)
	if i < 0 {
		i, s.names, s.cases = len(s.names), append(s.names, name), append(s.cases, 0)
	}
	s.cases[i] = max(s.cases[i], cases)
	return i
}

// hidden is a name for a slot that no stat can have.
func hidden(purpose, name string) string { return "\x00" + purpose + "\x00" + name }

func (c *compiler) report(err error) {
	if err != nil && !c.lenient {
		c.faults = append(c.faults, err)
	}
}

func (c *compiler) refuse(pos fault.Pos, format string, args ...any) {
	c.report(fault.At(pos, format, args...))
}

// bind reports the unknown names and cycles in e.
func (c *compiler) bind(e *formula.Expr, scope formula.Scope) *formula.Bound {
	if c.nested == 0 {
		c.readings, c.label = 0, e.Source().Label
	}
	var b *formula.Bound
	if e.Pool() {
		b = formula.BindPool(e, scope)
	} else {
		b = c.cache.bind(e, scope)
	}
	c.report(b.Faults())
	return b
}

// compile returns nil for a formula that is not there.
func (c *compiler) compile(e *formula.Expr, scope formula.Scope, need need) *Formula {
	if e == nil {
		return nil
	}
	return c.finish(e, c.bind(e, scope), need)
}

// compileMeaning compiles a stat or field as a formula that mentions it would read it. Faults are laid at e.
func (c *compiler) compileMeaning(e *formula.Expr, m formula.Meaning, need need) *Formula {
	// One that says once goes through a name, which is what refuses it.
	if m.Expr != nil && m.Expr.Timing() != formula.Once {
		return c.finish(e, c.bind(m.Expr, m.Scope), need)
	}
	return c.finish(e, c.bind(defaults().mention, &namesScope{c.file, map[string]formula.Meaning{"it": m}}), need)
}

// finish makes a Formula of e, bound as b.
func (c *compiler) finish(e *formula.Expr, b *formula.Bound, need need) *Formula {
	// A condition keeps its own words, to say why a weapon cannot be used.
	v, constant := b.Constant()
	if constant = constant && need != asCondition; constant {
		if known, ok := c.cache.constants.Load(constantKey{v, need}); ok {
			return known.(*Formula)
		}
	}
	f := &Formula{Inputs: Inputs{ID: uint64(need)}, Bound: b, Pool: e.Pool(), expr: e, need: need}
	f.depend(b, nil)
	c.noteReads(f)
	c.chooseMethod(f)
	f.Simple = f.Fixed == nil && f.Rolled == nil && f.Others == nil && !b.Random()
	if f.Rolled != nil {
		f.Rolled = b.Split(func(part *formula.Bound) (int, bool) { return c.part(e, part) })
		f.Repeats = !b.Random() && !f.Reads(OfPool)
	} else {
		f.findCases(b)
	}
	// A fault has its own formula's place, and so cannot be shared.
	if constant && f.Fixed != nil {
		c.cache.constants.Store(constantKey{v, need}, f)
	}
	return f
}

func (c *compiler) noteReads(f *Formula) {
	for _, v := range f.Vars {
		c.program.Reads[v.What] = true
	}
	if f.Reads(Round) {
		c.program.readRound = append(c.program.readRound, f.Bound)
	}
}

// part gives a rolled formula a table for one of its parts, if that is small enough.
func (c *compiler) part(e *formula.Expr, b *formula.Bound) (id int, ok bool) {
	f := &Formula{Bound: b, expr: e}
	f.depend(b, nil)
	if c.chooseMethod(f); f.Rolled != nil {
		return 0, false
	}
	c.program.Parts = append(c.program.Parts, f)
	return Var{What: Part, Slot: int32(len(c.program.Parts) - 1)}.ID(), true
}

// These bound the tables of a formula that reads variables: how many there may be, the work on all of them
// together, and the cases of its variables that are worth remembering.
const mostTables, mostWork, mostCases = 2_000, 1e6, 1e6

// chooseMethod decides how f is worked out, and makes its table if that never changes.
func (c *compiler) chooseMethod(f *Formula) {
	f.Build = func(r formula.Reader) (*Table, error) { return f.list(r, f.Rolled != nil) }
	rolled := f.Pool
	switch {
	case rolled:
	case len(f.Vars) == 0:
		var err error
		f.Fixed, err = c.cache.Find(f, nil, func(r formula.Reader) (*Table, error) { return f.list(r, true) })
		rolled = tooLarge(err)
	case f.Bound.Random():
		work, tables := f.Bound.Work(), c.tables(f)
		rolled = work > 0 && (tables > mostTables || work*tables > mostWork)
	default:
		// Most, least and mean are slow to work out, and so are always remembered.
		rolled = c.variableCases(f) > mostCases && !f.Bound.Summarises()
	}
	if rolled {
		f.Rolled = f.Bound
	}
	if f.Fixed != nil && len(f.Fixed.Rows) == 1 {
		f.Certain, f.N = true, f.Fixed.Rows[0].N
	}
}

// tables is a guess at how many f will have.
func (c *compiler) tables(f *Formula) float64 {
	tables := 1.0
	for _, part := range f.parts {
		tables *= part.Cases(func(id int) float64 { return c.cases(VarOf(id)) })
	}
	return min(tables, c.variableCases(f))
}

func (c *compiler) variableCases(f *Formula) float64 {
	cases := 1.0
	for _, v := range f.Vars {
		cases *= c.cases(v)
	}
	return cases
}

// cases is a guess at how many values a variable has in common fights.
func (c *compiler) cases(v Var) float64 {
	switch v.What {
	case InSlot:
		return c.slotsOf(v.Who).cases[v.Slot]
	case IsSet, Out, Engaged, Won:
		return 2
	case HP, MaxHP:
		return float64(max(10, c.mostHP))
	case Standing, Size, Count:
		return float64(max(4, c.program.Creatures))
	case Stunned, Attackers, Rank:
		return 4
	}
	return 20
}

func (c *compiler) slotsOf(who Who) *slots {
	switch who {
	case Scratch:
		return &c.scratchSlots
	case FirstSide, SecondSide:
		return &c.sideSlots
	}
	return &c.creatureSlots
}

// beforehand compiles a formula that must have its table before any fight. It may have dice.
func (c *compiler) beforehand(e *formula.Expr, scope formula.Scope, need need) *Formula {
	f := c.compile(e, scope, need)
	switch {
	case f == nil || f.Fixed != nil:
	case len(f.Vars) > 0:
		c.refuse(e.Source().Pos, "%s is worked out before the fight, so it cannot read anything that is rolled or changes", e.Source().Label)
	default:
		var err error
		f.Fixed, err = f.list(nil, false)
		c.report(err)
	}
	return f
}

// certain works out a formula that must be one number.
func (c *compiler) certain(e *formula.Expr) int {
	f := c.beforehand(e, c.file, asAmount)
	if f.Fixed != nil && !f.Certain {
		c.refuse(e.Source().Pos, "%s cannot have dice; give it one number", e.Source().Label)
	}
	return f.N
}
