package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// A choice is a creature's picking of a routine and a target.
type choice struct {
	c *creature
	// at is the address of its picks, and number is that of the first swing that it would make.
	at     luck.Address
	number int
	// reach is the range at which a melee weapon picks: with no enemy in melee range, the nearest will do.
	reach   int
	engaged bool

	routine *program.Routine
	target  *creature
	// With turns, tooFar notes a melee weapon that could not be brought in reach, and reloading another that
	// has no swing this round.
	tooFar, reloading bool
}

func (f *Fight) newChoice(c *creature, at luck.Address, number int) choice {
	gap := c.gap()
	return choice{c: c, at: at, number: number, reach: max(gap, f.meleeRange), engaged: gap <= f.meleeRange}
}

// choose follows the steps of Declare in docs/fights.md, and reports whether it found anything.
func (f *Fight) choose(ch *choice) bool {
	g := ch.c.group
	if g.Scored != nil {
		return f.chooseByScore(ch)
	}
	for _, r := range g.First {
		if t := f.offer(ch, r, r.Lead.Pick); t != nil {
			ch.routine, ch.target = r, t
			return true
		}
	}
	return ch.engaged && f.meleeInRank(ch.c) && f.chooseByMean(ch, g.Close, true) ||
		g.Spells != nil && f.chooseByMean(ch, g.Spells, false) ||
		g.Missiles != nil && f.chooseByMean(ch, g.Missiles, false) ||
		g.Melee != nil && f.chooseByMean(ch, g.Melee, false)
}

// meleeInRank reports whether c has a melee weapon that it can swing from its rank.
func (f *Fight) meleeInRank(c *creature) bool {
	for _, r := range c.group.Melee {
		if f.inRank(c, r.Lead) {
			return true
		}
	}
	return false
}

// chooseByMean takes the routine with the highest mean damage. Only a melee weapon is taken at 0. In melee
// all are tried on the same pick, and those that cannot strike from the creature's rank are passed over.
func (f *Fight) chooseByMean(ch *choice, routines []*program.Routine, inMelee bool) bool {
	const unknown = -1
	c, most := ch.c, 0.0
	for _, r := range routines {
		w, pick := r.Lead, r.Lead.Pick
		if inMelee {
			pick = c.group.Unarmed.Lead.Pick
		}
		if inMelee && w.Melee && !f.inRank(c, w) {
			continue
		}
		t := f.offer(ch, r, pick)
		switch {
		case t == nil:
			continue
		case ch.routine == nil && w.Melee:
			// A lone melee weapon needs no mean.
			ch.routine, ch.target, most = r, t, unknown
			continue
		case most == unknown:
			most = f.meanDamage(c, ch.target, ch.routine, f.seen(ch.target), ch.number)
		}
		if mean := f.meanDamage(c, t, r, f.seen(t), ch.number); program.Beats(mean, most) {
			ch.routine, ch.target, most = r, t, mean
		}
	}
	return ch.routine != nil
}

func (f *Fight) chooseByScore(ch *choice) bool {
	c, most := ch.c, 0.0
	for _, r := range c.group.Scored {
		w := r.Lead
		if ch.engaged && w.Closes && !f.inRank(c, w) {
			continue
		}
		t := f.offer(ch, r, w.Pick)
		if t == nil {
			continue
		}
		var score float64
		if p := w.Against[f.seen(t)]; p.Score != nil {
			f.aim(c, t, w, ch.number)
			f.keep(luck.ForRound)
			score = f.value(p.Score, f.at+c.key+w.Key+forScore).Float()
			f.keep(luck.ForNow)
		} else {
			score = f.meanDamage(c, t, r, f.seen(t), ch.number)
		}
		if program.Beats(score, most) {
			ch.routine, ch.target, most = r, t, score
		}
	}
	return ch.routine != nil
}

// offer returns the target that a routine would have, or nil if it cannot be used.
func (f *Fight) offer(ch *choice, r *program.Routine, pick luck.Address) *creature {
	c, w := ch.c, r.Lead
	if !f.has(c, w) {
		return nil
	}
	if w.Simple {
		return f.pick(c, w, ch.reach, ch.at+pick)
	}
	if r.Cost != nil {
		if f.about(c); !f.canPay(r.Cost) {
			return nil
		}
	}
	f.Slots[program.SwingSlot] = ch.number
	if f.program.Turn != nil {
		return f.offerInTurn(ch, r, pick)
	}
	t := f.pick(c, w, ch.reach, ch.at+pick)
	if t == nil || w.Conditional && !f.wants(c, t, w, ch.number) {
		return nil
	}
	return t
}

// offerInTurn keeps the turn's enemy target while that is allowed, and offers only what can be used right now.
func (f *Fight) offerInTurn(ch *choice, r *program.Routine, pick luck.Address) *creature {
	c, w := ch.c, r.Lead
	t := &f.creatures[c.Enemy]
	if t.id == 0 || f.Turn.AtEnemies == 0 || w.Aim == program.AtAlly || w.Aim == program.AtSelf || !f.mayKeep(ch, t, w) {
		t = f.pick(c, w, ch.reach, ch.at+pick)
	}
	switch {
	case t == nil || w.Conditional && !f.wants(c, t, w, ch.number) || w.Closes && ch.engaged && !f.inRank(c, w):
		return nil
	case w.Melee && !ch.engaged && t.side != c.side && !f.inMelee(c, t) && !f.canClose(c, r):
		ch.tooFar = true
		return nil
	case f.plan(c, t, r, ch.number) == nil:
		ch.reloading = ch.reloading || !w.Melee
		return nil
	}
	return t
}

// mayKeep reports whether the weapon could pick the turn's enemy target. For melee, that may still have to be brought in reach.
func (f *Fight) mayKeep(ch *choice, t *creature, w *program.Weapon) bool {
	c := ch.c
	if !w.Melee || ch.engaged || !t.stands() {
		return f.stillAllowed(c, t, w)
	}
	f.weapon = w
	return c.Back+t.Back <= ch.reach && f.inFront(t) && (!w.Choosy || f.allows(c, t, w.Against[t.Routine]))
}

func (f *Fight) speed(c *creature) int {
	f.about(c)
	return max(0, f.allRound(c.group.Speed, f.at+c.key+forSpeed))
}

// canClose reports whether c can move into melee this turn, and then pay for a routine.
func (f *Fight) canClose(c *creature, r *program.Routine) bool {
	g, feet := c.group, c.gap()-f.meleeRange
	if g.Tactic == rules.Hold || !f.closesInRank(c, r.Lead) {
		return false
	}
	if g.MoveCost == nil {
		return !f.Turn.Moved && feet <= f.speed(c)
	}
	// The moves are paid for on trial, and then refunded.
	from, before := len(f.numbers), c.Creature
	own, shared := f.Slots[c.slots:][:f.program.CreatureSlots], f.Slots[f.base[program.FirstSide+program.Who(g.Side)]:][:f.program.SideSlots]
	f.numbers = append(append(append(f.numbers, own...), shared...), f.inForce...)
	for moves := 0; feet > 0 && moves < program.MaxSwings && f.speed(c) > 0 && f.canPay(g.MoveCost); moves++ {
		feet -= f.speed(c)
		f.pay(g.MoveCost)
	}
	can := feet <= 0 && f.canPay(r.Cost)
	saved := f.numbers[from:]
	saved = saved[copy(own, saved):]
	copy(f.inForce, saved[copy(shared, saved):])
	c.Creature, f.numbers = before, f.numbers[:from]
	return can
}
