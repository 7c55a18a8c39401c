package program

import (
	"cmp"
	"slices"

	"tohit/sim/rules"
)

func (c *compiler) layOutGroup(side int, written *rules.Group) *Group {
	g := &Group{Stats: Stats{Name: written.Name}, Index: len(c.groups), Side: side, Target: written.Target, Tactic: written.Tactic}
	o := c.newOwner(&g.Stats, side, written.Stats)
	o.written, o.group = written, g
	c.groups, c.program.Groups = append(c.groups, o), append(c.program.Groups, g)

	g.Unarmed = o.layOutRoutine(cmp.Or(c.bare[side], &c.rules.DefaultWeapon))
	for _, routine := range written.Weapons {
		weapons := make([]*rules.Weapon, len(routine))
		for i := range routine {
			weapons[i] = &routine[i]
		}
		if len(weapons) > 0 {
			o.layOutRoutine(weapons...)
		}
	}
	return g
}

// carried has the group's weapons, the first of which is none at all.
func (o *owner) carried() []carried {
	from := o.group.Unarmed.Lead.Index
	to := from
	for to < len(o.c.weapons) && o.c.weapons[to].owner == o {
		to++
	}
	return o.c.weapons[from:to]
}

// compileGroup compiles all that needs no defender.
func (o *owner) compileGroup() {
	c, g := o.c, o.group
	g.Speed, g.Behind = o.compileStat("speed", asWhole), o.compileStat("behind", asWhole)
	o.checkEarly(o.formula("behind"), g.Behind)
	g.Disrupted, g.Heads = c.tallies(1), c.tallies(len(headcounts))
	scored := slices.ContainsFunc(o.carried()[1:], func(w carried) bool { return w.attack.Score != nil })
	for _, w := range o.carried() {
		if w.compile(); w.Weapon == w.routine.Lead && !w.unarmed() {
			w.offer(scored)
		}
	}
	if g.Melee == nil {
		g.Close = nil
	}
	self := &selfScope{sideScope: c.sideScopes[o.side], self: o}
	o.compileEvents(self)
	o.compileMorale(self)
	if c.rules.Turn != nil {
		o.compileTurn()
	}
}

func (o *owner) compileEvents(self *selfScope) {
	c, on := o.c, &o.group.On
	for event, written := range selfTriggers {
		if event != OnRest || o.side == 0 && len(c.rules.Encounters) > 1 {
			on[event] = c.compileTriggers(written, self)
		}
	}
	on[OnMeet] = o.compileBudget()
	on[OnTurnStart] = slices.Concat(on[OnMeet], c.tests(rules.TurnStart, rules.SourceTurnStart), on[OnTurnStart])
	on[OnTurnEnd] = slices.Concat(on[OnTurnEnd], c.tests(rules.TurnEnd, rules.SourceTurnEnd))
}

// compileWithdraw compiles the triggers of that event, if the group ever gives ground.
func (o *owner) compileWithdraw() {
	c, g := o.c, o.group
	if !slices.ContainsFunc(o.carried(), func(w carried) bool { return w.Retreats }) {
		return
	}
	for _, enemy := range c.program.Sides[1-o.side].Groups {
		scope := c.swingScope(party{owner: o}, party{owner: c.groups[enemy.Index], who: Target}, aimed)
		if steps := c.compileTriggers(rules.OnWithdraw, scope); steps != nil {
			if g.Withdraw == nil {
				g.Withdraw, c.program.Reads[Attackers] = make([][]Step, len(c.groups)), true
			}
			g.Withdraw[enemy.Index] = steps
		}
	}
}

func (o *owner) compileMorale(self *selfScope) {
	c, g, morale := o.c, o.group, o.c.rules.Morale
	for _, check := range morale.Checks {
		g.Checks = append(g.Checks, c.compile(check, self, asTest))
	}
	if g.Checks == nil {
		return
	}
	if morale.Holds == nil {
		c.refuse(morale.Checks[0].Source().Pos, "morale has a check but no holds; add one, as in holds: 2d6 <= self.morale")
	}
	g.Holds = c.compile(morale.Holds, self, asTest)
}

// compileTurn compiles when the group's turn comes, and what its moves cost.
func (o *owner) compileTurn() {
	c, g, self := o.c, o.group, party{owner: o}
	scope := c.swingScope(self, party{}, noTarget)
	g.Phase = c.compile(over(c.rules.Initiative.Phase, defaults().phase), scope, asPhase)
	g.Bonus = c.compile(over(c.rules.Initiative.Bonus, defaults().bonus), scope, asScore)
	if move := c.rules.Turn.Move; len(move) > 0 {
		// A move that costs 0 is still not the one free move.
		g.MoveCost = append([]Cost{}, self.compileCost(move, scope, "a move")...)
	}
}
