package formula

import "slices"

// Parts returns the largest parts of b that have no dice and read variables, but neither a let-name nor any
// of the variables late, of which the first holds a roll of rolled. The distribution depends on the variables only
// through those and these parts' values, or their failing. Sums are regrouped, so roll + a >= b has the one
// part a - b. If that is compared with whole numbers or rounded, fractions that come to the same are merged.
func (b *Bound) Parts(rolled *Bound, late ...int) []*Bound {
	f := partFinder{late: late}
	f.wholeLate = rolled != nil && f.whole(rolled.root)
	f.find(b.root)
	return f.parts
}

// Floor returns b rounded down.
func (b *Bound) Floor() *Bound { return &Bound{derived(opFloor, b.root.site, b.root)} }

func derived(o op, at site, kids ...*node) *node {
	n := &node{op: o, site: at, kids: kids}
	n.measure()
	return n
}

type partFinder struct {
	late      []int
	wholeLate bool
	parts     []*Bound
	keys      map[string]bool
	lates     map[*node]bool
}

// whole reports whether n is sure to give a whole number.
func (f *partFinder) whole(n *node) bool {
	kids := n.kids
	switch n.op {
	case opConstant:
		return n.value.tag == 0 || n.value.tag == tagTruth
	case opVariable:
		return f.wholeLate && n.index == f.late[0]
	case opFloor, opCeil, opRound, opTruth, opNot:
		return true
	case opRoll:
		return kids[1].op == opSides
	case opIf, opChoose, opRepeat:
		kids = kids[1:]
	case opNegate, opAbs, opAdd, opSubtract, opMultiply, opMin, opMax, opClamp, opExplode:
	default:
		return n.op.compares()
	}
	return !slices.ContainsFunc(kids, func(kid *node) bool { return !f.whole(kid) })
}

func (f *partFinder) readsLate(n *node) bool {
	if !n.varies || n.op == opVariable || len(f.late) == 0 {
		return n.op == opVariable && slices.Contains(f.late, n.index)
	}
	reads, known := f.lates[n]
	if !known {
		if f.lates == nil {
			f.lates = map[*node]bool{}
		}
		reads = slices.ContainsFunc(n.kids, f.readsLate)
		f.lates[n] = reads
	}
	return reads
}

func (f *partFinder) isPart(n *node) bool { return n.varies && n.steady() && !f.readsLate(n) }

func (f *partFinder) find(n *node) {
	switch {
	case !n.varies:
	case f.isPart(n):
		f.add(n)
	case n.op == opAdd || n.op == opSubtract:
		f.regroup(n.site, false, n)
	case n.op == opFloor || n.op == opCeil || opLess <= n.op && n.op <= opAtLeast:
		f.regroup(n.site, true, n.kids...)
	default:
		for _, kid := range n.kids {
			f.find(kid)
		}
	}
}

// A sum is the terms of an addition that are parts.
type sum struct {
	at    site
	parts *node
	// coarse is set while only where it lies among the whole numbers matters.
	coarse bool
}

// regroup finds the parts of one side less any other.
func (f *partFinder) regroup(at site, coarse bool, sides ...*node) {
	s := sum{at: at, coarse: coarse}
	for i, side := range sides {
		f.gather(side, i > 0, &s)
	}
	part := s.parts
	if part == nil {
		return
	}
	if part.op == opNegate {
		part = part.kids[0]
	}
	if s.coarse && mayDivide(part) {
		// This tells 2 from 3, and both from all that lies between.
		part = derived(opAdd, at, derived(opFloor, at, part), derived(opCeil, at, part))
	}
	f.add(part)
}

func mayDivide(n *node) (divides bool) {
	n.visit(func(n *node) bool {
		divides = divides || n.op == opDivide || n.op == opConstant && n.value.tag > 0
		return !divides
	})
	return divides
}

// gather adds the parts among the terms of n to s, or subtracts them, and looks for more in the other terms.
func (f *partFinder) gather(n *node, minus bool, s *sum) {
	switch part := f.isPart(n); {
	case part && s.parts == nil && minus:
		s.parts = derived(opNegate, s.at, n)
	case part && s.parts == nil:
		s.parts = n
	case part && minus:
		s.parts = derived(opSubtract, s.at, s.parts, n)
	case part:
		s.parts = derived(opAdd, s.at, s.parts, n)
	case n.op == opAdd || n.op == opSubtract:
		f.gather(n.kids[0], minus, s)
		f.gather(n.kids[1], minus != (n.op == opSubtract), s)
	default:
		s.coarse = s.coarse && f.whole(n)
		f.find(n)
	}
}

func (f *partFinder) add(n *node) {
	if f.keys == nil {
		f.keys = map[string]bool{}
	}
	if key := string(n.appendKey(nil)); !f.keys[key] {
		f.keys[key], f.parts = true, append(f.parts, &Bound{n})
	}
}
