package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// The limits on one formula.
const (
	maxLength  = 10_000
	maxNesting = 300
)

type parser struct {
	scanner
	depth int
	// rolls are those read so far, for words such as "with advantage" that come after them.
	rolls []*Node
	// anyDice is set by AnyDice's word output.
	anyDice bool
	// shorthand reads some names as dice notation, and letters lists those that it did.
	shorthand bool
	letters   []string
	// label is where the last label such as [cold] was, or 0.
	label int
	// listedSize counts the nodes in lists of faces.
	listedSize int64
}

// Parse reads text from the byte from to its end. Places in the result count from the start of text.
func Parse(text string, from int) (*Node, *Error) {
	if len(text) > maxLength && utf8.RuneCountInString(text) > maxLength {
		return nil, &Error{Message: "is longer than 10,000 characters; move parts of it into terms or a table"}
	}
	p := parser{scanner: scanner{text: text, at: from}}
	if p.skip() == len(text) {
		return nil, &Error{At: from, Message: "is empty; write a number, dice or a formula"}
	}
	short := p
	short.shorthand = true
	asDice := short.whole()
	if len(short.letters) == 0 {
		return short.result(asDice)
	}
	n := p.whole()
	if p.err != nil {
		return short.result(asDice)
	}
	free := n.Names()
	if short.err == nil && !slices.ContainsFunc(short.letters, func(name string) bool { return !slices.Contains(free, name) }) {
		n.Shorthand = &Shorthand{slices.Compact(slices.Sorted(slices.Values(short.letters))), asDice}
	}
	return n, nil
}

func (p *parser) result(n *Node) (*Node, *Error) {
	if p.err != nil {
		return nil, p.err
	}
	return n, nil
}

// node makes a node that runs from start to the end of its last kid.
func node(op Op, start, at int, kids ...*Node) *Node {
	return &Node{Op: op, Start: start, At: at, End: kids[len(kids)-1].End, Kids: kids}
}

func (p *parser) source(n *Node) string { return p.text[n.Start:n.End] }

func (p *parser) formula() *Node {
	n := p.either()
	for at := p.skip(); p.takeWord("given"); at = p.skip() {
		n = node(Given, n.Start, at, n, p.either())
	}
	return n
}

func (p *parser) either() *Node { return p.logic(Or, "or", p.both) }
func (p *parser) both() *Node   { return p.logic(And, "and", p.negation) }

func (p *parser) logic(op Op, word string, operand func() *Node) *Node {
	n := operand()
	for at := p.skip(); p.takeWord(word); at = p.skip() {
		right := operand()
		if n.Op.Compares() && (right.Op == Number || right.Op == Text) && !right.bracketed {
			p.fail(right.Start, "has %s %s, which compares nothing; write the comparison again: %s %s %s == %s",
				word, p.source(right), p.source(n), word, p.source(n.Kids[0]), p.source(right))
		}
		n = node(op, n.Start, at, n, right)
	}
	return n
}

// nested guards each way in which the parser calls itself.
func (p *parser) nested(parse func() *Node) *Node {
	if p.depth++; p.depth > maxNesting {
		p.fail(p.at, "is nested more than %d deep; move parts of it into terms or a table", maxNesting)
	}
	n := parse()
	p.depth--
	return n
}

func (p *parser) negation() *Node {
	if at := p.skip(); p.takeWord("not") {
		return node(Not, at, at, p.nested(p.negation))
	}
	return p.comparison()
}

func (p *parser) comparison() *Node {
	n := p.sum()
	for chained := false; ; chained = true {
		at := p.skip()
		symbol, size := p.symbol()
		op, ok := comparison(symbol)
		if !ok {
			return n
		}
		p.at += size
		right := p.sum()
		if chained {
			p.refuseChain(at, n, symbol, right)
		}
		n = node(op, n.Start, at, n, right)
	}
}

func (p *parser) refuseChain(at int, left *Node, symbol string, right *Node) {
	low, middle := left.Kids[0], left.Kids[1]
	lead, name := "", p.source(middle)
	if middle.Has(Roll) {
		lead, name = "let x = "+name+" in ", "x"
	}
	p.fail(at, "has two comparisons in a row; join them with and: %s%s%s and %s %s %s",
		lead, p.text[low.Start:middle.Start], name, name, symbol, p.source(right))
}

func (p *parser) sum() *Node {
	n := p.product()
	for {
		switch at := p.skip(); {
		case p.takeSymbol("+"):
			n = node(Add, n.Start, at, n, p.product())
		case p.takeSymbol("-"):
			n = node(Subtract, n.Start, at, n, p.product())
		default:
			return n
		}
	}
}

