package model

import (
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/formula"
)

// Formula is for [schema.Fill].
func (b *Builder) Formula(n *tree.Node, defaulted bool) *formula.Expr {
	if defaulted {
		return b.overDefault(n)
	}
	return b.formula(n)
}

// Text is for [schema.Fill].
func (b *Builder) Text(n *tree.Node) string {
	b.note(n)
	return n.Text
}

// formula returns n's formula with previous resolved. Stats of the owners may be called previous too.
func (b *Builder) formula(n *tree.Node, owners ...*tree.Node) *formula.Expr {
	e, bare := b.stacked(n, owners)
	switch {
	case bare == nil:
	case bare.Origin != nil && bare.Origin.Cell != "":
		b.Faults.Add(bare.Pos, "%s: %s changes the hit points that hit dice give, but the rules give none; add hp: (hd)d8 or the like to defaults.creature", bare.Origin.Cell, bare.Origin.Printed)
	default:
		b.Faults.Add(bare.Pos, "%s reads previous, but there is no earlier formula for it to replace; write the whole formula here", schema.Expr(bare).Source().Label)
	}
	return e
}

// overDefault leaves a last previous for the engine, which knows the default that it stands for.
func (b *Builder) overDefault(n *tree.Node, owners ...*tree.Node) *formula.Expr {
	e, _ := b.stacked(n, owners)
	return e
}

// stacked joins n to the formulas under it. If the lowest still reads previous, it is returned as bare.
func (b *Builder) stacked(n *tree.Node, owners []*tree.Node) (e *formula.Expr, bare *tree.Node) {
	if n == nil {
		return nil, nil
	}
	b.note(n)
	if e = schema.Expr(n); !n.Stacks || b.OwnsPrevious(owners...) {
		return e, nil
	}
	if n.Under == nil {
		return e, n
	}
	earlier, bare := b.stacked(n.Under, owners)
	if earlier == nil {
		b.unusable(n.Under)
		return e, nil
	}
	return e.Over(earlier), bare
}

// OwnsPrevious reports whether the user has a term called previous, or one of the owners such a stat.
func (b *Builder) OwnsPrevious(owners ...*tree.Node) bool {
	for _, owner := range owners {
		if owner.Get(schema.Previous) != nil {
			return true
		}
	}
	return b.Root.Get("terms", schema.Previous) != nil
}
