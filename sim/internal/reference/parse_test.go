package reference

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A node is a part of a formula. Its op is "number", "text", "name", "dice", an operator or a function.
type node struct {
	op     string
	number float64
	// text is a quoted text, a die's modifier, or a name. A dotted name has its first part in root.
	text, root string
	args       []*node
}

var (
	token = regexp.MustCompile(`"[^"]*"|\d+|d\d+(?:kh|kl)?|[\w.]+|[=!<>]=|\S`)
	die   = regexp.MustCompile(`^d(\d*)(kh|kl)?$`)
	// operators run from the loosest to the tightest.
	operators = [][]string{{"given"}, {"or"}, {"and"}, {"not"}, {"==", "!=", "<", "<=", ">", ">="}, {"+", "-"}, {"*", "/"}}
)

// A parser holds the tokens that are still to be read.
type parser []string

// parse reads the formulas that random files use, and panics on others.
func parse(text string) *node {
	p := parser(append(token.FindAllString(text, -1), ""))
	p.take("once", "each", "pool")
	n := p.binary(0)
	p.expect("")
	return n
}

// take reads the next token if it is one of those given.
func (p *parser) take(tokens ...string) bool {
	if !slices.Contains(tokens, (*p)[0]) {
		return false
	}
	*p = (*p)[1:]
	return true
}

func (p *parser) expect(token string) {
	if !p.take(token) {
		panic("the reference cannot read " + strings.Join(*p, " "))
	}
}

// before reads a whole formula and the token that closes it.
func (p *parser) before(token string) *node {
	n := p.binary(0)
	p.expect(token)
	return n
}

func (p *parser) binary(level int) *node {
	if level == len(operators) {
		return p.dice()
	}
	if operators[level][0] == "not" && p.take("not") {
		return &node{op: "not", args: []*node{p.binary(level)}}
	}
	n := p.binary(level + 1)
	for op := (*p)[0]; p.take(operators[level]...); op = (*p)[0] {
		n = &node{op: op, args: []*node{n, p.binary(level + 1)}}
	}
	return n
}

func (p *parser) dice() *node {
	count := &node{op: "number", number: 1}
	if !die.MatchString((*p)[0]) {
		count = p.atom()
	}
	parts := die.FindStringSubmatch((*p)[0])
	if parts == nil {
		return count
	}
	(*p)[0] = parts[1]
	p.take("")
	n := &node{op: "dice", text: parts[2], args: []*node{count, p.atom()}}
	if p.take("!") {
		n.text = "!"
	}
	return n
}

func (p *parser) atom() *node {
	word := (*p)[0]
	*p = (*p)[1:]
	number, err := strconv.Atoi(word)
	switch {
	case err == nil:
		return &node{op: "number", number: float64(number)}
	case word == "true" || word == "false":
		return &node{op: "number", number: oneIf(word == "true")}
	case word[0] == '"':
		return &node{op: "text", text: strings.Trim(word, `"`)}
	case word == "(":
		return p.before(")")
	case word == "-":
		return &node{op: "-", args: []*node{{op: "number"}, p.dice()}}
	case word == "if":
		return &node{op: "if", args: []*node{p.before("then"), p.before("else"), p.binary(0)}}
	case p.take("("):
		call := &node{op: word}
		for !p.take(")") {
			p.take(",")
			call.args = append(call.args, p.binary(0))
		}
		return call
	}
	if root, name, dotted := strings.Cut(word, "."); dotted {
		return &node{op: "name", root: root, text: name}
	}
	return &node{op: "name", text: word}
}
