package formula

// A Test is a comparison in which something rolled met a number.
type Test struct {
	// Roll is the dice, and Total the same with all that was added to them.
	Roll, Total Value
	// Sign is the comparison as a formula writes it, with Total on its left and Against on its right.
	Sign    string
	Against Value
	Passed  bool
	// Fresh is true if the formula rolled the dice itself, rather than reading an earlier roll.
	Fresh bool
	size  int32
}

// A trace notes the tests that a Roller makes.
type trace struct {
	rolled func(id int) bool
	tests  []Test
}

// Explain is like [Roller.Roll], and also gives the test that decided the outcome, if a roll did. It is
// told which variables hold rolls.
func (r *Roller) Explain(b *Bound, rolled func(id int) bool) (Value, *Test, error) {
	t := &trace{rolled: rolled}
	r.trace = t
	v, err := r.Roll(b)
	r.trace = nil
	if len(t.tests) == 0 {
		return v, nil, err
	}
	// Checks for a natural 1 or 20 are the smaller tests, and matter only if they overrule the main one.
	main, last := &t.tests[0], &t.tests[len(t.tests)-1]
	for i := range t.tests {
		if t.tests[i].size >= main.size {
			main = &t.tests[i]
		}
	}
	if v.Kind() == Truth && main.Passed != v.True() {
		return v, last, err
	}
	return v, main, err
}

// An operand is one side of a comparison.
type operand struct {
	total, roll   Value
	rolled, fresh bool
}

func (t *trace) compare(n *node, c context, locals []Value) (Value, error) {
	left, err := t.operand(n.kids[0], c, locals)
	if err != nil {
		return Value{}, err
	}
	right, err := t.operand(n.kids[1], c, locals)
	if err != nil {
		return Value{}, err
	}
	v, err := apply(n.op, left.total, right.total)
	signs := [...]string{"==", "!=", "<", "<=", ">", ">="}
	if right.rolled && !left.rolled || right.fresh && !left.fresh {
		left, right, signs = right, left, [...]string{"==", "!=", ">", ">=", "<", "<="}
	}
	if left.rolled {
		t.tests = append(t.tests, Test{left.roll, left.total, signs[n.op-opEqual], right.total, v.True(), left.fresh, n.size})
	}
	return v, n.blame(err)
}

// operand works out n, and finds the first term of it that was rolled.
func (t *trace) operand(n *node, c context, locals []Value) (operand, error) {
	if n.op != opAdd && n.op != opSubtract {
		v, err := n.valueIn(c, locals)
		o := operand{total: v, roll: v, fresh: n.random || n.reads != 0}
		o.rolled = o.fresh
		n.visit(func(n *node) bool {
			o.rolled = o.rolled || n.op == opVariable && t.rolled(n.index)
			return !o.rolled
		})
		return o, err
	}
	first, err := t.operand(n.kids[0], c, locals)
	if err != nil {
		return first, err
	}
	second, err := t.operand(n.kids[1], c, locals)
	if err != nil {
		return second, err
	}
	total, err := apply(n.op, first.total, second.total)
	if !first.rolled {
		first = second
	}
	first.total = total
	return first, n.blame(err)
}
