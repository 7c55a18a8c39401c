package program

import (
	"slices"

	"tohit/sim/formula"
	"tohit/sim/rules"
)

// addSteps adds the steps of the engine's own mechanisms, where the rules can set them off.
func (c *compiler) addSteps() {
	p := c.program
	anyGroup := func(has func(*Group) bool) bool { return slices.ContainsFunc(p.Groups, has) }
	if anyGroup(func(g *Group) bool { return len(g.On[OnRoundStart]) > 0 }) {
		p.RoundStart = append(p.RoundStart, Step{Kind: Everyone, Event: OnRoundStart})
	}
	if anyGroup(func(g *Group) bool { return len(g.On[OnRoundEnd]) > 0 }) {
		p.RoundEnd = append(p.RoundEnd, Step{Kind: Everyone, Event: OnRoundEnd})
	}
	var act []Step
	if c.stuns {
		act = append(act, Step{Kind: LoseIfStunned})
	}
	for _, condition := range p.Conditions {
		if condition.Ends >= rules.RoundEnd {
			p.RoundEnd = append(p.RoundEnd, Step{Kind: TestAll, Condition: condition})
		}
		if condition.Stops {
			p.Stopping = append(p.Stopping, condition)
		}
	}
	if p.Stopping != nil {
		act = append(act, Step{Kind: LoseIfStopped})
	}
	for i, s := range p.Sides {
		readsMore := func(f *Formula) bool {
			return f.Bound.Random() || slices.ContainsFunc(f.Vars, func(v Var) bool { return v != sideVar(Standing, i) && v.What != Size })
		}
		s.ChecksCount = p.Conditions == nil && !slices.ContainsFunc(s.Groups, func(g *Group) bool { return slices.ContainsFunc(g.Checks, readsMore) })
		s.MayFlee = slices.ContainsFunc(s.Groups, func(g *Group) bool { return g.Holds != nil && !g.Holds.Is(1) })
	}
	if (p.Sides[0].MayFlee || p.Sides[1].MayFlee) &&
		anyGroup(func(g *Group) bool { return slices.ContainsFunc(g.Checks, func(f *Formula) bool { return !f.Is(0) }) }) {
		p.RoundEnd = append(p.RoundEnd, Step{Kind: TestMorale})
	}
	for _, g := range p.Groups {
		g.On[OnAct] = act
	}
	for _, w := range c.weapons {
		w.addSteps()
	}
}

func (w carried) addSteps() {
	p, r := w.c.program, w.routine
	if r.Cost != nil && p.Turn == nil {
		w.Act = append(w.Act, Step{Kind: LoseIfUnpaid})
	}
	if w.Disruptable {
		w.Act, r.Disruptable, p.Disrupts = append(w.Act, Step{Kind: LoseIfDisrupted}), true, true
	}
	if len(w.attack.Shared) > 0 && !w.unarmed() && !slices.ContainsFunc(r.Use, func(s Step) bool { return s.Kind == RollShared }) {
		r.Use = append(r.Use, Step{Kind: RollShared})
	}
	for i, pairing := range w.Against {
		if pairing != nil {
			on := &pairing.On
			pairing.AtOnce = pairing.Listed && on[OnRoll] == nil
			pairing.Before = on[OnMiss] != nil || on[OnHit] != nil || w.Melee && p.Reads[Exchange]
			pairing.After = pairing.After || on[OnHurt] != nil || w.c.defenders[i].group.Out != nil || p.InstantReadsMore
			pairing.AfterFall = on[OnDown] != nil || p.Conditions != nil
			pairing.findPlain(w.Lingering || w.Melee && p.Reads[Exchange])
		}
	}
}

// fold works out what follows from the finished program.
func (c *compiler) fold() {
	p := c.program
	for _, s := range p.Sides {
		s.CountsTargets = p.Turn != nil || p.Reads[Attackers] || slices.ContainsFunc(s.Groups, func(g *Group) bool { return g.Target == rules.Paired })
		p.CountsTargets = p.CountsTargets || s.CountsTargets
	}
	for _, w := range c.weapons {
		w.Outlook = w.outlook()
		w.group.Seeks = w.group.Seeks || w.group.Target != rules.Random || w.Choosy || w.anyPairing(func(p *Pairing) bool { return p.Targets != nil })
	}
	for _, w := range c.weapons {
		w.Conditional, w.Guarded = w.weapon.Fields["when"] != nil && !w.unarmed(), !w.unarmed() && w.guarded()
		if w.Weapon == w.routine.Lead {
			w.routine.ByRange = w.byRange()
		}
		w.Simple = !w.Choosy && !w.Conditional && w.routine.Cost == nil && p.Turn == nil
	}
	c.findStill()
	p.Cycle = p.cycle()
	p.SameStart = p.sameStart()
	p.Enters = c.budget != nil || slices.ContainsFunc(c.groups, func(o *owner) bool { return o.stats["out"] != nil })
	p.ReadsLately = p.Turn != nil || p.Reads[Moved] || p.Conditions != nil
	p.SameOrder = p.Initiative.EachFight
	for _, o := range c.groups {
		if p.Turn == nil {
			o.foldTiming()
		}
		g := o.group
		g.Usual = [2]Usual{c.usual(g, true), c.usual(g, false)}
		p.SameOrder = p.SameOrder && g.Phase != nil && g.Phase.Certain && g.Bonus.Certain
	}
	p.SideBySide = p.Turn == nil && !slices.ContainsFunc(p.Groups, func(g *Group) bool { return !p.actsWithSide(g) })
	// This asks only that lists be empty and formulas fixed, so a new mechanism needs no test here.
	p.OnlyHP = p.SideBySide && len(p.RoundStart)+len(p.RoundEnd)+len(p.Conditions) == 0 && !p.CountsTargets && !p.Reads[Moved]
	for _, g := range p.Groups {
		usual := g.Usual[0].Routine
		g.OnlyHP = p.OnlyHP && usual != nil && !slices.ContainsFunc(g.First, func(r *Routine) bool { return r.Lead.Uses < 0 }) &&
			g.Target == rules.Random && len(slices.Concat(g.On[:]...))+len(usual.Use) == 0 && p.plainSwings(g)
	}
}

