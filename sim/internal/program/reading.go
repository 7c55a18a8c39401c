package program

import (
	"errors"
	"strings"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
)

// PoolOf knows named pools, and allies and enemies unless those are terms.
func (s *sideScope) PoolOf(name string) string {
	prefix, _, dotted := strings.Cut(name, ".")
	switch roll := s.rolls[name]; {
	case roll.pool && roll.made:
		return name
	case (prefix == "allies" || prefix == "enemies") && (dotted || !s.Defines(name)):
		return prefix
	}
	return ""
}

// Reading compiles a reading of a pool into a variable.
func (s *sideScope) Reading(written formula.Reading) (formula.Meaning, error) {
	const deepest = 3
	c := s.c
	if c.nested >= deepest {
		return formula.Meaning{}, errors.New("that goes round in a circle of readings; have a stat read something else of its allies or enemies than itself")
	}
	c.nested++
	c.readings++
	r := &Reading{Reading: written, Key: luck.Named(c.label).Member(int64(c.readings)), Side: -1}
	outer, _ := written.Scope.(formula.PoolScope)
	// A fault belongs to the formula that has the reading, and only if its branch can be taken.
	lenient := c.lenient
	c.lenient = true
	r.Count = c.compile(written.Places, outer, asNumber)
	if roll, named := s.rolls[written.Pool]; named {
		r.Slot, r.Members = roll.slot, []*Formula{c.compile(written.Each, &memberScope{outer, written.Pool, nil}, asValue)}
	} else {
		s.readSide(r, outer)
	}
	c.lenient = lenient
	c.nested--
	for _, f := range append(r.Members, r.Count) {
		if f != nil && f.Bound.Faults() != nil {
			return formula.Meaning{}, f.Bound.Faults()
		}
	}
	c.program.Readings = append(c.program.Readings, r)
	return Var{What: OfPool, Slot: int32(len(c.program.Readings) - 1)}.meaning()
}

func (s *sideScope) readSide(r *Reading, outer formula.PoolScope) {
	if r.Side = s.side; r.Pool == "enemies" {
		r.Side = 1 - s.side
	}
	r.Members = make([]*Formula, len(s.c.groups))
	for i, g := range s.c.groups {
		if g.side != r.Side {
			continue
		}
		r.Members[i] = s.c.compile(r.Each, &memberScope{outer, r.Pool, g}, asValue)
		if r.Members[i] != nil && r.Members[i].Bound.Faults() != nil {
			return
		}
	}
}

// A memberScope is another scope in which a pool's name stands for one of its members.
type memberScope struct {
	formula.PoolScope
	pool string
	// group is nil for a die.
	group *owner
}

func (s *memberScope) Name(name string) (formula.Meaning, error) {
	prefix, stat, dotted := strings.Cut(name, ".")
	switch {
	case s.group == nil && name == s.pool:
		return scratch(DieSlot).meaning()
	case s.group != nil && prefix == s.pool && dotted:
		return s.group.stat(stat, Member)
	case s.group != nil && name == s.pool:
		return formula.Meaning{}, errors.New("those are creatures; say which stat, as in " + name + ".hp")
	}
	return s.PoolScope.Name(name)
}

// within lists f's variables, with those that its readings read.
func (p *Program) within(f *Formula) (vars []Var) {
	if f == nil {
		return nil
	}
	for _, v := range f.Vars {
		vars = append(vars, v)
		if v.What == OfPool {
			r := p.Readings[v.Slot]
			vars = append(vars, p.within(r.Count)...)
			for _, member := range r.Members {
				vars = append(vars, p.within(member)...)
			}
		}
	}
	return vars
}
