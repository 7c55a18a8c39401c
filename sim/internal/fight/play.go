package fight

import "tohit/sim/internal/luck"

// Play plays the fight at that address.
func (f *Fight) Play(at luck.Address) {
	f.Rounds, f.Cleared, f.tick, f.swung = 0, 0, 0, 0
	for i := range f.Weapons {
		f.Weapons[i].Swings, f.Weapons[i].Hits, f.Weapons[i].Damage = 0, 0, 0
	}
	if f.formed {
		f.renew(at)
	}
	if !f.formed || !f.plan.Simple {
		f.rollUp(at)
	}
	for i := range f.plan.Encounters {
		e, here := &f.plan.Encounters[i], at+luck.Address(i)*luck.Encounter
		if i > 0 && !f.rest(e, here) {
			f.Outcome = 1
			break
		}
		f.meet(e, here)
		f.Outcome = f.playRounds(here)
		f.Rounds += f.round
		if f.Outcome != 0 {
			break
		}
		f.Cleared++
	}
	if len(f.Measures) > 0 {
		f.measure(at)
	}
}

// roundsAtOnce is how many rounds may be played between looks at Stop.
const roundsAtOnce = 64

func (f *Fight) playRounds(at luck.Address) Outcome {
	p, inBrawl := f.plan, false
	f.at, f.initiativeAt = at, at+luck.Round-f.initiativeStep
	for f.round < p.MaxRounds && !f.Stop.Load() {
		f.round++
		f.at += luck.Round
		f.initiativeAt += f.initiativeStep
		if p.RoundStart {
			if f.startRound(); f.over() {
				break
			}
		}
		switch inBrawl = inBrawl || p.Brawl != nil && f.startBrawl(); {
		case !inBrawl:
			f.declare()
			f.order()
			f.act()
		case f.needs.fullBrawl:
			f.brawl()
		case p.RoundStart || p.RoundEnd || p.Morale:
			f.plainRounds(f.round)
		default:
			f.plainRounds(min(p.MaxRounds, f.round+roundsAtOnce))
		}
		if f.over() {
			break
		}
		if p.RoundEnd || p.Morale {
			if f.endRound(); f.over() {
				break
			}
		}
	}
	// Who won is chance, so this does not branch.
	return [...]Outcome{Draw, 0, 1, Stalemate}[bit(f.sides[0].standing > 0)|bit(f.sides[1].standing > 0)<<1]
}

func (f *Fight) over() bool { return f.sides[0].standing*f.sides[1].standing == 0 }
