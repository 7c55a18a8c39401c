package rules

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// Turn has each creature choose what to do when its turn comes.
type Turn struct {
	Pos fault.Pos
	// Budget has the stats that are filled as a turn starts. Actions is 1 unless it is here.
	Budget []Assignment `key:"budget,open,stats" noun:"stat" example:"{actions: 1}"`
	// Move is the cost of each move. With none, a creature moves once a turn for free.
	Move []Assignment `key:"move,open,stats" noun:"stat" example:"{actions: 1}"`
	// Count is the turns in a round.
	Count *formula.Expr `key:"count,default"`
}

// A Condition is a stat that every creature has, and that is in force above 0.
type Condition struct {
	Name  string
	Pos   fault.Pos
	Ends  Moment        `key:"ends" words:"never,turn_start,turn_end,round_end,source_turn_start,source_turn_end"`
	Until *formula.Expr `key:"until"`
	// Stops is true if the file says acts: false.
	Stops bool `key:"acts" words:"true,false"`
	// Down is true if a bearer who is down lingers.
	Down bool `key:"down" words:"false,true"`
}

// A Moment is when a condition's number drops. The zero value is [Never].
type Moment int

// The values of a condition's ends.
const (
	Never Moment = iota
	TurnStart
	TurnEnd
	RoundEnd
	SourceTurnStart
	SourceTurnEnd
)