func (p *parser) product() *Node {
	n := p.signed()
	for {
		switch at := p.skip(); {
		case p.takeSymbol("*"), isTimes(p.word()) && p.take("x"):
			n = node(Multiply, n.Start, at, n, p.signed())
		case p.takeSymbol("/"):
			n = node(Divide, n.Start, at, n, p.signed())
		default:
			return n
		}
	}
}

// isTimes reports whether a word that stands where an operator belongs is x, or x and a number.
func isTimes(word string) bool {
	return word != "" && (word[0] == 'x' || word[0] == 'X') && (len(word) == 1 || isDigit(rune(word[1])))
}

func (p *parser) signed() *Node {
	switch at := p.skip(); {
	case p.takeSymbol("-"):
		return node(Negate, at, at, p.nested(p.signed))
	case p.takeSymbol("+"):
		return p.nested(p.signed)
	}
	n := p.nested(p.primary)
	counts := (n.bracketed || n.Op == Number || n.Op == Call || n.Op == Lookup) && n.End == p.at
	switch count := n; {
	case counts && (startsDie(p.rest()) || foreignDie(p.rest()) > 0):
		n = p.nested(func() *Node { return p.roll(count) })
	case counts && startsRolledDie(p.rest()):
		n = p.rolledDie(count)
	}
	p.skipLabel()
	for p.dropLetter(n) || p.wordedModifier(n) {
		p.skipLabel()
	}
	return n
}

func (p *parser) primary() *Node {
	at := p.skip()
	switch rest := p.rest(); {
	case p.startsPlaces():
		return p.places()
	case startsNumber(rest):
		return p.number()
	case first(rest) == '{':
		return p.group()
	case strings.HasPrefix(rest, "[["):
		return p.inline()
	case first(rest) == '[':
		return p.anyDiceCall()
	case startsRolledDie(rest):
		return p.rolledDie(whole(1, at))
	case p.shorthand && foreignDie(rest) == 1 && (rest[0] == 'W' || rest[0] == 'w'):
		p.letters = append(p.letters, p.word())
		return p.roll(whole(1, at))
	case first(rest) == '(':
		return p.bracketed()
	case StartsDice(rest):
		return p.roll(whole(1, at))
	case closers(first(rest)) != "":
		text := p.quoted()
		if name := p.dotted(text); name != text || first(p.rest()) == '[' {
			return p.named(at, name)
		}
		return &Node{Op: Text, Word: text, Start: at, At: at, End: p.at}
	case p.takeWord("true"):
		return &Node{Op: Truth, Num: 1, Start: at, At: at, End: p.at}
	case p.takeWord("false"):
		return &Node{Op: Truth, Start: at, At: at, End: p.at}
	case p.takeWord("if"):
		return p.branch(at)
	case p.takeWord("let"):
		return p.let(at)
	}
	word := p.word()
	if word == "" || isKeyword(word) {
		p.missingValue()
		return &Node{Start: at, At: at, End: at, Den: 1}
	}
	p.at += len(word)
	if n := p.bestOf(at, word); n != nil {
		return n
	}
	if strings.EqualFold(word, "repeat") && p.startsDefinition() {
		return p.loop(at)
	}
	return p.named(at, p.dotted(word))
}

func (p *parser) bracketed() *Node {
	start := p.at
	p.at++
	n := p.formula()
	p.close(start, ")")
	n.Start, n.End, n.bracketed = start, p.at, true
	return n
}

// named reads what follows a name: arguments, keys or nothing.
func (p *parser) named(start int, name string) *Node {
	n := &Node{Op: Name, Word: name, Start: start, At: start, End: p.at}
	switch open := p.skip(); {
	case p.takeSymbol("("):
		n.Op, n.Word, n.Kids = Call, strings.ToLower(name), p.list(open, ")")
		n.End = p.at
		p.checkCall(n)
	case p.takeSymbol("["):
		n.Op, n.Kids = Lookup, p.list(open, "]")
		for open = p.at; p.take("["); open = p.at {
			n.Kids = append(n.Kids, p.list(open, "]")...)
		}
		n.End = p.at
	}
	return n
}

func (p *parser) list(open int, closer string) []*Node {
	items := []*Node{p.formula()}
	for p.takeSymbol(",") {
		items = append(items, p.formula())
	}
	p.close(open, closer)
	return items
}

func (p *parser) close(open int, closer string) {
	switch {
	case p.takeSymbol(closer):
	case p.at == len(p.text):
		p.fail(open, "opens a bracket and never closes it; add %s", closer)
	default:
		p.unexpected(closer)
	}
}
