package fight

import (
	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/internal/state"
)

// by is the creature that does a trigger, or else the actor.
func (f *Fight) by(t *program.Trigger) *creature {
	if t.By == program.Target {
		return f.target
	}
	return f.actor
}

// stays is false for one who has been put out, even if that waits for a swing's damage.
func (f *Fight) stays(c *creature) bool {
	return c.stands() && c.Status == state.Standing && (c.group.Out == nil || !f.isOut(c))
}

func (f *Fight) canReact(c *creature) bool { return f.stays(c) && f.stoppedBy(c) == nil }

// wakes reports whether a trigger fires for the subject.
func (f *Fight) wakes(t *program.Trigger, at luck.Address) bool {
	if t.By != program.Nobody && (!f.canReact(f.by(t)) || !f.canPay(t.Cost)) {
		return false
	}
	if t.Swings != nil && (!f.stays(f.actor) || !f.stays(f.target)) {
		return false
	}
	if t.Rolls != nil {
		f.storeEach(t.Rolls, at)
	}
	if t.If == nil || f.number(t.If, at+t.Key) != 0 {
		return true
	}
	if f.Explains {
		if test := f.explain(t.If, 0, at+t.Key); test != nil && (test.Fresh || t.Rolls != nil) {
			f.tellBoth(event.Unfired, event.Event{Name: t.Name, Test: test})
		}
	}
	return false
}

// fire pays for a trigger, and stores its set. All the right-hand sides are worked out first.
func (f *Fight) fire(t *program.Trigger, at luck.Address) {
	var told *event.Event
	if f.Observer != nil {
		told = &event.Event{Name: t.Name, Values: f.named(t.Rolls, ""), Test: f.explain(t.If, 1, at+t.Key)}
	}
	if t.Cost != nil {
		f.pay(t.Cost)
	}
	from := len(f.numbers)
	for i := range t.Sets {
		n := f.packed(t.Sets[i].Value, at+t.Sets[i].Key)
		f.numbers = append(f.numbers, n)
	}
	if told != nil {
		f.tellFired(t, *told, f.numbers[from:], at)
	}
	source := f.by(t)
	for i := range t.Sets {
		f.store(&t.Sets[i], f.numbers[from+i], source)
	}
	if f.numbers = f.numbers[:from]; f.Turn.Extras > program.MaxSwings {
		refuse(t.Pos, "trigger %s has added more than %d swings to one turn; give it an if that ends the chain, such as swing < 10",
			t.Name, program.MaxSwings)
	}
}

func (f *Fight) tellFired(t *program.Trigger, e event.Event, numbers []int, at luck.Address) {
	if t.By != program.Nobody {
		e.By = f.by(t).name()
	}
	for i, set := range t.Sets {
		n := numbers[i]
		e.Effects = f.effect(e.Effects, set.Value, n, at+set.Key)
		if set.Var.What == program.Out {
			n = truth(n != 0)
		}
		e.Values = append(e.Values, f.namedValue(set.Name, n))
	}
	f.tellBoth(event.Trigger, e)
}
