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
		if f.Stage = state.StartingRound; f.over() {
			f.endEncounter()
		}
	case state.StartingRound, state.Acting:
		f.playRounds()
	}
}

// playRounds goes on to the end of the encounter. If it is patient, it stops as a round begins or ends, or where act pauses.
func (f *Fight) playRounds() {
	for {
		if f.Stage == state.StartingRound {
			if f.Rounds >= f.Deadline {
				break
			}
			if f.onlyHP() {
				f.playOnlyHP()
				break
			}
			if !f.startRound() {
				break
			}
			if f.Branches != nil {
				f.Stage = state.Acting
				return
			}
		}
		if !f.act() {
			return
		}
		if f.over() || !f.endRound() {
			break
		}
		if f.patient {
			f.Stage = state.StartingRound
			return
		}
	}
	f.endEncounter()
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
