package formula

import (
	"cmp"
	"errors"
	"slices"

	"tohit/sim/formula/internal/dice"
	"tohit/sim/formula/internal/syntax"
)

func (b *binder) roll(p place, s *syntax.Node) *node {
	at, faces := p.site(s), s.Kids[1]
	n := &node{op: opRoll, site: at, kids: make([]*node, 0, len(s.Kids)), notes: rollNotes(s)}
	kind := opSides
	if faces.Op == syntax.Listed {
		kind = opListed
	}
	n.kids = append(n.kids, b.bind(p, s.Kids[0]), b.build(at, kind, b.all(p, faces.Kids)...))
	if kind == opListed && slices.ContainsFunc(n.kids[1].kids, func(face *node) bool { return face.random }) {
		return failure(at.errorf("has dice among the faces of %s; to choose between rolls use if, or a table", at.text()), false)
	}
	for _, m := range s.Kids[2:] {
		n.kids = append(n.kids, b.build(p.site(m), opModifier, b.all(p, m.Kids)...))
	}
	return b.fold(n)
}

func rollNotes(s *syntax.Node) (set notes) {
	switch faces := s.Kids[1]; {
	case faces.Word == "66":
		set = noteD66
	case faces.Op == syntax.Sides && faces.Kids[0].Num == 666 && faces.End-faces.Start == len("d666"):
		set = noteD666
	}
	var rerolled, exploded bool
	for _, m := range s.Kids[2:] {
		rerolls := m.Op == syntax.Reroll || m.Op == syntax.RerollOnce
		if rerolled && m.Op.Explodes() {
			set |= noteRerollThenExplode
		}
		if exploded && rerolls {
			set |= noteExplodeThenReroll
		}
		rerolled, exploded = rerolled || rerolls, exploded || m.Op.Explodes() && m.Op != syntax.Compound
	}
	return set
}

// numbers lists what a roll needs worked out first: its count, its sides or faces, and its modifiers' numbers.
func (n *node) numbers(list []*node) []*node {
	if list = append(list, n.kids[0]); n.op == opRepeat {
		return list
	}
	for _, part := range n.kids[1:] {
		list = append(list, part.kids...)
	}
	return list
}

func (e *evaluator) roll(n *node, locals []Value) (dist, error) {
	var buffer [4]*node
	return each(e, n.numbers(buffer[:0]), locals, ascending, func(numbers []Value) (dist, error) {
		if len(n.kids) == 2 {
			return e.plainRoll(n, numbers)
		}
		r, err := e.throw(n, numbers)
		if err != nil {
			return dist{}, err
		}
		sum, err := r.pool.Sum(&e.budget, r.score())
		return fromDie(sum, 1), err
	})
}

// plainRoll works out dice with no modifiers, whose listed faces may be fractions or, on one die, text.
func (e *evaluator) plainRoll(n *node, numbers []Value) (dist, error) {
	count, err := n.whole(numbers[0], 0, "dice")
	if err != nil {
		return dist{}, err
	}
	if n.kids[1].op == opSides {
		die, err := e.die(n, numbers[1:])
		if err == nil {
			die, err = dice.Repeat(&e.budget, die, count)
		}
		return fromDie(die, 1), err
	}
	d, err := e.listed(numbers[1:])
	if err != nil || count == 1 {
		return d, err
	}
	return e.repeat(d, count)
}

func (e *evaluator) listed(faces []Value) (dist, error) {
	places, err := dice.Numbered(&e.budget, int64(len(faces)))
	if err != nil {
		return dist{}, err
	}
	return dice.Map(&e.budget, places, ascending, func(place int64) (Value, error) { return faces[place-1], nil })
}

// die returns one die of the roll n, given its sides or faces.
func (e *evaluator) die(n *node, faces []Value) (dice.Die, error) {
	if n.kids[1].op == opSides {
		sides, err := n.whole(faces[0], 1, "sides")
		if err != nil {
			return dice.Die{}, err
		}
		return dice.Numbered(&e.budget, sides)
	}
	for _, face := range faces {
		if err := n.checkFace(face); err != nil {
			return dice.Die{}, err
		}
	}
	d, err := e.listed(faces)
	if err != nil {
		return dice.Die{}, err
	}
	return e.toDie(d, 1)
}

// A throw is a roll with its modifiers applied, but not added up.
type throw struct {
	pool             dice.Pool
	success, failure func(face int64) bool
}

