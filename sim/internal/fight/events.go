package fight

import (
	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// runRound runs the steps of a round's start or end.
func (f *Fight) runRound(steps []program.Step) {
	for i := range steps {
		switch step := &steps[i]; step.Kind {
		case program.Everyone:
			f.runEveryone(step.Event)
		case program.TestAll:
			f.testAll(step.Condition)
		case program.TestMorale:
			if !f.over() {
				f.testMorale()
			}
		}
		f.endInstant()
	}
}

// runEveryone favours neither side: a coin says which goes first, and the sides' numbers stay as they were
// until both are done.
func (f *Fight) runEveryone(which int) {
	lead := 0
	if both := &f.eventful[which&1]; both[0] != nil && both[1] != nil {
		lead = f.below(2, f.at+forLead+luck.Address(which)*luck.Try)
	}
	f.deferring = true
	f.runSide(which, lead)
	f.runSide(which, 1-lead)
	f.dropFallen()
}

func (f *Fight) runSide(which, side int) {
	for _, g := range f.eventful[which&1][side&1] {
		for i := 0; i < len(g.members) && f.present(g); i++ {
			if c := &g.members[i]; c.stands() {
				f.runSelf(c, g.On[which])
			}
		}
	}
}

// runSelf runs the steps of an event that has a self, until that leaves the fight.
func (f *Fight) runSelf(c *creature, steps []program.Step) {
	goneAt, at := c.GoneAt, f.at+c.key
	f.face(c, &f.creatures[0])
	for i := 0; i < len(steps) && (c.GoneAt == goneAt || c.hasTurns() && !f.deferring); i++ {
		switch step := &steps[i]; step.Kind {
		case program.Fire:
			if !f.wakes(step.Trigger, at) {
				continue
			}
			lingered := c.Lingers
			f.fire(step.Trigger, at)
			if f.settle(c); lingered && !c.hasTurns() {
				goneAt = -1
			}
		case program.Fill:
			f.storeEach(step.Sets, at)
			c.touch()
		case program.TestOwn:
			if f.bears(c, step.Condition) {
				f.test(c, step.Condition, f.at)
			}
		case program.TestGiven:
			f.testGiven(c, step.Condition)
		}
		f.endInstant()
	}
}

// runActing runs steps as c is about to act with a weapon, and reports whether it may go on. The turn is a
// whole one unless it is only for moving.
func (f *Fight) runActing(c *creature, steps []program.Step, w *program.Weapon, whole bool) bool {
	for i := range steps {
		switch steps[i].Kind {
		case program.LoseIfStunned:
			if c.Stunned > 0 {
				c.Stunned -= int32(bit(whole))
				return f.lose(c, event.Stunned, whole, "", "")
			}
		case program.LoseIfStopped:
			if condition := f.stoppedBy(c); condition != nil {
				return f.lose(c, event.Stopped, whole, condition.Name, "")
			}
		case program.LoseIfUnpaid:
			if f.about(c); !c.Paid && !f.canPay(f.program.Routines[c.Routine].Cost) {
				return f.lose(c, event.Unpaid, true, "", w.Name)
			}
		case program.LoseIfDisrupted:
			if c.HurtAt != 0 && int(c.HurtAt) < f.Tie && f.disrupt(c, w) {
				return f.lose(c, event.Disrupted, true, "", w.Name)
			}
		case program.Pay:
			f.pay(f.program.Routines[c.Routine].Cost)
			f.settle(c)
		case program.RollShared:
			f.rollShared(c)
		case program.Spend:
			f.spend(c, w)
		}
	}
	return true
}

// lose is always false.
func (f *Fight) lose(c *creature, why event.Kind, told bool, name, weapon string) bool {
	if c.touch(); f.Observer != nil && told {
		f.tell(why, c, event.Event{Name: name, Weapon: weapon})
	}
	return false
}

// disrupt spends a use and pays for it, if the weapon's turn can be lost to earlier damage.
func (f *Fight) disrupt(c *creature, w *program.Weapon) bool {
	t := c.target
	f.aim(c, t, w, 1)
	disruptable := w.Against[t.Routine].Disruptable
	if !f.has(c, w) || disruptable == nil || f.allRound(disruptable, f.at+c.key+forDisruption) == 0 {
		return false
	}
	f.spend(c, w)
	if !c.Paid {
		f.pay(f.program.Routines[c.Routine].Cost)
		f.settle(c)
	}
	f.Tallies[c.group.Disrupted]++
	// The use has been paid for, but has not begun.
	c.Paid = true
	f.rollShared(c)
	return true
}

// rollShared makes the shared rolls of each weapon in c's routine, against the subject's target, and keeps them.
func (f *Fight) rollShared(c *creature) {
	at := f.at + c.key + forUse + luck.Address(f.Turn.Uses)*luck.Use
	for _, w := range f.program.Routines[c.Routine].Weapons {
		p := w.Against[f.target.Routine]
		for i := range p.Shared {
			roll := &p.Shared[i]
			f.weapon = w
			n := f.packed(roll.Value, at+roll.Key)
			f.Slots[roll.Var.Slot], f.Slots[c.slots+roll.Kept] = n, n
		}
	}
}

// recallShared puts the use's shared rolls where formulas read them.
func (f *Fight) recallShared(c *creature, p *program.Pairing) {
	for i := range p.Shared {
		f.Slots[p.Shared[i].Var.Slot] = f.Slots[c.slots+p.Shared[i].Kept]
	}
}
