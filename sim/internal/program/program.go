// Package program compiles one variant's rules into what the fight procedure needs.
//
// Names are settled here. Every formula is bound for each attacker, weapon and defender that can meet, and
// becomes a [Formula]. What cannot change during a fight is folded away, and each stat that can is given a
// slot. Each event gets the list of [Step]s that can fire on it, so a mechanism that the rules do not use
// costs nothing. A program is never changed once made, so workers share it.
package program

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// Limits, as docs/limits.md states them.
const (
	MaxCreatures = 20_000 // a side
	MaxRounds    = 100_000
	MaxSwings    = 1_000 // a turn; also its uses, and the turns in a round
	MaxReactions = 100   // nested
	// MaxChain is the most reactions that one swing or move may set off.
	MaxChain = 10_000
	// maxWeapons counts each group, and each weapon that it carries. Memory grows with its square.
	maxWeapons  = 1_500
	maxPairings = 100_000
	maxWhole    = 1_000_000_000
)

// Patience is the rounds with no new low in the number standing that make a stalemate, unless the rules
// have max_rounds.
const Patience = 100

// A Program is one variant, ready to be played.
type Program struct {
	Pos   fault.Pos
	Sides [2]*Side
	// Groups has the first side's and then the second's, as listed.
	Groups   []*Group
	Routines []*Routine
	Weapons  []*Weapon
	// Encounters has at least one.
	Encounters []Encounter
	// MaxRounds is 0 if the rules set none.
	MeleeRange, MaxRounds int
	Initiative            rules.Initiative
	// Turn is nil if everyone declares and then acts.
	Turn *Turn
	// ConditionNames has all the rules' conditions, by their indexes. Conditions has those that can be given.
	ConditionNames []string
	Conditions     []*Condition
	// Instant has the conditions that end as soon as their until is true.
	Instant []*Condition
	// Stopping has those with acts: false.
	Stopping             []*Condition
	RoundStart, RoundEnd []Step
	Measures             []Measure
	Sums                 []Sum
	// Readings and Parts are what variables of those kinds stand for.
	Readings []*Reading
	Parts    []*Formula
	Cache    *Cache
	Warnings []*fault.Fault

	// Creatures is the most that a fight can have.
	Creatures int
	// Tallies is how many numbers a fight counts up. The first Notes of them are at most 1.
	Tallies, Notes int
	// ScratchSlots, SideSlots and CreatureSlots are how many slots each has.
	ScratchSlots, SideSlots, CreatureSlots int
	Folded

	// readRound has the formulas that read the round during a fight.
	readRound []*formula.Bound
}

// Folded is what follows from the rest of a program, and spares a fight some work.
type Folded struct {
	// Reads is true for the variables that some formula reads.
	Reads [whats]bool
	// CountsTargets is true if either side's is.
	CountsTargets bool
	// Enters is true if anything can happen to a creature as an encounter starts.
	Enters bool
	// SameStart is true if the first encounter always has the same creatures in the same places.
	SameStart bool
	// Still is true for each tally that is the same in every fight.
	Still []bool
	// Cycle is a few rounds after which fractional counts of swings repeat, as far as that is worth knowing.
	Cycle int
	// Disrupts is true if some turn can be disrupted.
	Disrupts bool
	// ReadsLately is true if what creatures did in the last round has to be forgotten before any of them declares, or because none does.
	ReadsLately bool
	// SameOrder is true if the first round's order of turns holds for the whole encounter.
	SameOrder bool
	// InstantReadsMore is true if an until of Instant reads more than conditions.
	InstantReadsMore bool
	// SideBySide is true if each side acts as one, by a roll that can be read from cells.
	SideBySide bool
	// OnlyHP is true if that is so, and a round has no steps but the turns.
	OnlyHP bool
}

// Turn is how turns go when nobody declares.
type Turn struct {
	Count int
}

// A Measure is a formula to work out at the end of each fight, if Given is nil or true.
type Measure struct {
	Name         string
	Key          luck.Address
	Value, Given *Formula
}

// The headcounts. All but the last follow the statuses of package state.
const (
	StandingHeads = iota
	DownHeads
	FledHeads
	OutHeads
	AllHeads
)

// A Sum adds something up over the members of some groups into a scratch slot, for measures to read.
type Sum struct {
	Name   string
	Key    luck.Address
	Slot   int
	Groups []*Group
	// Stats has each group's formula for the stat. If it is nil, Headcount says whom to count.
	Stats     []*Formula
	Headcount int
}

// Crowded reports whether some encounter has a side of several in melee with no frontage.
func (p *Program) Crowded() bool {
	for _, e := range p.Encounters {
		for _, groups := range e.Groups {
			fighters := 0
			for _, g := range groups {
				if g.closes() {
					fighters += g.Most
				}
			}
			if fighters > 1 && !e.narrow() {
				return true
			}
		}
	}
	return false
}

func (g *Group) closes() bool {
	for _, w := range g.Weapons {
		if w.Closes {
			return true
		}
	}
	return false
}

func (e *Encounter) narrow() bool { return e.Frontage != nil && !e.Frontage.Is(0) }
