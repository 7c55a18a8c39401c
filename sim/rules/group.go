package rules

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A Side is one of the two parties to a fight.
type Side struct {
	Name string
	Pos  fault.Pos
	// Stats are shared by the whole side. Both sides have the same names, those of defaults.side.
	Stats  map[string]*formula.Expr
	Groups []Group
}

// A Group is a number of creatures that are alike.
type Group struct {
	Name string
	Pos  fault.Pos
	// Stats has every stat but name, like, weapons, target and tactic.
	Stats map[string]*formula.Expr
	// Title is the stat name, which formulas read as attacker.name. It is Name unless the file says otherwise.
	Title string
	// Like is the bestiary entry that the group started from, if any.
	Like    string
	Weapons []Routine
	// ReadyMade is true if the weapons come from the bestiary or defaults of another file, so that some may well go unused.
	ReadyMade bool
	Target    Target
	Tactic    Tactic
	// Wandering, if not nil, has what the group may turn out to be. The fields above are then those of one entry.
	Wandering *Wandering
}

// Wandering is a roll on a wandering-monster table, made once a fight.
type Wandering struct {
	// Roll looks up the table called Table. With Places in that table's stead, it gives an index of Entries.
	Roll    *formula.Expr
	Table   string
	Places  *formula.Table
	Entries []Group
}

// A Routine is weapons swung in turn. Most have just one.
type Routine []Weapon

// A Weapon is a weapon or a spell, as one owner has it.
type Weapon struct {
	Name string
	Pos  fault.Pos
	Kind Kind
	// Fields has every field but name, kind and attack.
	Fields map[string]*formula.Expr
	Attack Attack
}

// A Kind is a kind of weapon. The zero value is [Melee].
type Kind int

// The values of a weapon's kind.
const (
	Melee Kind = iota
	Missile
	Thrown
	Spell
)

// String is the word that files use.
func (k Kind) String() string { return [...]string{"melee", "missile", "thrown", "spell"}[k] }

// A Target is a rule for picking whom to attack. The zero value is [Random].
type Target int

// The values of a creature's target.
const (
	Random Target = iota
	First
	Weakest
	Nearest
	Paired
)

// String is the word that files use.
func (t Target) String() string {
	return [...]string{"random", "first", "weakest", "nearest", "paired"}[t]
}

// A Tactic says how a creature treats distance. The zero value is [Shoot].
type Tactic int

// The values of a creature's tactic.
const (
	Shoot Tactic = iota
	Charge
	Hold
	// Best weighs melee weapons against missiles, where Shoot tries missiles first.
	Best
)

// String is the word that files use.
func (t Tactic) String() string { return [...]string{"shoot", "charge", "hold", "best"}[t] }
