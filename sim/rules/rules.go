// Package rules is the rules model: one variant of a file, fully merged, as plain data with positions.
//
// Package scenarios builds it and package sim compiles it. Layering is already done: a group holds the
// stats of its defaults and its bestiary entry, and a weapon those of the default weapon. A nil formula
// means the default that docs/files.md gives. Values are shared between variants and must not be changed.
//
// # Declaring a key
//
// A field with a key tag is a key of the file. Package scenarios then checks it, layers it, lets settings
// reach it, shows it and fills it in. The field's type says what the key holds:
//
//	*formula.Expr             a formula
//	string                    text; with a words tag, one of those words
//	int or bool, with words   the place of the word; the first is 0 or false
//	a slice of those          a list, or one item
//	a struct, or a pointer    the keys that its fields declare; a pointer is nil if the key is not given
//	a map                     names of the user's own
//	a slice of structs        the same in order, with Name and any Pos filled in; a struct with no keys takes a Value
//
// Flags follow the name, as in `key:"aim,value,default"`:
//
//	default   previous may stand for the engine's default
//	value     a bare word may be text, and 2-8 is dice
//	setting   text that is a setting's value, so it may be a list or a map
//	off       a later layer removes it, or one of its entries, with off
//	adds      the list continues that of the layer below
//	open      a setting may add a name to the map
//	folded    capitals make no difference in its names
//	stats     its names are stats, which therefore count as read
//	roll      a formula may start with pool, which keeps its dice apart
//	bare      the key, or one of its entries, stands for {} if it has no value
//
// The tags example and noun are for messages: how the whole is written, and what one entry is called.
package rules

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// Rules is one variant of a ruleset or scenario.
type Rules struct {
	// Pos is the file as a whole, for faults that belong to no line.
	Pos     fault.Pos
	Title   string            `key:"title"`
	Assumes []string          `key:"assumes,adds"`
	Labels  map[string]string `key:"labels" noun:"label" example:"{to_hit=flat: the flat bonus}"`

	// ArmourClass says whether a higher armour class is a better one, for reading bestiaries. It may be empty.
	ArmourClass string `key:"armour_class" words:"ascending,descending"`
	// Units says what a stat counts in, so that a bestiary's cell in another unit is refused.
	Units map[string]string `key:"units,open" words:"feet,inches,yards,metres,squares" noun:"stat" example:"{move: inches}"`

	Tables map[string]*formula.Table
	Terms  map[string]*formula.Expr `key:"terms" noun:"term" example:"{bonus: attacker.level}"`
	// DefaultWeapon stands in wherever a creature has declared none.
	DefaultWeapon Weapon

	Attack     Attack     `key:"attack" example:"{hit: roll >= defender.ac}"`
	Initiative Initiative `key:"initiative" example:"{roll: d6, by: side}"`

	Distance   *formula.Expr `key:"distance,default"`
	MeleeRange *formula.Expr `key:"melee_range,default"`
	MaxRounds  *formula.Expr `key:"max_rounds,default"`
	// Frontage is how many of a side can fight abreast; nil or 0 is any number.
	Frontage *formula.Expr `key:"frontage,default"`
	// Room is how far behind its starting line a side can give ground; nil is any distance.
	Room *formula.Expr `key:"room,default"`

	// Turn is nil in rules where everyone declares and then acts.
	Turn       *Turn       `key:"turn,off,bare" example:"{budget: {actions: 1}}"`
	Conditions []Condition `key:"conditions,off,bare,stats" noun:"condition" example:"{poisoned: {ends: turn_end}}"`

	Morale   Morale    `key:"morale,off" example:"{check: side.standing < side.size, holds: 2d6 <= 7}"`
	Triggers []Trigger `key:"triggers,off" noun:"trigger" example:"{cleave: {on: down, set: {extra_swings: 1}}}"`
	Measures []Measure `key:"measures,off" noun:"measure" example:"{anyone fell: side.down > 0}"`

	// Targets and Unsure change no fight. They are for the questions of whether the game holds, and rests on a guess.
	Targets []BalanceTarget `key:"targets,off" noun:"target" example:"{fair: {of: party.won, from: 45%, to: 55%}}"`
	Unsure  []Setting       `key:"unsure,setting,open,off" noun:"guess" example:"{weapons.flail.bonus: 3..7}"`

	// Sides has two entries in a scenario and none in a ruleset.
	Sides []Side
	// Encounters, if there are any, split the second side into parts that the first side meets in turn.
	Encounters []Encounter `key:"encounters" noun:"encounter" example:"{lair: {groups: [goblins]}}"`
}

// Attack says how a swing goes. In a weapon, each formula that is not nil overrides the file's.
type Attack struct {
	Count   *formula.Expr `key:"count,default"`
	Roll    *formula.Expr `key:"roll,default"`
	Hit     *formula.Expr `key:"hit,default"`
	Damage  *formula.Expr `key:"damage,default"`
	Targets *formula.Expr `key:"targets,default"`
	// Aim gives the text "enemy", "ally", "self" or "anyone".
	Aim *formula.Expr `key:"aim,value,default"`
	// Only is true of those who may be targeted, and Prefer is highest for those targeted first.
	Only   *formula.Expr `key:"only,default"`
	Prefer *formula.Expr `key:"prefer,default"`
	// Ranks is the deepest rank from which a melee weapon reaches the enemy.
	Ranks *formula.Expr `key:"ranks,default"`
	// Retreat is the feet of ground given after swinging.
	Retreat *formula.Expr `key:"retreat,default"`
	// Score takes the place of mean damage in choosing a weapon.
	Score *formula.Expr `key:"score"`
	// Cost, Rolls and Shared merge with the file's by name.
	Cost   []Assignment `key:"cost,open,stats" noun:"stat" example:"{slots: 1}"`
	Rolls  []Assignment `key:"rolls,open,roll" noun:"roll" example:"{wild: d6!}"`
	Shared []Assignment `key:"shared,open,roll" noun:"roll" example:"{blast: 8d6}"`
}

// Initiative says who acts when.
type Initiative struct {
	Phase *formula.Expr `key:"phase,default"`
	Roll  *formula.Expr `key:"roll,default"`
	Bonus *formula.Expr `key:"bonus,default"`
	// MovePhase gives movement a turn of its own, in that phase.
	MovePhase *formula.Expr `key:"move_phase,default"`
	By        Roller        `key:"by" words:"side,group,creature"`
	// EachFight keeps the first round's rolls and tie-breaks.
	EachFight bool `key:"each" words:"round,fight"`
	// RandomTies puts tied rollers in random order; otherwise they act simultaneously.
	RandomTies bool `key:"ties" words:"simultaneous,random"`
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
	Checks []*formula.Expr `key:"check"`
	Holds  *formula.Expr   `key:"holds"`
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
	Groups []string `key:"groups"`
	// Distance, Frontage and Room override the file's where they are not nil.
	Distance *formula.Expr `key:"distance,default"`
	Frontage *formula.Expr `key:"frontage,default"`
	Room     *formula.Expr `key:"room,default"`
	// Refill names the weapons whose uses come back before this encounter.
	Refill []string `key:"refill"`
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
