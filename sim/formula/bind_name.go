package formula

import (
	"errors"

	"tohit/sim/fault"
	"tohit/sim/formula/internal/syntax"
)

// findLocal returns where a let-name is in b.locals, or -1.
func (b *binder) findLocal(p place, name string) int {
	for i := len(b.locals) - 1; i >= p.floor; i-- {
		if b.locals[i].name == name {
			return i
		}
	}
	return -1
}

// local returns a node that reads b.locals[i].
func (b *binder) local(i int) *node {
	l := b.locals[i]
	if l.read = true; l.known != nil {
		return l.known
	}
	index := len(b.locals) - 1 - i
	return &node{op: opLocal, index: index, reads: 1 << index, size: 1, depth: 1}
}

func (b *binder) name(p place, s *syntax.Node) *node {
	at := p.site(s)
	if i := b.findLocal(p, s.Word); i >= 0 {
		if b.locals[i].pool {
			return b.barePool(at, i)
		}
		return b.local(i)
	}
	if s.Word == previous && p.expr.earlier != nil && !b.defines(p, previous) {
		return b.enter(at, previous, place{p.expr.earlier, p.scope, p.floor})
	}
	if p.scope == nil {
		return unknown(at, errors.New("nothing has that name; define it with let, or put text in double quotes"))
	}
	m, err := p.scope.Name(s.Word)
	if err != nil {
		// A scope takes much longer to word a fault than to find a name.
		b.steps += 50
		return unknown(at, err)
	}
	return b.meaning(p, at, m)
}

func unknown(at site, err error) *node {
	if len(fault.List(err)) == 0 {
		err = at.errorf("reads %s, but %v", at.syntax.Word, err)
	}
	return failure(err, true)
}

func (b *binder) meaning(p place, at site, m Meaning) *node {
	b.steps++
	switch {
	case m.Bound != nil:
		return m.Bound.root
	case m.choice != nil:
		return b.choose(p, at, m.choice)
	case m.Expr == nil:
		return unknown(at, errors.New("it has no value"))
	case m.Scope != nil:
		return b.enter(at, at.syntax.Word, place{m.Expr, m.Scope, len(b.locals)})
	}
	return b.enter(at, at.syntax.Word, place{m.Expr, p.scope, p.floor})
}

func (b *binder) choose(p place, at site, c *choice) *node {
	if v, ok := c.index.Constant(); ok && 0 <= v.num && v.num < int64(len(c.cases)) {
		return b.meaning(p, at, c.cases[v.num])
	}
	kids, same := []*node{c.index.root}, len(c.cases) > 0
	for _, m := range c.cases {
		kid := b.meaning(p, at, m)
		kids = append(kids, kid)
		same = same && kid.op == opConstant && kid.value == kids[1].value
	}
	if same {
		return kids[1]
	}
	return b.build(at, opChoose, kids...)
}

// with binds body with more locals in force.
func (b *binder) with(at site, body func() *node, locals ...*local) *node {
	if len(b.locals)+len(locals) > maxLocals {
		return failure(at.errorf("has more than %d names from let and repeat in force at once; use fewer", maxLocals), false)
	}
	b.locals = append(b.locals, locals...)
	n := body()
	b.locals = b.locals[:len(b.locals)-len(locals)]
	return n
}

// rolled reports whether dice go into n, its own or a local's.
func (b *binder) rolled(n *node) bool {
	for i, l := range b.locals {
		if l.rolled && n.reads>>(len(b.locals)-1-i)&1 != 0 {
			return true
		}
	}
	return n.random
}

func (b *binder) let(p place, s *syntax.Node) *node {
	at, value := p.site(s), b.bind(p, s.Kids[0])
	l := &local{name: s.Word, rolled: b.rolled(value)}
	if value.op == opConstant || value.op == opVariable {
		l.known = value
	}
	body := b.with(at, func() *node { return b.bind(p, s.Kids[1]) }, l)
	if l.known != nil && body.reads == 0 {
		return body
	}
	return b.build(at, opLet, value, body)
}
