package program

import (
	"slices"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

func (c *compiler) layOutConditions() {
	for i, written := range c.rules.Conditions {
		c.program.ConditionNames = append(c.program.ConditionNames, written.Name)
		c.conditions = append(c.conditions, &Condition{
			Condition: written, Index: i, Key: luck.Named("condition " + written.Name),
			Slot:   c.creatureSlots.of(written.Name, 4),
			Source: c.creatureSlots.of(hidden("source", written.Name), 0),
			Fresh:  c.creatureSlots.of(hidden("fresh", written.Name), 0),
		})
	}
}

// checkCommonStats refuses a condition or a part of the budget that has the name of something else.
func (c *compiler) checkCommonStats() {
	taken := func(name string) bool { return slices.Contains(rules.BuiltInStats, name) || name == "max_hp" }
	for _, condition := range c.rules.Conditions {
		if taken(condition.Name) || indexOf(c.budget, condition.Name) >= 0 {
			c.refuse(condition.Pos, "%s is already a built-in stat, or in turn.budget; give the condition another name, such as is_%[1]s", condition.Name)
		}
	}
	for _, a := range c.budget {
		if taken(a.Name) {
			c.refuse(a.Pos, "%s is a built-in stat, so a turn cannot fill it; give this part of the budget another name", a.Name)
		}
	}
}

// compileUntil compiles a condition's until for each bearer and source. Not every group need be either, so
// it is a fault now only if it makes sense for none.
func (c *compiler) compileUntil(condition *Condition) {
	if condition.Until == nil {
		return
	}
	lenient, sound := c.lenient, false
	c.lenient = true
	var last *Formula
	for _, bearer := range c.groups {
		tests := make([]*Formula, len(c.groups))
		scope := &selfScope{sideScope: c.sideScopes[bearer.side], self: bearer}
		for i, source := range c.groups {
			if scope.source = source; i == 0 || scope.readsSource {
				last = c.compile(condition.Until, scope, asCondition)
				sound = sound || last.Bound.Faults() == nil
			}
			tests[i] = last
		}
		condition.Tests = append(condition.Tests, tests)
	}
	c.lenient = lenient
	if !sound {
		c.report(last.Bound.Faults())
	}
	hasDice := func(f *Formula) bool { return f.Bound.Random() }
	if condition.Ends == rules.Never && slices.ContainsFunc(slices.Concat(condition.Tests...), hasDice) {
		c.refuse(condition.Until.Source().Pos, "%s has dice, so the condition must say when they are rolled; add ends: turn_end",
			condition.Until.Source().Label)
	}
}

// noteGiven is for everything that may be stored in a fight.
func noteGiven(set Set) {
	if set.Condition != nil && !set.Value.Is(0) {
		set.Condition.given = true
	}
}

// keepGiven leaves the program only the conditions that anyone in it can come to have. A ruleset's others then cost nothing.
func (c *compiler) keepGiven() {
	p := c.program
	for _, condition := range c.conditions {
		if !condition.given {
			continue
		}
		if p.Conditions = append(p.Conditions, condition); condition.Ends != rules.Never || condition.Tests == nil {
			continue
		}
		p.Instant = append(p.Instant, condition)
		for _, f := range slices.Compact(slices.Concat(condition.Tests...)) {
			p.InstantReadsMore = p.InstantReadsMore || slices.ContainsFunc(f.Vars, func(v Var) bool { return c.conditionIn(v) == nil })
		}
	}
	for _, g := range p.Groups {
		for event, steps := range g.On {
			g.On[event] = nil
			for _, step := range steps {
				if step.Condition == nil || step.Condition.given {
					g.On[event] = append(g.On[event], step)
				}
			}
		}
	}
}

// conditionIn is the condition that a variable is, if it is one.
func (c *compiler) conditionIn(v Var) *Condition {
	if v.What != InSlot || v.Who > Member {
		return nil
	}
	return c.condition(c.creatureSlots.names[v.Slot])
}

// tests has a step for each condition that ends at the bearer's moment, or at the source's.
func (c *compiler) tests(own, given rules.Moment) (steps []Step) {
	for _, condition := range c.conditions {
		switch condition.Ends {
		case own:
			steps = append(steps, Step{Kind: TestOwn, Condition: condition})
		case given:
			steps = append(steps, Step{Kind: TestGiven, Condition: condition})
		}
	}
	return steps
}

// compileBudget returns the step that fills a creature's budget, if the rules have one.
func (o *owner) compileBudget() []Step {
	var sets []Set
	for _, a := range o.c.budget {
		set := Set{Name: a.Name, Var: o.slot(a.Name, Actor), Key: luck.Named(a.Name)}
		switch own := o.stats[a.Name]; {
		case own == nil:
			set.Value = o.c.compile(a.Value, o.scope(Actor, a.Name), asNumber)
		case own.Timing() == formula.Once:
			set.Value = o.c.finish(own, o.fullSlot(a.Name).bound(), asNumber)
		case o.checkDice(a.Name, own) == nil:
			set.Value = o.c.compile(over(own, a.Value), o.scope(Actor, a.Name), asNumber)
		default:
			continue
		}
		sets = append(sets, set)
	}
	if sets == nil {
		return nil
	}
	return []Step{{Kind: Fill, Sets: sets}}
}
