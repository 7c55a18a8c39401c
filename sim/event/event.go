// Package event is what happens in a fight, as an observer is told it.
package event

import "tohit/sim/formula"

// An Event is one thing that happened in a fight. Fields that its kind does not list are empty.
type Event struct {
	Kind Kind
	// Round counts from 1 in each encounter. It is 0 before the first round and during rest.
	Round int
	// Actor is a creature ("goblins 3", or "thief" if alone in its group), or a group or side where the
	// kind says so. Side is the name of its side.
	Actor, Side    string
	Target, Weapon string
	// Group and TargetGroup are those of the two, counting the groups of both sides as listed.
	Group, TargetGroup int
	// Name is that of a trigger, a condition or an encounter. By is whoever a trigger is done by, if it says.
	Name, By string
	// Roll is the natural roll.
	Roll       string
	Damage, HP int
	// Feet is a distance moved, and Range the distance to the target or else to the nearest enemy.
	Feet, Range int
	// Values are what was rolled, paid or set, in order.
	Values []NamedValue
	// Test is the roll that decided the event, if one did. Effects are those that then decided how much:
	// a save for half, or a critical. Only a replay has them.
	Test    *formula.Test
	Effects []formula.Test
	// Reacting is true of a swing that a trigger made.
	Reacting bool
	// Tied has those who act at once.
	Tied []string
	// Turns has a round's turns in order.
	Turns []Turn
}

// A Turn is a creature's place in a round.
type Turn struct {
	Actor string
	Phase int
	// Roll is the initiative roll, and Total the same with the creature's bonus.
	Roll, Total float64
	// Contested is true if someone else in the phase rolled apart, and Moves if the turn is only for moving.
	Contested, Moves bool
}

// A NamedValue is a stat or the like, with the value that it was given.
type NamedValue struct {
	Name, Value string
	// Number is the value as one: 1 for true, and 0 for text.
	Number float64
	// Dice has the faces of a pool, whose value is their total.
	Dice []int64
}

// A Kind says what happened.
type Kind string

// The kinds of event, each with the fields that it fills.
const (
	Encounter  Kind = "encounter"  // Name (empty if the file has none), Range, Values (rolled side stats)
	Enter      Kind = "enter"      // Actor, HP, Values (rolled stats)
	Initiative Kind = "initiative" // Actor (a side, group or creature), Roll
	Order      Kind = "order"      // Turns; only in a replay, and where phases or bonuses play a part
	Tie        Kind = "tie"        // Tied, of both sides
	Advance    Kind = "advance"    // Actor, Feet, Range
	Retreat    Kind = "retreat"    // Actor, Feet, Range
	Use        Kind = "use"        // Actor, Target, Weapon, Values (what is left after paying, and shared rolls); only if it has any
	Hit        Kind = "hit"        // Actor, Target, Weapon, Roll, Range, Values (named rolls), Test, Effects, Reacting; in a replay, Damage and HP
	Miss       Kind = "miss"       // As Hit
	Dealt      Kind = "dealt"      // Actor, Target, Damage, HP (the target's); after each swing's triggers, but not in a replay
	Disrupted  Kind = "disrupted"  // Actor, Weapon
	Unpaid     Kind = "unpaid"     // Actor, Weapon; the price of what it declared is gone
	Stunned    Kind = "stunned"    // Actor
	Stopped    Kind = "stopped"    // Actor, Name (the condition that keeps it from acting)
	Trigger    Kind = "trigger"    // Name, Actor, Target (in a swing), By, Values, Test, Effects
	Unfired    Kind = "unfired"    // Name, Actor, Target, Test; a trigger whose own roll went against it
	Ends       Kind = "ends"       // Actor, Name (a condition), Test
	Lasts      Kind = "lasts"      // Actor, Name, Test; a roll to end a condition has failed
	Down       Kind = "down"       // Actor, HP
	Lingers    Kind = "lingers"    // Actor
	Rises      Kind = "rises"      // Actor, HP
	Out        Kind = "out"        // Actor
	Holds      Kind = "holds"      // Actor (a group), Test
	Flees      Kind = "flees"      // Actor (a group), Test
	Fled       Kind = "fled"       // Actor; for each of a group that flees, but not in a replay
)
