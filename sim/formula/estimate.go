package formula

import (
	"math"
	"slices"
)

// Work is a rough count of the steps in listing b's outcomes, whatever its variables hold. It is +Inf where
// there is no telling, and 0 if b has a given, whose condition may be too rare to meet by rolling.
func (b *Bound) Work() float64 {
	_, work := b.root.estimate()
	b.root.visit(func(n *node) bool {
		if n.op == opGiven {
			work = 0
		}
		return n.random
	})
	return work
}

// explosions is about how many times an exploding die is followed.
const explosions = 16

func (n *node) estimate() (outcomes, work float64) {
	endless := math.Inf(1)
	switch {
	case !n.random:
		return 1, 1
	case n.op == opRoll:
		return n.estimateRoll()
	case n.op == opExplode:
		outcomes, work = n.kids[0].estimate()
		return outcomes * explosions, work + outcomes*explosions*explosions*10
	case n.op > opGiven:
		return endless, endless
	}
	outcomes = 1
	if n.op == opLookup {
		// The cells that read no names are not among the kids.
		outcomes = 30
	}
	for _, kid := range n.kids {
		more, kidWork := kid.estimate()
		switch n.op {
		case opLet:
			work += outcomes * (kidWork + more)
			outcomes *= more
		case opAdd, opSubtract, opMin, opMax, opIf, opChoose, opLookup:
			work += kidWork + outcomes*more
			outcomes += more - 1
		default:
			outcomes *= more
			work += kidWork + outcomes
		}
	}
	if n.op.compares() {
		outcomes = 2
	}
	return outcomes, work
}

func (n *node) estimateRoll() (outcomes, work float64) {
	count, sides := n.kids[0].value.Float(), float64(len(n.kids[1].kids))
	if n.kids[1].op == opSides {
		sides = n.kids[1].kids[0].value.Float()
	}
	known := true
	for _, number := range n.numbers(nil) {
		known = known && number.op == opConstant
	}
	explodes := slices.ContainsFunc(n.kids[2:], func(m *node) bool { return m.syntax.Op.Explodes() })
	outcomes = max(1, count*sides)
	switch {
	case !known || explodes && (len(n.kids) > 3 || len(n.kids[2].kids) > 0):
		return math.Inf(1), math.Inf(1)
	case explodes:
		return outcomes * explosions, outcomes * count * explosions * explosions * 10
	}
	return outcomes, outcomes * max(1, count) * float64(len(n.kids)-1) * 4
}

// Summarises reports whether b has a most, least or mean, which is slow to work out.
func (b *Bound) Summarises() (has bool) {
	b.root.visit(func(n *node) bool {
		has = has || n.op.summarises()
		return !has
	})
	return has
}

// Cases is a rough count of the values that b, which has no dice, can take. It is told that of each variable.
func (b *Bound) Cases(of func(id int) float64) float64 {
	all := 1.0
	for _, id := range b.Variables() {
		all *= of(id)
	}
	return min(all, b.root.cases(of))
}

func (n *node) cases(of func(int) float64) float64 {
	switch {
	case n.op == opVariable:
		return of(n.index)
	case !n.varies:
		return 1
	case n.op.compares() || n.op == opTruth || n.op == opNot:
		return 2
	}
	sum, product := 0.0, 1.0
	for i, kid := range n.kids {
		cases := kid.cases(of)
		product *= cases
		if i > 0 || n.op != opIf && n.op != opChoose {
			sum += cases
		}
	}
	if n.op == opIf || n.op == opChoose || n.op == opAdd || n.op == opSubtract || n.op == opMin || n.op == opMax {
		return sum
	}
	return product
}

// ReadingOnly returns the largest parts of b that have no dice and read that variable and nothing else.
// Other values of the variable that give them the same values give b the same outcomes.
func (b *Bound) ReadingOnly(id int) (parts []*Bound) {
	b.root.visit(func(n *node) bool {
		if !n.varies {
			return false
		}
		part := &Bound{n}
		if ids := part.Variables(); n.steady() && len(ids) == 1 && ids[0] == id {
			parts = append(parts, part)
			return false
		}
		return true
	})
	return parts
}
