package syntax

import (
	"slices"
	"strings"
)

// modifiers lists the spellings, each before any that it starts with.
var modifiers = [...]struct {
	spelling string
	op       Op
}{
	{"kh", KeepHighest}, {"kl", KeepLowest}, {"k", KeepHighest}, {"dh", DropHighest}, {"dl", DropLowest},
	{"ro", RerollOnce}, {"rr", Reroll}, {"!!", Compound}, {"!p", Penetrate}, {"!", Explode}, {"cs", Successes}, {"cf", Failures},
	{"xo", ExplodeOnce}, {"min", Minimum}, {"max", Maximum},
	// Avrae's and Dice Maiden's.
	{"mi", Minimum}, {"ma", Maximum}, {"ph", DropHighest}, {"pl", DropLowest}, {"ie", Explode}, {"ir", Reroll},
}

// Explodes reports whether op is one of the kinds of explosion.
func (op Op) Explodes() bool { return Explode <= op && op <= Penetrate }

// startsDie reports whether text starts with a d and its faces.
func startsDie(text string) bool {
	return len(text) > 1 && (text[0] == 'd' || text[0] == 'D') && strings.ContainsRune("0123456789%{(fF", rune(text[1]))
}

// StartsDice reports whether text starts with dice that have no count, rather than with a name such as
// dex, df_x or d6_bonus.
func StartsDice(text string) bool {
	if !startsDie(text) {
		return false
	}
	word := prefix(text, inWord)
	if text[1] == 'f' || text[1] == 'F' {
		return len(word) == 2 || onlyModifiers(word[2:]) || len(word) > 3 && isTimes(word[2:])
	}
	return !strings.Contains(word, "_")
}

func onlyModifiers(word string) bool {
	s := scanner{text: word}
	for s.at < len(word) {
		if _, ok := s.modifier(); !ok {
			return false
		}
		s.at += len(prefix(s.rest(), isDigit))
	}
	// Stored files may have names such as dfx and dfmax, so modifiers with these letters do not count.
	return word != "" && !strings.ContainsAny(strings.ToLower(word), "impx")
}

// modifier consumes a modifier's spelling. It leaves != alone, which always compares.
func (s *scanner) modifier() (Op, bool) {
	for _, m := range &modifiers {
		if m.spelling[0] == '!' && strings.HasPrefix(s.rest(), m.spelling+"=") {
			continue
		}
		if s.take(m.spelling) {
			return m.op, true
		}
	}
	// Foundry's x explodes, but with a number or anything else to multiply by, it multiplies.
	ahead := *s
	if ahead.take("x") {
		next := strings.TrimLeftFunc(ahead.rest(), IsSpace)
		_, modified := (&scanner{text: ahead.rest()[:min(len(ahead.rest()), 3)]}).modifier()
		if next == "" || strings.ContainsAny(next[:1], "<>=+)]},[") || modified {
			*s = ahead
			return Explode, true
		}
	}
	return 0, false
}

func (p *parser) roll(count *Node) *Node {
	n := &Node{Op: Roll, Start: count.Start, At: count.Start, Kids: []*Node{count, p.faces()}}
	for {
		at := p.at
		op, ok := p.modifier()
		if !ok {
			break
		}
		m := &Node{Op: op, Test: Equal, Start: at, At: at}
		p.argument(m)
		m.End = p.at
		n.Kids = append(n.Kids, m)
	}
	n.Kids = append(n.Kids, p.roll20Count()...)
	// Roll20's sorting changes no chance.
	if word := strings.ToLower(prefix(p.rest(), inWord)); word == "s" || word == "sa" || word == "sd" {
		p.at += len(word)
	}
	n.End = p.at
	p.checkEnd(n)
	p.checkOrder(n)
	p.rolls = append(p.rolls, n)
	return n
}

func whole(n int64, at int) *Node {
	return &Node{Op: Number, Num: n, Den: 1, Start: at, At: at, End: at}
}

func (p *parser) faces() *Node {
	n := &Node{Op: Listed, Start: p.at, At: p.at}
	p.at += max(foreignDie(p.rest()), 1)
	switch open := p.at; {
	case p.take("%"):
		n.Op, n.Kids = Sides, []*Node{whole(100, open)}
	case p.take("f"):
		n.Word, n.Kids = "F", []*Node{whole(-1, open), whole(0, open), whole(1, open)}
	case p.take("{"):
		n.Kids = p.listed(open)
	case first(p.rest()) == '(':
		n.Op, n.Kids = Sides, []*Node{p.bracketed()}
	case prefix(p.rest(), isDigit) == "66" && p.take("66"):
		n.Word = "66"
		for i := range int64(36) {
			n.Kids = append(n.Kids, whole(i/6*10+i%6+11, open))
		}
	case p.take("00"):
		p.fail(n.At, "has d00; for 1 to 100 write d%% or d100")
	default:
		n.Op, n.Kids = Sides, []*Node{p.number()}
	}
	n.End = p.at
	return n
}

