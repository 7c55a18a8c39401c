package program

import (
	"strconv"

	"tohit/sim/fault"
	"tohit/sim/rules"
)

// Compile makes the program for a scenario.
func Compile(r *rules.Rules, cache *Cache) (*Program, error) {
	if len(r.Sides) != 2 {
		return nil, fault.At(r.Pos, "this file has rules but no sides, so there is no fight to play; "+
			"extend it in a file that has two (tohit init writes one), or see its chances with tohit table")
	}
	c := newCompiler(r, cache)
	for _, stage := range []func(){c.prepare, c.compileFight, c.compileEncounters, c.compileMeasures, c.complete} {
		if stage(); len(c.faults) > 0 {
			return nil, fault.Join(c.faults...)
		}
	}
	return c.program, nil
}

func newCompiler(r *rules.Rules, cache *Cache) *compiler {
	c := &compiler{rules: r, cache: cache, file: &fileScope{r}}
	for side := range c.sideScopes {
		c.sideScopes[side] = &sideScope{fileScope: c.file, c: c, side: side}
	}
	if r.Turn != nil {
		c.budget = allOver(r.Turn.Budget, defaults().action)
	}
	return c
}

// prepare lays the program out, and checks what holds for every group alike.
func (c *compiler) prepare() {
	if c.layOut(); len(c.weapons) > maxWeapons {
		c.refuse(c.rules.Pos, "the groups and the weapons that each carries come to %d, but the limit is %d; "+
			"use count for creatures that are alike", len(c.weapons), maxWeapons)
		return
	}
	if c.findSettable() {
		// Stats that only sleeping triggers set can be constants after all.
		c.layOut()
	}
	c.checkCommonStats()
	for i := range c.rules.Triggers {
		c.checkTrigger(&c.rules.Triggers[i])
	}
}

// layOut makes the sides, groups and routines, with no formulas yet.
func (c *compiler) layOut() {
	p := &Program{Pos: c.rules.Pos, Initiative: c.rules.Initiative, Cache: c.cache}
	c.program, c.groups, c.defenders, c.weapons, c.conditions = p, nil, nil, nil, nil
	c.scratchSlots, c.sideSlots, c.creatureSlots = slots{}, slots{}, slots{}
	for slot, cases := range [fixedSlots]float64{SwingSlot: 3, RollSlot: 20, DamageSlot: 30, HitsSlot: 2, ReactingSlot: 2, DieSlot: 10} {
		c.scratchSlots.of(strconv.Itoa(slot), cases)
	}
	for i := range c.rules.Morale.Checks {
		c.sideSlots.of(hidden("checked", strconv.Itoa(i)), 0)
	}
	c.layOutConditions()
	for i := range c.rules.Sides {
		written, side := &c.rules.Sides[i], &Side{Stats: Stats{Name: c.rules.Sides[i].Name}}
		p.Sides[i], c.sides[i] = side, c.newOwner(&side.Stats, i, written.Stats)
		for j := range written.Groups {
			side.Groups = append(side.Groups, c.layOutGroup(i, &written.Groups[j]))
		}
	}
	for _, g := range p.Groups {
		g.StruckFirst = c.tallies(1 + len(c.conditions))
	}
	for _, w := range p.Weapons {
		w.Used = c.tallies(1)
	}
	p.Notes = p.Tallies
}

func (c *compiler) compileFight() {
	p := c.program
	p.MeleeRange = c.certain(over(c.rules.MeleeRange, defaults().meleeRange))
	c.compileRounds()
	for _, o := range c.groups {
		o.compileCount()
		o.compileRolls()
		clear(o.read)
	}
	for i, o := range c.sides {
		o.compileRolls()
		p.Sides[i].Roll = c.compile(over(c.rules.Initiative.Roll, defaults().initiative), c.sideScopes[i], asScore)
	}
	for _, o := range c.groups {
		o.compileGroup()
	}
	for _, condition := range c.conditions {
		c.compileUntil(condition)
	}
	c.compilePairings()
}

func (c *compiler) compileRounds() {
	p, turn := c.program, c.rules.Turn
	if c.rules.MaxRounds != nil {
		faults, e := len(c.faults), over(c.rules.MaxRounds, defaults().maxRounds)
		if p.MaxRounds = c.certain(e); len(c.faults) == faults && (p.MaxRounds < 1 || p.MaxRounds > MaxRounds) {
			c.refuse(e.Source().Pos, "max_rounds is %d, but it must be from 1 to %d", p.MaxRounds, MaxRounds)
		}
	}
	if turn == nil {
		return
	}
	faults, e := len(c.faults), over(turn.Count, defaults().attack.Count)
	p.Turn = &Turn{Count: c.certain(e)}
	if len(c.faults) == faults && (p.Turn.Count < 1 || p.Turn.Count > MaxSwings) {
		c.refuse(e.Source().Pos, "turn.count is %d, but it must be from 1 to %d", p.Turn.Count, MaxSwings)
	}
	if e := c.rules.Initiative.MovePhase; e != nil {
		c.refuse(e.Source().Pos, "initiative.move_phase gives moving a phase of its own, but with turn a creature moves within its turn; remove one of the two")
	}
}

func (c *compiler) compilePairings() {
	pairs := 0
	for _, w := range c.weapons {
		for _, o := range c.groups {
			if w.meets(o) {
				pairs++
			}
		}
	}
	if pairs > maxPairings {
		c.faults = append(c.faults, fault.At(c.rules.Pos, "each weapon of each group against each enemy group makes %d pairings, "+
			"but the limit is %d; use count for creatures that are alike", pairs, maxPairings))
		return
	}
	for _, w := range c.weapons {
		w.compilePairings()
	}
	for _, o := range c.groups {
		o.compileWithdraw()
	}
}

// complete does what has to wait until every formula is compiled.
func (c *compiler) complete() {
	c.keepGiven()
	c.addSteps()
	c.fold()
	c.warn()
	c.fillSlots()
}

func (c *compiler) fillSlots() {
	p := c.program
	for _, o := range append(c.sides[:], c.groups...) {
		o.fillFresh()
	}
	p.ScratchSlots, p.SideSlots, p.CreatureSlots = len(c.scratchSlots.names), len(c.sideSlots.names), len(c.creatureSlots.names)
}
