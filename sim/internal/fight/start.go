package fight

import (
	"cmp"
	"slices"

	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// start makes new creatures for every group, in all encounters.
func (f *Fight) start() {
	f.Progress, f.Rounds, f.at, f.next = state.Progress{}, 0, f.origin, nil
	clear(f.Tallies)
	clear(f.Noted)
	if len(f.inForce) > 0 {
		clear(f.inForce)
		f.changed = f.program.Instant != nil
	}
	if f.freshSlots != nil {
		copy(f.Slots[f.creatures[1].slots:], f.freshSlots)
	}
	for _, c := range f.everyone {
		if c.Creature = c.group.fresh; c.hp != nil {
			hp := c.hp.At((f.at + c.hpAt).Draw())
			if c.HP, c.MaxHP = hp, hp; hp == luck.Mixed {
				f.rollUp(c)
			}
		}
		c.tries = c.allTries
	}
	for _, g := range f.rolling {
		f.rollGroup(g)
	}
}

// rollGroup is for a group that rolls its count, or more than hit points.
func (f *Fight) rollGroup(g *group) {
	g.members = g.all[:f.number(g.Count, f.at+g.Key+forCount)]
	for i := range g.all {
		if c := &g.all[i]; i >= len(g.members) {
			c.Status, c.GoneAt = state.Absent, 0
		} else {
			f.rollUp(c)
		}
	}
}

func (f *Fight) rollUp(c *creature) {
	f.about(c)
	for i := range c.group.rolls {
		roll := &c.group.rolls[i]
		f.store(roll, f.packed(roll.Value, f.at+c.key+roll.Key), c)
		c.HP = c.MaxHP
	}
}

// meet starts an encounter.
func (f *Fight) meet() {
	p := f.program
	f.Round, f.Pass, f.Tie, f.Ordered, f.Fought, f.FoughtBefore = 0, 0, 0, false, f.Fought[:0], f.FoughtBefore[:0]
	if f.at = f.encounterAt(); f.opening != nil && f.Encounter == 0 {
		f.reopen()
	} else {
		f.formLines(&p.Encounters[f.Encounter])
	}
	for i := 0; i < len(f.sides) && p.SideSlots > 0; i++ {
		copy(f.Slots[f.base[program.FirstSide+program.Who(i)]:], p.Sides[i].Fresh)
		f.storeEach(p.Sides[i].Rolls, f.at+p.Sides[i].Key)
	}
	if f.Observer != nil {
		f.tellMeeting(&p.Encounters[f.Encounter])
	}
	if p.Enters {
		f.enter()
	}
	f.Low, f.Deadline = 0, f.Rounds+p.MaxRounds
	if p.MaxRounds == 0 {
		f.Low = state.Never
		f.noteLow()
	}
}

func (f *Fight) formLines(e *program.Encounter) {
	distance, room := f.number(e.Distance, f.at+forDistance), farAway/2
	if e.Room != nil {
		room = f.number(e.Room, f.at+forRoom)
	}
	if f.setFrontage(0); e.Frontage != nil {
		f.setFrontage(f.number(e.Frontage, f.at+forFrontage))
	}
	f.roster = f.roster[:0]
	for i := range f.sides {
		s := &f.sides[i]
		s.formation = formation{groups: e.Groups[i], queued: f.Frontage > 0, line: s.line[:0]}
		f.formLine(s, i*distance)
		s.Side = state.Side{Standing: len(s.line), Size: len(s.line), Wall: i*distance + room}
		s.findEnds()
	}
	if f.sides[0].front+f.sides[1].front < 0 {
		refuse(f.program.Pos, "a negative behind starts one side beyond the other, which is only %d feet away; make distance greater", distance)
	}
	if f.program.SameStart && f.Encounter == 0 && !f.patient {
		f.sides[0].survey(f.front)
		f.sides[1].survey(f.front)
		f.opening = &opening{sides: [2]formation{f.sides[0].formation, f.sides[1].formation}, frontage: f.Frontage}
		for _, c := range f.roster {
			f.opening.roster = append(f.opening.roster, placed{c, c.Back, c.Place, c.Rank})
		}
	}
}

// reopen forms the lines as they were first formed, where every fight starts alike.
func (f *Fight) reopen() {
	o := f.opening
	f.setFrontage(o.frontage)
	f.sides[0].formation, f.sides[1].formation = o.sides[0], o.sides[1]
	roster := f.roster[:len(o.roster)]
	for i, p := range o.roster {
		p.c.Back, p.c.Place, p.c.Rank = p.back, p.place, p.rank
		roster[i], p.c.side.line[p.place] = p.c, p.c
	}
	f.roster = roster
}

// formLine has those of a side who stand, nearest the enemy first and otherwise as listed.
func (f *Fight) formLine(s *side, back int) {
	line, rear, sorted := s.line, -farAway, true
	for _, written := range s.groups {
		g := &f.groups[written.Index]
		for i := range g.members {
			c := &g.members[i]
			if !c.stands() {
				continue
			}
			if c.Back = back + g.Behind.N; !g.Behind.Certain {
				f.about(c)
				c.Back = back + f.number(g.Behind, f.at+c.key+forBehind)
			}
			c.Place, sorted, rear = len(line), sorted && c.Back >= rear, c.Back
			line = append(line, c)
		}
	}
	if s.line, f.roster = line, append(f.roster, line...); sorted {
		return
	}
	slices.SortStableFunc(line, func(a, b *creature) int { return cmp.Compare(a.Back, b.Back) })
	for place, c := range line {
		c.Place = place
	}
}

// enter fills budgets, and takes out those who are out from the start.
func (f *Fight) enter() {
	for _, c := range f.roster {
		if g := c.group; g.On[program.OnMeet] != nil || g.Out != nil || c.Status != state.Standing {
			f.runSelf(c, g.On[program.OnMeet])
			f.settle(c)
			c.side.Size = c.side.Standing
		}
	}
}

func (f *Fight) tellMeeting(e *program.Encounter) {
	var rolled []event.NamedValue
	for _, s := range f.program.Sides {
		rolled = append(rolled, f.named(s.Rolls, s.Name+".")...)
	}
	f.tell(event.Encounter, nil, event.Event{Name: e.Name, Range: f.sides[0].front + f.sides[1].front, Values: rolled})
	for _, c := range f.roster {
		f.about(c)
		f.tell(event.Enter, c, event.Event{HP: c.HP, Values: f.named(c.group.Rolls, "")})
	}
}

// rest readies the first side for its next encounter. All but the down come back. It reports whether
// anyone is left to go on.
func (f *Fight) rest() bool {
	s, next := &f.sides[0], &f.program.Encounters[f.Encounter+1]
	f.Round, f.Pass, f.Tie = 0, 0, 0
	f.Encounter++
	f.locate()
	f.Encounter--
	for i := range s.all {
		c := &s.all[i]
		if c.Status == state.Fled || c.Status == state.Out {
			f.stand(c)
		}
		if c.hasTurns() {
			c.Stunned, c.Moved, c.InTurn = 0, 0, false
			f.about(c)
			f.storeEach(next.Refill[c.group.Index], f.at+c.key)
		}
	}
	for i := range s.all {
		if c := &s.all[i]; c.hasTurns() {
			f.runSelf(c, c.group.On[program.OnRest])
		}
	}
	for i := range s.all {
		c := &s.all[i]
		for _, condition := range f.program.Conditions {
			f.setCondition(c, condition, 0)
		}
		c.Lingers, c.Rank, c.Routine, c.tries = false, 1, c.unarmed, c.allTries
		c.Enemy, c.TargetedBy, c.MeleeTarget, c.Attackers, c.LastAttackers = 0, 0, 0, 0, 0
	}
	return s.Standing > 0
}
