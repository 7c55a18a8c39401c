// Package plan compiles one variant's rules into tables, and into the shape that the fight needs to know.
//
// Names are settled here. Every formula is bound for each attacker, weapon and defender that can meet, and
// becomes a [Formula]: a finished table if nothing in it can change during a fight, and otherwise a recipe
// for one, with the list of variables that it depends on. A plan is never changed once made, so workers
// share it.
package plan

import (
	"tohit/sim/fault"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// Limits, as docs/files.md states them.
const (
	MaxCreatures = 20_000 // a side
	MaxRounds    = 100_000
	MaxSwings    = 1_000 // a turn
	// maxArms counts each group, and each weapon that it carries. Memory grows with its square.
	maxArms     = 1_500
	maxPairings = 100_000
	maxWhole    = 1_000_000_000
	maxRows     = 500_000
)

// A Plan is one variant, ready to be played.
type Plan struct {
	Pos   fault.Pos
	Sides [2]*Side
	// Groups has the first side's and then the second's, as listed.
	Groups []*Group
	// Encounters has at least one.
	Encounters            []Encounter
	MeleeRange, MaxRounds int
	Initiative            rules.Initiative
	Measures              []Measure
	Sums                  []Sum
	// Routines is indexed by stance.
	Routines []*Routine
	Arms     []*Arm
	// Weapons counts each group's weapons, by name.
	Weapons int
	// Creatures is the most that a fight can have.
	Creatures int
	Shape
}

// A Side is what a side's creatures share.
type Side struct {
	Sheet
	Groups []*Group
	// Roll is the initiative roll, in the units of [Score].
	Roll *Formula
}

// A Sheet is the stats of a group or side that need storing: those rolled once, and those that triggers set.
type Sheet struct {
	Name  string
	Key   luck.Address
	Slots int
	// Rolls gives the starting values, each after those that it reads.
	Rolls []Set
}

// An Encounter is the first side's meeting with some of the second side's groups.
type Encounter struct {
	Name                     string
	Groups                   [2][]*Group
	Distance, Frontage, Room *Formula
	// Refill has the weapons whose uses come back first.
	Refill map[*Arm]bool
}

// A Group is creatures that are alike.
type Group struct {
	Sheet
	Index, Side int
	Count       *Formula
	// Most is the highest count.
	Most          int
	Speed, Behind *Formula
	// HP, if not nil, gives all that has to be rolled or stored for a member.
	HP     *Table
	Target rules.Target
	Tactic rules.Tactic

	// Weapons has one arm for each weapon's name.
	Weapons []*Arm
	// Limited has those of Weapons that have uses to count.
	Limited []*Arm
	// Special has the routines that come before all others. Melee and Ranged have the rest, spells first.
	Special, Melee, Ranged []*Routine
	// Unarmed is declared when nothing else can be, and Bare is its stance.
	Unarmed *Routine
	Bare    int
	// Steady, if not nil, is the routine that is always declared with an enemy in melee range.
	Steady *Routine

	RoundStart, RoundEnd, Rest []Trigger
	// Checks and Holds are morale's.
	Checks []*Formula
	Holds  *Formula
}

// A Reach is the kinds of weapon that are tried together.
type Reach int

// The reaches. Melee is 0 so that its pick of target has the address of the first swing.
const (
	Melee Reach = iota
	Shot
	Spell
)

// A Routine is weapons swung in turn.
type Routine struct {
	Arms []*Arm
	// Lead is the first of Arms, which decides when the routine is used and on whom.
	Lead *Arm
	// Stance numbers the routine among those of all groups. A creature's stance says both what it is and
	// what it has declared, which is all that an attacker's formulas need to be chosen by.
	Stance int
	// Repeats is true for the stances against which it makes the same swings in the same phases every round.
	Repeats []bool
}

// An Aim is whom a weapon is used on.
type Aim int

// The values of attack.aim.
const (
	AtEnemy Aim = iota
	AtAlly
	AtSelf
	AtAnyone
)

// An Arm is a weapon in the hands of one group.
type Arm struct {
	// Against holds the pairings by the defender's stance. It is nil for those never aimed at.
	Against []*Pairing
	// Index is the arm's in [Plan.Arms].
	Index int
	// Tally numbers the weapon among those of all groups.
	Tally int
	Reach Reach
	// Supply is the weapon's place in its group's Limited, counting from 1; or 0 if it is not limited.
	Supply int
	// Choosy is true if a target has to be sought by formula, or among friends.
	Choosy bool
	// Plain is true if no pairing of it calls for more than the same number of plain swings at an enemy.
	Plain bool
	// BySwing is true if any of its swings reads the swing's number.
	BySwing bool
	// Closes is true of a melee weapon that its owner carries to the enemy.
	Closes      bool
	Aim         Aim
	Name        string
	Key         luck.Address
	Uses, Ranks *Formula
	// Disruptable and Retreats are true if they apply to any of its pairings.
	Disruptable, Retreats bool
}

// A Pairing is the rules for one arm against one stance.
type Pairing struct {
	// Swing's rows have the damage in N, and the natural roll as their value.
	Swing *Formula
	// ByRange is true if Swing changes with nothing but the range to an enemy and the swing's number.
	ByRange bool
	// Rate is how many times the mean of Swing the routine is worth, or 0 if it is not that simple.
	Rate float64
	// Triggers is true if a swing can wake one.
	Triggers bool
	// Count is read with [Swings].
	Count, Phase, Bonus *Formula
	// These are nil where the rules have nothing to say.
	When, Only, Prefer, Targets, Disruptable, MovePhase, Retreat *Formula

	OnHit, OnMiss, OnDown []Trigger
}

// A Trigger is one that can fire, for one pairing or group.
type Trigger struct {
	*rules.Trigger
	Key  luck.Address
	If   *Formula
	Sets []Set
}

// A Set stores a formula's value in a variable.
type Set struct {
	Name  string
	Var   Var
	Key   luck.Address
	Value *Formula
}
