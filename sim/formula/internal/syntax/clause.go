package syntax

import "strings"

// expect consumes a keyword of a form, which is shown if the keyword is missing.
func (p *parser) expect(word, form string) {
	if p.takeWord(word) {
		return
	}
	if next := p.word(); p.at == len(p.text) || isKeyword(next) || first(p.rest()) == ')' {
		p.fail(p.at, "is missing the word %s; the form is: %s", word, form)
	}
	p.unexpected("the word " + word)
}

func (p *parser) branch(start int) *Node {
	const form = "if a then b else c"
	condition := p.formula()
	p.expect("then", form)
	yes := p.formula()
	p.expect("else", form)
	return node(If, start, start, condition, yes, p.either())
}

// startsDefinition looks ahead for "name =".
func (p *parser) startsDefinition() bool {
	ahead := p.scanner
	word := ahead.word()
	ahead.at += len(word)
	return word != "" && !isKeyword(word) && ahead.takeSymbol("=")
}

// defined reads "name =".
func (p *parser) defined(form string) string {
	word := p.word()
	switch {
	case StartsDice(p.rest()):
		p.fail(p.at, "uses dice as a name; choose a name such as x")
	case isKeyword(word):
		p.fail(p.at, "uses %s as a name, but formulas keep that word for themselves; choose another", word)
	case !p.startsDefinition():
		p.fail(p.at, "needs a name and = here; the form is: %s", form)
	default:
		p.at += len(word)
		p.takeSymbol("=")
	}
	return word
}

func (p *parser) let(start int) *Node {
	const form = "let x = d6 in x + x"
	at := p.skip()
	name, op := p.defined(form), Let
	if p.startsPool() {
		p.takeWord("pool")
		op = Pool
	}
	value := p.formula()
	var body *Node
	if p.takeSymbol(",") {
		body = p.nested(func() *Node { return p.let(p.skip()) })
	} else {
		p.expect("in", form)
		body = p.formula()
	}
	n := node(op, start, at, value, body)
	n.Word = name
	return n
}

// AfterPool is where the dice begin in text that starts with the word pool, and otherwise 0.
func AfterPool(text string) int {
	p := parser{scanner: scanner{text: text}}
	if !p.startsPool() {
		return 0
	}
	p.takeWord("pool")
	return p.at
}

// startsPool tells the word pool before dice from a stat or term of that name.
func (p *parser) startsPool() bool {
	ahead := p.scanner
	if !ahead.takeWord("pool") {
		return false
	}
	word := ahead.word()
	return first(ahead.rest()) == '(' || startsNumber(ahead.rest()) ||
		word != "" && (!isKeyword(word) || strings.EqualFold(word, "if"))
}

func (p *parser) loop(start int) *Node {
	const form = "let n = 0 in repeat n = n + 1 until d6 == 6 in n"
	var kids []*Node
	for more := true; more; more = p.takeSymbol(",") {
		at := p.skip()
		name := p.defined(form)
		step := node(Step, at, at, p.formula())
		step.Word = name
		kids = append(kids, step)
	}
	p.expect("until", form)
	kids = append(kids, p.formula())
	p.expect("in", form)
	return node(Loop, start, start, append(kids, p.formula())...)
}
