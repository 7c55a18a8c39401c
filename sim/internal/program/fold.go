package program

import (
	"math"
	"slices"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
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
	for _, s := range p.Sides {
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
		w.Act, p.Disrupts = append(w.Act, Step{Kind: LoseIfDisrupted}), true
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
			pairing.findPlain(w.Lingering || w.Melee && p.Reads[Exchange])
		}
	}
}

const allPlain = math.MaxInt32

func (p *Pairing) findPlain(alwaysMore bool) {
	switch {
	case alwaysMore || p.After || p.On[OnMiss] != nil:
		p.Plain = 0
	case p.Before:
		p.Plain = 1
	default:
		p.Plain = allPlain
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
		w.AtRandom = !w.Choosy && !w.Melee && w.routine.Cost == nil
		w.Simple = !w.Choosy && !w.Conditional && w.routine.Cost == nil && p.Turn == nil
	}
	c.findStill()
	p.SameStart = p.sameStart()
	p.Enters = c.budget != nil || slices.ContainsFunc(c.groups, func(o *owner) bool { return o.stats["out"] != nil })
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
func (w carried) outlook() *Inputs {
	in := &Inputs{}
	var seen []Var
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
			for _, v := range f.Vars {
				switch {
				case v.What == Range || v.What == RangeToAnyone:
					v = Var{What: Back}
				case v.What == Engaged && v.Who == Target:
					v = Var{What: Fronts}
				case v.Who == Target:
					continue
				}
				if !slices.Contains(seen, v) {
					seen = append(seen, v)
					in.add(v)
				}
			}
		}
	}
	return in
}

// usual finds the routine that a group chooses once all its weapons with uses have run out, if there is just one.
func (c *compiler) usual(g *Group, engaged bool) (usual Usual) {
	tried := g.Close
	if !engaged {
		tried = slices.Concat(g.Spells, g.Missiles, g.Melee)
	}
	for _, r := range g.First {
		r.First, usual.Tries = true, append(usual.Tries, r)
	}
	var left []*Routine
	for _, r := range tried {
		switch w := r.Lead; {
		case !engaged && !w.Melee && slices.ContainsFunc(g.Melee, func(r *Routine) bool { return !r.Lead.Ranks.Is(1) }):
			// From a later rank, it may be able to strike instead.
			return Usual{}
		case !engaged && w.Simple && (slices.Equal(g.Spells, []*Routine{r}) || slices.Equal(g.Missiles, []*Routine{r})):
			usual.Tries = append(usual.Tries, r)
		case w.Uses >= 0:
			usual.Spent = append(usual.Spent, w.Uses)
		case !w.Closes || !w.Simple || len(left) > 0 && !w.Ranks.Is(left[0].Lead.Ranks.N):
			return Usual{}
		default:
			left = append(left, r)
		}
	}
	switch {
	case len(left) == 0 && (engaged || g.Scored != nil):
		return Usual{}
	case len(left) < 2:
		usual.Routine = append(left, g.Unarmed)[0]
		return usual
	}
	for _, enemy := range c.program.Sides[1-g.Side].Groups {
		best, most := left[0], -1.0
		for _, r := range left {
			mean, fixed := c.program.fixedMean(r, enemy.Unarmed.Index)
			if !fixed {
				return Usual{}
			}
			if Beats(mean, most) {
				best, most = r, mean
			}
		}
		if usual.Routine != nil && best != usual.Routine {
			return Usual{}
		}
		usual.Routine = best
	}
	return usual
}

func (p *Program) fixedMean(r *Routine, defender int) (mean float64, fixed bool) {
	number := 1
	for _, w := range r.Weapons {
		against := w.Against[defender]
		if !against.Count.Certain {
			return 0, false
		}
		num, den := CountFraction(against.Count.N)
		for n := 0; n*den < num; n++ {
			table := p.SwingTable(against, number)
			if table == nil {
				return 0, false
			}
			mean, number = mean+float64(min(den, num-n*den))/float64(den)*table.Mean, number+1
		}
	}
	return mean, true
}

func (p *Program) actsWithSide(g *Group) bool {
	side := p.Sides[g.Side]
	first, roll := side.Groups[0], side.Roll.Fixed
	oneRoll := p.Initiative.By == rules.BySide || len(side.Groups) == 1 && (p.Initiative.By == rules.ByGroup || g.Most == 1)
	return oneRoll && roll != nil && !slices.Contains(roll.Cells(roll.Parts()), luck.Mixed) &&
		g.Phase != nil && first.Phase != nil && g.Phase.N == first.Phase.N && g.Bonus.N == first.Bonus.N
}

// plainSwings reports whether a group's usual routine makes the same swings every round, and each only deals damage.
func (p *Program) plainSwings(g *Group) bool {
	number := 1
	for _, w := range g.Usual[0].Routine.Weapons {
		if !w.Closes || w.Guarded || w.Conditional || w.Retreats || w.Act != nil || w.Swing != nil {
			return false
		}
		count := w.Against[p.Sides[1-g.Side].Groups[0].Unarmed.Index].Count.N
		if count == 0 || count > MaxSwings || w.anyPairing(func(against *Pairing) bool { return !p.plainFrom(against, number, count) }) {
			return false
		}
		number += count
	}
	return true
}

func (p *Program) plainFrom(against *Pairing, first, count int) bool {
	for number := first; number < first+count; number++ {
		if !against.AtOnce || against.Plain != allPlain || against.On[OnDown] != nil || p.SwingTable(against, number) == nil {
			return false
		}
	}
	return true
}

// SwingTable is that of the swing with that number, or nil if it depends on anything else.
func (p *Program) SwingTable(against *Pairing, number int) *Table {
	joint := against.Joint
	if joint.Fixed != nil || !against.Listed || len(joint.Vars) != 1 || !joint.ReadsSlot(SwingSlot) {
		return joint.Fixed
	}
	// A fault waits for a fight that meets it.
	table, _ := p.Library.Find(joint, swingNumber(number), joint.Build)
	return table
}

type swingNumber int

func (n swingNumber) Read(int) formula.Value { return formula.Int(int64(n)) }

func (w *Weapon) anyPairing(has func(*Pairing) bool) bool {
	return slices.ContainsFunc(w.Against, func(p *Pairing) bool { return p != nil && has(p) })
}
