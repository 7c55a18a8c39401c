package program

import (
	"cmp"
	"maps"
	"slices"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A Matchup is the program of a fight between two who stand still, in which the defender never strikes back.
type Matchup struct {
	*Program
	// Routine is the attacker's only one.
	Routine *Routine

	c *compiler
	// rolls has all of each group's, of which [Matchup.Trim] keeps some.
	rolls [2][]Set
	// needed has the slots of each group that have been found to be read.
	needed [2][]int32
}

// matchupRounds is when a matchup that is sampled is taken never to end.
const matchupRounds = 20_000

// CompileMatchup is lenient: a matchup needs only what is asked of it, so faults wait until then.
func CompileMatchup(m *rules.Matchup) (*Matchup, error) {
	c := newCompiler(unopposed(m), &Cache{})
	if i := slices.IndexFunc(m.Defender.Weapons, func(r rules.Routine) bool { return len(r) > 0 && r[0].Kind == rules.Melee }); i >= 0 {
		c.bare[1] = &m.Defender.Weapons[i][0]
	}
	c.lenient = true
	if c.prepare(); c.faults == nil {
		c.compileFight()
	}
	if c.faults != nil {
		return nil, fault.Join(c.faults...)
	}
	p := c.program
	p.MaxRounds, p.Sides[1].Roll = matchupRounds, c.compile(defaults().bonus, c.file, asScore)
	c.lenient = false
	feet := over(m.Rules.Distance, defaults().distance)
	if m.Weapon.Kind == rules.Melee {
		feet = over(m.Rules.MeleeRange, defaults().meleeRange)
	}
	p.Encounters = []Encounter{{
		Groups:   [2][]*Group{p.Groups[:1], p.Groups[1:]},
		Distance: c.beforehand(cmp.Or(m.Range, feet), c.file, asAmount),
		Room:     c.compile(defaults().bonus, c.file, asAmount),
	}}
	if c.faults != nil {
		return nil, fault.Join(c.faults...)
	}
	c.complete()
	return &Matchup{Program: p, Routine: p.Routines[1], c: c, rolls: [2][]Set{p.Groups[0].Rolls, p.Groups[1].Rolls}}, nil
}

// unopposed is the rules with just the two, and the attacker always first.
func unopposed(m *rules.Matchup) *rules.Rules {
	r := *m.Rules
	attacker, defender := m.Attacker, m.Defender
	attacker.Weapons, defender.Weapons = []rules.Routine{append(rules.Routine{m.Weapon}, m.Then...)}, nil
	r.Sides = nil
	for i, g := range []rules.Group{attacker, defender} {
		g.Stats, g.Tactic = maps.Clone(g.Stats), rules.Hold
		delete(g.Stats, "count")
		delete(g.Stats, "behind")
		r.Sides = append(r.Sides, rules.Side{Name: []string{"attacker", "defender"}[i], Stats: m.SideStats[i], Groups: []rules.Group{g}})
	}
	r.Morale, r.Encounters, r.Initiative = rules.Morale{}, nil, rules.Initiative{Roll: defaults().attack.Count}
	return &r
}

// Pairing is the rules for the attacker's first swing. It is nil if that is not aimed at enemies.
func (m *Matchup) Pairing() *Pairing { return m.Routine.Lead.Against[m.Groups[1].Unarmed.Index] }

// Number compiles a formula that can read all that a trigger of the swing can.
func (m *Matchup) Number(e *formula.Expr) *Formula {
	c := m.c
	p := &pairer{carried: c.weapons[m.Routine.Lead.Index], defender: c.defenders[len(c.defenders)-1]}
	var rolls []Set
	if pairing := m.Pairing(); pairing != nil {
		rolls = pairing.NamedRolls()
	}
	c.lenient = true
	f := c.compile(e, knowing(p.scope(), dealt, rolls), asNumber)
	c.fillSlots()
	return f
}

// ReadsSwing reports whether a formula reads anything that a swing rolls.
func (m *Matchup) ReadsSwing(f *Formula) bool {
	return slices.ContainsFunc(m.within(f), func(v Var) bool {
		return v.Who == Scratch && v.Slot != SwingSlot && v.Slot != ReactingSlot || v.What == OfPool && m.Readings[v.Slot].Side < 0
	})
}

// HitsAlike reports whether the use of the weapon and its chance to hit are the same however the fight opens.
func (m *Matchup) HitsAlike() bool {
	p := m.Pairing()
	return p != nil && p.Only == nil && p.When == nil && m.Routine.Use == nil && p.Rolls == nil && len(p.On[OnUse])+len(p.On[OnRoll]) == 0 &&
		len(p.Roll.Vars) == 0 && !slices.ContainsFunc(p.Hit.Vars, func(v Var) bool { return v != scratch(RollSlot) })
}

// Need has [Matchup.Trim] keep the roll of a group's slot from now on. It reports whether that is news.
func (m *Matchup) Need(group int, slot int32) bool {
	known := slices.Contains(m.needed[group], slot)
	m.needed[group] = append(m.needed[group], slot)
	return !known
}

// Trim leaves the two with only the rolls that matter, since each multiplies the work. Those whose hit points do
// not matter have too many to fall.
func (m *Matchup) Trim(toKill bool) error {
	if defender := m.c.groups[1]; toKill && defender.stats["hp"] == nil {
		return defender.noHP()
	}
	endless := Set{Name: "hp", Var: Var{What: MaxHP}, Value: &Formula{Certain: true, N: 1 << 60}}
	for i, o := range m.c.groups {
		var kept []Set
		var read []Var
		for _, roll := range slices.Backward(m.rolls[i]) {
			optional := roll.Var.What == MaxHP || roll.Var.What == InSlot && roll.Condition == nil && !roll.Hidden() && !o.common(roll.Name)
			hp := roll.Var.What == MaxHP && (toKill && i == 1 || o.read["max_hp"] || slices.Contains(read, Var{What: HP}))
			needed := roll.Var.What == InSlot && slices.Contains(m.needed[i], roll.Var.Slot) || roll.Var.What == MaxHP && o.read["hp"]
			if !optional || hp || needed || slices.Contains(read, roll.Var) {
				kept, read = append(kept, roll), append(read, roll.Value.Vars...)
			}
		}
		if !slices.ContainsFunc(kept, func(roll Set) bool { return roll.Var.What == MaxHP }) {
			kept = append(kept, endless)
		}
		slices.Reverse(kept)
		o.group.Rolls = kept
	}
	return nil
}

// Simple reports whether a round is just its swings, each of which only deals damage.
func (m *Matchup) Simple() bool {
	defender := m.Groups[1].Unarmed.Index
	return len(m.RoundStart)+len(m.Routine.Use) == 0 && len(m.Groups[0].On[OnTurnStart]) == 0 &&
		!slices.ContainsFunc(m.Routine.Weapons, func(w *Weapon) bool {
			on := w.Against[defender].On
			return w.Uses >= 0 || w.Against[defender].When != nil && w != m.Routine.Lead ||
				len(on[OnUse])+len(on[OnRoll])+len(on[OnHit])+len(on[OnMiss])+len(on[OnHurt]) > 0
		})
}

// Rounds is how many it takes for the routine's fractional counts to even out.
func (m *Matchup) Rounds() int {
	const most = 60
	rounds := 1
	for _, w := range m.Routine.Weapons {
		_, den := CountFraction(w.Against[m.Groups[1].Unarmed.Index].Count.N)
		rounds = multipleOf(rounds, den, most)
	}
	return rounds
}
