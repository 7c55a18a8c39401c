package formula

import "tohit/sim/formula/internal/syntax"

func (b *binder) build(at site, o op, kids ...*node) *node {
	return b.fold(&node{op: o, site: at, kids: kids})
}

// fold finishes a new node, and works it out now if nothing in it can change.
func (b *binder) fold(n *node) *node {
	n.measure()
	if !n.steady() || n.varies || n.faulty || n.size > maxSize || n.depth > maxDepth {
		return n
	}
	var c context
	// Only a node with dice or lets within needs an evaluator.
	if n.depth > 2 {
		if b.folder == nil {
			b.folder = newEvaluator(nil)
		}
		b.folder.notes, c.evaluator = 0, b.folder
	}
	v, err := n.valueIn(c, nil)
	if err != nil {
		return failure(err, false)
	}
	if c.evaluator != nil {
		n.notes |= c.evaluator.notes
	}
	*n = node{value: v, notes: n.notes, size: 1, depth: 1}
	return n
}

// arithmetic also folds 0 times something unknown, which is how a stat of 0 switches a rule off.
func (b *binder) arithmetic(at site, o op, x, y *node) *node {
	cancels := func(zero, other *node) bool {
		return zero.op == opConstant && zero.value.Kind() != Text && !zero.value.True() &&
			other.varies && other.steady() && !other.faulty
	}
	if o == opMultiply && (cancels(x, y) || cancels(y, x)) {
		return constant(Int(0))
	}
	return b.build(at, o, x, y)
}

// condition binds s as true or false.
func (b *binder) condition(p place, s *syntax.Node) *node {
	n := b.bind(p, s)
	if n.op.compares() || n.op == opNot || n.op == opTruth {
		return n
	}
	return b.build(p.site(s), opTruth, n)
}

func (b *binder) branch(p place, s *syntax.Node) *node {
	test := b.condition(p, s.Kids[0])
	switch {
	case test.op != opConstant:
		return b.build(p.site(s), opIf, test, b.bind(p, s.Kids[1]), b.bind(p, s.Kids[2]))
	case test.value.True():
		return b.bind(p, s.Kids[1])
	}
	return b.bind(p, s.Kids[2])
}

// logic binds and and or as the if that each one is.
func (b *binder) logic(p place, s *syntax.Node) *node {
	decided := Bool(s.Op == syntax.Or)
	x := b.condition(p, s.Kids[0])
	if x.op == opConstant && x.value == decided {
		return x
	}
	y := b.condition(p, s.Kids[1])
	switch {
	case x.op == opConstant:
		return y
	case y.op == opConstant && y.value != decided:
		return x
	case y.op == opConstant && !x.faulty && x.tests == 0:
		return y
	case s.Op == syntax.Or:
		return b.build(p.site(s), opIf, x, constant(decided), y)
	}
	return b.build(p.site(s), opIf, x, y, constant(decided))
}

func (b *binder) call(p place, s *syntax.Node) *node {
	at, o := p.site(s), function(s.Word)
	if o.readsPool() {
		if n := b.outerReading(p, s, o); n != nil {
			return n
		}
		return b.reading(p, s, o)
	}
	kids := b.all(p, s.Kids)
	switch x := kids[0]; {
	case o == opMin || o == opMax:
		for _, y := range kids[1:] {
			x = b.build(at, o, x, y)
		}
		return x
	case o != opExplode && !o.summarises() || x.random:
	case b.rolled(x):
		return failure(at.errorf("has %s, but what is in the brackets has already been rolled; put the dice themselves there", at.text()), false)
	case o == opExplode:
		return x
	default:
		return b.build(at, opAdd, x, constant(Int(0)))
	}
	return b.build(at, o, kids...)
}

// function returns the op of a function that the parser has let through.
func function(name string) op {
	switch name {
	case "floor":
		return opFloor
	case "ceil":
		return opCeil
	case "round":
		return opRound
	case "abs":
		return opAbs
	case "min":
		return opMin
	case "max":
		return opMax
	case "clamp":
		return opClamp
	case "repeat":
		return opRepeat
	case "explode":
		return opExplode
	case "most":
		return opMost
	case "least":
		return opLeast
	case "mean":
		return opMean
	case "highest":
		return opHighest
	case "lowest":
		return opLowest
	case "nth_highest":
		return opNthHighest
	case "nth_lowest":
		return opNthLowest
	case "total":
		return opSum
	case "matches":
		return opMatches
	}
	return opCount
}
