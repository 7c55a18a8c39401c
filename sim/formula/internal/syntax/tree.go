// Package syntax turns a formula's text into a tree, and a tree back into plain words.
//
// The parser descends recursively and scans as it goes, because a die's modifiers are read character by
// character and may hold whole formulas in brackets. It gives no meaning to names.
//
// Other rollers' spellings become the nodes that mean the same: chat.go has Roll20's, Foundry's and chat
// rollers', anydice.go AnyDice's, and english.go those in words. A spelling that means one thing here and
// another elsewhere is found by [Ambiguities]. One that means nothing here and several things elsewhere is
// refused with each of them.
package syntax

import "slices"

// An Op is a kind of node.
type Op uint8

// The kinds of node, with what their Kids are.
const (
	Number Op = iota // Num/Den
	Truth            // Num is 0 or 1
	Text             // Word
	Name             // Word
	Negate
	Not
	Add
	Subtract
	Multiply
	Divide
	Equal
	Unequal
	Less
	AtMost
	Greater
	AtLeast
	And
	Or
	If     // condition, then, else
	Given  // value, condition
	Let    // value, body; Word is the name
	Pool   // dice, body; Word is the name
	Loop   // each Step, the condition, the result
	Step   // value; Word is the name
	Call   // arguments; Word is the function, in lower case
	Lookup // keys; Word is the table
	Roll   // count, faces, each modifier
	Sides  // the number of sides
	Listed // each face; Word is "F" or "66" for those dice

	KeepHighest // how many
	KeepLowest
	DropHighest
	DropLowest
	RerollOnce // the number that Test compares a face with
	Reroll
	Explode // as RerollOnce, or none for the top face
	Compound
	ExplodeOnce
	Penetrate
	Minimum // the number that lower faces count as
	Maximum
	Successes // as RerollOnce
	Failures
)

// Compares reports whether op is one of the six comparisons.
func (op Op) Compares() bool { return Equal <= op && op <= AtLeast }

// Holds reports whether a comparison is true of two things whose order is -1, 0 or 1.
func (op Op) Holds(order int) bool {
	switch op {
	case Equal:
		return order == 0
	case Unequal:
		return order != 0
	case Less:
		return order < 0
	case AtMost:
		return order <= 0
	case Greater:
		return order > 0
	}
	return order >= 0
}

// A Node is a part of a formula.
type Node struct {
	Op, Test Op
	// Start and End are its bytes in the text; At is where a caret belongs.
	Start, End, At int
	Word           string
	Num, Den       int64
	Kids           []*Node
	// Shorthand is set on the root of a formula that has any.
	Shorthand *Shorthand
	bracketed bool
}

// A Shorthand is another reading of a formula, in which names such as the L of 4d6-L, or W6, are dice notation.
// It holds unless one of those names is defined.
type Shorthand struct {
	Names []string
	Tree  *Node
}

func (n *Node) isWhole() bool { return n.Op == Number && n.Den == 1 }

// sides is the number of sides of a roll's dice, or 0 if that is not written as a number.
func (n *Node) sides() int64 {
	if faces := n.Kids[1]; faces.Op == Sides && faces.Kids[0].isWhole() {
		return faces.Kids[0].Num
	}
	return 0
}

func (n *Node) size() int64 {
	size := int64(1)
	for _, kid := range n.Kids {
		size += kid.size()
	}
	return size
}

// Names returns the names that n reads and does not itself define, each once, in order of appearance.
func (n *Node) Names() []string {
	var names []string
	n.eachName(nil, func(name string) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	})
	return names
}

func (n *Node) eachName(defined []string, found func(string)) {
	if n.Op == Name && !slices.Contains(defined, n.Word) {
		found(n.Word)
	}
	for _, kid := range n.Kids {
		kid.eachName(defined, found)
		if n.Op == Let || n.Op == Pool {
			defined = append(defined, n.Word)
		} else if kid.Op == Step {
			defined = append(defined, kid.Word)
		}
	}
}

// Has reports whether n or anything in it is an op.
func (n *Node) Has(op Op) bool {
	return n.Op == op || slices.ContainsFunc(n.Kids, func(kid *Node) bool { return kid.Has(op) })
}

// An Error is a mistake at a byte of the text. Its message follows the formula's label.
type Error struct {
	At      int
	Message string
}

func (e *Error) Error() string { return e.Message }
