package formula

import (
	"slices"

	"tohit/sim/formula/internal/syntax"
)

// counted is a count(...) whose condition is being bound. In it a pool's bare name is one die of the pool.
type counted struct {
	// die and pool are places in the binder's locals; pool is -1 until its name is met.
	die, pool int
}

// pool binds body with name standing for the dice of rolls.
func (b *binder) pool(at site, name string, rolls *node, body func() *node) *node {
	kids, ok := rolls.rolls(nil)
	switch {
	case ok:
		return b.build(at, opPool, append(kids, b.with(at, body, &local{name: name, pool: true, rolled: true}))...)
	case rolls.faulty:
		return rolls
	case name == "":
		return failure(at.errorf("has %s, which needs a pool: dice such as 4d6, or a name from let p = pool 4d6 in ...; for the higher or lower of two numbers use max or min", at.text()), false)
	}
	return failure(at.errorf("needs dice for the pool %s, such as 4d6, (n)d6 or d8 + 2d6, with no bonus and no cs; add and count afterwards", name), false)
}

// dice binds s for a pool. It keeps repeat(2, 10) from being folded into one number, since each try is a die there.
func (b *binder) dice(p place, s *syntax.Node) *node {
	switch {
	case s.Op == syntax.Add && b.steps <= maxSize:
		b.steps++
		return derived(opAdd, p.site(s), b.dice(p, s.Kids[0]), b.dice(p, s.Kids[1]))
	case s.Op == syntax.Call && s.Word == "repeat":
		return derived(opRepeat, p.site(s), b.all(p, s.Kids)...)
	}
	return b.bind(p, s)
}

// rolls takes apart a sum of dice.
func (n *node) rolls(list []*node) ([]*node, bool) {
	if n.op == opAdd && n.size <= maxSize {
		if list, ok := n.kids[0].rolls(list); ok {
			return n.kids[1].rolls(list)
		}
	}
	if n.op == opRepeat {
		return append(list, n), n.kids[1].tests == 0
	}
	counts := func(part *node) bool { return part.syntax.Op == syntax.Successes }
	return append(list, n), n.op == opRoll && !slices.ContainsFunc(n.kids[2:], counts)
}

// barePool binds a pool's name outside any reading of it.
func (b *binder) barePool(at site, i int) *node {
	c := b.counted
	switch {
	case c == nil || i > c.die:
		return b.build(at, opSum, b.local(i))
	case c.pool >= 0 && c.pool != i:
		return failure(at.errorf("counts the dice of both %s and %s at once; count one pool, and read the other with highest(...) or lowest(...)",
			b.locals[c.pool].name, b.locals[i].name), false)
	}
	c.pool = i
	return b.local(c.die)
}

// withPool binds body for the pool that s names, or else that s rolls.
func (b *binder) withPool(p place, at site, s *syntax.Node, body func(pool int) *node) *node {
	if i := b.poolNamed(p, s); i >= 0 {
		return body(i)
	}
	return b.pool(at, "", b.dice(p, s), func() *node { return body(len(b.locals) - 1) })
}

func (b *binder) poolNamed(p place, s *syntax.Node) int {
	if i := b.findLocal(p, s.Word); s.Op == syntax.Name && i >= 0 && b.locals[i].pool {
		return i
	}
	return -1
}

func (b *binder) reading(p place, s *syntax.Node, o op) *node {
	at, subject := p.site(s), s.Kids[0]
	if o == opCount {
		if subject.Op.Compares() || subject.Op == syntax.And || subject.Op == syntax.Or || subject.Op == syntax.Not {
			return b.count(p, at, subject)
		}
		o = opSize
	}
	return b.withPool(p, at, subject, func(pool int) *node {
		kids := append([]*node{b.local(pool)}, b.all(p, s.Kids[1:])...)
		if len(kids) > 1 && (kids[1].random || kids[1].op == opSum) {
			return failure(at.errorf("has %s, whose second value must be a number of dice; for the higher or lower of two rolls use max or min", at.text()), false)
		}
		if len(kids) == 1 && (o == opHighest || o == opLowest) {
			kids = append(kids, constant(Int(1)))
		}
		return b.build(at, o, kids...)
	})
}

// count binds count(p >= 5), or count(4d6 >= 5) if the test names no pool.
func (b *binder) count(p place, at site, test *syntax.Node) *node {
	rolled := test.Op.Compares() && !slices.ContainsFunc(test.Kids[0].Names(), func(name string) bool {
		return b.poolNamed(p, &syntax.Node{Op: syntax.Name, Word: name}) >= 0
	}) && b.poolNamed(p, test.Kids[1]) < 0
	if !rolled {
		return b.countIn(at, -1, func() *node { return b.condition(p, test) })
	}
	return b.withPool(p, at, test.Kids[0], func(pool int) *node {
		return b.countIn(at, pool, func() *node {
			return b.build(p.site(test), binary(test.Op), b.local(len(b.locals)-1), b.bind(p, test.Kids[1]))
		})
	})
}

func (b *binder) countIn(at site, pool int, condition func() *node) *node {
	outer, c := b.counted, &counted{die: len(b.locals), pool: pool}
	b.counted = c
	test := b.with(at, condition, &local{rolled: true})
	b.counted = outer
	switch {
	case test.faulty && (c.pool < 0 || test.random):
		return test
	case c.pool < 0:
		return failure(at.errorf("has %s, which names no pool; write it like let p = pool 4d6 in count(p >= 5)", at.text()), false)
	case test.random:
		return failure(at.errorf("has dice in the test of %s; roll them first: let t = d6 in count(p >= t)", at.text()), false)
	}
	return b.build(at, opCount, b.local(c.pool), test)
}
