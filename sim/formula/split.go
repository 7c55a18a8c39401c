package formula

import "slices"

// Split returns b with its largest parts that stand alone, and have dice or need listing, handed to take.
// Where take gives a variable, reading it stands for working that part out anew.
func (b *Bound) Split(take func(part *Bound) (id int, ok bool)) *Bound {
	return &Bound{b.root.splitKids(take)}
}

func (n *node) split(take func(*Bound) (int, bool)) *node {
	if n.reads == 0 && n.standsAlone() && (n.random || n.op.summarises()) {
		if id, ok := take(&Bound{n}); ok {
			return &node{op: opVariable, index: id, random: n.random, varies: true, size: 1, depth: 1}
		}
	}
	return n.splitKids(take)
}

func (n *node) splitKids(take func(*Bound) (int, bool)) *node {
	if n.op.summarises() || len(n.kids) == 0 {
		return n
	}
	out := *n
	out.kids = slices.Clone(n.kids)
	if n.op == opExplode {
		out.kids = append(out.kids, n.ends()...)
	}
	for i, kid := range out.kids {
		if n.op == opPool && i < len(n.kids)-1 {
			out.kids[i] = kid.splitKids(take)
		} else {
			out.kids[i] = kid.split(take)
		}
	}
	return &out
}
