package program

import "tohit/sim/formula"

// A Var is something that can change during a fight, or from one to the next.
type Var struct {
	What What
	Who  Who
	Slot int32
}

// Who says whose variable it is.
type Who uint8

// The owners of variables. In events that have a self, that is the Actor, and a condition's source is the Target.
const (
	Actor Who = iota
	Target
	// Member is the creature in hand in a reading of a whole side.
	Member
	// Scratch holds what is known only while a swing, trigger or measure is being worked out.
	Scratch
	FirstSide
	SecondSide
	Nobody
)

// What says which variable is meant.
type What uint8

// The variables.
const (
	// InSlot is what a slot holds, and IsSet whether it holds anything yet.
	InSlot What = iota
	IsSet

	Round
	// Range is between enemies, and RangeToAnyone between any two.
	Range
	RangeToAnyone
	Exchange
	ExtraSwings
	// Back is where the actor stands, and Fronts where both lines begin. No formula reads them directly.
	Back
	Fronts

	HP
	MaxHP
	Count
	Moved
	Stunned
	Out
	Engaged
	Attackers
	Rank

	Standing
	Size
	Won

	// OfPool is one of [Program.Readings], and Part one of [Program.Parts].
	OfPool
	Part
	whats
)

// The scratch slots that every program has.
const (
	SwingSlot = iota
	RollSlot
	DamageSlot
	HitsSlot
	ReactingSlot
	// DieSlot has the die in hand in a reading of a named pool.
	DieSlot
	fixedSlots
)

func scratch(slot int) Var { return Var{InSlot, Scratch, int32(slot)} }

func sideVar(what What, side int) Var { return Var{What: what, Who: FirstSide + Who(side)} }

// ID is the number that formulas know v by.
func (v Var) ID() int { return int(v.Slot)<<16 | int(v.Who)<<8 | int(v.What) }

// VarOf undoes [Var.ID].
func VarOf(id int) Var { return Var{What: What(id), Who: Who(id >> 8), Slot: int32(id >> 16)} }

func (v Var) bound() *formula.Bound { return formula.Variable(v.ID()) }

func (v Var) meaning() (formula.Meaning, error) { return formula.Meaning{Bound: v.bound()}, nil }

func constant(v formula.Value) (formula.Meaning, error) {
	return formula.Meaning{Bound: formula.Constant(v)}, nil
}

// A slot holds a whole number as itself. These stand for the other values, and are arbitrary so that they
// hash well. Boxed and those above it are places in a list that the fight keeps.
const (
	Unset = 0x4e3779b97f4a7c15 + iota
	False
	True
	Boxed
)

// Pack is what a slot holds for v, or Boxed if v has to be kept elsewhere.
func Pack(v formula.Value) int {
	const largest = 1 << 48
	n, whole := v.Whole()
	switch {
	case whole && -largest < n && n < largest:
		return int(n)
	case v.Kind() == formula.Truth:
		return False + int(n)
	}
	return Boxed
}
