package formula

import (
	"slices"

	"tohit/sim/formula/internal/syntax"
)

// A handful is a roll whose dice are being thrown one by one.
type handful struct {
	*Roller
	n *node
	// faces is empty for a die with numbered sides.
	sides int64
	faces []Value
	// numbers has each modifier's.
	numbers []Value
}

// total rolls n, and adds up its dice or counts its successes.
func (r *Roller) total(n *node, c context, locals []Value) (Value, error) {
	from := len(r.faces)
	score, err := r.throw(n, c, locals)
	r.faces = r.faces[:from]
	return score, err
}

// throw adds the dice that n keeps to the faces, and returns what they come to.
func (r *Roller) throw(n *node, c context, locals []Value) (Value, error) {
	var parts [8]*node
	var buffer [8]Value
	numbers := buffer[:0]
	for _, part := range n.numbers(parts[:0]) {
		v, err := part.valueIn(c, locals)
		if err != nil {
			return v, err
		}
		numbers = append(numbers, v)
	}
	count, err := n.whole(numbers[0], 0, "dice")
	if err == nil {
		err = r.spend(count)
	}
	faces := len(n.kids[1].kids)
	h := handful{Roller: r, n: n, sides: int64(faces), faces: numbers[1 : 1+faces], numbers: numbers[1+faces:]}
	if n.kids[1].op == opSides && err == nil {
		h.faces = nil
		h.sides, err = n.whole(numbers[1], 1, "sides")
	}
	if err != nil {
		return Value{}, err
	}
	from := len(r.faces)
	for range count {
		r.faces = append(r.faces, h.fresh(0))
	}
	for i := range n.kids[2:] {
		if err := h.modify(i, from); err != nil {
			return Value{}, err
		}
	}
	return h.score(r.faces[from:])
}

func (h *handful) modifier(i int) *syntax.Node { return h.n.kids[2+i].syntax }

// number is that of the modifier at i, if it has one.
func (h *handful) number(i int) (Value, bool) {
	before := 0
	for _, m := range h.n.kids[2 : 2+i] {
		before += len(m.kids)
	}
	if len(h.n.kids[2+i].kids) == 0 {
		return Value{}, false
	}
	return h.numbers[before], true
}

// applies reports whether the modifier at i is for that face.
func (h *handful) applies(i int, face Value) bool {
	if number, ok := h.number(i); ok {
		return h.modifier(i).Test.Holds(order(face, number))
	}
	return face == h.top(i)
}

// top is the highest face that the rerolls and limits before the modifier at i leave.
func (h *handful) top(i int) (top Value) {
	found := false
	for side := h.sides; side > 0 && (!found || h.faces != nil); side-- {
		face, stays := h.face(side), true
		for j := range i {
			if op := h.modifier(j).Op; op == syntax.Minimum || op == syntax.Maximum {
				face = h.change(j, face)
			}
			stays = stays && (h.modifier(j).Op != syntax.Reroll || !h.applies(j, face))
		}
		if stays && (!found || order(face, top) > 0) {
			top, found = face, true
		}
	}
	return top
}

func (h *handful) face(side int64) Value {
	if h.faces == nil {
		return Int(side)
	}
	return h.faces[side-1]
}

// fresh is a new die, with the rerolls and compounding that come before the modifier at i.
func (h *handful) fresh(i int) Value {
	h.left--
	face := h.face(h.Dice.Die(h.sides))
	for j := range i {
		face = h.change(j, face)
	}
	return face
}

// change applies the modifier at i to one die, if it is of a kind that works die by die.
func (h *handful) change(i int, face Value) Value {
	switch h.modifier(i).Op {
	case syntax.RerollOnce:
		if h.applies(i, face) {
			face = h.fresh(i)
		}
	case syntax.Reroll:
		for h.applies(i, face) && h.left > 0 {
			face = h.fresh(i)
		}
	case syntax.Compound:
		for last := face; h.applies(i, last) && h.left > 0; face.num += last.num {
			last = h.fresh(i)
		}
	case syntax.Minimum, syntax.Maximum:
		if limit, _ := h.number(i); order(face, limit) < 0 == (h.modifier(i).Op == syntax.Minimum) {
			face = limit
		}
	}
	return face
}

// modify applies the modifier at i to the faces from that place on.
func (h *handful) modify(i, from int) error {
	r := h.Roller
	switch kind := h.modifier(i).Op; kind {
	case syntax.KeepHighest, syntax.KeepLowest, syntax.DropHighest, syntax.DropLowest:
		number, _ := h.number(i)
		count, err := h.n.kids[2+i].whole(number, 0, "dice")
		faces := r.faces[from:]
		slices.SortFunc(faces, order)
		kept := int(min(count, int64(len(faces))))
		if kind == syntax.DropHighest || kind == syntax.DropLowest {
			kept = len(faces) - kept
		}
		if kind == syntax.KeepHighest || kind == syntax.DropLowest {
			copy(faces, faces[len(faces)-kept:])
		}
		r.faces = r.faces[:from+kept]
		return err
	case syntax.Explode, syntax.ExplodeOnce, syntax.Penetrate:
		first := len(r.faces)
		for j := from; j < len(r.faces) && r.left > 0 && (j < first || kind != syntax.ExplodeOnce); j++ {
			if h.applies(i, r.faces[j]) {
				r.faces = append(r.faces, h.fresh(i))
			}
		}
		for j := first; kind == syntax.Penetrate && j < len(r.faces); j++ {
			r.faces[j].num--
		}
	default:
		for j := from; j < len(r.faces); j++ {
			r.faces[j] = h.change(i, r.faces[j])
		}
	}
	if r.left <= 0 {
		return errEndless
	}
	return nil
}

func (h *handful) score(faces []Value) (sum Value, err error) {
	counted := false
	for i := range h.n.kids[2:] {
		kind := h.modifier(i).Op
		if kind != syntax.Successes && kind != syntax.Failures {
			continue
		}
		counted = true
		for _, face := range faces {
			sum.num += Bool(h.applies(i, face)).num * (2*Bool(kind == syntax.Successes).num - 1)
		}
	}
	switch {
	case counted:
		return sum, nil
	case len(faces) == 1:
		return faces[0], nil
	}
	return sumOf(faces)
}
