package formula

import (
	"slices"

	"tohit/sim/formula/internal/syntax"
)

// loop binds repeat ... until. Each name that it sets has a local for its value from the last time round,
// and each step one more for its new value, which hides the old from then on.
func (b *binder) loop(p place, s *syntax.Node) *node {
	at, steps := p.site(s), s.Kids[:len(s.Kids)-2]
	var carried []*local
	var carries []int
	for i, step := range steps {
		if j := slices.IndexFunc(carried, func(l *local) bool { return l.name == step.Word }); j >= 0 {
			carries[j] = i
			continue
		}
		carried, carries = append(carried, &local{name: step.Word, rolled: true}), append(carries, i)
	}
	n := &node{op: opLoop, site: at, index: len(carried), kids: make([]*node, len(carried)), detail: &detail{carries: carries}}
	set := make([]*local, len(steps))
	if failed := b.with(at, func() *node { return b.loopFrom(p, n, set, 0) }, carried...); failed != nil {
		return failed
	}
	for j, l := range carried {
		step := steps[carries[j]]
		switch {
		case l.read:
			n.kids[j] = b.start(p, step)
		case !set[carries[j]].read && !mentions(s.Kids, l.name):
			return failure(p.site(step).errorf("sets %s in repeat, but never reads it; check its spelling, or leave it out", l.name), true)
		default:
			n.kids[j], carries[j] = constant(Value{}), -1
		}
	}
	return b.fold(n)
}

// start binds the value that a step's name has before the loop.
func (b *binder) start(p place, step *syntax.Node) *node {
	n := b.name(p, &syntax.Node{Op: syntax.Name, Word: step.Word, Start: step.At, At: step.At, End: step.At + len(step.Word)})
	if n.op == opFail && n.detail.aboutName && !b.defines(p, step.Word) {
		return failure(p.site(step).errorf("reads %s in repeat before it has a value; give it one first: let %[1]s = 0 in repeat ...", step.Word), true)
	}
	return n
}

// mentions reports whether any of parts reads name, even in a branch that was folded away.
func mentions(parts []*syntax.Node, name string) bool {
	return slices.ContainsFunc(parts, func(part *syntax.Node) bool { return slices.Contains(part.Names(), name) })
}

// loopFrom adds the loop's parts from i on to n's kids. It returns nil, or a node that fails.
func (b *binder) loopFrom(p place, n *node, set []*local, i int) *node {
	s := n.syntax.Kids[i]
	var part *node
	if i < len(set) {
		part = b.bind(p, s.Kids[0])
	} else {
		part = b.condition(p, s)
	}
	if part.tests != 0 {
		return failure(p.site(s).errorf("has a given inside repeat that tests names from outside its own step; move it to the end, after in"), false)
	}
	if n.kids = append(n.kids, part); i == len(set) {
		n.kids = append(n.kids, b.bind(p, n.syntax.Kids[i+1]))
		return nil
	}
	set[i] = &local{name: s.Word, rolled: true}
	return b.with(n.site, func() *node { return b.loopFrom(p, n, set, i+1) }, set[i])
}
