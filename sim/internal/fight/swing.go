package fight

import (
	"slices"
	"strings"

	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// strike resolves c's swing of that number against one target.
func (f *Fight) strike(c, t *creature, s *step, number int, at luck.Address) {
	if f.Swung != bothSwung && t.side != c.side {
		f.noteFirst(c.group)
	}
	if p := s.against[t.Routine]; p.AtOnce && !f.patient && t.Status == state.Standing {
		f.strikeByTable(c, t, s, number, at)
	} else {
		f.aim(c, t, s.weapon, number)
		f.strikeWithEvents(p, s.tally, luck.Mixed, at)
	}
}

// strikeByTable reads the swing from the cells of its table, if it has one. It is false if the swing only took hit points.
func (f *Fight) strikeByTable(c, t *creature, s *step, number int, at luck.Address) bool {
	p := s.against[t.Routine]
	outcomes := p.Outcomes
	if len(outcomes) == 0 {
		table := p.At(caseOf(&p.Cases, c, t))
		if table == nil {
			table = f.findSwing(p, c, t, s.weapon, number, at)
		}
		outcomes = table.Outcomes
	}
	cell := outcomes.At(at.Draw())
	if uint(cell) >= p.Plain {
		f.aim(c, t, s.weapon, number)
		f.strikeWithEvents(p, s.tally, cell, at)
		return true
	}
	count(s.tally, cell&1, cell>>1)
	if t.HP -= cell >> 1; t.HP > t.alarm {
		return false
	}
	f.afterBlow(c, t, s, number, cell>>1, at)
	return true
}

// afterBlow is for a swing that has brought t down to its alarm. It and the other rare parts of a swing are kept
// out of line, so that the rest is small enough for the profile to have it inlined.
//
//go:noinline
func (f *Fight) afterBlow(c, t *creature, s *step, number, damage int, at luck.Address) {
	f.noteHurt(t, damage)
	switch p := s.against[t.Routine]; {
	case t.HP > 0:
		t.touch()
	case p.AfterFall:
		f.aim(c, t, s.weapon, number)
		f.afterDamage(p, damage, at)
	default:
		f.leave(t, state.Down)
	}
}

func (f *Fight) noteHurt(t *creature, damage int) {
	if t.HurtAt == 0 {
		t.HurtAt = int32(f.Tie * bit(damage > 0))
	}
}

func count(tally *[3]int, hit, damage int) {
	tally[program.SwingsMade]++
	tally[program.Hits] += hit
	tally[program.DamageDealt] += damage
}

// strikeWithEvents is for the subject's swing, whose cell may be known.
//
//go:noinline
func (f *Fight) strikeWithEvents(p *program.Pairing, tally *[3]int, cell int, at luck.Address) {
	t, hit, damage := f.target, cell&1, cell>>1
	if cell == luck.Mixed || !p.AtOnce {
		hit, damage = f.rollSwing(p, at)
	}
	if p.Before && (p.On[program.OnMiss+hit] != nil || f.program.Reads[program.Exchange]) || f.Observer != nil {
		damage = f.beforeDamage(p, hit, damage, at)
	}
	count(tally, hit, damage)
	t.HP -= damage
	f.noteHurt(t, damage)
	if t.touch(); p.After || f.Observer != nil || t.HP <= 0 || t.Status != state.Standing {
		f.afterDamage(p, damage, at)
	}
}

const bothSwung = 3

// noteFirst notes that a group swings at an enemy, perhaps before any enemy has.
func (f *Fight) noteFirst(g *group) {
	if f.Swung |= uint8(g.Side + 1); f.Swung != bothSwung {
		f.note(g.StruckFirst)
	}
}

// rollSwing draws from the swing's one table if it may, which gives what its formulas would one by one.
func (f *Fight) rollSwing(p *program.Pairing, at luck.Address) (hit, damage int) {
	if !p.AtOnce {
		return f.rollApart(p, at)
	}
	table := f.table(p.Joint, at)
	row := f.row(table, at)
	return table.Rows[row].N, f.drawDamage(table.Damage[row], table.Spread, at)
}

func (f *Fight) rollApart(p *program.Pairing, at luck.Address) (hit, damage int) {
	if hit = f.judge(p, at); hit == 0 {
		return 0, 0
	}
	if f.rolls(p.Damage) {
		return 1, f.number(p.Damage, at+forDamage)
	}
	// The draw is shared as it would be if the swing were drawn at once, so the digits are the same.
	spread := 0
	if roll := p.Roll.Fixed; roll != nil && roll.Even() {
		spread = roll.Parts()
	}
	return 1, f.drawDamage(f.table(p.Damage, at+forDamage), spread, at)
}

// judge makes the swing's rolls, lets triggers change them, and gives 1 if it then hits.
func (f *Fight) judge(p *program.Pairing, at luck.Address) int {
	f.storeEach(p.Rolls, at)
	f.Slots[program.RollSlot] = f.packed(p.Roll, at)
	hit := f.number(p.Hit, at+forHit)
	for i := range p.On[program.OnRoll] {
		if f.Slots[program.HitsSlot] = truth(hit != 0); f.trigger(p.On[program.OnRoll][i].Trigger, at) {
			hit = f.number(p.Hit, at+forHit)
		}
	}
	return hit
}

// beforeDamage runs the hit or miss triggers, and returns the damage as they leave it.
func (f *Fight) beforeDamage(p *program.Pairing, hit, damage int, at luck.Address) int {
	f.keepRoll(p, at)
	if f.Observer != nil {
		f.tellSwing(p, hit, damage, at)
	}
	if f.program.Reads[program.Exchange] && f.weapon.Melee {
		f.noteExchange(f.actor, f.target)
	}
	f.Slots[program.DamageSlot] = damage
	f.runSwing(p.On[program.OnMiss+hit], at)
	return f.Slots[program.DamageSlot]
}

// keepRoll finds the roll of a swing that was drawn at once, if anything is to read it.
func (f *Fight) keepRoll(p *program.Pairing, at luck.Address) {
	if p.AtOnce && (p.KeepsRoll || f.Observer != nil) {
		f.Slots[program.RollSlot] = f.packed(p.Roll, at)
	}
}

func (f *Fight) tellSwing(p *program.Pairing, hit, damage int, at luck.Address) {
	e := event.Event{Weapon: f.weapon.Name, Roll: f.memory.unpack(f.Slots[program.RollSlot]).String(),
		Range: rangeBetween(f.actor, f.target), Values: f.named(p.Rolls, ""), Test: f.explain(p.Hit, hit, at+forHit), Reacting: len(f.reacting) > 0}
	if hit == 1 {
		e.Effects = f.effect(nil, p.Damage, damage, at+forDamage)
	}
	f.tellBoth([]event.Kind{event.Miss, event.Hit}[hit], e)
}

func (f *Fight) afterDamage(p *program.Pairing, damage int, at luck.Address) {
	t := f.target
	if f.Observer != nil {
		f.tellBoth(event.Dealt, event.Event{Damage: damage, HP: t.HP})
	}
	f.Slots[program.DamageSlot] = damage
	if t.HP <= 0 && p.On[program.OnDown] != nil || damage > 0 && p.On[program.OnHurt] != nil {
		f.keepRoll(p, at)
	}
	if t.HP <= 0 && t.Status == state.Out && !t.stands() {
		// It left while this swing was under way. The blow still fells it, as if it had waited.
		f.stand(t)
		t.Status = state.Out
	}
	if t.HP <= 0 && t.stands() && p.On[program.OnDown] != nil {
		f.runDown(p.On[program.OnDown], at)
	}
	f.settle(t)
	if f.endInstant(); damage > 0 {
		f.runSwing(p.On[program.OnHurt], at)
	}
}

// runDown runs the down triggers until one keeps the target up. They see its side without it.
func (f *Fight) runDown(steps []program.Step, at luck.Address) {
	t := f.target
	t.side.Standing--
	f.falling, t.GoneAt = t, f.Tie
	for i := 0; i < len(steps) && t.HP <= 0; i++ {
		f.trigger(steps[i].Trigger, at)
	}
	f.falling, t.GoneAt = nil, state.Never
	t.side.Standing++
}

// runSwing runs the steps of an event that has an attacker and a defender.
func (f *Fight) runSwing(steps []program.Step, at luck.Address) {
	for i := range steps {
		f.trigger(steps[i].Trigger, at)
	}
}

// trigger fires one for the subject, if it wakes, and reports whether it did.
func (f *Fight) trigger(t *program.Trigger, at luck.Address) bool {
	if !f.wakes(t, at) {
		return false
	}
	var w *program.Weapon
	if t.Swings != nil {
		f.asReaction(t, func() { w = f.reactWith(t) })
		if w == nil {
			return false
		}
	}
	f.fire(t, at)
	f.settle(f.actor)
	// Being put out waits for the damage, since a blow that also fells leaves its target down.
	if target := f.target; target.HP <= 0 || !target.stands() || !t.BeforeDamage {
		f.settle(target)
	} else {
		target.touch()
	}
	if f.endInstant(); w != nil {
		f.asReaction(t, func() { f.react(t, w, (at + t.Key).Member(0)) })
	}
	return true
}

// asReaction turns the subject so that the trigger's by is the attacker, and afterwards puts all back.
func (f *Fight) asReaction(t *program.Trigger, do func()) {
	outer, from, scratch := f.subject, len(f.numbers), f.Slots[:f.program.ScratchSlots]
	f.numbers = append(f.numbers, scratch...)
	if t.By == program.Target {
		f.face(f.target, f.actor)
	}
	scratch[program.SwingSlot], scratch[program.ReactingSlot] = 1, program.False
	do()
	copy(scratch, f.numbers[from:])
	f.subject, f.numbers = outer, f.numbers[:from]
}

// reactWith is the weapon for a trigger's swing, or nil if it cannot be made.
func (f *Fight) reactWith(trigger *program.Trigger) (best *program.Weapon) {
	c, t, most := f.actor, f.target, 0.0
	for _, w := range trigger.Swings {
		p := w.Against[t.Routine]
		if p == nil || c == t || !t.stands() || !f.has(c, w) || !f.stillAllowed(c, t, w) || w.Closes && !f.inRank(c, w) ||
			trigger.Best && !f.wants(c, t, w, 1) {
			continue
		}
		if len(trigger.Swings) == 1 || !trigger.Best {
			return w
		}
		if mean := f.meanSwing(c, t, w, 1, p); best == nil || program.Beats(mean, most) {
			best, most = w, mean
		}
	}
	return best
}

func (f *Fight) react(trigger *program.Trigger, w *program.Weapon, at luck.Address) {
	c, t := f.actor, f.target
	if f.heed(); !f.canReact(c) || !f.stays(t) {
		return
	}
	f.chain, f.reacting = f.chain*bit(len(f.reacting) > 0)+1, append(f.reacting, trigger)
	if len(f.reacting) >= program.MaxReactions || f.chain > program.MaxChain {
		f.refuseReactions()
	}
	p := w.Against[t.Routine]
	f.weapon, f.Slots[program.ReactingSlot] = w, program.True
	for i := range p.Shared {
		f.Slots[p.Shared[i].Var.Slot] = f.packed(p.Shared[i].Value, at+p.Shared[i].Key)
	}
	f.runActing(c, w.Swing, w, true)
	f.strike(c, t, f.extra[w.Index], 1, at)
	f.reacting = f.reacting[:len(f.reacting)-1]
}

func (f *Fight) refuseReactions() {
	var names []string
	for _, t := range f.reacting {
		if !slices.Contains(names, t.Name) {
			names = append(names, t.Name)
		}
	}
	refuse(f.reacting[len(f.reacting)-1].Pos, "reactions set each other off %d deep, or %d times over, through the triggers %s; "+
		"give them a cost such as {reactions: 1}, or add `and not reacting` to their if", program.MaxReactions, program.MaxChain, strings.Join(names, ", "))
}
