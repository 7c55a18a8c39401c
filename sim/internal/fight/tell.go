package fight

import (
	"cmp"
	"fmt"

	"tohit/sim/event"
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// tell gives the observer an event. Callers first see that there is one, so as not to build the event for nothing.
func (f *Fight) tell(kind event.Kind, c *creature, e event.Event) {
	e.Kind, e.Round = kind, f.Round
	if c != nil {
		e.Actor, e.Side, e.Group = cmp.Or(e.Actor, c.name()), f.program.Sides[c.side.index].Name, c.group.Index
	}
	f.told = e
	f.Observer(&f.told)
}

// tellBoth is tell for the subject's actor and target.
func (f *Fight) tellBoth(kind event.Kind, e event.Event) {
	if t := f.target; t.id != 0 {
		e.Target, e.TargetGroup = t.name(), t.group.Index
	}
	f.tell(kind, f.actor, e)
}

func (c *creature) name() string {
	g := c.group
	if g.Most == 1 {
		return g.Name
	}
	for len(g.names) < g.Most {
		g.names = append(g.names, fmt.Sprintf("%s %d", g.Name, len(g.names)+1))
	}
	return g.names[c.id-g.all[0].id]
}

func (f *Fight) namedValue(name string, packed int) event.NamedValue {
	v := f.memory.unpack(packed)
	return event.NamedValue{Name: name, Value: v.String(), Number: v.Float()}
}

// named gives the values that some sets have left in their slots.
func (f *Fight) named(sets []program.Set, prefix string) (values []event.NamedValue) {
	for i := range sets {
		set := &sets[i]
		if set.Hidden() || set.Var.What == program.MaxHP || set.Var.What == program.Stunned || set.Var.What == program.Out {
			continue
		}
		packed := f.peek(set.Var)
		var dice []int64
		if set.Value.Pool {
			hand := f.memory.hands[packed]
			packed = 0
			for _, face := range hand {
				packed, dice = packed+int(face.Floor()), append(dice, face.Floor())
			}
		}
		v := f.namedValue(prefix+set.Name, packed)
		v.Dice = dice
		values = append(values, v)
	}
	return values
}

// explain finds the roll that decided a formula whose N is known. A table does not say how the dice fell, so
// they are rolled until they give the same N, which gives each way its true chance.
func (f *Fight) explain(of *program.Formula, n int, at luck.Address) *formula.Test {
	const mostTries = 20_000
	if !f.Explains || of == nil {
		return nil
	}
	for try := range int64(mostTries) {
		f.here, f.nextDie = at, at.Member(try)
		v, test, err := f.roller.Explain(of.Bound, f.holdsRoll)
		got, _ := of.Convert(v)
		if err != nil || !of.Bound.Random() || got == n || got == program.Boxed && f.memory.pack(v) == n {
			return test
		}
	}
	return nil
}

// holdsRoll reports whether a variable is the swing's roll or a named one.
func (f *Fight) holdsRoll(id int) bool {
	v := program.VarOf(id)
	return v.Who == program.Scratch && (v.Slot == program.RollSlot || v.Slot > program.DieSlot) ||
		v.What == program.OfPool && f.program.Readings[v.Slot].Side < 0
}

// effect adds the roll that decided an amount: a save, or a critical.
func (f *Fight) effect(effects []formula.Test, of *program.Formula, n int, at luck.Address) []formula.Test {
	if test := f.explain(of, n, at); test != nil && (test.Fresh || test.Passed) {
		return append(effects, *test)
	}
	return effects
}

func (f *Fight) rollsDice(c *creature) bool {
	roll := f.program.Sides[c.side.index].Roll
	return roll.Bound != nil && roll.Bound.Random()
}

func (f *Fight) tellMove(c *creature, feet int) {
	f.tell([]event.Kind{event.Retreat, event.Advance}[bit(feet < 0)], c, event.Event{Feet: max(feet, -feet), Range: c.gap()})
}

// tellTie tells the tie that these turns begin with, if both sides are in it.
func (f *Fight) tellTie(turns []uint64) {
	var tied []string
	sides := 0
	for _, turn := range turns {
		if turn^turns[0] > f.tieMask {
			break
		}
		if c := f.byCode[turn&f.codeMask]; c.stands() {
			tied, sides = append(tied, c.name()), sides|(c.side.index+1)
		}
	}
	if sides == 3 {
		f.tell(event.Tie, nil, event.Event{Tied: tied})
	}
}

// tellOrder tells the round's turns, unless the initiative rolls alone account for them.
func (f *Fight) tellOrder() {
	turns, plain := make([]event.Turn, len(f.Order)), true
	next, roller, contested := map[*creature]*step{}, map[int]luck.Address{}, map[int]bool{}
	for i, turn := range f.Order {
		c := f.byCode[turn&f.codeMask]
		s := cmp.Or(next[c], c.step)
		roll := program.Score(int(c.Initiative))
		t := event.Turn{Actor: c.name(), Phase: program.PhaseOf(s.place), Roll: roll, Total: roll + program.ScoreAt(s.place), Moves: !s.acts}
		plain = plain && (i == 0 || t.Phase == turns[0].Phase) && t.Roll == t.Total
		if !f.rollsDice(c) {
			t.Roll = t.Total
		}
		if before, seen := roller[t.Phase]; seen && (before != c.rolls && f.rollsDice(c) || turns[i-1].Total != t.Total) {
			contested[t.Phase] = true
		}
		turns[i], roller[t.Phase], next[c] = t, c.rolls, s.nextTurn
	}
	for i := range turns {
		turns[i].Contested = contested[turns[i].Phase]
	}
	if !plain {
		f.tell(event.Order, nil, event.Event{Turns: turns})
	}
}
