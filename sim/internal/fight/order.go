package fight

import (
	"cmp"
	"slices"
	"strconv"

	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
	"tohit/sim/rules"
)

// order works out every swing and turn of the round, and sorts the turns.
func (f *Fight) order() {
	p := f.program
	if p.Turn == nil {
		f.Swings = f.Swings[:0]
		for _, c := range f.roster {
			c.First, c.TurnsLeft = int32(len(f.Swings)), 1
			f.planSwings(c, &f.creatures[c.Target], p.Routines[c.Routine], 1)
			c.End = int32(len(f.Swings))
		}
	}
	if f.Ordered && p.SameOrder {
		f.keepOrder()
		return
	}
	if !f.Ordered || !p.Initiative.EachFight {
		f.rollInitiative()
	}
	f.listed, f.places, f.Ordered = f.listed[:0], f.places[:0], true
	for _, c := range f.roster {
		if g := c.group; g.Phase != nil {
			f.about(c)
			f.list(c, f.number(g.Phase, f.at+c.key+luck.Swing+forPhase), f.number(g.Bonus, f.at+c.key+forBonus), true)
		} else {
			f.listDeclared(c)
		}
	}
	f.sortTurns()
	f.breakTies()
}

// keepOrder is the last round's order without those who have gone.
func (f *Fight) keepOrder() {
	if len(f.Order) == len(f.roster) {
		return
	}
	kept, tied := f.Order[:0], false
	for _, turn := range f.Order {
		if tied = tied && turn.Tied; f.creatures[turn.Creature].hasTurns() {
			turn.Tied, tied = tied, true
			kept = append(kept, turn)
		}
	}
	f.Order = kept
}

func (f *Fight) rollInitiative() {
	at := f.initiativeAt() + forInitiative
	var shared luck.Address
	var roll int32
	for _, c := range f.roster {
		if c.rolls != shared {
			shared, roll = c.rolls, int32(f.number(f.program.Sides[c.side.index].Roll, at+c.rolls))
			if f.Observer != nil {
				f.tellInitiative(c, int(roll))
			}
		}
		c.Initiative = roll
	}
}

func (f *Fight) tellInitiative(c *creature, roll int) {
	roller := [...]string{rules.BySide: f.program.Sides[c.side.index].Name, rules.ByGroup: c.group.Name, rules.ByCreature: c.name()}
	f.tell(event.Initiative, c, event.Event{Actor: roller[f.program.Initiative.By], Roll: strconv.FormatFloat(program.Score(roll), 'f', -1, 64)})
}

func (f *Fight) list(c *creature, phase, bonus int, acts bool) {
	f.listed = append(f.listed, state.Listed{Creature: int32(c.id), Phase: int32(phase), Acts: acts})
	f.places = append(f.places, program.Place(phase, bonus+int(c.Initiative)))
}

// listDeclared lists a turn for each phase in which c has swings, or one if it has none.
func (f *Fight) listDeclared(c *creature) {
	t, w, at := &f.creatures[c.Target], f.program.Routines[c.Routine].Lead, f.at+c.key
	f.aim(c, t, w, 1)
	p, from := w.Against[t.Routine], len(f.listed)
	if p.MovePhase != nil {
		f.list(c, f.number(p.MovePhase, at+forMovePhase), f.number(p.Bonus, at+forBonus), false)
	}
	own, swings := len(f.listed), f.Swings[c.First:c.End]
	for i := range swings {
		w = f.program.Weapons[swings[i].Weapon]
		p, f.weapon, f.Slots[program.SwingSlot] = w.Against[t.Routine], w, i+1
		phase := int32(f.number(p.Phase, at+luck.Address(i+1)*luck.Swing+forPhase))
		if swings[i].Phase = phase; !slices.ContainsFunc(f.listed[own:], func(turn state.Listed) bool { return turn.Phase == phase }) {
			f.list(c, int(phase), f.number(p.Bonus, at+forBonus), true)
		}
	}
	if len(swings) == 0 {
		f.list(c, f.number(p.Phase, at+luck.Swing+forPhase), f.number(p.Bonus, at+forBonus), true)
	}
	c.TurnsLeft = int32(len(f.listed) - from)
}

// sortTurns puts the listed turns in Order, and their places likewise. Those that tie stay as listed.
func (f *Fight) sortTurns() {
	const spare = 1<<program.SpareBits - 1
	places := f.places
	f.Order = f.Order[:0]
	if len(places) > spare/2 {
		f.keyed = f.keyed[:0]
		for i, place := range places {
			f.keyed = append(f.keyed, keyedTurn{place, int32(i), f.listed[i]})
		}
		slices.SortFunc(f.keyed, byKey)
		for i, turn := range f.keyed {
			places[i], f.Order = turn.key, append(f.Order, turn.Listed)
		}
		return
	}
	// An insertion sort with no branch on what it finds, which would mostly be mispredicted.
	for i := range places {
		carried := places[i] | uint64(i)
		for j, other := range places[:i] {
			places[j], carried = min(other, carried), max(other, carried)
		}
		places[i] = carried
	}
	for i, place := range places {
		places[i], f.Order = place&^spare, append(f.Order, f.listed[place&spare])
	}
}

func byKey(a, b keyedTurn) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return int(a.index - b.index)
}

// breakTies settles the order within each tie between those who rolled apart.
func (f *Fight) breakTies() {
	order, places, random := f.Order, f.places, f.program.Initiative.RandomTies
	if f.program.Initiative.EachFight && !f.program.SameOrder {
		f.keep(luck.ForEncounter)
	}
	for from := 0; from < len(order); {
		to := from + 1
		for ; to < len(order) && places[to] == places[from]; to++ {
			order[to].Tied = !random
		}
		switch first, last := &f.creatures[order[from].Creature], &f.creatures[order[to-1].Creature]; {
		case random && first.rolls != last.rolls:
			f.drawLots(order[from:to])
		case !random && first.side != last.side && f.toss(places[from]) == 1:
			f.swapSides(order[from:to])
		}
		from = to
	}
	f.keep(luck.ForNow)
}

// toss is the side that is resolved first in the simultaneous tie at a place.
func (f *Fight) toss(place uint64) int {
	return f.below(2, f.initiativeAt()+forTie+luck.Address(place^place>>32)*luck.Try)
}

func (f *Fight) lotOf(c *creature) uint64 { return f.lot(f.initiativeAt() + forTie + c.rolls) }

func (f *Fight) drawLots(tie []state.Listed) {
	f.keyed = f.keyed[:0]
	for i, turn := range tie {
		f.keyed = append(f.keyed, keyedTurn{f.lotOf(&f.creatures[turn.Creature]), int32(i), turn})
	}
	slices.SortFunc(f.keyed, byKey)
	for i := range tie {
		tie[i] = f.keyed[i].Listed
	}
}

func (f *Fight) swapSides(tie []state.Listed) {
	first := slices.IndexFunc(tie, func(turn state.Listed) bool { return f.creatures[turn.Creature].side.index == 1 })
	tie[0].Tied, tie[first].Tied = true, false
	slices.Reverse(tie[:first])
	slices.Reverse(tie[first:])
	slices.Reverse(tie)
}
