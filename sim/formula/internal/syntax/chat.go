package syntax

import (
	"slices"
	"strings"
)

// This file reads what chat rollers, Roll20 and Foundry put around dice. None of it is a formula otherwise.

// whole reads the whole text, which may be a chat command such as "/r 2d6 # damage" or AnyDice's "output 2d6".
func (p *parser) whole() *Node {
	p.skipCommand()
	chat := p.at > 0 && strings.ContainsAny(p.text[:p.at], "/!")
	n := p.output()
	// Rollers take any words after the dice as a remark, but here some words change them, so only these start one.
	remark := chat && !strings.ContainsAny(p.rest(), "0123456789") && !strings.Contains(strings.ToLower(p.rest()), "adv") && p.takeWords("for", "to hit")
	if p.skip() < len(p.text) && !remark && (first(p.rest()) != '#' || !n.Has(Roll) || p.at == n.End) {
		p.unexpected("")
	}
	if p.label > 0 && len(p.rolls) == 0 {
		p.fail(p.label, "has words in square brackets, but no dice for them to label; leave them out")
	}
	return n
}

// output reads a formula, and passes over the name that AnyDice may give it.
func (p *parser) output() *Node {
	n := p.formula()
	if p.anyDice && p.takeWord("named") && closers(first(p.text[p.skip():])) != "" {
		p.quoted()
	}
	return n
}

var commands = []string{
	"r", "roll", "gr", "gmr", "gmroll", "br", "broll", "blindroll", "sr", "selfroll", "pr", "publicroll", "dice",
}

// skipCommand passes over /r, !roll and the like, and a bare roll or output that comes before dice.
func (p *parser) skipCommand() {
	p.skip()
	ahead := p.scanner
	marked := ahead.take("/") || ahead.take("!")
	word := prefix(ahead.rest(), inWord)
	ahead.at, word = ahead.at+len(word), strings.ToLower(word)
	rest := p.text[ahead.skip():]
	// After a bare word, anything that could follow a name leaves the word a name.
	value := startsNumber(rest) || StartsDice(rest) || first(rest) == '{' || startsAnyDice(rest)
	if function := prefix(rest, inWord); word == "output" && !isKeyword(function) && !isTimes(function) {
		value = value || first(rest[len(function):]) == '('
	}
	if marked && slices.Contains(commands, word) || !marked && value && (word == "roll" || word == "output") {
		p.at, p.anyDice = ahead.at, word == "output"
	}
}

// inline reads [[2d6 + 1]].
func (p *parser) inline() *Node {
	start := p.at
	p.at += len("[[")
	p.skipCommand()
	n := p.formula()
	p.close(start, "]")
	p.close(start, "]")
	n.Start, n.End, n.bracketed = start, p.at, true
	return n
}

// damageTypes are the words that label dice with no brackets around them.
var damageTypes = strings.Fields("acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder")

// skipLabel passes over the [cold] of 2d8 [cold], or the words of 2d8 cold damage.
// Numbers or dice in brackets may mean something, as in 7 [12], so they are no label.
func (p *parser) skipLabel() {
	if len(p.rolls) > 0 {
		p.takeWords(damageTypes...)
		p.takeWord("damage")
	}
	ahead := p.scanner
	if !ahead.takeSymbol("[") {
		return
	}
	label, _, closed := strings.Cut(ahead.rest(), "]")
	words := strings.FieldsFunc(label, func(r rune) bool { return !inWord(r) })
	isDice := func(word string) bool { return StartsDice(strings.TrimLeftFunc(word, isDigit)) }
	if closed && slices.ContainsFunc(words, func(word string) bool { return startsWord(first(word)) }) && !slices.ContainsFunc(words, isDice) {
		p.label, p.at = p.skip(), ahead.at+len(label)+1
	}
}

