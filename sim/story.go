package sim

// A Story is one fight, blow by blow.
type Story struct {
	// Outcome is the winning side's name, "draw" or "stalemate".
	Outcome string
	Rounds  int
	Events  []Event
}

// An Event is one thing that happened in a fight. Fields that its kind does not list are empty.
type Event struct {
	Kind EventKind
	// Round counts from 1 in each encounter. It is 0 before the first round and during rest.
	Round int
	// Actor is a creature ("goblins 3", or "thief" if alone in its group), or a group or side where the
	// kind says so. Side is the name of its side.
	Actor, Side    string
	Target, Weapon string
	// Name is that of a trigger or an encounter.
	Name string
	// Roll is the natural roll.
	Roll       string
	Damage, HP int
	// Feet is a distance moved, and Range the distance to the target or else to the nearest enemy.
	Feet, Range int
	// Values are what was rolled or set, in order.
	Values []NamedValue
}

// A NamedValue is a stat or the like, with the value that it was given.
type NamedValue struct{ Name, Value string }

// An EventKind says what happened.
type EventKind string

// The kinds of event, each with the fields that it fills.
const (
	EventEncounter  EventKind = "encounter"  // Name (empty if the file has none), Range, Values (rolled side stats)
	EventEnter      EventKind = "enter"      // Actor, HP, Values (rolled stats)
	EventInitiative EventKind = "initiative" // Actor (a side, group or creature), Roll
	EventAdvance    EventKind = "advance"    // Actor, Feet, Range
	EventRetreat    EventKind = "retreat"    // Actor, Feet, Range
	EventHit        EventKind = "hit"        // Actor, Target, Weapon, Roll, Range, Damage, HP (the target's, after)
	EventMiss       EventKind = "miss"       // Actor, Target, Weapon, Roll, Range
	EventDisrupted  EventKind = "disrupted"  // Actor, Weapon
	EventStunned    EventKind = "stunned"    // Actor
	EventTrigger    EventKind = "trigger"    // Name, Actor, Target (in a swing), Values
	EventDown       EventKind = "down"       // Actor, HP
	EventOut        EventKind = "out"        // Actor
	EventHolds      EventKind = "holds"      // Actor (a group)
	EventFlees      EventKind = "flees"      // Actor (a group)
)
