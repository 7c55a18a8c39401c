package fight

import (
	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// number is a formula's N, for the subject.
func (f *Fight) number(of *program.Formula, at luck.Address) int {
	if of.Certain {
		return of.N
	}
	return f.draw(of, at)
}

// allRound is number for dice that get no second try: they fall the same way until the round ends.
func (f *Fight) allRound(of *program.Formula, at luck.Address) int {
	if of.Certain {
		return of.N
	}
	return f.drawKept(of, at)
}

func (f *Fight) drawKept(of *program.Formula, at luck.Address) int {
	if f.Branches == nil {
		return f.draw(of, at)
	}
	f.keep(luck.ForRound)
	n := f.draw(of, at)
	f.keep(luck.ForNow)
	return n
}

// draw finds the commonest kind of formula without a call: one with no dice that has been met in this case before.
func (f *Fight) draw(of *program.Formula, at luck.Address) int {
	if of.Simple {
		key := f.slotsKey(&of.Inputs)
		if of.Common {
			if n := of.CertainAt(caseOf(&of.Cases, f.actor, f.target)); n >= 0 {
				return n
			}
			key += commonKey(&of.Inputs, f.actor, f.target)
		}
		if entry := f.memory.home(key); entry.key == key {
			return entry.n
		}
	}
	return f.drawAnyhow(of, at)
}

func (f *Fight) drawAnyhow(of *program.Formula, at luck.Address) int {
	t := of.Fixed
	switch {
	case t != nil:
	case of.Rolled != nil && f.rolls(of):
		n, err := of.Convert(f.roll(of, at))
		Check(err)
		return n
	default:
		t = f.recall(of, at)
	}
	if rows := t.Rows; len(rows) == 1 {
		return rows[0].N
	}
	return t.Rows[f.row(t, at)].N
}

// value is a formula's value, for the subject.
func (f *Fight) value(of *program.Formula, at luck.Address) formula.Value {
	if f.rolls(of) {
		v := f.roll(of, at)
		_, err := of.Convert(v)
		Check(err)
		return v
	}
	t := f.table(of, at)
	if len(t.Values) == 1 {
		return t.Values[0]
	}
	return t.Values[f.row(t, at)]
}

// packed is a formula's value as a slot holds it, or its N if it is not for a slot.
func (f *Fight) packed(of *program.Formula, at luck.Address) int {
	if of.Certain && of.N != program.Boxed {
		return of.N
	}
	return f.drawPacked(of, at)
}

func (f *Fight) drawPacked(of *program.Formula, at luck.Address) int {
	if of.Pool {
		return f.memory.packHand(f.hand(of, at))
	}
	n := f.draw(of, at)
	if n == program.Boxed {
		// The same address gives the same value.
		return f.memory.pack(f.value(of, at))
	}
	return n
}

func (f *Fight) hand(of *program.Formula, at luck.Address) []formula.Value {
	if f.Branches != nil {
		t := f.recall(of, at)
		return t.Hands[f.row(t, at)]
	}
	f.here, f.nextDie = at, at
	faces, err := f.roller.Pool(of.Rolled)
	Check(err)
	return faces
}

// rolls reports whether a formula is worked out without a table. Branches need one for any dice.
func (f *Fight) rolls(of *program.Formula) bool {
	return of.Rolled != nil && (f.Branches == nil || !of.Bound.Random())
}

// roll remembers what a formula with no dice came to, since few of its many possible cases are ever met.
func (f *Fight) roll(of *program.Formula, at luck.Address) formula.Value {
	if !of.Repeats {
		return f.rollAnew(of, at)
	}
	key := f.key(&of.Inputs, at)
	if last := f.memory.lastValue(key); last.key == key {
		return last.value
	}
	v := f.rollAnew(of, at)
	*f.memory.lastValue(key) = recalledValue{key, v}
	return v
}

func (f *Fight) rollAnew(of *program.Formula, at luck.Address) formula.Value {
	f.heed()
	next := f.nextDie
	f.here, f.nextDie = at, at
	v, err := f.roller.Roll(of.Rolled)
	Check(err)
	f.nextDie = next
	return v
}

// table is a formula's distribution, for the subject.
func (f *Fight) table(of *program.Formula, at luck.Address) *program.Table {
	if of.Fixed != nil {
		return of.Fixed
	}
	return f.recall(of, at)
}

func (f *Fight) recall(of *program.Formula, at luck.Address) *program.Table {
	i := caseOf(&of.Cases, f.actor, f.target)
	if t := of.At(i); t != nil {
		return t
	}
	key := f.key(&of.Inputs, at)
	t := f.memory.place(key).table
	if t == nil {
		t = f.find(of, key, of.Build)
	}
	of.Keep(i, t)
	return t
}

// unlisted stands for the table of a swing that has none.
var unlisted = &program.Table{Outcomes: program.Outcomes{luck.Mixed}}

// findSwing is the table for the swing of c at t.
//
//go:noinline
func (f *Fight) findSwing(p *program.Pairing, c, t *creature, w *program.Weapon, number int, at luck.Address) *program.Table {
	if !p.Listed {
		return unlisted
	}
	f.aim(c, t, w, number)
	return f.table(p.Joint, at)
}

func (f *Fight) find(of *program.Formula, key uint64, build func(formula.Reader) (*program.Table, error)) *program.Table {
	f.heed()
	t, err := f.program.Cache.Find(of, f, build)
	Check(err)
	f.memory.remember(key, t, f.program.Cache)
	return t
}

// key is a hash of the inputs' values.
func (f *Fight) key(in *program.Inputs, at luck.Address) uint64 {
	key := f.slotsKey(in)
	if in.Common {
		key += commonKey(in, f.actor, f.target)
	}
	if f.here = at; in.Others != nil {
		key += f.othersKey(in)
	}
	return key
}

func (f *Fight) othersKey(in *program.Inputs) (key uint64) {
	for _, v := range in.Others {
		if v.Var.What == program.OfPool {
			key += v.Weight * uint64(f.memory.pack(f.readPool(f.program.Readings[v.Var.Slot])))
		} else {
			key += v.Weight * uint64(f.peek(v.Var))
		}
	}
	return key
}

// Unrolled ends a matchup that reads a stat whose roll was left out, to save work.
type Unrolled struct {
	Group int
	Slot  int32
}

func (*Unrolled) Error() string { return "a stat was read before it was rolled" }

// Read gives formulas their variables.
func (f *Fight) Read(id int) formula.Value {
	switch v := program.VarOf(id); v.What {
	case program.OfPool:
		return f.readPool(f.program.Readings[v.Slot])
	case program.Part:
		here := f.here
		value := f.value(f.program.Parts[v.Slot], f.takeDie())
		f.here = here
		return value
	default:
		packed := f.peek(v)
		if packed == program.Unset && v.Who <= program.Member {
			Check(&Unrolled{f.owner(v).group.Index, v.Slot})
		}
		return f.memory.unpack(packed)
	}
}

// readPool makes a reading of a named pool's dice, or of a side's standing creatures.
func (f *Fight) readPool(r *program.Reading) formula.Value {
	f.heed()
	here, from := f.here, len(f.values)
	at := here + r.Key
	var places formula.Value
	if r.Count != nil {
		places = f.value(r.Count, at)
	}
	// What is in hand is put back afterwards, since readings may be within readings.
	if r.Side < 0 {
		die := f.Slots[program.DieSlot]
		for i, face := range f.memory.hands[f.Slots[r.Slot]] {
			f.Slots[program.DieSlot] = int(face.Floor())
			f.addValue(r.Members[0], at.Member(int64(i)))
		}
		f.Slots[program.DieSlot] = die
	} else {
		member := f.member
		for _, c := range f.sides[r.Side].line {
			if c != f.falling {
				f.member, f.base[program.Member] = c, c.slots
				f.addValue(r.Members[c.group.Index], at+c.key*luck.Target)
			}
		}
		f.member, f.base[program.Member] = member, member.slots
	}
	v, err := r.Of(f.values[from:], places)
	Check(err)
	f.here, f.values = here, f.values[:from]
	return v
}

func (f *Fight) addValue(of *program.Formula, at luck.Address) {
	var v formula.Value
	if of != nil {
		v = f.value(of, at)
	}
	f.values = append(f.values, v)
}
