package syntax

import (
	"slices"
	"strings"
)

// maxListed bounds a list such as {1..20} or {0:4, 1:2}.
const maxListed = 10_000

var anyDiceFunctions = []string{"highest", "lowest", "middle", "explode", "absolute", "maximum", "count"}

// startsAnyDice reports whether text starts with one of AnyDice's functions, rather than with the keys of a table.
func startsAnyDice(text string) bool {
	s := scanner{text: text}
	if !s.take("[") {
		return false
	}
	word := s.word()
	s.at += len(word)
	next := s.text[s.skip():]
	return slices.Contains(anyDiceFunctions, strings.ToLower(word)) &&
		(startsNumber(next) || first(next) == '{' || startsAnyDice(next) || StartsDice(next) || s.takeWord("of"))
}

// anyDiceCall reads [highest 2 of 3d6] and its kin as the functions that mean the same.
func (p *parser) anyDiceCall() *Node {
	const forms = "[highest 2 of 3d6], [lowest of d6 and d8], [middle 1 of 3d20], [count {5, 6} in 4d6], [explode d6], [absolute 4dF] or [maximum of 2d6]"
	start := p.at
	p.at++
	name := strings.ToLower(p.word())
	p.at += len(p.word())
	n := call(name, start, start)
	switch {
	case !slices.Contains(anyDiceFunctions, name):
		p.fail(start, "cannot use [ here; group with round brackets, or write one of AnyDice's %s", forms)
		return whole(0, start)
	case name == "explode", name == "absolute":
		n.Word, n.Kids = strings.TrimSuffix(name, "olute"), []*Node{p.sum()}
	case name == "maximum":
		p.expect("of", forms)
		n.Word, n.Kids = "most", []*Node{p.sum()}
	case name == "count":
		faces := p.sequence()
		p.expect("in", forms)
		n = overPool(p.sum(), faces, func(pool, face *Node) *Node {
			return call("count", start, face.End, node(Equal, start, start, pool, face))
		})
	case name != "middle" && p.takeWord("of"):
		n.Word, n.Kids = either(name == "highest", "max", "min"), []*Node{p.sum()}
		p.expect("and", forms)
		n.Kids = append(n.Kids, p.sum())
	default:
		count := p.sum()
		p.expect("of", forms)
		if n.Kids = []*Node{p.sum(), count}; name == "middle" {
			n = p.middle(n.Kids[0], count)
		}
	}
	p.close(start, "]")
	n.Start, n.End, n.bracketed = start, p.at, true
	return n
}

// middle drops as many dice at each end.
func (p *parser) middle(roll, count *Node) *Node {
	if roll.Op != Roll || !roll.Kids[0].isWhole() || !count.isWhole() || roll.Kids[0].Num < count.Num || (roll.Kids[0].Num-count.Num)%2 != 0 {
		p.fail(count.Start, "has a middle that does not leave as many dice at each end; say how many to drop, as in 4d6dl1dh2")
		return roll
	}
	each := (roll.Kids[0].Num - count.Num) / 2
	p.addModifier(roll, DropLowest, whole(each, count.Start), count.Start)
	p.addModifier(roll, DropHighest, whole(each, count.Start), count.Start)
	return roll
}

// startsPlaces looks ahead for the 1@ of 1@3d6, or the {1, 2}@ of {1, 2}@4d6.
func (p *parser) startsPlaces() bool {
	ahead := p.scanner
	inside := func(r rune) bool { return isDigit(r) || IsSpace(r) || r == ',' || r == '.' }
	if ahead.take("{") {
		ahead.at += len(prefix(ahead.rest(), inside))
		return ahead.take("}") && ahead.takeSymbol("@")
	}
	digits := prefix(ahead.rest(), isDigit)
	ahead.at += len(digits)
	return digits != "" && ahead.takeSymbol("@")
}

// places reads {1, 2}@4d6: the total of the dice in those places, counting from the highest.
func (p *parser) places() *Node {
	start, places := p.at, p.sequence()
	p.takeSymbol("@")
	n := overPool(p.nested(p.signed), places, func(pool, place *Node) *Node { return call("nth_highest", start, p.at, pool, place) })
	n.Start, n.End, n.bracketed = start, p.at, true
	return n
}

// overPool adds up a reading of one roll for each item.
func overPool(roll *Node, items []*Node, reading func(pool, item *Node) *Node) *Node {
	if len(items) == 1 {
		return reading(roll, items[0])
	}
	return withPool(roll, func(dice *Node) *Node {
		return joined(items, func(item *Node) *Node { return reading(dice, item) })
	})
}

// sequence reads a number, or a list in braces.
func (p *parser) sequence() []*Node {
	if open := p.skip(); p.take("{") {
		return p.listed(open)
	}
	if startsNumber(p.rest()) {
		return []*Node{p.number()}
	}
	return []*Node{p.sum()}
}

// listed reads the rest of a list in braces, in which 1..4 is a range and 0:3 is 0 three times.
func (p *parser) listed(open int) (items []*Node) {
	for more := true; more; more = p.takeSymbol(",") {
		run := []*Node{p.formula()}
		if at := p.skip(); p.takeSymbol("..") {
			from, to := p.wholeNumber(run[0]), p.wholeNumber(p.sum())
			if from > to || to-from > maxListed || to-from < 0 {
				p.fail(at, "has a range that runs backwards, or has over 10,000 numbers; write it like {1..6}")
				return run
			}
			run = nil
			for i := range to - from + 1 {
				run = append(run, whole(from+i, at))
			}
		}
		times := int64(1)
		if p.takeSymbol(":") {
			times = p.wholeNumber(p.sum())
		}
		// Repeated items are counted with all that is in them, so that lists within lists stay small too.
		if p.listedSize += min(max(times, 0), 2*maxListed+1) * int64(len(run)) * run[0].size(); p.listedSize > 2*maxListed || times < 1 {
			p.fail(open, "lists too many faces, or one fewer than once; use a die such as d1000 with a table")
			return run
		}
		items = append(items, slices.Repeat(run, int(times))...)
	}
	p.close(open, "}")
	return items
}

// wholeNumber is the value of a whole number as it is written, with its sign.
func (p *parser) wholeNumber(n *Node) int64 {
	switch {
	case n.isWhole():
		return n.Num
	case n.Op == Negate && n.Kids[0].isWhole():
		return -n.Kids[0].Num
	}
	p.fail(n.Start, "has %s where a whole number should be, as in {1..6} or {0:4, 1:2}", p.source(n))
	return 1
}

// startsRolledDie reports whether text starts with a die that is itself a roll, as in d[explode d6].
func startsRolledDie(text string) bool {
	return len(text) > 1 && (text[0] == 'd' || text[0] == 'D') && startsAnyDice(text[1:])
}

func (p *parser) rolledDie(count *Node) *Node {
	p.at++
	die := p.nested(p.anyDiceCall)
	return call("repeat", count.Start, p.at, count, die)
}
