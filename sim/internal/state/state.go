// Package state is all that a fight remembers from one step to the next, as plain data that can be copied
// and compared. What is tallied stays outside it.
package state

import "math"

// A Status says whether a creature is still in the fight.
type Status uint8

// The statuses. Absent is for those beyond a rolled count.
const (
	Standing Status = iota
	Down
	Fled
	Out
	Absent
)

// Never is later than any tie of a round.
const Never = math.MaxInt32

// A Creature is what can change in one creature, apart from the stats in its slots. Other creatures are
// named by their index, and 0 is nobody.
type Creature struct {
	HP, MaxHP int
	// Back is its distance behind the first side's starting line or beyond it, away from the enemy. The
	// range between two enemies is the sum of theirs.
	Back int
	// GoneAt is the tie of this round in which it stopped standing, 0 if that was earlier, or Never.
	GoneAt int
	Lately
	// Routine is the one that it has declared or last used, by its index among those of all groups.
	Routine int
	// Place is its index in its side's line.
	Place int
	// Rank is the rank that it can strike from this round.
	Rank       int32
	Stunned    int32
	Initiative int32

	// Enemy is its enemy target, and TargetedBy counts those whose enemy target it is.
	Enemy, TargetedBy int32
	// MeleeTarget is whom it counts as attacking, and Attackers counts those whose melee target it is.
	MeleeTarget, Attackers int32
	// LastAttackers is Attackers as the last round left it.
	LastAttackers int32

	Status Status
	// Lingers is true if it is down but still has turns.
	Lingers bool
}

// Lately is what a creature has done and suffered this round.
type Lately struct {
	// HurtAt is the tie in which a swing first damaged it, or 0.
	HurtAt int32
	Moved  int32
	// Added counts the swings that triggers have given it.
	Added int32
	// Repicked is true once its target is not the one that it chose.
	Repicked bool
	// Paid is true once the use of its routine has begun.
	Paid bool
	// InTurn is true between its turn_start and its turn_end.
	InTurn bool
}

// Links are what a fight keeps as pointers, for speed. A step is one of the swings that it has planned.
type Links struct {
	// Target is a creature's, and Step is where its next turn starts.
	Target, Step int32
}

// A Side is what can change in a side, apart from the stats in its slots.
type Side struct {
	// Standing is the length of its line, except while one of it is falling. Size is what that began at.
	Standing, Size int
	// Wall is the greatest Back to which its creatures can retreat.
	Wall int
}

// A Stage is what a fight does next.
type Stage uint8

// The stages.
const (
	Starting Stage = iota
	Meeting
	StartingRound
	Acting
	Over
)

// An Outcome is the index of the side that won, or one of these.
type Outcome int

// The outcomes other than a win.
const (
	Draw Outcome = 2 + iota
	Stalemate
)

// Progress is how far a fight has come.
type Progress struct {
	Encounter, Round int
	// Outcome is that of the last encounter to end, and Cleared is how many the first side has won.
	Outcome Outcome
	Cleared int
	// Low is the fewest that have stood at the end of a round of this encounter.
	Low int
	// Frontage is 0 if there is none.
	Frontage int
	// Pass counts the times through the order this round, and Next is the place in it of the next turn.
	Pass, Next int
	// Tie counts the round's ties, and its turns that are not tied.
	Tie  int
	Turn Turn
	// Swung has a bit for each side that has swung at the other.
	Swung uint8
	Stage Stage
	// Ordered is true once initiative has been rolled in this encounter.
	Ordered bool
}

// A Turn is the one under way.
type Turn struct {
	// Creature is 0 between turns.
	Creature int32
	// GoneAt is the creature's as the turn began. If they come to differ, the rest of the turn is lost.
	GoneAt int
	// Uses counts the turn's uses, AtEnemies its swings at enemies, and AtOthers the rest.
	Uses, AtEnemies, AtOthers int32
	// Extras counts the swings that triggers have added.
	Extras int32
	// Moved is true once the free move has been made.
	Moved bool
	// Advanced is true if it has just closed in for want of anything to choose.
	Advanced bool
	// Lost is true if the creature does nothing in it.
	Lost bool
}

// An Exchange is the rounds running that one creature has fought another in melee.
type Exchange struct{ Attacker, Defender, Rounds int32 }

// Fight is the state of a fight, apart from its creatures and sides.
type Fight struct {
	Progress
	// Slots has the changing stats of both sides and of every creature, where the program has put them.
	Slots []int
	// Order has the round's turns. The low bits of each say whose it is, and the rest are equal for those that tie.
	Order []uint64
	// Extra has the weapon of each swing that triggers have added to the turn, and that is still to be made.
	Extra []int32
	// Fought has this round's exchanges, and FoughtBefore the last round's.
	Fought, FoughtBefore []Exchange
	// Noted has a flag for each thing that is tallied at most once a fight. It is nil unless the tallies are cleared between steps.
	Noted []bool
}
