package fight

import (
	"tohit/sim/event"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

func (f *Fight) bears(c *creature, condition *program.Condition) bool {
	return f.Slots[c.slots+condition.Slot] > 0
}

func (f *Fight) source(c *creature, condition *program.Condition) *creature {
	return &f.creatures[f.Slots[c.slots+condition.Source]]
}

// testGiven is the source's moment for a condition.
func (f *Fight) testGiven(source *creature, condition *program.Condition) {
	for i := 0; f.inForce[condition.Index] > 0 && i < len(f.roster); i++ {
		if c := f.roster[i]; f.bears(c, condition) && f.source(c, condition) == source && c.hasTurns() {
			f.test(c, condition, f.at)
		}
	}
}

// testAll is the round's end for a condition. That is also the moment of a source who no longer has turns.
func (f *Fight) testAll(condition *program.Condition) {
	for i := 0; f.inForce[condition.Index] > 0 && i < len(f.roster); i++ {
		c := f.roster[i]
		if f.bears(c, condition) && c.hasTurns() && (condition.Ends == rules.RoundEnd || !f.source(c, condition).hasTurns()) {
			f.Slots[c.slots+condition.Fresh] = 0
			f.test(c, condition, f.at+luck.Try)
		}
	}
}

// test is a condition's moment for one who bears it.
func (f *Fight) test(c *creature, condition *program.Condition, at luck.Address) {
	if fresh := &f.Slots[c.slots+condition.Fresh]; *fresh != 0 {
		*fresh = 0
		return
	}
	f.lower(c, condition, f.Slots[c.slots+condition.Slot]-1, at+f.source(c, condition).key*luck.Target)
}

// lower sets a condition's number to n, or to 0 if its until is true.
func (f *Fight) lower(c *creature, condition *program.Condition, n int, at luck.Address) {
	var until *program.Formula
	ended, actor, target := 0, f.actor, f.target
	at += c.key + condition.Key
	if source := f.source(c, condition); condition.Tests != nil {
		f.face(c, source)
		until = condition.Tests[c.group.Index][source.group.Index]
		ended = f.number(until, at)
	}
	n *= 1 - ended
	if f.Observer != nil {
		if test := f.explain(until, ended, at); n == 0 {
			f.tell(event.Ends, c, event.Event{Name: condition.Name, Test: test})
		} else if test != nil {
			f.tell(event.Lasts, c, event.Event{Name: condition.Name, Test: test})
		}
	}
	f.face(actor, target)
	if n != f.Slots[c.slots+condition.Slot] {
		f.setCondition(c, condition, n)
		if c.touch(); !c.stands() {
			f.settle(c)
		}
	}
}

// endInstant ends the conditions that last only until something is true. It is called after every change.
func (f *Fight) endInstant() {
	if f.changed {
		f.endInstantNow()
	}
}

func (f *Fight) endInstantNow() {
	for f.changed {
		f.changed = false
		for _, condition := range f.program.Instant {
			for i := 1; f.inForce[condition.Index] > 0 && i < len(f.creatures); i++ {
				if c := &f.creatures[i]; f.bears(c, condition) && f.present(c.group) {
					f.lower(c, condition, f.Slots[c.slots+condition.Slot], f.at)
				}
			}
		}
	}
	f.changed = f.program.InstantReadsMore
}
