package formula

import (
	"slices"
	"strconv"

	"tohit/sim/fault"
)

// Parts returns the largest parts of b that have no dice and read variables, but neither the variable late
// (-1 for none) nor a let-name. The distribution depends on the variables only through late and these
// parts' values, or their failing. Sums are regrouped, so roll + a >= b has the one part a - b.
func (b *Bound) Parts(late int) []*Bound {
	f := partFinder{late: late}
	f.find(b.root)
	return f.parts
}

type partFinder struct {
	late  int
	parts []*Bound
	keys  map[string]bool
	lates map[*node]bool
}

func (f *partFinder) readsLate(n *node) bool {
	if !n.varies || n.op == opVariable || f.late < 0 {
		return n.op == opVariable && n.index == f.late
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
	case n.op == opAdd || n.op == opSubtract || opLess <= n.op && n.op <= opAtLeast:
		var sum *node
		f.gather(n.kids[0], false, &sum, n.site)
		f.gather(n.kids[1], n.op != opAdd, &sum, n.site)
		if sum != nil && sum.op == opNegate {
			sum = sum.kids[0]
		}
		if sum != nil {
			f.add(sum)
		}
	default:
		for _, kid := range n.kids {
			f.find(kid)
		}
	}
}

// gather adds the parts among the terms of n to sum, or subtracts them, and looks for more in the other terms.
func (f *partFinder) gather(n *node, minus bool, sum **node, at site) {
	switch {
	case f.isPart(n):
		next := &node{op: opAdd, site: at, kids: []*node{*sum, n}}
		switch {
		case *sum == nil && !minus:
			*sum = n
			return
		case *sum == nil:
			next.op, next.kids = opNegate, next.kids[1:]
		case minus:
			next.op = opSubtract
		}
		next.measure()
		*sum = next
	case n.op == opAdd || n.op == opSubtract:
		f.gather(n.kids[0], minus, sum, at)
		f.gather(n.kids[1], minus != (n.op == opSubtract), sum, at)
	default:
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

// Key describes b without its positions. Formulas with equal keys are the same function of their variables.
func (b *Bound) Key() string { return string(b.root.appendKey(make([]byte, 0, 64))) }

func (n *node) appendKey(key []byte) []byte {
	key = append(key, '(', 'A'+byte(n.op))
	switch {
	case n.op == opConstant && n.value.tag == tagText:
		key = strconv.AppendQuote(key, n.value.String())
	case n.op == opConstant:
		key = n.value.appendTo(key)
	case n.op == opFail:
		key = strconv.AppendQuote(key, message(n.detail.err))
	case n.op == opModifier:
		key = append(key, 'A'+byte(n.syntax.Op), 'A'+byte(n.syntax.Test))
	case n.op == opLookup:
		key = append(key, n.detail.search.table.cells.digest...)
	case n.op == opLoop:
		for _, step := range n.detail.carries {
			key = append(strconv.AppendInt(key, int64(step), 10), ',')
		}
	}
	if n.index != 0 {
		key = strconv.AppendInt(append(key, '#'), int64(n.index), 10)
	}
	for _, kid := range n.kids {
		key = kid.appendKey(key)
	}
	return append(key, ')')
}

// message is err without its place.
func message(err error) string {
	if faults := fault.List(err); len(faults) > 0 {
		return faults[0].Message
	}
	return err.Error()
}
