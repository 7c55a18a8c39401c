package syntax

import (
	"cmp"
	"slices"
	"strings"
)

// This file reads modifiers that are written in words, or as letters that could also be names.

// takeWords consumes the first of some phrases that is next.
func (s *scanner) takeWords(phrases ...string) bool {
	for _, phrase := range phrases {
		ahead := *s
		if !slices.ContainsFunc(strings.Fields(phrase), func(word string) bool { return !ahead.takeWord(word) }) {
			*s = ahead
			return true
		}
	}
	return false
}

// wordedModifier reads "drop lowest", "with advantage" or the like, and reports whether there was one.
func (p *parser) wordedModifier(after *Node) bool {
	if len(p.rolls) == 0 {
		return false
	}
	before := p.scanner
	bracket := p.takeSymbol("(")
	comma := p.takeSymbol(",")
	// One word after a comma may be a name, as in max(d20, advantage).
	alone := !p.takeWords("with", "at") && comma
	switch at := p.skip(); {
	case !alone && p.takeWords("advantage", "adv"):
		p.advantage(at, KeepHighest)
	case !alone && p.takeWords("disadvantage", "disadv", "dis"):
		p.advantage(at, KeepLowest)
	case p.takeWords("keep", "keeping", "take", "taking") && p.endOfPool(at, after, KeepHighest, KeepLowest):
	case p.takeWords("drop", "dropping", "discard", "discarding") && p.endOfPool(at, after, DropHighest, DropLowest):
	case p.takeWords("reroll", "rerolling") && isDigit(first(p.text[p.skip():])):
		p.wordedReroll(at, after)
	case !alone && p.takeWord("exploding"):
		p.addModifier(p.modified(at, after), Explode, nil, at)
	default:
		p.scanner = before
		return false
	}
	if bracket {
		p.close(before.skip(), ")")
	}
	return true
}

// modified is the roll that words refer to: the one just before them, or else the only one.
func (p *parser) modified(at int, after *Node) *Node {
	last := p.rolls[len(p.rolls)-1]
	if after != last && len(p.rolls) > 1 {
		p.fail(at, "does not say which dice those words are for; put them straight after the dice")
	}
	return last
}

// endOfPool reads the "the lowest 2" or "2 lowest dice" after keep or drop.
func (p *parser) endOfPool(at int, after *Node, highest, lowest Op) bool {
	p.takeWord("the")
	count := p.wordedNumber()
	op := either(highest == KeepHighest, KeepHighest, DropLowest)
	switch {
	case p.takeWords("highest", "best", "top", "high", "higher"):
		op = highest
	case p.takeWords("lowest", "worst", "bottom", "low", "lower"):
		op = lowest
	case count == nil:
		return false
	}
	if count == nil {
		count = p.wordedNumber()
	}
	if count == nil {
		count = whole(1, at)
	}
	p.takeWords("dice", "die")
	p.addModifier(p.modified(at, after), op, count, at)
	return true
}

// bestOf reads "best 3 of 4d6" or "lowest of 2d20", after its first word. It is nil for anything else.
func (p *parser) bestOf(at int, word string) *Node {
	function := map[string]string{"best": "highest", "highest": "highest", "worst": "lowest", "lowest": "lowest"}[strings.ToLower(word)]
	if function == "" {
		return nil
	}
	before := p.scanner
	count := cmp.Or(p.wordedNumber(), whole(1, at))
	if !p.takeWord("of") || !StartsDice(strings.TrimLeftFunc(p.text[p.skip():], isDigit)) {
		p.scanner = before
		return nil
	}
	dice := p.nested(p.signed)
	if p.takeWords("and", "or") {
		p.fail(at, "does not say whether it picks among dice or among totals; write max(d6, d8), min(d6, d8) or %s(d6 + d8, 1)", function)
	}
	return call(function, at, p.at, dice, count)
}

var smallNumbers = strings.Fields("no one two three four five six seven eight nine")

func (p *parser) wordedNumber() *Node {
	at := p.skip()
	if isDigit(first(p.rest())) {
		return p.number()
	}
	if i := slices.IndexFunc(smallNumbers, p.takeWord); i >= 0 {
		return whole(int64(i), at)
	}
	return nil
}

// wordedReroll reads the "1s once" after reroll.
func (p *parser) wordedReroll(at int, after *Node) {
	roll, face := p.modified(at, after), p.number()
	_ = p.take("s") || p.take("'s")
	if !p.takeWord("once") {
		p.fail(at, "does not say how often to reroll; write %[1]sro%[2]d to reroll once, or %[1]srr%[2]d to reroll until it no longer applies", p.source(roll), face.Num)
	}
	p.addModifier(roll, RerollOnce, face, at)
}

// advantage rolls a die twice: the last d20 so far, or else the only die.
func (p *parser) advantage(at int, keep Op) {
	single := func(n *Node) bool { return len(n.Kids) == 2 && n.Kids[0].isWhole() && n.Kids[0].Num == 1 }
	for _, roll := range slices.Backward(p.rolls) {
		if single(roll) && (roll.sides() == 20 || len(p.rolls) == 1) {
			roll.Kids[0] = whole(2, roll.Start)
			p.addModifier(roll, keep, whole(1, at), at)
			return
		}
	}
	p.fail(at, "has %s, which games read in different ways without a single d20; write %s(2d6, 2d6) to roll twice, or 3d6%s2 to add a die",
		p.text[at:p.at], either(keep == KeepHighest, "max", "min"), either(keep == KeepHighest, "kh", "kl"))
}

func (p *parser) addModifier(roll *Node, op Op, number *Node, at int) {
	m := &Node{Op: op, Test: Equal, Start: at, At: at, End: max(p.at, at)}
	if number != nil {
		m.Kids = []*Node{number}
	}
	roll.Kids = append(roll.Kids, m)
	p.checkOrder(roll)
}

// dropLetter reads the -L of 4d6-L, or -H.
func (p *parser) dropLetter(roll *Node) bool {
	ahead := p.scanner
	if !p.shorthand || roll.Op != Roll || roll.bracketed || roll.Kids[0].Num == 1 || !ahead.takeSymbol("-") {
		return false
	}
	at, letter := ahead.skip(), ahead.word()
	op, ok := map[string]Op{"L": DropLowest, "H": DropHighest}[strings.ToUpper(letter)]
	if ahead.at += len(letter); !ok || strings.ContainsAny(ahead.rest()[:min(len(ahead.rest()), 1)], ".[(") {
		return false
	}
	p.scanner, p.letters = ahead, append(p.letters, letter)
	p.addModifier(roll, op, whole(1, at), at)
	return true
}

// foreignDie is the length of the letter that starts a die in German, Swedish or Russian, as in 2W6, or else 0.
func foreignDie(text string) int {
	for _, letter := range []string{"w", "W", "t", "T", "к", "К", "д", "Д"} {
		if rest, ok := strings.CutPrefix(text, letter); ok && (isDigit(first(rest)) || first(rest) == '%') && !strings.Contains(prefix(rest, inWord), "_") {
			return len(letter)
		}
	}
	return 0
}
