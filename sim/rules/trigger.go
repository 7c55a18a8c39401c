package rules

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A Trigger changes values when something happens. With By, it is something that a creature does.
type Trigger struct {
	Name  string
	Pos   fault.Pos
	On    Event         `key:"on" words:"use,roll,hit,miss,down,hurt,withdraw,round_start,round_end,turn_start,turn_end,rest"`
	Rolls []Assignment  `key:"rolls,open,roll" noun:"roll" example:"{save: d20}"`
	If    *formula.Expr `key:"if"`
	Set   []Assignment  `key:"set,open" noun:"target" example:"{damage: 0}"`

	By   string       `key:"by" words:"attacker,defender,self"`
	Cost []Assignment `key:"cost,open,stats" noun:"stat" example:"{reactions: 1}"`
	// Swing is a weapon's name, [BestWeapon] or empty.
	Swing string `key:"swing"`
}

// BestWeapon is the swing of a trigger that leaves the choice of melee weapon to the creature.
const BestWeapon = "true"

// An Assignment is one entry of a set, a cost, a budget or some named rolls. Name is as written, such as
// "defender.shield".
type Assignment struct {
	Name  string
	Pos   fault.Pos
	Value *formula.Expr
}

// An Event is what a trigger waits for.
type Event string

// The events that have an attacker and a defender.
const (
	OnUse      Event = "use"
	OnRoll     Event = "roll"
	OnHit      Event = "hit"
	OnMiss     Event = "miss"
	OnDown     Event = "down"
	OnHurt     Event = "hurt"
	OnWithdraw Event = "withdraw"
)

// The events that have a self.
const (
	OnRoundStart Event = "round_start"
	OnRoundEnd   Event = "round_end"
	OnTurnStart  Event = "turn_start"
	OnTurnEnd    Event = "turn_end"
	// OnRest comes between encounters, for each creature of the first side that is not down.
	OnRest Event = "rest"
)

// OfSelf reports whether the event has a self, rather than an attacker and a defender.
func (e Event) OfSelf() bool {
	return e == OnRoundStart || e == OnRoundEnd || e == OnTurnStart || e == OnTurnEnd || e == OnRest
}
