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
			n.kids[j] = b.name(p, &syntax.Node{Op: syntax.Name, Word: l.name, Start: step.At, At: step.At, End: step.At + len(l.name)})
		case !set[carries[j]].read && !slices.Contains(s.Kids[len(steps)].Names(), l.name) && !slices.Contains(s.Kids[len(steps)+1].Names(), l.name) && !stepsRead(steps, l.name):
			return failure(p.site(step).errorf("sets %s in repeat, but never reads it; check its spelling, or leave it out", l.name), true)
		default:
			n.kids[j], carries[j] = constant(Value{}), -1
		}
	}
	return b.fold(n)
}

// stepsRead reports whether a step mentions name, even in a branch that was folded away.
func stepsRead(steps []*syntax.Node, name string) bool {
	return slices.ContainsFunc(steps, func(step *syntax.Node) bool { return slices.Contains(step.Names(), name) })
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
