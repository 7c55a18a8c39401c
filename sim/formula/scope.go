package formula

import "slices"

// A Scope says what names mean. Implementations must be comparable, as pointers are.
type Scope interface {
	// Name returns the meaning of a name. A plain error completes "attack.hit reads defender.ac, but ...";
	// a fault is passed on as it is.
	Name(name string) (Meaning, error)
	// Defines reports whether a word is a stat or a term, rather than text.
	Defines(word string) bool
	// Table returns a table, or an error like Name's.
	Table(name string) (*Table, error)
}

// A Meaning is what a name stands for: either Bound, or Expr to be bound in Scope. If Scope is nil, Expr is
// bound where the name stands, as a term is, and can read the let-names there.
type Meaning struct {
	Bound *Bound
	Expr  *Expr
	Scope Scope

	choice *choice
}

type choice struct {
	index *Bound
	cases []Meaning
}

// Choose returns the meaning that is cases[index], for an index without dice.
func Choose(index *Bound, cases ...Meaning) Meaning {
	return Meaning{choice: &choice{index, slices.Clone(cases)}}
}
