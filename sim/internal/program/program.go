// Package program compiles one variant's rules into what the fight procedure needs.
//
// Names are settled here. Every formula is bound for each attacker, weapon and defender that can meet, and
// becomes a [Formula]. What cannot change during a fight is folded away, and each stat that can is given a
// slot. Each event gets the list of [Step]s that can fire on it, so a mechanism that the rules do not use
// costs nothing. A program is never changed once made, so workers share it.
package program

import (
	"sync/atomic"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// Limits, as docs/limits.md states them.
const (
	MaxCreatures = 20_000 // a side
	MaxRounds    = 100_000
	MaxSwings    = 1_000 // a turn; also its uses, and the turns in a round
	MaxReactions = 100   // nested
	// MaxChain is the most reactions that one swing or move may set off.
	MaxChain = 10_000
	// maxWeapons counts each group, and each weapon that it carries. Memory grows with its square.
	maxWeapons  = 1_500
	maxPairings = 100_000
	maxWhole    = 1_000_000_000
)

// Patience is the rounds with no new low in the number standing that make a stalemate, unless the rules
// have max_rounds.
const Patience = 100

// A Program is one variant, ready to be played.
type Program struct {
	Pos   fault.Pos
	Sides [2]*Side
	// Groups has the first side's and then the second's, as listed.
	Groups   []*Group
	Routines []*Routine
	Weapons  []*Weapon
	// Encounters has at least one.
	Encounters []Encounter
	// MaxRounds is 0 if the rules set none.
	MeleeRange, MaxRounds int
	Initiative            rules.Initiative
	// Turn is nil if everyone declares and then acts.
	Turn       *Turn
	Conditions []*Condition
	// Instant has the conditions that end as soon as their until is true.
	Instant []*Condition
	// Stopping has those with acts: false.
	Stopping             []*Condition
	RoundStart, RoundEnd []Step
	Measures             []Measure
	Sums                 []Sum
	// Readings and Parts are what variables of those kinds stand for.
	Readings []*Reading
	Parts    []*Formula
	Library  *Library
	Warnings []*fault.Fault

	// Creatures is the most that a fight can have.
	Creatures int
	// Tallies is how many numbers a fight counts up. The first Notes of them are at most 1.
	Tallies, Notes int
	// ScratchSlots, SideSlots and CreatureSlots are how many slots each has.
	ScratchSlots, SideSlots, CreatureSlots int
	Folded

	// readRound has the formulas that read the round during a fight.
	readRound []*formula.Bound
}

// Folded is what follows from the rest of a program, and spares a fight some work.
type Folded struct {
	// Reads is true for the variables that some formula reads.
	Reads [whats]bool
	// CountsTargets is true if either side's is.
	CountsTargets bool
	// Enters is true if anything can happen to a creature as an encounter starts.
	Enters bool
	// SameStart is true if the first encounter always has the same creatures in the same places.
	SameStart bool
	// Still is true for each tally that is the same in every fight.
	Still []bool
	// Disrupts is true if some turn can be disrupted.
	Disrupts bool
	// SameOrder is true if the first round's order of turns holds for the whole encounter.
	SameOrder bool
	// InstantReadsMore is true if an until of Instant reads more than conditions.
	InstantReadsMore bool
	// SideBySide is true if each side acts as one, by a roll that can be read from cells.
	SideBySide bool
	// OnlyHP is true if that is so, and a round has no steps but the turns.
	OnlyHP bool
}

// Turn is how turns go when nobody declares.
type Turn struct {
	Count int
}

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
}

// An Encounter is the first side's meeting with some of the second side's groups.
type Encounter struct {
	Name                     string
	Groups                   [2][]*Group
	Distance, Frontage, Room *Formula
	// Refill has, for each group, the uses that come back first.
	Refill map[*Group][]Set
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
	Cost  []Cost
	// Use has the steps that begin a use, before the triggers of that event.
	Use []Step
}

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
	// Lingering is true if it may pick those who linger.
	Lingering bool
	// Guarded is true if a swing with it needs more than a target in reach.
	Guarded bool
	// Simple is true if it can be chosen whenever it has uses and an enemy to aim at.
	Simple bool
	// AtRandom is true if any enemy can be aimed at with it, and it costs nothing.
	AtRandom bool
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
	Outlook *Inputs
}

// A Pairing is the rules for one weapon against one group with one routine.
type Pairing struct {
	Swing
	// On has the steps of each event of a use and its swings.
	On [swingEvents][]Step
	// AtOnce is true if the swing can be drawn from Joint: it is listed, and no step comes between its rolls.
	AtOnce bool
	// Plain bounds the cells that only deal damage, unless that fells the target: none, only the miss, or all.
	Plain uint
	// Before and After are true if there is anything to do before the damage is dealt, and after it.
	Before, After bool
	// KeepsRoll is true if a step reads the roll.
	KeepsRoll bool
	// Count is read with [Swings].
	Count, Phase, Bonus *Formula
	// These are nil where the rules have nothing to say.
	When, Only, Prefer, Score, Targets, Disruptable, MovePhase, Retreat *Formula
	// Rate is how many times the mean of one swing the routine is worth, or 0 if it is not that simple.
	Rate float64
}

// A Swing is the formulas that decide one swing at one target.
type Swing struct {
	// Joint has a row for each run of rolls that go the same way, with 1 for a hit. If it is not listed, it
	// still says what the swing's mean damage depends on.
	Joint *Formula
	// Listed is true if Joint may stand for the formulas below.
	Listed bool
	// byRange keeps the tables of a Joint that depends on nothing but the range.
	byRange []atomic.Pointer[Table]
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

// A Measure is a formula to work out at the end of each fight, if Given is nil or true.
type Measure struct {
	Name         string
	Key          luck.Address
	Value, Given *Formula
}

// The headcounts. All but the last follow the statuses of package state.
const (
	StandingHeads = iota
	DownHeads
	FledHeads
	OutHeads
	AllHeads
)

// A Sum adds something up over the members of some groups into a scratch slot, for measures to read.
type Sum struct {
	Name   string
	Key    luck.Address
	Slot   int
	Groups []*Group
	// Stats has each group's formula for the stat. If it is nil, Headcount says whom to count.
	Stats     []*Formula
	Headcount int
}

// Crowded reports whether some encounter has a side of several in melee with no frontage.
func (p *Program) Crowded() bool {
	for _, e := range p.Encounters {
		for _, groups := range e.Groups {
			fighters := 0
			for _, g := range groups {
				if g.closes() {
					fighters += g.Most
				}
			}
			if fighters > 1 && !e.narrow() {
				return true
			}
		}
	}
	return false
}

func (g *Group) closes() bool {
	for _, w := range g.Weapons {
		if w.Closes {
			return true
		}
	}
	return false
}

func (e *Encounter) narrow() bool { return e.Frontage != nil && !e.Frontage.Is(0) }
