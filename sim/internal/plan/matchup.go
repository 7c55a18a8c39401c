package plan

import (
	"cmp"
	"maps"
	"slices"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A Matchup is the plan of a fight between two, from which single swings can be worked out.
type Matchup struct {
	*Plan
	Routine *Routine
	// Stance is the defender's, with its first weapon of melee.
	Stance int
	Range  *Formula

	c                  *compiler
	attacker, defender hand
}

// CompileMatchup is lenient: a matchup needs only what is asked of it, so faults wait until then.
func CompileMatchup(m *rules.Matchup) (*Matchup, error) {
	r := *m.Rules
	attacker, defender := m.Attacker, m.Defender
	attacker.Weapons, attacker.Tactic = []rules.Routine{append(rules.Routine{m.Weapon}, m.Then...)}, rules.Shoot
	defender.Weapons = nil
	for _, routine := range m.Defender.Weapons {
		if len(routine) > 0 && routine[0].Kind == rules.Melee && defender.Weapons == nil {
			defender.Weapons = []rules.Routine{routine[:1]}
		}
	}
	for _, g := range []*rules.Group{&attacker, &defender} {
		g.Stats = maps.Clone(g.Stats)
		delete(g.Stats, "count")
	}
	r.Sides = []rules.Side{{Name: "attacker", Groups: []rules.Group{attacker}}, {Name: "defender", Groups: []rules.Group{defender}}}
	for i := range r.Sides {
		r.Sides[i].Stats = m.SideStats[i]
	}
	r.Morale, r.Encounters = rules.Morale{}, nil

	c := newCompiler(&r, &Library{})
	c.lenient = true
	if c.compileFight(); c.faults != nil {
		return nil, fault.Join(c.faults...)
	}
	c.plan.Creatures = 2
	// The attacker's first arm is its bare hands.
	a := c.arms[1]
	out := &Matchup{Plan: c.plan, Routine: a.routine, Stance: len(c.stances) - 1, c: c, attacker: a.hand}
	out.defender = c.stances[out.Stance]
	for _, swung := range c.arms[1 : 1+len(a.routine.Arms)] {
		if swung.Against[out.Stance] == nil {
			swung.Aim = AtAnyone
			swung.compileAgainst()
		}
	}

	c.lenient = false
	feet := over(r.Distance, defaults().distance)
	if m.Weapon.Kind == rules.Melee {
		feet = over(r.MeleeRange, defaults().meleeRange)
	}
	out.Range = c.settled(cmp.Or(m.Range, feet), c.file, asAmount)
	return out, fault.Join(c.faults...)
}

// Pairings has the rules for each weapon of the attacker's routine.
func (m *Matchup) Pairings() []*Pairing {
	var pairings []*Pairing
	for _, arm := range m.Routine.Arms {
		pairings = append(pairings, arm.Against[m.Stance])
	}
	return pairings
}

// Pairing is the rules for the attacker's first swing.
func (m *Matchup) Pairing() *Pairing { return m.Routine.Lead.Against[m.Stance] }

// Number compiles a formula that can read all that a trigger of the swing can.
func (m *Matchup) Number(e *formula.Expr) *Formula {
	return m.c.library.compile(e, formula.Bind(e, m.c.swingScope(m.attacker, m.defender, dealt)), asNumber)
}

// HitOnly is the swing without its damage, which a chance to hit should not have to make sense of.
func (m *Matchup) HitOnly() *Formula {
	p := &pairer{armed: m.c.arms[1], defender: m.defender}
	p.attack.Damage = defaults().phase
	return p.compileSwing(m.c.swingScope(m.attacker, m.defender, aimed))
}

// Triggered reports whether a trigger can change what a swing does.
func (m *Matchup) Triggered() bool {
	return m.Pairing().Triggers ||
		slices.ContainsFunc(m.Groups, func(g *Group) bool { return len(g.RoundStart)+len(g.RoundEnd) > 0 })
}
