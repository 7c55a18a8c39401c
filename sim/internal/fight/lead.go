package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// A lead is the side that goes first where each acts as one, plus simultaneous if they are that.
const (
	simultaneous = 2
	// byLot is for a tie that lots have yet to settle.
	byLot = 4
)

// newLeads lists the lead for each pair of cells of the sides' rolls, and each fall of the coin.
func (f *Fight) newLeads() {
	p, a, b := f.program, f.sides[0].initiative, f.sides[1].initiative
	place := func(side int) int {
		g := p.Sides[side].Groups[0]
		return int(program.Place(g.Phase.N, g.Bonus.N) >> program.SpareBits)
	}
	for _, first := range a {
		for _, second := range b {
			switch ahead := place(1) - place(0) + int(first) - int(second); {
			case ahead != 0:
				f.leads = append(f.leads, uint8(bit(ahead < 0)), uint8(bit(ahead < 0)))
			case p.Initiative.RandomTies:
				f.leads = append(f.leads, byLot, byLot)
			default:
				f.leads = append(f.leads, simultaneous, simultaneous+1)
			}
		}
	}
}

// leadBy is the lead for the draw of a round's initiative.
func (f *Fight) leadBy(draw uint64) int {
	across := len(f.sides[1].initiative)
	return int(f.leads[2*(luck.Below(draw, len(f.sides[0].initiative))*across+luck.BelowBySecond(draw, across))+luck.Coin(draw)])
}

// leadByLot is for the round of initiative at that address.
func (f *Fight) leadByLot(at luck.Address) int {
	return bit((at + f.sides[1].all[0].lot).Draw() < (at + f.sides[0].all[0].lot).Draw())
}
