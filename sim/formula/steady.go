package formula

import "errors"

// A context is what working out a node needs besides its locals.
type context struct {
	reader Reader
	// evaluator is nil until something needs dice or a budget.
	evaluator *evaluator
	// roller is nil unless dice are being rolled.
	roller *Roller
}

var errNeverTrue = errors.New("has a condition after given that is never true, so there are no cases to count; loosen the condition")

// valueIn works out a node that has no dice, or rolls one that has. Locals are innermost last.
func (n *node) valueIn(c context, locals []Value) (Value, error) {
	switch {
	case n.op == opConstant:
		return n.value, nil
	case n.op == opVariable:
		return c.reader.Read(n.index), nil
	case n.op == opLocal:
		return locals[len(locals)-1-n.index], nil
	case n.op == opFail:
		return Value{}, n.detail.err
	case n.op > opMax && c.roller != nil:
		return c.roller.form(n, c, locals)
	case n.op > opMax:
		return n.formIn(c, locals)
	case c.roller != nil && c.roller.trace != nil && n.op.compares():
		return c.roller.trace.compare(n, c, locals)
	}
	v, err := n.kids[0].valueIn(c, locals)
	if err != nil {
		return v, err
	}
	if n.op < opAdd {
		v, err = applyOne(n.op, v)
	} else if w, failed := n.kids[1].valueIn(c, locals); failed == nil {
		v, err = apply(n.op, v, w)
	} else {
		return w, failed
	}
	if err != nil {
		return v, n.blame(err)
	}
	return v, nil
}

// formIn is valueIn for all but plain arithmetic.
func (n *node) formIn(c context, locals []Value) (Value, error) {
	if n.op > opRepeat {
		e := c.evaluator
		if e == nil {
			e = newEvaluator(c.reader)
		}
		// The copy lets the caller's locals stay on its stack.
		v, err := e.heavyValue(n, append([]Value(nil), locals...))
		return v, n.blame(err)
	}
	var buffer [4]Value
	first := buffer[:0]
	for _, kid := range n.deciders() {
		v, err := kid.valueIn(c, locals)
		if err != nil {
			return v, err
		}
		first = append(first, v)
	}
	switch n.op {
	case opClamp:
		v, err := clamp(first[0], first[1], first[2])
		return v, n.blame(err)
	case opLet:
		return n.kids[1].valueIn(c, append(locals, first[0]))
	case opRepeat:
		return n.repeatedIn(c, locals, first[0])
	}
	next, err := n.follow(first)
	if next == nil {
		return Value{}, n.blame(err)
	}
	return next.valueIn(c, locals)
}

// deciders are the kids that are worked out first, on which the rest depends.
func (n *node) deciders() []*node {
	switch n.op {
	case opClamp:
		return n.kids
	case opLookup, opLoop:
		return n.kids[:n.index]
	case opGiven:
		return n.kids[1:]
	}
	return n.kids[:1]
}

// follow returns the node that an if, a choice, a look-up or a given leads to.
func (n *node) follow(first []Value) (*node, error) {
	switch n.op {
	case opLookup:
		return n.cell(first)
	case opChoose:
		if i := first[0].num; 0 <= i && i < int64(len(n.kids)-1) {
			return n.kids[1+i], nil
		}
		return nil, n.errorf("reads %s, but it has no value here", n.syntax.Word)
	}
	holds, err := truth(first[0])
	switch {
	case err != nil:
		return nil, err
	case n.op == opGiven && holds:
		return n.kids[0], nil
	case n.op == opGiven:
		return nil, errNeverTrue
	case holds:
		return n.kids[1], nil
	}
	return n.kids[2], nil
}

func (n *node) repeatedIn(c context, locals []Value, count Value) (Value, error) {
	times, err := n.whole(count, 0, "tries")
	if times == 0 {
		return Value{}, err
	}
	v, err := n.kids[1].valueIn(c, locals)
	if err == nil {
		v, err = apply(opMultiply, v, Int(times))
	}
	return v, n.blame(err)
}

// whole reads a number of things, which must be least or more.
func (s site) whole(v Value, least int64, things string) (int64, error) {
	switch {
	case v.tag == tagText:
		return 0, s.blame(textInArithmetic(v))
	case v.num < 0:
		return 0, s.errorf("asks for a negative number of %s (%v) in %s; keep it from going below %[4]d with max(%[4]d, ...)", things, v, s.text(), least)
	case v.tag > 0:
		return 0, s.errorf("asks for a fractional number of %s (%v) in %s; round it with floor(...) or ceil(...)", things, v, s.text())
	case v.num < least:
		return 0, s.errorf("asks for 0 %s in %s; it must be at least 1", things, s.text())
	}
	return v.num, nil
}
