package formula

import "tohit/sim/formula/internal/syntax"

// Conditional splits a formula that ends in given into its value and its condition. Any other has no condition.
func (e *Expr) Conditional() (value, condition *Expr) {
	if e.tree.Op != syntax.Given {
		return e, nil
	}
	tree, test := e.tree.Kids[0], e.tree.Kids[1]
	for tree.Op == syntax.Given {
		both := *tree
		both.Op, both.Kids, both.End = syntax.And, []*syntax.Node{tree.Kids[1], test}, test.End
		tree, test = tree.Kids[0], &both
	}
	return &Expr{source: e.source, tree: tree, earlier: e.earlier}, &Expr{source: e.source, tree: test, earlier: e.earlier}
}
