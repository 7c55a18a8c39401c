package formula

import (
	"cmp"
	"errors"
	"slices"
)

// Dice give a [Roller] its variables and its luck.
type Dice interface {
	Reader
	// Die rolls a number from 1 to sides.
	Die(sides int64) int64
}

// A Roller works formulas out by rolling their dice, for those that are too large to list. It keeps its
// memory between calls, and is not safe for concurrent use.
type Roller struct {
	Dice Dice
	// faces has the dice of each pool that is open, and pools where each one starts.
	faces []Value
	pools []int
	// left is how many more dice and tries this formula may have.
	left  int
	trace *trace
}

const maxRolls = 2_000_000

var errEndless = errors.New("goes on rolling without end, or rolls millions of dice; use fewer dice, and see that each repeat, reroll and given can be met")

// Roll is one outcome of b. It may be called again from within the Dice.
func (r *Roller) Roll(b *Bound) (Value, error) {
	var locals [4]Value
	r.left = maxRolls
	v, err := b.root.valueIn(context{reader: r.Dice, roller: r}, locals[:0])
	return v, located(err)
}

// Pool rolls a formula from [BindPool]. The faces are good until the Roller is next used.
func (r *Roller) Pool(b *Bound) ([]Value, error) {
	if b.root.op != opPool {
		_, err := r.Roll(b)
		return nil, err
	}
	from := len(r.faces)
	r.left = maxRolls
	err := r.deal(b.root, context{reader: r.Dice, roller: r}, nil)
	faces := r.faces[from:]
	r.faces = r.faces[:from]
	return faces, located(err)
}

func (r *Roller) spend(rolls int64) error {
	if r.left -= int(min(rolls, maxRolls+1)); r.left < 0 {
		return errEndless
	}
	return nil
}

// form works out a node that is more than arithmetic. Cases that a given throws out are rolled again, from
// the node at which no outer let-name has a bearing on them.
func (r *Roller) form(n *node, c context, locals []Value) (Value, error) {
	for {
		v, err := r.try(n, c, locals)
		if err == nil || !n.conditional || n.tests != 0 || !errors.Is(err, errNeverTrue) || r.spend(1) != nil {
			return v, n.blame(err)
		}
	}
}

func (r *Roller) try(n *node, c context, locals []Value) (Value, error) {
	switch {
	case n.op == opRoll:
		return r.total(n, c, locals)
	case n.op == opPool:
		return r.pool(n, c, locals)
	case n.op.readsPool():
		return r.read(n, c, locals)
	case n.op == opLoop:
		return r.loop(n, c, locals)
	case n.op == opExplode:
		return r.explode(n, c, locals)
	case n.op == opRepeat && n.kids[1].random:
		return r.repeat(n, c, locals)
	}
	return n.formIn(c, locals)
}

func (r *Roller) pool(n *node, c context, locals []Value) (Value, error) {
	from, index := len(r.faces), len(r.pools)
	var v Value
	err := r.deal(n, c, locals)
	if err == nil {
		r.pools = append(r.pools, from, len(r.faces))
		v, err = n.kids[len(n.kids)-1].valueIn(c, append(locals, Value{num: int64(index), tag: tagIndex}))
	}
	r.faces, r.pools = r.faces[:from], r.pools[:index]
	return v, err
}

// deal adds the dice of a pool to the faces.
func (r *Roller) deal(n *node, c context, locals []Value) error {
	for _, roll := range n.kids[:len(n.kids)-1] {
		var err error
		if roll.op == opRepeat {
			_, err = r.tries(roll, c, locals)
		} else {
			_, err = r.throw(roll, c, locals)
		}
		if err != nil {
			return roll.blame(err)
		}
	}
	return nil
}

func (r *Roller) read(n *node, c context, locals []Value) (Value, error) {
	index := locals[len(locals)-1-n.kids[0].index].num
	from := len(r.faces)
	var places Value
	var err error
	for i := r.pools[index]; i < r.pools[index+1] && err == nil; i++ {
		face := r.faces[i]
		if n.op == opCount {
			face, err = n.kids[1].valueIn(c, append(locals, face))
		}
		r.faces = append(r.faces, face)
	}
	if n.op != opCount && len(n.kids) > 1 {
		places, err = n.kids[1].valueIn(c, locals)
	}
	if err == nil {
		places, err = n.readAll(r.faces[from:], places)
	}
	r.faces = r.faces[:from]
	return places, err
}

func (r *Roller) repeat(n *node, c context, locals []Value) (Value, error) {
	count, err := n.kids[0].valueIn(c, locals)
	if err != nil {
		return count, err
	}
	times, err := n.whole(count, 0, "tries")
	if err == nil {
		err = r.spend(times)
	}
	var sum, v Value
	for ; times > 0 && err == nil; times-- {
		if v, err = n.kids[1].valueIn(c, locals); err == nil {
			sum, err = apply(opAdd, sum, v)
		}
	}
	return sum, err
}

// tries adds each try of a repeat to the faces, as a die.
func (r *Roller) tries(n *node, c context, locals []Value) (Value, error) {
	v, err := n.kids[0].valueIn(c, locals)
	if err != nil {
		return v, err
	}
	times, err := n.whole(v, 0, "tries")
	for err = cmp.Or(err, r.spend(times)); times > 0 && err == nil; times-- {
		v, err = n.kids[1].valueIn(c, locals)
		r.faces, err = append(r.faces, v.number()), cmp.Or(err, n.checkFace(v))
	}
	return v, err
}

// explode takes the highest and lowest values from further kids, if [Bound.Split] has added them.
func (r *Roller) explode(n *node, c context, locals []Value) (Value, error) {
	ends := n.kids[1:]
	if len(ends) == 0 {
		ends = n.ends()
	}
	most, err := ends[0].valueIn(c, locals)
	if err != nil {
		return most, err
	}
	least, err := ends[1].valueIn(c, locals)
	if err != nil || least == most {
		return least, err
	}
	for sum := Int(0); ; {
		v, err := n.kids[0].valueIn(c, locals)
		if err == nil {
			sum, err = apply(opAdd, sum, v)
		}
		if err == nil {
			err = r.spend(1)
		}
		if err != nil || order(v, most) != 0 {
			return sum, err
		}
	}
}

// ends gives the highest and lowest values of what n explodes.
func (n *node) ends() []*node {
	return []*node{derived(opMost, n.site, n.kids[0]), derived(opLeast, n.site, n.kids[0])}
}

func (r *Roller) loop(n *node, c context, outer []Value) (Value, error) {
	locals := slices.Clip(outer)
	for _, start := range n.kids[:n.index] {
		v, err := start.valueIn(c, outer)
		if err != nil {
			return v, err
		}
		locals = append(locals, v)
	}
	steps, first := n.kids[n.index:len(n.kids)-2], len(locals)
	for {
		for _, step := range steps {
			v, err := step.valueIn(c, locals)
			if err != nil {
				return v, err
			}
			locals = append(locals, v)
		}
		ended, err := n.kids[len(n.kids)-2].valueIn(c, locals)
		if err == nil {
			err = r.spend(10)
		}
		if err != nil {
			return ended, err
		}
		if ended.True() {
			return n.kids[len(n.kids)-1].valueIn(c, locals)
		}
		for i, step := range n.detail.carries {
			if step >= 0 {
				locals[len(outer)+i] = locals[first+step]
			}
		}
		locals = locals[:first]
	}
}
