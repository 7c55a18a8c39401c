package syntax

import (
	"strings"

	"tohit/sim/fault"
)

type function struct {
	name        string
	least, most int
	example     string
}

var functions = [...]function{
	{"floor", 1, 1, "floor(level / 2)"},
	{"ceil", 1, 1, "ceil(level / 2)"},
	{"round", 1, 1, "round(level / 2)"},
	{"abs", 1, 1, "abs(d6 - d6)"},
	{"min", 2, maxLength, "min(d6, 4); the lowest die of a roll is lowest(3d6), and its least total least(3d6)"},
	{"max", 2, maxLength, "max(d6, 4); the highest die of a roll is highest(3d6), and its greatest total most(3d6)"},
	{"clamp", 3, 3, "clamp(x, 1, 20)"},
	{"repeat", 2, 2, "repeat(3, d20 >= 15)"},
	{"most", 1, 1, "most(2d6)"},
	{"least", 1, 1, "least(2d6)"},
	{"mean", 1, 1, "mean(2d6)"},
	{"explode", 1, 1, "explode(2d6)"},
	{"highest", 1, 2, "highest(p) or highest(p, 2)"},
	{"lowest", 1, 2, "lowest(p) or lowest(p, 2)"},
	{"nth_highest", 2, 2, "nth_highest(p, 2)"},
	{"nth_lowest", 2, 2, "nth_lowest(p, 2)"},
	{"count", 1, 1, "count(p >= 5)"},
	{"total", 1, 1, "total(p) or total(allies.hp)"},
	{"matches", 1, 1, "matches(p)"},
}

func (p *parser) checkCall(n *Node) {
	for _, f := range &functions {
		if f.name == n.Word {
			if len(n.Kids) < f.least || len(n.Kids) > f.most {
				p.fail(n.At, "gives %s the wrong number of values (%d); write it like %s", f.name, len(n.Kids), f.example)
			}
			return
		}
	}
	var known []string
	for _, f := range &functions {
		known = append(known, f.name)
	}
	p.fail(n.At, "uses %s(...), which is not a function%s; to multiply write *, and to look in a table write %s[...]",
		n.Word, fault.Suggest(n.Word, known, "there are"), n.Word)
}

// cure says what to write for a symbol that other languages use.
func cure(symbol string) string {
	switch symbol {
	case "=>":
		return "write >="
	case "=<":
		return "write <="
	case "<>":
		return "write !="
	case "&&", "&":
		return "write and"
	case "||", "|":
		return "write or"
	case "!":
		return "write not, or to explode a die put ! right after it, as in d6!"
	case "?", ":":
		return "write if a then b else c"
	case "^", "**":
		return "there are no powers, so multiply: x * x"
	case "//":
		return "to divide and round down write floor(a / b)"
	case "%":
		return "write a 35% chance as d% <= 35, half as 0.5, and a remainder as a - b * floor(a / b)"
	case ",":
		return "write numbers without commas (1000, 1.5)"
	case "..":
		return "for an even chance of 1 to 6 write d6"
	case ")", "]", "}":
		return "no such bracket is open"
	case "@":
		return "write a plain name such as strength, and give it a value"
	case "[", "{":
		return "group with round brackets"
	}
	return ""
}

func endsValue(symbol string) bool {
	return symbol == ")" || symbol == "]" || symbol == "}" || symbol == ","
}

// next is the word, number or symbol at the scanner, for a message.
func (p *parser) next() string {
	if word := prefix(p.rest(), inWord); word != "" {
		return word
	}
	symbol, _ := p.symbol()
	return symbol
}

func (p *parser) missingValue() {
	next := p.next()
	switch {
	case next == "":
		p.fail(p.at, "stops short; add a number, dice or a name at the end")
	case strings.EqualFold(next, "not"):
		p.fail(p.at, "has not inside a sum or comparison; put it in brackets: (not x)")
	case cure(next) != "" && !endsValue(next):
		p.fail(p.at, "cannot use %s here; %s", next, cure(next))
	default:
		p.fail(p.at, "has %s where a number, dice or a name should be", next)
	}
}

// unexpected refuses what follows a whole value. wanted is what could have come instead of an operator.
func (p *parser) unexpected(wanted string) {
	next := p.next()
	before := strings.Fields(strings.ToLower(p.text[:p.at]))
	switch {
	case len(before) == 1 && (before[0] == "once" || before[0] == "each"):
		p.fail(0, "starts with %s, which only a stat may do; leave it out, or roll once with let x = d6 in ...", before[0])
	case strings.EqualFold(next, "vs") || strings.EqualFold(next, "versus"):
		p.fail(p.at, "has %s, which only tohit odds takes, between whole formulas; compare with > or >=", next)
	case len(next) > 1 && (next[0] == 'k' || next[0] == 'K') && isDigit(rune(next[1])) && p.at > 0 && isDigit(rune(p.text[p.at-1])):
		p.fail(p.at, "has %[1]s after a number, which games read in different ways; write 2d%[2]s for dice with that many sides, or 5d10!!%[1]s to roll and keep", next, next[1:])
	case StartsDice(p.rest()) && startsWord(first(next)):
		p.fail(p.at, "has %s straight after a value; write a count with no space, as in 3%[1]s or (level)%[1]s, or add an operator such as +", next)
	case wanted != "" && endsValue(next):
		p.fail(p.at, "has %s where %s should be", next, wanted)
	case cure(next) != "":
		p.fail(p.at, "cannot use %s here; %s", next, cure(next))
	case onlyModifiers(next):
		p.fail(p.at, "has %s apart from any dice; a die and its modifiers hold no spaces or brackets, as in 4d6kh3", next)
	case wanted != "":
		p.fail(p.at, "has %s where an operator such as +, or %s, should be", next, wanted)
	default:
		p.fail(p.at, "has %s where an operator such as + or * should be (text goes in double quotes)", next)
	}
}
