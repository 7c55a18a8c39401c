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
	// Natural is true if the bare dice passed, and so settled it without the formula's main test, as a critical hit does.
	Natural bool
}

// A trace notes the tests that a Roller makes.
type trace struct {
	rolled func(id int) bool
	tests  []Test
	// nodes has the comparison behind each test.
	nodes []*node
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
	deciding := 0
	for i, n := range t.nodes {
		if n.size >= t.nodes[deciding].size {
			deciding = i
		}
	}
	if v.Kind() == Truth && t.tests[deciding].Passed != v.True() {
		deciding = len(t.tests) - 1
	}
	test := &t.tests[deciding]
	test.Natural = v.Kind() == Truth && test.Passed && test.Roll == test.Total && t.cutsShort(b.root, t.nodes[deciding])
	return v, test, err
}

// cutsShort reports whether a comparison is a condition in a formula that has a larger test of a roll.
func (t *trace) cutsShort(root, comparison *node) bool {
	condition, larger := false, false
	root.visit(func(n *node) bool {
		condition = condition || n.op == opIf && n.kids[0] == comparison
		larger = larger || n.op.compares() && n.size > comparison.size && t.isRolled(n)
		return true
	})
	return condition && larger
}

// isRolled reports whether n rolls dice or reads an earlier roll.
func (t *trace) isRolled(n *node) bool {
	rolled := n.random || n.reads != 0
	n.visit(func(n *node) bool {
		rolled = rolled || n.op == opVariable && t.rolled(n.index)
		return !rolled
	})
	return rolled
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
		t.tests = append(t.tests, Test{left.roll, left.total, signs[n.op-opEqual], right.total, v.True(), left.fresh, false})
		t.nodes = append(t.nodes, n)
	}
	return v, n.blame(err)
}

// operand works out n, and finds the first term of it that was rolled.
func (t *trace) operand(n *node, c context, locals []Value) (operand, error) {
	if n.op != opAdd && n.op != opSubtract {
		v, err := n.valueIn(c, locals)
		return operand{total: v, roll: v, rolled: t.isRolled(n), fresh: n.random || n.reads != 0}, err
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
