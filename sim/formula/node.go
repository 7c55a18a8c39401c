package formula

import "tohit/sim/formula/internal/syntax"

// An op is a kind of node in a bound formula.
type op uint8

// The kinds of node, with what their kids are.
const (
	opConstant op = iota
	opVariable    // index is its id
	opLocal       // index counts lets outward from 0
	opFail

	opNegate
	opAbs
	opFloor
	opCeil
	opRound
	opTruth
	opNot

	opAdd
	opSubtract
	opMultiply
	opDivide
	opEqual
	opUnequal
	opLess
	opAtMost
	opGreater
	opAtLeast
	opMin
	opMax

	opClamp
	opIf     // condition, then, else
	opChoose // index, each case
	opLookup // each of index keys, then the table's cells that read names
	opLet    // value, body
	opGiven  // value, condition
	opRepeat // count, what is repeated
	opExplode
	opMost
	opLeast
	opMean

	opRoll     // count, faces, each modifier
	opSides    // the number of sides
	opListed   // each face
	opModifier // its number, if any; its syntax says which it is
	opPool     // each roll, body

	opSize // the pool; so for the other readings, with any more kids that they have
	opSum
	opMatches
	opHighest // pool, how many
	opLowest
	opNthHighest // pool, place
	opNthLowest
	opCount // pool, a condition in which one more local is the die

	opLoop // the index starting values, each step, the condition, the result
)

// binary returns the op for one of syntax.Add to syntax.AtLeast, which come in the same order.
func binary(o syntax.Op) op { return opAdd + op(o-syntax.Add) }

func (o op) holds(order int) bool { return (syntax.Equal + syntax.Op(o-opEqual)).Holds(order) }
func (o op) compares() bool       { return opEqual <= o && o <= opAtLeast }
func (o op) readsPool() bool      { return opSize <= o && o <= opCount }
func (o op) summarises() bool     { return opMost <= o && o <= opMean }

// maxLocals is how many let-names can be in force at once: one for each bit of a set.
const maxLocals = 64

// A node is a part of a bound formula. Locals are counted from the innermost, so a node that reads none
// from outside itself means the same wherever it is put, and can be shared.
type node struct {
	op op
	// random, varies and faulty say whether there are dice, variables and opFail nodes within.
	random, varies, faulty bool
	// conditional is set if a kid may throw out cases, or the node itself does.
	conditional bool
	notes       notes
	index       int
	// size and depth are those of the tree, however much of it is shared.
	size, depth int32
	// reads is the set of outer locals that it reads; tests, of those that a given within depends on.
	reads, tests uint64
	value        Value
	kids         []*node
	site
	detail *detail
}

// detail is what only a few kinds of node have.
type detail struct {
	// err is an opFail's. It is aboutName if it can be known without working anything out.
	err       error
	aboutName bool
	// search is where a look-up has got to with the keys that are constant.
	search search
	// carries gives, for each starting value of a loop, the step that sets it for the next time round.
	carries []int
}

func constant(v Value) *node { return &node{value: v, size: 1, depth: 1} }

func failure(err error, aboutName bool) *node {
	return &node{op: opFail, faulty: true, size: 1, depth: 1, detail: &detail{err: err, aboutName: aboutName}}
}

// locals is the number of locals that n adds for its kid at i.
func (n *node) locals(i int) int {
	switch {
	case n.op == opLoop && i >= n.index:
		return min(i, len(n.kids)-2)
	case (n.op == opLet || n.op == opPool || n.op == opCount) && i == len(n.kids)-1:
		return 1
	}
	return 0
}

// measure fills in what n knows of its kids.
func (n *node) measure() {
	var defining uint64
	for i, kid := range n.kids {
		n.random, n.varies, n.faulty = n.random || kid.random, n.varies || kid.varies, n.faulty || kid.faulty
		n.notes |= kid.notes
		n.size, n.depth = min(n.size+kid.size, maxSize), max(n.depth, kid.depth)
		inner := n.locals(i)
		// A condition on a local is one on all that the local was worked out from.
		if kid.tests&(1<<inner-1) != 0 {
			n.tests |= defining
		}
		defining |= kid.reads >> inner
		n.tests |= kid.tests >> inner
		n.conditional = n.conditional || kid.tests != 0
	}
	n.reads |= defining
	n.size, n.depth = n.size+1, n.depth+1
	switch {
	case n.op == opGiven:
		n.conditional, n.tests = true, n.tests|n.kids[1].reads
		n.random = n.random || n.tests != 0
		if n.kids[1].random && n.tests == 0 {
			n.notes |= noteSeparateGiven
		}
	case n.op == opRoll:
		n.random = true
	case n.op.summarises():
		n.random, n.conditional, n.tests = false, false, 0
	case n.op == opExplode:
		n.conditional, n.tests = false, 0
	}
}

// standsAlone reports whether n is a value, rather than a part of a roll.
func (n *node) standsAlone() bool { return n.op != opSides && n.op != opListed && n.op != opModifier }

// steady reports whether n has one value that depends on nothing but variables.
func (n *node) steady() bool { return !n.random && n.reads == 0 && n.standsAlone() }

// notes is a set of remarks that go with an answer.
type notes uint8

const (
	noteD66 notes = 1 << iota
	noteD666
	noteRerollThenExplode
	noteExplodeThenReroll
	noteRoundedMean
	noteSeparateGiven
	noteHeavyTail
)

func (set notes) sentences() (all []string) {
	for i, sentence := range [...]string{
		"d66 is read as two d6, tens and units (11 to 66). For 66 sides write d(66).",
		"d666 is read as one die with 666 sides. For hundreds, tens and units write d6 * 100 + d66.",
		"The reroll comes before the explosion, so it applies to the added dice too.",
		"The explosion comes before the reroll, so a rerolled die adds no more dice.",
		"A mean(...) in this formula is not exact: it is the simplest fraction that agrees to 11 digits or more.",
		"The dice after given are a separate roll, so the condition changes nothing. To test the same roll write let x = d20 in x given x > 10.",
		"The cases that were not followed have such large values that the true mean and spread may be far greater, or endless.",
	} {
		if set&(1<<i) != 0 {
			all = append(all, sentence)
		}
	}
	return all
}
