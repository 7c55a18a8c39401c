package plan

import (
	"hash/maphash"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// A Var is something that can change during a fight, or from one to the next.
type Var struct {
	What What
	// Who is [Actor] or [Target] for a creature's variable, the side's index for a side's, and 1 for the
	// range between friends.
	Who  uint8
	Slot int32
}

// The two creatures that a formula can read. In morale and round triggers, self is the Actor.
const (
	Actor = iota
	Target
)

// What says which variable is meant.
type What uint8

// The variables.
const (
	Round What = iota
	Swing
	Range
	Exchange
	Roll
	Damage
	ExtraSwings

	HP
	MaxHP
	Count
	Moved
	Stunned
	Out
	Engaged
	Attackers
	Rank
	Stat
	// HasStat is true once a Stat's slot has been filled.
	HasStat

	Standing
	Size
	Won
	SideStat
	HasSideStat

	// Total is one of [Plan.Sums].
	Total
)

// ID is the number that formulas know v by.
func (v Var) ID() int { return int(v.Slot)<<16 | int(v.Who)<<8 | int(v.What) }

// VarOf undoes [Var.ID].
func VarOf(id int) Var { return Var{What: What(id), Who: uint8(id >> 8), Slot: int32(id >> 16)} }

func (v Var) bound() *formula.Bound { return formula.Variable(v.ID()) }

func (v Var) meaning() (formula.Meaning, error) { return formula.Meaning{Bound: v.bound()}, nil }

func constant(v formula.Value) (formula.Meaning, error) {
	return formula.Meaning{Bound: formula.Constant(v)}, nil
}

// A Stored is a value with its hash, which is all that is needed to find a table again.
type Stored struct {
	Hash  uint64
	Value formula.Value
}

var textSeed = maphash.MakeSeed()

// Store hashes v.
func Store(v formula.Value) Stored {
	if v.Kind() == formula.Text {
		return Stored{maphash.String(textSeed, v.String()), v}
	}
	num, den := v.Fraction()
	return Stored{luck.Mix(luck.Mix(uint64(den)<<2|uint64(v.Kind())) + uint64(num)), v}
}
