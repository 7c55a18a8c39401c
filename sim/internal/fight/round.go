package fight

import (
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// countRound moves the clock and the luck on to the next round.
func (f *Fight) countRound() {
	f.heed()
	f.Rounds++
	f.Round++
	f.Pass, f.Next, f.Tie = 0, 0, 0
	f.locate()
}

// startRound goes as far as the first turn, unless the round_start triggers end the fight.
func (f *Fight) startRound() {
	p := f.program
	f.countRound()
	f.dropShortlists()
	if len(f.steps) > mostSteps && f.Branches == nil {
		f.forgetPlans()
	}
	if f.takeRoll(); len(p.RoundStart) > 0 {
		if f.runRound(p.RoundStart); f.over() {
			return
		}
		f.takeRoll()
	}
	f.endInstant()
	for i := 0; i < len(f.sides) && f.Frontage > 0; i++ {
		rank, abreast := int32(1), 0
		for _, c := range f.sides[i].line {
			c.Rank, abreast = rank, abreast+1
			if abreast == f.Frontage {
				rank, abreast = rank+1, 0
			}
		}
	}
	if p.Turn == nil {
		f.declare()
	}
	f.order()
	if f.Explains {
		f.tellOrder()
	}
}

// takeRoll keeps in the roster those who have turns, and readies them for a new round.
func (f *Fight) takeRoll() {
	roster := f.roster
	if len(roster) > f.sides[0].Standing+f.sides[1].Standing {
		kept := 0
		for _, c := range roster {
			stands := bit(c.stands())
			c.GoneAt *= stands
			roster[kept] = c
			kept += stands | bit(c.Lingers)
		}
		roster, f.roster = roster[:kept], f.roster[:kept]
	}
	for _, c := range roster {
		c.Lately = state.Lately{HurtAt: state.Never}
	}
}

func (f *Fight) endRound() {
	if f.program.Reads[program.Exchange] {
		f.closeExchanges()
	}
	f.runRound(f.program.RoundEnd)
	f.noteLow()
}

// noteLow puts off the stalemate of a fight that is going somewhere.
func (f *Fight) noteLow() {
	if standing := f.sides[0].Standing + f.sides[1].Standing; standing < f.Low {
		f.Low, f.Deadline = standing, f.Rounds+program.Patience
	}
}
