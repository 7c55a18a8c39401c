package program

import (
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// Stats are those of a group or side that have slots.
type Stats struct {
	Name string
	Key  luck.Address
	// Fresh is what the slots hold at the start, before Rolls.
	Fresh []int
	// Rolls gives the other starting values, each after those that it reads.
	Rolls []Set
}

// A Side is what a side's creatures share. Its first slots say which morale checks have fired.
type Side struct {
	Stats
	Groups []*Group
	// Roll is the initiative roll, in the units of [Score].
	Roll *Formula
	// CountsTargets is true if it matters whom its creatures have as targets.
	CountsTargets bool
	// MayFlee is true if any of its groups can fail a test of morale.
	MayFlee bool
	// ChecksCount is true if its morale checks can change only when its number standing does.
	ChecksCount bool
}

// An Encounter is the first side's meeting with some of the second side's groups.
type Encounter struct {
	Name                     string
	Groups                   [2][]*Group
	Distance, Frontage, Room *Formula
	// Refill has, for each group of the first side, the uses that come back first.
	Refill [][]Set
}

// A Group is creatures that are alike.
type Group struct {
	Stats
	Index, Side int
	Count       *Formula
	// Most is the highest count.
	Most          int
	Speed, Behind *Formula
	// Out, if not nil, takes a member out as soon as it is true.
	Out    *Formula
	Target rules.Target
	Tactic rules.Tactic
	// Seeks is true if it picks any target other than by chance alone.
	Seeks bool
	// OnlyHP is true if in melee, once it is down to its usual routine, it changes nothing but hit points.
	OnlyHP bool
	// Phase and Bonus are nil if they depend on what is declared.
	Phase, Bonus *Formula
	// MoveCost is nil if it moves once a turn for free.
	MoveCost []Cost

	// Weapons has one for each weapon's name.
	Weapons []*Weapon
	// Unarmed is declared when nothing else can be.
	Unarmed *Routine
	// Scored has all its routines, if any has a score. The next five lists are then empty.
	Scored []*Routine
	// First has the routines that come before all others. Close has those that compete in melee.
	First, Close, Spells, Missiles, Melee []*Routine
	// Usual has what it is sure to choose: with an enemy in melee range from the first rank, and otherwise.
	Usual [2]Usual

	// On has the steps of each event that has a self.
	On [selfEvents][]Step
	// Withdraw has the steps of that event by the defender's group. It is nil if there are none.
	Withdraw [][]Step
	// Checks and Holds are morale's.
	Checks []*Formula
	Holds  *Formula

	// These are places among the tallies. Heads starts its headcounts. StruckFirst is a note, and one for
	// each condition follows it.
	Disrupted, Heads, StruckFirst int
}

// A Usual choice is the routine that is left once some weapons have run out. It is nil if there is no telling.
type Usual struct {
	Routine *Routine
	// Tries come before it, in order. Each is taken if it has uses and a target, and either comes first or has a mean above 0.
	Tries []*Routine
	// Spent has the slots of the uses of the weapons that must have run out.
	Spent []int
}

// A Routine is weapons swung in turn.
type Routine struct {
	Weapons []*Weapon
	// Lead is the first of Weapons, which decides when the routine is used and on whom.
	Lead *Weapon
	// Index numbers the routine among those of all groups. So it says both what a creature is and what it has
	// declared, which is all that an attacker's formulas need to be chosen by.
	Index int
	// First is true if it comes before all others.
	First bool
	// Disruptable is true if any of its weapons is.
	Disruptable bool
	// ByRange is true if it can be aimed at any enemy, and whether it is worth using depends only on that one's group and range.
	ByRange bool
	Cost    []Cost
	// Use has the steps that begin a use, before the triggers of that event.
	Use []Step
}
