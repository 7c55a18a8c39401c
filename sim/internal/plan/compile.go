package plan

import (
	"cmp"
	"slices"
	"sync"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A compiler makes one plan.
type compiler struct {
	rules   *rules.Rules
	library *Library
	plan    *Plan

	file       *fileScope
	sideScopes [2]*sideScope
	sides      [2]*sheet
	groups     []*sheet
	// stances has every group with each weapon that it can declare.
	stances []hand
	arms    []armed
	// settable has the stats that a trigger may set.
	settable map[settable]bool
	// reads has the variables that some formula reads.
	reads [Total + 1]bool

	// lenient is set while compiling what no fight may ever need. Its faults wait until one does.
	lenient bool
	faults  []error
}

// Compile makes the plan for a scenario.
func Compile(r *rules.Rules, library *Library) (*Plan, error) {
	c := newCompiler(r, library)
	if len(r.Sides) != 2 {
		return nil, fault.At(r.Pos, "this file has rules but no sides, so there is no fight to play; "+
			"extend it in a file that has two (tohit init writes one), or see its chances with tohit table")
	}
	c.compileFight()
	if len(c.faults) == 0 {
		c.compileEncounters()
		c.compileMeasures()
	}
	if len(c.faults) > 0 {
		return nil, fault.Join(c.faults...)
	}
	c.findShape()
	return c.plan, nil
}

func newCompiler(r *rules.Rules, library *Library) *compiler {
	c := &compiler{rules: r, library: library, file: &fileScope{r}}
	for side := range c.sideScopes {
		c.sideScopes[side] = &sideScope{c.file, c, side}
	}
	return c
}

func (c *compiler) compileFight() {
	if c.layOut(); len(c.arms) > maxArms {
		c.faults = append(c.faults, fault.At(c.rules.Pos, "the groups and the weapons that each carries come to %d, but the limit is %d; "+
			"use count for creatures that are alike", len(c.arms), maxArms))
		return
	}
	if c.findSettable() {
		// Stats that only sleeping triggers set can be constants after all.
		c.layOut()
	}
	c.plan.MeleeRange = c.certain(over(c.rules.MeleeRange, defaults().meleeRange), asAmount)
	maxRounds := over(c.rules.MaxRounds, defaults().maxRounds)
	if c.plan.MaxRounds = c.certain(maxRounds, asAmount); len(c.faults) == 0 && (c.plan.MaxRounds < 1 || c.plan.MaxRounds > MaxRounds) {
		c.report(fault.At(maxRounds.Source().Pos, "max_rounds is %d, but it must be from 1 to %d", c.plan.MaxRounds, MaxRounds))
	}
	for i, s := range c.sides {
		s.compileRolls()
		c.plan.Sides[i].Roll = c.compile(over(c.rules.Initiative.Roll, defaults().initiative), c.sideScopes[i], asScore)
	}
	for _, s := range c.groups {
		s.compileGroup()
	}
	c.compilePairings()
}

// layOut makes the sides, groups and routines, with no formulas yet.
func (c *compiler) layOut() {
	c.plan, c.groups, c.stances, c.arms = &Plan{Pos: c.rules.Pos, Initiative: c.rules.Initiative}, nil, nil, nil
	for i := range c.rules.Sides {
		written, side := &c.rules.Sides[i], &Side{Sheet: Sheet{Name: c.rules.Sides[i].Name}}
		c.plan.Sides[i], c.sides[i] = side, c.newSheet(&side.Sheet, i, written.Stats)
		for j := range written.Groups {
			side.Groups = append(side.Groups, c.layOutGroup(i, &written.Groups[j]))
		}
	}
}

func (c *compiler) report(err error) {
	if err != nil && !c.lenient {
		c.faults = append(c.faults, err)
	}
}

// bind reports the unknown names and cycles in e.
func (c *compiler) bind(e *formula.Expr, scope formula.Scope) piece {
	b := c.library.bind(e, scope)
	c.report(b.Faults())
	for _, id := range b.Variables() {
		c.reads[VarOf(id).What] = true
	}
	return piece{e, b}
}

// compile returns nil for a formula that is not there.
func (c *compiler) compile(e *formula.Expr, scope formula.Scope, use use) *Formula {
	if e == nil {
		return nil
	}
	return c.library.compile(e, c.bind(e, scope).bound, use)
}

// settled compiles a formula that must have its table before any fight. It may have dice.
func (c *compiler) settled(e *formula.Expr, scope formula.Scope, use use) *Formula {
	f := c.compile(e, scope, use)
	switch {
	case f == nil || f.Fixed != nil:
	case len(f.Vars) > 0:
		c.report(fault.At(e.Source().Pos, "%s is worked out before the fight, so it cannot read anything that is rolled or changes", e.Source().Label))
	default:
		_, err := f.Build(nil)
		c.report(err)
	}
	return f
}

// certain works out a formula that must be one number.
func (c *compiler) certain(e *formula.Expr, use use) int {
	f := c.settled(e, c.file, use)
	if f.Fixed != nil && !f.Certain {
		c.report(fault.At(e.Source().Pos, "%s cannot have dice; give it one number", e.Source().Label))
	}
	return f.N
}

// over is e in place of earlier, either of which may be nil.
func over(e, earlier *formula.Expr) *formula.Expr {
	if e == nil || earlier == nil {
		return cmp.Or(e, earlier)
	}
	return e.Over(earlier)
}

type defaultFormulas struct {
	attack                                                    rules.Attack
	phase, initiative, bonus, distance, meleeRange, maxRounds *formula.Expr
	// mention only reads a name, for a [oneName] to answer.
	mention *formula.Expr
}

var defaults = sync.OnceValue(func() *defaultFormulas {
	parse := func(label, text string) *formula.Expr {
		e, err := formula.Parse(formula.Source{Label: label, Text: text})
		if err != nil {
			panic(err)
		}
		return e
	}
	return &defaultFormulas{
		attack: rules.Attack{
			Count: parse("attack.count", "1"), Roll: parse("attack.roll", "d20"), Damage: parse("attack.damage", "weapon.damage"),
			Targets: parse("attack.targets", "1"), Aim: parse("attack.aim", `"enemy"`), Only: parse("attack.only", "true"),
			Prefer: parse("attack.prefer", "0"), Ranks: parse("attack.ranks", "1"), Retreat: parse("attack.retreat", "0"),
		},
		phase: parse("initiative.phase", "0"), initiative: parse("initiative.roll", "d6"), bonus: parse("initiative.bonus", "0"),
		distance: parse("distance", "10"), meleeRange: parse("melee_range", "10"), maxRounds: parse("max_rounds", "100"),
		mention: parse("a stat", "it"),
	}
})

func (c *compiler) compileEncounters() {
	written := c.rules.Encounters
	if len(written) == 0 {
		written = []rules.Encounter{{Pos: c.rules.Sides[1].Pos}}
	}
	c.checkSize(c.plan.Sides[0].Groups, c.rules.Sides[0].Pos, "side "+c.rules.Sides[0].Name)
	for _, w := range written {
		e := Encounter{
			Name:     w.Name,
			Groups:   [2][]*Group{c.plan.Sides[0].Groups},
			Distance: c.settled(over(w.Distance, over(c.rules.Distance, defaults().distance)), c.file, asAmount),
			Frontage: c.settled(over(w.Frontage, c.rules.Frontage), c.file, asAmount),
			Room:     c.settled(over(w.Room, c.rules.Room), c.file, asAmount),
			Refill:   map[*Arm]bool{},
		}
		what := "encounter " + w.Name
		if len(c.rules.Encounters) == 0 {
			what = "side " + c.rules.Sides[1].Name
		}
		for _, g := range c.plan.Sides[1].Groups {
			if len(c.rules.Encounters) == 0 || slices.Contains(w.Groups, g.Name) {
				e.Groups[1] = append(e.Groups[1], g)
			}
		}
		c.checkSize(e.Groups[1], w.Pos, what)
		for _, a := range c.arms {
			if slices.ContainsFunc(w.Refill, func(name string) bool { return sameName(name, a.Name) }) {
				e.Refill[a.Arm] = true
			}
		}
		c.plan.Encounters = append(c.plan.Encounters, e)
	}
	for i, side := range c.plan.Sides {
		most := 0
		for _, g := range side.Groups {
			most += g.Most
		}
		if c.plan.Creatures += most; most > MaxCreatures {
			c.report(fault.At(c.rules.Sides[i].Pos, "the counts of side %s come to %d, but the limit is %d creatures a side", side.Name, most, MaxCreatures))
		}
	}
}

func (c *compiler) checkSize(groups []*Group, pos fault.Pos, what string) {
	if !slices.ContainsFunc(groups, func(g *Group) bool { return g.Count.Fixed.Rows[0].N > 0 }) {
		c.report(fault.At(pos, "%s can have no creatures at all; give one of its groups a count that is always 1 or more", what))
	}
}
