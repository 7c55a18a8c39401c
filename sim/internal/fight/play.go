package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/state"
)

// Play plays the fight at that address.
func (f *Fight) Play(at luck.Address) {
	f.memory.tidy()
	f.origin, f.Stage = at, state.Starting
	for f.Stage != state.Over {
		f.Step()
	}
	f.Finish()
}

// Step takes the fight on to its next stage, or with Branches as far as the next swing.
func (f *Fight) Step() {
	switch f.Stage {
	case state.Starting:
		f.start()
		f.Stage = state.Meeting
	case state.Meeting:
		f.meet()
		f.goOn(state.StartingRound)
	case state.StartingRound:
		switch {
		case f.Rounds >= f.Deadline:
			f.endEncounter()
		case f.onlyHP():
			f.dropShortlists()
			f.playOnlyHP()
			f.endEncounter()
		default:
			f.startRound()
			if f.goOn(state.Acting); f.Stage == state.Acting && f.Branches == nil {
				f.finishRound()
			}
		}
	case state.Acting:
		f.finishRound()
	}
}

func (f *Fight) finishRound() {
	if !f.act() {
		return
	}
	if !f.over() {
		f.endRound()
	}
	f.goOn(state.StartingRound)
}

func (f *Fight) goOn(next state.Stage) {
	if f.Stage = next; f.over() {
		f.endEncounter()
	}
}

// endEncounter goes on to the next while the first side wins.
func (f *Fight) endEncounter() {
	f.Stage = state.Over
	// Who won is chance, so this does not branch.
	f.Outcome = [...]state.Outcome{state.Draw, 0, 1, state.Stalemate}[bit(f.sides[0].Standing > 0)|bit(f.sides[1].Standing > 0)<<1]
	f.Cleared += bit(f.Outcome == 0)
	switch {
	case f.Encounter+1 == len(f.program.Encounters) || f.Outcome != 0:
	case f.rest():
		f.Encounter, f.Stage = f.Encounter+1, state.Meeting
	default:
		f.Outcome = 1
	}
}
