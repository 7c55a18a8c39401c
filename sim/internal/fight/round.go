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

// startRound goes as far as the first turn, and is false if the round_start triggers end the fight.
func (f *Fight) startRound() bool {
	p := f.program
	f.countRound()
	f.dropShortlists()
	if len(f.steps) > mostSteps && f.Branches == nil {
		f.forgetPlans()
	}
	for i := 0; p.ReadsLately && i < len(f.roster); i++ {
		f.roster[i].Lately = state.Lately{}
	}
	if f.takeRoll(); len(p.RoundStart) > 0 {
		if f.runRound(p.RoundStart); f.over() {
			return false
		}
		f.takeRoll()
	}
	f.endInstant()
	if !f.sides[0].surveyed {
		f.sides[0].survey(f.front)
	}
	if !f.sides[1].surveyed {
		f.sides[1].survey(f.front)
	}
	if p.Turn == nil {
		f.declare()
	}
	f.order()
	if f.Explains {
		f.tellOrder()
	}
	return true
}

// takeRoll keeps in the roster those who have turns.
func (f *Fight) takeRoll() {
	roster, kept := f.roster, 0
	if len(roster) == f.sides[0].Standing+f.sides[1].Standing {
		return
	}
	for _, c := range roster {
		stands := bit(c.stands())
		c.GoneAt &= -stands
		roster[kept] = c
		kept += stands | bit(c.Lingers)
	}
	f.roster = f.roster[:kept]
}

// endRound reports whether the fight goes on.
func (f *Fight) endRound() bool {
	if f.program.Reads[program.Exchange] {
		f.closeExchanges()
	}
	if f.program.RoundEnd != nil {
		f.runRound(f.program.RoundEnd)
	}
	f.noteLow()
	return !f.over()
}

// noteLow puts off the stalemate of a fight that is going somewhere.
func (f *Fight) noteLow() {
	if standing := f.sides[0].Standing + f.sides[1].Standing; standing < f.Low {
		f.Low, f.Deadline = standing, f.Rounds+program.Patience
	}
}
