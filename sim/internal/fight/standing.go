package fight

import (
	"tohit/sim/event"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// settle makes c's status agree with its stats, after they may have changed.
func (f *Fight) settle(c *creature) {
	c.touch()
	switch {
	case c == f.falling:
	case c.stands() && c.HP <= 0:
		f.leave(c, state.Down)
		if len(f.program.Conditions) > 0 {
			f.settleDown(c)
		}
	case c.stands() && (c.Status == state.Out || c.group.Out != nil && f.isOut(c)):
		f.leave(c, state.Out)
	case c.Status == state.Out && c.HP <= 0:
		// Or it would come back for the next encounter with no hit points.
		c.Status = state.Down
		if f.Observer != nil {
			f.tell(event.Down, c, event.Event{HP: c.HP})
		}
		f.settleDown(c)
	case c.Status == state.Down:
		f.settleDown(c)
	}
}

func (f *Fight) isOut(c *creature) bool {
	actor := f.actor
	f.about(c)
	out := f.allRound(c.group.Out, f.at+c.key+forOut) != 0
	f.about(actor)
	return out
}

// leave takes a standing creature out of the fight.
func (f *Fight) leave(c *creature, how state.Status) {
	c.GoneAt, c.Status = f.Tie, how
	if c.Enemy|c.MeleeTarget != 0 {
		f.disengage(c)
	}
	if f.Observer != nil {
		f.tell([...]event.Kind{state.Down: event.Down, state.Fled: event.Fled, state.Out: event.Out}[how], c, event.Event{HP: c.HP})
	}
	if f.deferring {
		f.fallen = append(f.fallen, c)
		return
	}
	c.side.Standing--
	c.side.remove(c)
}

// dropFallen ends the deferring.
func (f *Fight) dropFallen() {
	for _, c := range f.fallen {
		c.side.Standing--
		c.side.remove(c)
	}
	f.fallen, f.deferring = f.fallen[:0], false
}

// settleDown has one who is down linger, stop lingering or stand again.
func (f *Fight) settleDown(c *creature) {
	lingers := false
	for _, condition := range f.program.Conditions {
		lingers = lingers || condition.Down && f.Slots[c.slots+condition.Slot] > 0
	}
	if c.HP > 0 && (c.Lingers || lingers) {
		f.rise(c)
		return
	}
	if lingers {
		c.HP = 0
	}
	if lingers && !c.Lingers {
		f.breakOff(c)
		if f.Observer != nil {
			f.tell(event.Lingers, c, event.Event{})
		}
	}
	c.Lingers = lingers
}

func (f *Fight) rise(c *creature) {
	for _, condition := range f.program.Conditions {
		if condition.Down {
			f.setCondition(c, condition, 0)
		}
	}
	// Enemies may have advanced over it.
	if len(c.enemy.line) > 0 {
		c.Back = max(c.Back, -c.enemy.front)
	}
	f.stand(c)
	if f.Observer != nil {
		f.tell(event.Rises, c, event.Event{HP: c.HP})
	}
}

func (f *Fight) stand(c *creature) {
	c.GoneAt, c.Status, c.Lingers = state.Never, state.Standing, false
	c.side.insert(c)
	c.side.Standing++
	c.Rank = f.rankOf(c)
}

// setCondition changes a condition's number, and leaves its source alone.
func (f *Fight) setCondition(c *creature, condition *program.Condition, n int) {
	slots := f.Slots[c.slots:]
	f.inForce[condition.Index] += bit(n > 0) - bit(slots[condition.Slot] > 0)
	slots[condition.Slot], f.changed = n, true
	if n <= 0 {
		slots[condition.Source], slots[condition.Fresh] = 0, 0
	}
}

// stoppedBy is a condition that keeps c from acting, or nil.
func (f *Fight) stoppedBy(c *creature) *program.Condition {
	for _, condition := range f.program.Stopping {
		if f.Slots[c.slots+condition.Slot] > 0 {
			return condition
		}
	}
	return nil
}