func (w carried) guarded() bool {
	count := w.Against[slices.IndexFunc(w.Against, func(p *Pairing) bool { return p != nil })].Count.N
	lead := w.routine.Lead
	return w.Choosy || !w.Ranks.Certain || w.routine.Use != nil || w.c.program.Turn != nil ||
		lead.anyPairing(func(p *Pairing) bool { return p.On[OnUse] != nil }) ||
		w.anyPairing(func(p *Pairing) bool { return p.Targets != nil || !p.Count.Is(count) })
}

func (w carried) byRange() bool {
	readsMore := func(f *Formula) bool { return len(f.Vars) > 1 || len(f.Vars) == 1 && !f.Reads(Range) }
	return !w.Choosy && w.routine.Cost == nil && !w.anyPairing(func(p *Pairing) bool {
		if w.Conditional {
			return p.When.Bound.Random() || readsMore(p.When)
		}
		return !w.Melee && (p.Rate == 0 || readsMore(p.Joint))
	})
}

func (p *Program) cycle() int {
	const mostRounds, mostPlans = 12, 1 << 16
	cycle := 1
	for _, w := range p.Weapons {
		for _, against := range w.Against {
			if against == nil || against.Count == nil || !against.Count.Certain {
				continue
			}
			_, rounds := CountFraction(against.Count.N)
			if longer := multipleOf(cycle, rounds, mostRounds); longer <= mostRounds && longer*len(p.Routines)*len(p.Routines) <= mostPlans {
				cycle = longer
			}
		}
	}
	return cycle
}

func (p *Program) sameStart() bool {
	e := p.Encounters[0]
	return e.Distance.Certain && (e.Frontage == nil || e.Frontage.Certain) &&
		!slices.ContainsFunc(p.Groups, func(g *Group) bool { return !g.Count.Certain || !g.Behind.Certain })
}

func (c *compiler) findStill() {
	p := c.program
	p.Still = make([]bool, p.Tallies)
	for _, g := range p.Groups {
		p.Still[g.Disrupted] = !slices.ContainsFunc(c.groups[g.Index].carried(), func(w carried) bool { return w.Disruptable })
		p.Still[g.Heads+AllHeads], p.Still[g.Heads+FledHeads], p.Still[g.Heads+OutHeads] = g.Count.Certain, g.Holds == nil, !c.putsOut
	}
}

// foldTiming gives a group its own phase and bonus, if those are the same whatever it declares.
func (o *owner) foldTiming() {
	var first *Pairing
	for _, w := range o.carried() {
		for _, pairing := range w.Against {
			if first == nil {
				first = pairing
			}
			if pairing != nil && (pairing.MovePhase != nil || !pairing.Phase.Is(first.Phase.N) || !pairing.Bonus.Is(first.Bonus.N)) {
				return
			}
		}
	}
	o.group.Phase, o.group.Bonus = first.Phase, first.Bonus
}

// outlook is what the weapon's liking for a defender depends on, besides the defender.
func (w carried) outlook() *Outlook {
	in, hp, most := &Outlook{}, Var{What: HP}, Var{What: MaxHP}
	for _, pairing := range w.Against {
		if pairing == nil {
			continue
		}
		for _, f := range []*Formula{pairing.Only, pairing.Prefer} {
			if f == nil {
				continue
			}
			if f.Bound.Random() || f.Reads(Exchange) || f.Reads(OfPool) {
				return nil
			}
			thresholds := formula.Thresholds(hp.ID(), most.ID(), f.Bound)
			for _, t := range thresholds {
				if !slices.Contains(in.Thresholds, t) {
					in.Thresholds = append(in.Thresholds, t)
				}
			}
			for _, v := range f.Vars {
				switch {
				case thresholds != nil && (v == hp || v == most):
					continue
				case v.What == Range || v.What == RangeToAnyone:
					v = Var{What: Back}
				case v.What == Engaged && v.Who == Target:
					v = Var{What: Fronts}
				case v.Who == Target:
					continue
				}
				in.add(v)
			}
		}
	}
	return in
}

func (w *Weapon) anyPairing(has func(*Pairing) bool) bool {
	return slices.ContainsFunc(w.Against, func(p *Pairing) bool { return p != nil && has(p) })
}
