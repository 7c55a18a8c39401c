package fight

import (
	"cmp"
	"slices"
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
	if f.Ordered && p.SameOrder {
		for _, c := range f.roster {
			if c.step = f.keptPlan(c); c.step == nil {
				c.step = f.planRound(c)
			}
		}
		if len(f.Order) > len(f.roster) {
			f.Order = slices.DeleteFunc(f.Order, func(turn uint64) bool { return !f.byCode[turn&f.codeMask].hasTurns() })
		}
		return
	}
	if !f.Ordered || !p.Initiative.EachFight {
		f.rollInitiative()
	}
	if f.Ordered = true; f.codeMask < fewCodes {
		f.sortFew()
	} else {
		f.sortMany()
	}
}

// keptPlan is c's plan for the round, if that is always the same.
func (f *Fight) keptPlan(c *creature) *step {
	if f.program.Turn != nil {
		return c.group.turn
	}
	return f.kept[c.Routine*f.routines+c.target.Routine]
}

func (f *Fight) planRound(c *creature) *step {
	if f.program.Turn != nil {
		return f.planTurn(c)
	}
	return f.plan(c, c.target, f.program.Routines[c.Routine], 1)
}

func (f *Fight) rollInitiative() {
	at, roller, roll := f.initiativeAt()+forInitiative, 0, 0
	for _, c := range f.roster {
		if c.roller != roller {
			if roller, roll = c.roller, c.side.initiative.At((at+c.rolls).Draw()<<(c.side.half&63)); roll == luck.Mixed {
				roll = f.rollFor(c, at+c.rolls)
			}
		}
		c.Initiative = int32(roll)
	}
}

func (f *Fight) rollFor(c *creature, at luck.Address) (roll int) {
	side := f.program.Sides[c.side.index]
	if t := side.Roll.Fixed; t != nil && f.Branches == nil {
		roll = t.Rows[t.Pick(at.Draw()<<c.side.half)].N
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
	order := f.Order[:0]
	for _, c := range f.roster {
		s := f.keptPlan(c)
		if s == nil {
			s = f.planRound(c)
		}
		own := c.code - uint64(c.Initiative)<<program.SpareBits
		for c.step = s; s != nil; s = s.nextTurn {
			order = append(order, s.place+own)
		}
	}
	sortWords(order)
	f.Order = order
	// Most rounds have no tie between those who rolled apart.
	apart, tied := uint64(fewCodes/2), 0
	if f.program.Initiative.RandomTies && f.program.Initiative.By != rules.BySide {
		apart = 1
	}
	for i := 1; i < len(order); i++ {
		tied |= bit((order[i]^order[i-1])-apart < fewCodes-apart)
	}
	if tied != 0 {
		f.breakTies(func(i int) uint64 { return order[i] &^ f.codeMask })
	}
}

// sortMany numbers the ties, since places and codes do not fit in one word.
func (f *Fight) sortMany() {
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

// breakTies settles the order within each tie between those who rolled apart.
func (f *Fight) breakTies(placeOf func(int) uint64) {
	order, random, coin := f.Order, f.program.Initiative.RandomTies, f.initiativeAt()+forTie
	// A coin that is kept for the whole fight is known by its tie's place, since ties come and go.
	kept := f.program.Initiative.EachFight && !f.program.SameOrder
	if kept {
		f.keep(luck.ForEncounter)
	}
	for from, to := 0, 1; to <= len(order); to++ {
		if to < len(order) && order[to]^order[from] <= f.codeMask {
			continue
		}
		switch tie := order[from:to]; {
		case len(tie) == 1:
		case random:
			f.drawLots(tie)
		case tie[0]^tie[len(tie)-1] > f.codeMask/2:
			f.toss(tie, coin+luck.Address(luck.Mix(placeOf(from))*uint64(bit(kept))))
			coin += luck.Try * luck.Address(bit(!kept))
		}
		from = to
	}
	f.keep(luck.ForNow)
}

// toss says which side is resolved first in a simultaneous tie.
func (f *Fight) toss(tie []uint64, at luck.Address) {
	if f.below(2, at) == 1 {
		first := slices.IndexFunc(tie, func(turn uint64) bool { return turn&f.codeMask > f.codeMask/2 })
		slices.Reverse(tie[:first])
		slices.Reverse(tie[first:])
		slices.Reverse(tie)
	}
}

func (f *Fight) lotOf(c *creature) uint64 { return f.lot(f.initiativeAt() + c.lot) }

func (f *Fight) drawLots(tie []uint64) {
	if f.byCode[tie[0]&f.codeMask].roller == f.byCode[tie[len(tie)-1]&f.codeMask].roller {
		return
	}
	lots := f.spareKeyed[:0]
	for _, turn := range tie {
		lots = append(lots, keyedTurn{f.lotOf(f.byCode[turn&f.codeMask]), turn})
	}
	slices.SortFunc(lots, func(a, b keyedTurn) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.turn, b.turn)) })
	for i := range tie {
		tie[i] = lots[i].turn
	}
	f.spareKeyed = lots
}
