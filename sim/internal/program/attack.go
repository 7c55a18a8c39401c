package program

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// An Aim is whom a weapon is used on.
type Aim uint8

// The values of attack.aim.
const (
	AtEnemy Aim = iota
	AtAlly
	AtSelf
	AtAnyone
)

// A weapon's tallies. Swings count once for each target, and damage includes overkill.
const (
	SwingsMade = iota
	Hits
	DamageDealt
)

// A Weapon is one in the hands of one group.
type Weapon struct {
	// Against holds the pairings by the defender's routine. It is nil for those never aimed at.
	Against []*Pairing
	// Index is the weapon's in [Program.Weapons].
	Index int
	// Tally is the place of the first of its tallies.
	Tally int
	// Used is the place of a note that it was swung at all, which only exact fights need.
	Used int
	// Uses is the slot of the uses that are left, or -1 if there is no limit.
	Uses int
	Aim  Aim
	// Melee is true for that kind. Closes is true of a melee weapon that its owner carries to the enemy.
	Melee, Closes bool
	// Choosy is true if a target has to be sought by formula, or among friends.
	Choosy bool
	// Prefers is true if it likes some targets more than others.
	Prefers bool
	// Lingering is true if it may pick those who linger.
	Lingering bool
	// Guarded is true if a swing with it needs more than a target in reach.
	Guarded bool
	// Simple is true if it can be chosen whenever it has uses and an enemy to aim at.
	Simple bool
	// Conditional is true if it has a when.
	Conditional bool
	// Retreats is true if any of its pairings gives ground.
	Retreats bool
	// Disruptable is true if any of its pairings can be disrupted.
	Disruptable bool
	// Pick is the address of the pick of a target, which weapons that are tried together share.
	Pick luck.Address
	// Act has the steps that can lose a turn that begins with this weapon, and Swing those that come with each swing.
	Act, Swing []Step

	Name  string
	Pos   fault.Pos
	Key   luck.Address
	Ranks *Formula
	// Outlook has all that only and prefer read, apart from the defender. It is nil if they have dice, or
	// read what can change in a defender without its being touched.
	Outlook *Outlook
}

// An Outlook is what searchers must have in common to make the same of every target.
type Outlook struct {
	Inputs
	// Thresholds stand for the attacker's hit points, where those are only compared.
	Thresholds []formula.Threshold
}

// A Pairing is the rules for one weapon against one group with one routine. What every swing reads comes first, so
// as to share a line of the processor's cache.
type Pairing struct {
	// Plain bounds the cells that only deal damage, unless that fells the target: none, only the miss, or all.
	Plain uint
	// AtOnce is true if the swing can be drawn from Joint: it is listed, and no step comes between its rolls.
	AtOnce bool
	// Before and After are true if there is anything to do before the damage is dealt, and after it. AfterFall is
	// true if there is once the target falls.
	Before, After, AfterFall bool
	// KeepsRoll is true if a step reads the roll.
	KeepsRoll bool
	Swing
	// On has the steps of each event of a use and its swings.
	On [swingEvents][]Step
	// Count is read with [Swings].
	Count, Phase, Bonus *Formula
	// These are nil where the rules have nothing to say.
	When, Only, Prefer, Score, Targets, Disruptable, MovePhase, Retreat *Formula
	// Liking stands for Prefer if that is one number.
	Liking float64
	// Rate is how many times the mean of one swing the routine is worth, or 0 if it is not that simple.
	Rate float64
}

// A Swing is the formulas that decide one swing at one target.
type Swing struct {
	// Outcomes are those of Joint's table, if that never changes, and Cases are Joint's.
	Outcomes Outcomes
	Cases
	// Joint has a row for each run of rolls that go the same way, with 1 for a hit. If it is not listed, it
	// still says what the swing's mean damage depends on.
	Joint *Formula
	// Listed is true if Joint may stand for the formulas below.
	Listed bool
	// Shared and Rolls are the named rolls.
	Shared            []Shared
	Rolls             []Set
	Roll, Hit, Damage *Formula
}

// A Shared roll is made once for a use, and kept in one of the attacker's slots until the next.
type Shared struct {
	Set
	Kept int
}