// argument reads what follows a modifier's spelling.
func (p *parser) argument(m *Node) {
	spelling := p.text[m.Start:p.at]
	if m.Op <= DropLowest {
		m.Kids = []*Node{whole(1, m.At)}
		if amount := p.amount(); amount != nil {
			m.Kids[0] = amount
		}
		return
	}
	if m.Op == Minimum || m.Op == Maximum {
		if m.Kids = []*Node{p.amount()}; m.Kids[0] == nil {
			m.Kids = nil
			p.fail(m.At, "has %[1]s without its number; write it with no spaces, as in 4d6%[1]s3", spelling)
		}
		return
	}
	explodes := m.Op.Explodes()
	symbol, size := p.symbol()
	test, compared := comparison(symbol)
	if compared = compared && test != Unequal; compared {
		m.Test = test
		p.at += size
	}
	amount := p.amount()
	if amount == nil && (compared || !explodes) {
		amount = p.threshold(compared)
	}
	switch {
	case amount != nil:
		m.Kids = []*Node{amount}
	case explodes && compared:
		p.fail(m.At, "has %[1]s%[2]s with no number right after it; write %[1]s%[2]s5 to explode on those faces, or %[1]s %[2]s 5 to test the total", spelling, symbol)
	case !explodes:
		p.fail(m.At, "has %[1]s without its faces; write them with no spaces, as in %[1]s1, %[1]s<=2 or %[1]s>=(level)", spelling)
	}
}

// amount reads a number or a formula in brackets, if one is next.
func (p *parser) amount() *Node {
	switch r := first(p.rest()); {
	case isDigit(r):
		return p.number()
	case r == '(':
		return p.bracketed()
	}
	return nil
}

// threshold reads a negative number or, after a comparison, a name.
func (p *parser) threshold(compared bool) *Node {
	at := p.at
	if symbol, size := p.symbol(); symbol == "-" && isDigit(first(p.rest()[size:])) {
		p.at += size
		return node(Negate, at, at, p.number())
	}
	word := prefix(p.rest(), inWord)
	if !compared || !startsWord(first(word)) || isKeyword(word) || StartsDice(p.rest()) {
		return nil
	}
	p.at += len(word)
	name := p.dotted(word)
	return &Node{Op: Name, Word: name, Start: at, At: at, End: p.at}
}

// checkEnd refuses letters stuck to a roll that are no modifier, with the choices where tools differ.
func (p *parser) checkEnd(n *Node) {
	roll, word := p.source(n), strings.ToLower(prefix(p.rest(), inWord))
	switch {
	case strings.HasPrefix(p.rest(), "!=="):
		p.fail(p.at, "has %[1]s!==, which can be read two ways; write %[1]s! == to explode and compare, or %[1]s != for \"is not\"", roll)
	case word == "", isTimes(word) && (len(word) > 1 || first(p.rest()[1:]) == '('):
	case word[0] == 'x':
		p.fail(p.at, "has x with no number after it; %[1]sx10 multiplies, and %[1]s! explodes", roll)
	case word[0] == 'r':
		p.fail(p.at, "has %[1]sr, which tools read in different ways; write %[1]sro%[2]s to reroll once, or %[1]srr%[2]s to reroll until it no longer applies",
			roll, prefix(p.rest()[1:], func(r rune) bool { return isDigit(r) || strings.ContainsRune("<=>", r) }))
	case word[0] == 'd':
		p.fail(p.at, "has %[1]sd%[2]s, which tools read in different ways; write %[1]sdl%[2]s to drop the lowest, %[1]sdh%[2]s to drop the highest, or (%[1]s)d6 to roll that many dice",
			roll, prefix(word[1:], isDigit))
	case word[0] == 'e' && isDigit(first(word[1:])):
		p.fail(p.at, "has %[1]se%[2]s, which tools read in different ways; write %[1]s!%[2]s to explode again and again, or %[1]sxo%[2]s to explode once",
			roll, prefix(word[1:], isDigit))
	default:
		p.fail(p.at, "has %s after %s, which is not a modifier (there are: kh, kl, dh, dl, ro, rr, !, !!, !p, xo, min, max, cs, cf, x)", word, roll)
	}
}

func (p *parser) checkOrder(n *Node) {
	var seen [Failures + 1]*Node
	for _, m := range n.Kids[2:] {
		counts := m.Op == Successes || m.Op == Failures
		switch {
		case counts && seen[m.Op] != nil:
			p.fail(m.At, "counts twice in %s; use cs and cf once each, or count(...) on a pool", p.source(n))
		case !counts && (seen[Successes] != nil || seen[Failures] != nil):
			p.fail(m.At, "has %s after the dice are counted; put it before cs and cf", p.source(m))
		case m.Op.Explodes() && slices.ContainsFunc(seen[Explode:Penetrate+1], func(m *Node) bool { return m != nil }):
			p.fail(m.At, "explodes %s twice; use one ! or !!, with all its faces, as in d10!>=9", p.source(n))
		}
		seen[m.Op] = m
	}
	if m := seen[Failures]; m != nil && seen[Successes] == nil {
		p.fail(m.At, "has %s with no successes to subtract from; add cs, as in 5d10cs>=6cf1, or count those faces with cs%s", p.source(m), p.source(m)[2:])
	}
}