// group reads {2d6, d12}kh1, in which each total counts as one die, and {4d6 + 3d8}kh4, in which the dice stay apart.
func (p *parser) group() *Node {
	start := p.at
	p.at++
	members := p.list(start, "}")
	end, pool := p.at, members[0]
	if len(members) > 1 {
		pool = joined(members, func(member *Node) *Node {
			return call("repeat", member.Start, member.End, whole(1, member.Start), member)
		})
	}
	m := &Node{Test: Equal, Start: p.at, At: p.at}
	op, modified := p.modifier()
	if !modified {
		if test, _ := p.symbol(); len(members) > 1 && strings.ContainsAny(test, "<>") {
			p.fail(p.at, "compares a group of rolls, which rollers read in different ways; write %[1]scs>=10 to count those that reach 10, or %[1]s >= 10 to test the total", p.text[start:end])
		}
		n := joined(members, func(member *Node) *Node { return member })
		n.Start, n.End, n.bracketed = start, end, true
		return n
	}
	m.Op = op
	p.argument(m)
	switch {
	case op == Successes && len(m.Kids) > 0:
		return call("count", start, p.at, node(m.Test, start, m.At, pool, m.Kids[0]))
	case op > DropLowest:
		p.fail(m.At, "has %s after a group, which takes only kh, kl, dh, dl or cs; put it on the dice inside", p.text[m.At:max(p.at, m.At)])
		return pool
	}
	end, keep := p.at, m.Kids[0]
	highest := op == KeepHighest || op == DropLowest
	switch drops := op == DropHighest || op == DropLowest; {
	case drops && len(members) > 1 && keep.isWhole():
		keep = whole(max(int64(len(members))-keep.Num, 0), start)
	case drops:
		return withPool(pool, func(dice *Node) *Node {
			return node(Subtract, start, m.At, dice, call(either(highest, "lowest", "highest"), start, end, dice, keep))
		})
	}
	if len(members) > 1 && keep.isWhole() && keep.Num == 1 {
		return call(either(highest, "max", "min"), start, end, members...)
	}
	return call(either(highest, "highest", "lowest"), start, end, pool, keep)
}

func either[T any](which bool, yes, no T) T {
	if which {
		return yes
	}
	return no
}

// unnamedPool has a space, which keeps it apart from any name that a let can give.
const unnamedPool = "those dice"

// withPool rolls dice once for a body that reads them in several ways.
func withPool(roll *Node, body func(dice *Node) *Node) *Node {
	dice := &Node{Op: Name, Word: unnamedPool, Start: roll.Start, At: roll.At, End: roll.End}
	inner := body(dice)
	n := node(Pool, min(roll.Start, inner.Start), roll.At, roll, inner)
	n.Word = dice.Word
	return n
}

// joined is the sum of what term gives for each item.
func joined(items []*Node, term func(*Node) *Node) *Node {
	sum := term(items[0])
	for _, item := range items[1:] {
		sum = node(Add, sum.Start, item.Start, sum, term(item))
	}
	return sum
}

func call(function string, start, end int, arguments ...*Node) *Node {
	return &Node{Op: Call, Word: function, Start: start, At: start, End: end, Kids: arguments}
}

// roll20Count reads the >7f1 of 5d10>7f1. Only Roll20 has the f, so > and < include the number, as they do there.
func (p *parser) roll20Count() []*Node {
	ahead := p.scanner
	count := func(op Op, needsTest bool) *Node {
		m := &Node{Op: op, Test: Equal, Start: ahead.at, At: ahead.at}
		if op == Failures && !ahead.take("f") {
			return nil
		}
		switch {
		case ahead.take(">=") || ahead.take(">"):
			m.Test = AtLeast
		case ahead.take("<=") || ahead.take("<"):
			m.Test = AtMost
		case !ahead.take("=") && needsTest:
			return nil
		}
		if !isDigit(first(ahead.rest())) {
			return nil
		}
		m.Kids = []*Node{ahead.number()}
		m.End = ahead.at
		return m
	}
	successes := count(Successes, true)
	if successes == nil {
		return nil
	}
	failures := count(Failures, false)
	if failures == nil {
		return nil
	}
	p.scanner = ahead
	return []*Node{successes, failures}
}

// Split parts a question such as "2d6 vs 1d12", or a list of AnyDice's outputs, into its formulas.
// It reports whether they were set against each other. Text that is one formula comes back whole.
func Split(text string) (formulas []string, versus bool) {
	p := parser{scanner: scanner{text: text}, shorthand: true}
	for len(text) <= maxLength {
		start := p.skip()
		p.skipCommand()
		if versus && (p.startsTarget("dc") || p.startsTarget("ac") || p.startsTarget("tn")) {
			start = p.skip()
		}
		p.output()
		end := p.skip()
		against := p.takeWord("vs") || p.takeWord("versus")
		if !against && (p.err != nil || !p.anyDice || !strings.EqualFold(p.word(), "output")) {
			return append(formulas, text[start:]), versus
		}
		p.take(".")
		formulas, versus = append(formulas, strings.TrimRightFunc(text[start:end], IsSpace)), versus || against
	}
	return []string{text}, false
}

// startsTarget consumes the DC of "DC 15".
func (p *parser) startsTarget(word string) bool {
	ahead := p.scanner
	if !ahead.takeWord(word) || !startsNumber(p.text[ahead.skip():]) {
		return false
	}
	p.scanner = ahead
	return true
}
