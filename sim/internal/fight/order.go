package fight

import (
	"strconv"

	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// fewCodes is how many creatures' codes fit below a turn's place.
const fewCodes = 1 << program.SpareBits

// order works out every swing and turn of the round, and sorts the turns.
func (f *Fight) order() {
	p := f.program
	switch {
	case f.Ordered && p.SameOrder:
		f.keepOrder()
	case f.leads != nil && f.orderSides():
	case f.codeMask < fewCodes:
		f.sortFew()
	default:
		f.sortMany()
	}
	f.Ordered = true
}

// keptPlan is c's plan for the round, or nil if that has to be worked out.
func (f *Fight) keptPlan(c *creature) *step { return f.kept[c.Routine*f.routines+c.target.Routine] }

func (f *Fight) planRound(c *creature) *step {
	if f.program.Turn != nil {
		return f.planTurn(c)
	}
	return f.plan(c, c.target, f.program.Routines[c.Routine], 1)
}

// keepOrder leaves the last round's as it is, but for those who have no more turns.
func (f *Fight) keepOrder() {
	if order, kept := f.Order, 0; len(order) > len(f.roster) {
		for _, turn := range order {
			c := f.byCode[turn&f.codeMask]
			order[kept] = turn
			kept += bit(c.stands()) | bit(c.Lingers)
		}
		f.Order = f.Order[:kept]
	}
	for _, c := range f.roster {
		if c.step = f.keptPlan(c); c.step == nil || f.program.Turn != nil {
			c.step = f.planRound(c)
		}
	}
}

// orderSides is what sorting comes to where each side acts as one. It gives up if anyone lingers, or has no kept plan.
func (f *Fight) orderSides() bool {
	if len(f.roster) != f.sides[0].Standing+f.sides[1].Standing {
		return false
	}
	at := f.initiativeAt()
	lead := f.leadBy((at + forInitiative).Draw())
	if lead == byLot {
		lead = f.leadByLot(at)
	}
	// The roster has the first side before the second, so each has only to be moved along.
	a, b := &f.sides[0], &f.sides[1]
	a.shifted, b.shifted = lead&1*b.Standing, lead&1*-a.Standing
	b.turn = (f.codeMask + 1) * uint64(bit(lead < simultaneous))
	f.Order = f.Order[:len(f.roster)]
	order, kept, routines := f.Order, f.kept, f.routines
	for i, c := range f.roster {
		s := kept[c.Routine*routines+c.target.Routine]
		if s == nil {
			return false
		}
		c.step, order[i+c.side.shifted] = s, c.code+c.side.turn
	}
	return true
}

// rollInitiative rolls once for all who share a roll, unless the last one still holds.
func (f *Fight) rollInitiative() {
	if f.Ordered && f.program.Initiative.EachFight && !f.rollsAtOnce {
		return
	}
	at, roller, roll := f.initiativeAt(), 0, 0
	for _, c := range f.roster {
		if c.roller != roller {
			if roller, roll = c.roller, c.initiative(at); roll == luck.Mixed {
				roll = f.rollFor(c, at+c.rolls)
			}
		}
		c.Initiative = int32(roll)
	}
}

func (c *creature) initiative(at luck.Address) int {
	return c.side.initiative.At((at + c.rolls).Draw() * c.side.half)
}

func (f *Fight) rollFor(c *creature, at luck.Address) (roll int) {
	side := f.program.Sides[c.side.index]
	if t := side.Roll.Fixed; t != nil && f.Branches == nil {
		roll = t.Rows[t.Pick(at.Draw()*c.side.half)].N
	} else {
		roll = f.number(side.Roll, at+side.Key)
	}
	if f.Observer != nil && f.rollsDice(c) {
		roller := [...]string{rules.BySide: side.Name, rules.ByGroup: c.group.Name, rules.ByCreature: c.name()}[f.program.Initiative.By]
		f.tell(event.Initiative, c, event.Event{Actor: roller, Roll: strconv.FormatFloat(program.Score(roll), 'f', -1, 64)})
	}
	return roll
}

// sortFew is for creatures whose codes fit below a place, so that a turn is one word.
func (f *Fight) sortFew() {
	if !f.rollsAtOnce || !f.listKept() {
		f.listTurns()
	}
	order := f.Order
	sortWords(order)
	// Most rounds have no tie to break, which for a few turns can be told without a loop. Padding ties with nothing.
	w, apart := (*[network]uint64)(order[:network]), f.apart
	closest := min((w[0]^w[1])-apart, (w[1]^w[2])-apart, (w[2]^w[3])-apart, (w[3]^w[4])-apart, (w[4]^w[5])-apart, (w[5]^w[6])-apart, (w[6]^w[7])-apart)
	if closest <= f.codeMask-apart || len(order) > network {
		f.breakTies(func(i int) uint64 { return order[i] &^ f.codeMask })
	}
}

func (f *Fight) listTurns() {
	f.rollInitiative()
	f.Order = f.Order[:0]
	for _, c := range f.roster {
		c.step = f.planRound(c)
		for s := c.step; s != nil; s = s.nextTurn {
			f.Order = append(f.Order, s.place+c.code-uint64(c.Initiative)<<program.SpareBits)
		}
	}
}

// listKept is listTurns without calls. It gives up if anyone has no kept plan, or there is no room.
func (f *Fight) listKept() bool {
	order, n, at := (*[fewCodes]uint64)(f.Order[:fewCodes]), uint(0), f.initiativeAt()
	for _, c := range f.roster {
		own := c.code - uint64(c.initiative(at))<<program.SpareBits
		s := f.keptPlan(c)
		if s == nil {
			return false
		}
		c.step, order[n%fewCodes] = s, s.place+own
		for n++; s.nextTurn != nil; n++ {
			s = s.nextTurn
			order[n%fewCodes] = s.place + own
		}
	}
	f.Order = f.Order[:min(n, fewCodes)]
	return n <= fewCodes
}

// sortMany numbers the ties, since places and codes do not fit in one word.
func (f *Fight) sortMany() {
	f.rollInitiative()
	f.keyed = f.keyed[:0]
	for _, c := range f.roster {
		c.step = f.planRound(c)
		for s := c.step; s != nil; s = s.nextTurn {
			f.keyed = append(f.keyed, keyedTurn{s.place - uint64(c.Initiative)<<program.SpareBits, c.code})
		}
	}
	f.keyed, f.spareKeyed = sortByKey(f.keyed, f.spareKeyed)
	f.Order = f.Order[:0]
	tie := uint64(0)
	for i, turn := range f.keyed {
		tie += uint64(bit(i > 0 && turn.key != f.keyed[i-1].key))
		f.Order = append(f.Order, tie*(f.codeMask+1)+turn.turn)
	}
	f.breakTies(func(i int) uint64 { return f.keyed[i].key })
}
