// Package rules is the rules model: one variant of a file, fully merged, as plain data with positions.
//
// Package scenarios builds it and package sim compiles it. Layering is already done: a group holds the
// stats of its defaults and its bestiary entry, and a weapon those of the default weapon. A nil formula
// means the default that docs/files.md gives. Values are shared between variants and must not be changed.
package rules

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// Rules is one variant of a ruleset or scenario.
type Rules struct {
	// Pos is the file as a whole, for faults that belong to no line.
	Pos     fault.Pos
	Title   string
	Assumes []string

	Tables map[string]*formula.Table
	Terms  map[string]*formula.Expr
	// DefaultWeapon stands in wherever a creature has declared none.
	DefaultWeapon Weapon

	Attack     Attack
	Initiative Initiative

	Distance, MeleeRange, MaxRounds *formula.Expr
	// Frontage is how many of a side can fight abreast; nil or 0 is any number.
	Frontage *formula.Expr
	// Room is how far behind its starting line a side can give ground; nil is any distance.
	Room *formula.Expr

	Morale   Morale
	Triggers []Trigger
	Measures []Measure

	// Sides has two entries in a scenario and none in a ruleset.
	Sides []Side
	// Encounters, if there are any, split the second side into parts that the first side meets in turn.
	Encounters []Encounter
}

// Attack says how a swing goes. In a weapon, each formula that is not nil overrides the file's.
type Attack struct {
	Count, Roll, Hit, Damage, Targets *formula.Expr
	// Aim gives the text "enemy", "ally", "self" or "anyone".
	Aim *formula.Expr
	// Only is true of those who may be targeted, and Prefer is highest for those targeted first.
	Only, Prefer *formula.Expr
	// Ranks is the deepest rank from which a melee weapon reaches the enemy.
	Ranks *formula.Expr
	// Retreat is the feet of ground given after swinging.
	Retreat *formula.Expr
}

// Initiative says who acts when.
type Initiative struct {
	Phase, Roll, Bonus *formula.Expr
	// MovePhase gives movement a turn of its own, in that phase.
	MovePhase *formula.Expr
	By        Roller
	// EachFight keeps the first round's rolls and tie-breaks.
	EachFight bool
	// RandomTies puts tied rollers in random order; otherwise they act simultaneously.
	RandomTies bool
}

// A Roller is who shares an initiative roll.
type Roller int

// The values of initiative.by.
const (
	BySide Roller = iota
	ByGroup
	ByCreature
)

// Morale has a side's groups test Holds when one of Checks first comes true.
type Morale struct {
	Checks []*formula.Expr
	Holds  *formula.Expr
}

// A Trigger changes values when something happens.
type Trigger struct {
	Name string
	Pos  fault.Pos
	On   Event
	If   *formula.Expr
	Set  []Assignment
}

// An Event is what a trigger waits for.
type Event string

// The values of a trigger's on.
const (
	OnHit        Event = "hit"
	OnMiss       Event = "miss"
	OnDown       Event = "down"
	OnRoundStart Event = "round_start"
	OnRoundEnd   Event = "round_end"
	// OnRest comes between encounters, for each creature of the first side that is not down.
	OnRest Event = "rest"
)

// An Assignment is one entry of a trigger's set. Name is as written, such as "defender.shield".
type Assignment struct {
	Name  string
	Pos   fault.Pos
	Value *formula.Expr
}

// A Measure is a designer's own formula, worked out at the end of each fight.
type Measure struct {
	Name  string
	Value *formula.Expr
}

// An Encounter is one of several meetings in a row.
type Encounter struct {
	Name string
	Pos  fault.Pos
	// Groups names the groups of the second side that take part. Each is in exactly one encounter.
	Groups []string
	// Distance, Frontage and Room override the file's where they are not nil.
	Distance, Frontage, Room *formula.Expr
	// Refill names the weapons whose uses come back before this encounter.
	Refill []string
}

// A Matchup is one attacker with one weapon against one defender, outside any fight.
type Matchup struct {
	Rules              *Rules
	Attacker, Defender Group
	Weapon             Weapon
	// Then is the rest of the round's swings, if Weapon opens a routine and was not picked by name.
	Then Routine
	// SideStats are those of the attacker's side and the defender's.
	SideStats [2]map[string]*formula.Expr
	// Range is the feet between the two; nil is melee range for a melee weapon and else the distance.
	Range *formula.Expr
}