func (t throw) score() func(int64) int64 {
	if t.success == nil {
		return nil
	}
	return func(face int64) int64 {
		return Bool(t.success(face)).num - Bool(t.failure != nil && t.failure(face)).num
	}
}

// tries makes a pool in which each try of a repeat is a die.
func (e *evaluator) tries(n *node, count Value, locals []Value) (dice.Pool, error) {
	times, err := n.whole(count, 0, "tries")
	if err != nil {
		return dice.Pool{}, err
	}
	d, err := e.dist(n.kids[1], locals)
	if err != nil {
		return dice.Pool{}, err
	}
	die, err := dice.Map(&e.budget, d, cmp.Compare[int64], func(v Value) (int64, error) { return v.num, n.checkFace(v) })
	if err != nil {
		return dice.Pool{}, err
	}
	return dice.NewPool(times, die)
}

func (n *node) checkFace(face Value) error {
	if face.tag > 0 || face.tag == tagText {
		return n.errorf("has the face %s in %s; dice with modifiers, or in a pool, need whole numbers for faces", face.quoted(), n.text())
	}
	return nil
}

func (e *evaluator) throw(n *node, numbers []Value) (throw, error) {
	faces := len(n.kids[1].kids)
	count, err := n.whole(numbers[0], 0, "dice")
	if err != nil {
		return throw{}, err
	}
	die, err := e.die(n, numbers[1:1+faces])
	if err != nil {
		return throw{}, err
	}
	var t throw
	t.pool, err = dice.NewPool(count, die)
	numbers = numbers[1+faces:]
	for _, m := range n.kids[2:] {
		if err == nil {
			err = cmp.Or(n.checkExplosion(m, die), e.modify(&t, m, numbers[:len(m.kids)]))
		}
		if errors.Is(err, dice.ErrEveryFace) {
			return t, m.errorf("has %s, where %s applies to every face; leave at least one face that ends the rolling", n.text(), m.text())
		}
		numbers = numbers[len(m.kids):]
	}
	return t, err
}

// checkExplosion catches 3d6!>=10, which was surely meant to test the total.
func (n *node) checkExplosion(m *node, die dice.Die) error {
	s, written := m.syntax, n.syntax.Kids[1].Kids[0]
	if !s.Op.Explodes() || len(s.Kids) == 0 || s.Kids[0].Op != syntax.Number || written.Op != syntax.Number {
		return nil
	}
	if slices.ContainsFunc(die.Outcomes, faceTest(s.Test, m.kids[0].value)) {
		return nil
	}
	return m.errorf("has %s, where %s applies to no face; to test the total, put a space after the !, and to include that face write >= or <=", n.text(), m.text())
}

func faceTest(test syntax.Op, against Value) func(int64) bool {
	return func(face int64) bool { return test.Holds(compareFractions(Int(face), against)) }
}

func (e *evaluator) modify(t *throw, m *node, number []Value) (err error) {
	kind := m.syntax.Op
	if kind <= syntax.DropLowest {
		count, err := m.whole(number[0], 0, "dice")
		if kind <= syntax.KeepLowest {
			t.pool = t.pool.Keep(count, kind == syntax.KeepHighest)
		} else {
			t.pool = t.pool.Drop(count, kind == syntax.DropHighest)
		}
		return err
	}
	var on func(int64) bool
	if len(number) > 0 {
		if number[0].tag == tagText {
			return m.blame(textInArithmetic(number[0]))
		}
		on = faceTest(m.syntax.Test, number[0])
	}
	switch kind {
	case syntax.Successes:
		t.success = on
	case syntax.Failures:
		t.failure = on
	case syntax.Explode:
		t.pool, err = t.pool.Explode(&e.budget, on, dice.Again)
	case syntax.ExplodeOnce:
		t.pool, err = t.pool.Explode(&e.budget, on, dice.Once)
	case syntax.Penetrate:
		t.pool, err = t.pool.Explode(&e.budget, on, dice.Penetrating)
	case syntax.Minimum, syntax.Maximum:
		if err = m.checkFace(number[0]); err == nil {
			t.pool, err = t.pool.Limit(&e.budget, number[0].num, kind == syntax.Maximum)
		}
	case syntax.Compound:
		t.pool, err = t.pool.Compound(&e.budget, on)
	default:
		t.pool, err = t.pool.Reroll(&e.budget, on, kind == syntax.RerollOnce)
	}
	return err
}
