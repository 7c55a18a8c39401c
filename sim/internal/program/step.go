package program

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/rules"
)

// The events of a use and its swings, as places in [Pairing.On].
const (
	OnUse = iota
	OnRoll
	OnMiss
	OnHit
	OnDown
	OnHurt
	swingEvents
)

// The events that have a self, as places in [Group.On]. No trigger waits for the last two.
const (
	OnRoundStart = iota
	OnRoundEnd
	OnTurnStart
	OnTurnEnd
	OnRest
	// OnMeet comes as an encounter starts, and OnAct as a creature is about to act.
	OnMeet
	OnAct
	selfEvents
)

// swingTriggers says how far a swing has come at each of its events.
var swingTriggers = [swingEvents]struct {
	on    rules.Event
	stage stage
}{
	OnUse: {rules.OnUse, using}, OnRoll: {rules.OnRoll, judging}, OnMiss: {rules.OnMiss, dealt}, OnHit: {rules.OnHit, dealt},
	OnDown: {rules.OnDown, dealt}, OnHurt: {rules.OnHurt, dealt},
}

var selfTriggers = [...]rules.Event{
	OnRoundStart: rules.OnRoundStart, OnRoundEnd: rules.OnRoundEnd, OnTurnStart: rules.OnTurnStart, OnTurnEnd: rules.OnTurnEnd,
	OnRest: rules.OnRest,
}

// A Step is one thing that happens on an event. It has those fields that its kind needs.
type Step struct {
	Kind      StepKind
	Trigger   *Trigger
	Condition *Condition
	Sets      []Set
	Event     int
}

// A StepKind says what a step does.
type StepKind uint8

// The kinds of step.
const (
	// Fire runs a Trigger.
	Fire StepKind = iota
	// Everyone runs the steps of an Event for each standing creature.
	Everyone
	// Fill stores Sets in the creature's budget.
	Fill
	// TestOwn tests a Condition on the creature, TestGiven on those that it gave it to, and TestAll on everyone.
	TestOwn
	TestGiven
	TestAll
	TestMorale

	// LoseIfStunned and the three after it can lose the turn.
	LoseIfStunned
	LoseIfStopped
	LoseIfUnpaid
	LoseIfDisrupted

	// Pay pays for a use, RollShared makes its shared rolls, and Spend spends one of the weapon's uses.
	Pay
	RollShared
	Spend
)

// A Trigger is one that can fire, for one pairing or group.
type Trigger struct {
	Name  string
	Pos   fault.Pos
	Key   luck.Address
	Rolls []Set
	If    *Formula
	Sets  []Set
	// By is Actor, Target or Nobody.
	By   Who
	Cost []Cost
	// Swings has the weapons from which to choose one to swing, and is nil if it makes no swing. Best is true
	// if the trigger names none.
	Swings []*Weapon
	Best   bool
	// BeforeDamage is true if its event comes before a swing's damage is dealt.
	BeforeDamage bool
}

// A Set stores a formula's value in a variable.
type Set struct {
	Name  string
	Var   Var
	Key   luck.Address
	Value *Formula
	// Condition is not nil if the variable is one.
	Condition *Condition
}

// A Cost is a Set of what is left after paying, which cannot be negative.
type Cost struct {
	Set
	// Afford is true if it can be paid.
	Afford *Formula
	// Whole is the price, if that is a whole number taken from an ordinary slot; and otherwise 0.
	Whole int
}

// A Condition has three slots in each creature.
type Condition struct {
	rules.Condition
	Index int
	Key   luck.Address
	// Slot has its number, and Source the index of whoever gave it. Fresh is 1 during the turn whose end
	// does not count.
	Slot, Source, Fresh int
	// Tests has its until by the group of the bearer and then of the source, or is nil if it has none.
	Tests [][]*Formula
	// given is true if anything can set it above 0.
	given bool
}

// A Reading is a call such as count(dice >= 5) or total(allies.hp).
type Reading struct {
	formula.Reading
	Key luck.Address
	// Side is the one whose creatures are read. It is -1 for a named pool, which is in the scratch slot Slot.
	Side, Slot int
	// Members gives each creature's value by its group, or has one formula for each die. A nil one gives 0.
	Members []*Formula
	Count   *Formula
}
