package syntax

import (
	"fmt"
	"strconv"
	"strings"
)

// Words restates n, which was parsed from text. Brackets appear wherever the grouping could be doubted.
func Words(n *Node, text string) string {
	if s := n.Shorthand; s != nil {
		return Words(s.Tree, text) + " (unless " + strings.Join(s.Names, " or ") + " is given a value)"
	}
	return wording{text: text}.of(n)
}

type wording struct {
	text string
	// pools are the names of the pools in scope; in a count, each of them stands for one die.
	pools    []string
	counting bool
}

var operators = [...]string{
	Add: "plus", Subtract: "minus", Multiply: "times", Divide: "divided by", And: "and", Or: "or",
	Equal: "is exactly", Unequal: "is not", Less: "is less than", AtMost: "is at most", Greater: "is more than", AtLeast: "is at least",
}

func (w wording) of(n *Node) string {
	switch n.Op {
	case Number:
		if n.Den == 1 {
			return strconv.FormatInt(n.Num, 10)
		}
		return strings.Trim(w.text[n.Start:n.End], "() ")
	case Truth:
		return strconv.FormatBool(n.Num == 1)
	case Text:
		return `"` + n.Word + `"`
	case Name:
		return w.name(n.Word)
	case Negate:
		if n.Kids[0].Op == Number {
			return "-" + w.of(n.Kids[0])
		}
		return "the negative of " + w.part(n.Kids[0])
	case Not:
		return "it is not so that " + w.part(n.Kids[0])
	case If:
		return fmt.Sprintf("if %s then %s, otherwise %s", w.clause(n.Kids[0]), w.clause(n.Kids[1]), w.tail(n.Kids[2]))
	case Given:
		return fmt.Sprintf("%s, counting only the cases in which %s", w.clause(n.Kids[0]), w.clause(n.Kids[1]))
	case Let, Pool:
		return w.let(n)
	case Loop:
		return w.loop(n)
	case Call:
		return w.call(n)
	case Lookup:
		return fmt.Sprintf("the entry of %s for %s", n.Word, w.list(n.Kids))
	case Roll:
		return w.roll(n, true)
	}
	return w.operand(n, 0) + " " + operators[n.Op] + " " + w.operand(n, 1)
}

// plain reports whether n's words cannot run into their neighbours'.
func plain(n *Node) bool {
	return n.Op <= Name || n.Op == Negate && n.Kids[0].Op == Number ||
		n.Op == Roll && len(n.Kids) == 2 && n.Kids[1].Op == Sides && n.Kids[0].Op == Number
}

func (w wording) part(n *Node) string {
	if plain(n) {
		return w.of(n)
	}
	return "(" + w.of(n) + ")"
}

// clause brackets only the forms that would swallow what follows them.
func (w wording) clause(n *Node) string {
	if If <= n.Op && n.Op <= Loop {
		return w.part(n)
	}
	return w.of(n)
}

func (w wording) tail(n *Node) string {
	if n.Op == If {
		return w.of(n)
	}
	return w.clause(n)
}

func (w wording) operand(n *Node, i int) string {
	kid := n.Kids[i]
	sums := func(op Op) bool { return op == Add || op == Subtract }
	logical := n.Op == And || n.Op == Or
	switch {
	case i == 0 && (sums(n.Op) && sums(kid.Op) || logical && kid.Op == n.Op),
		logical && kid.Op.Compares(),
		n.Op.Compares() && (Add <= kid.Op && kid.Op <= Divide || kid.Op == Lookup || kid.Op == Call && readsEnd(kid.Word)):
		return w.of(kid)
	}
	return w.part(kid)
}

func (w wording) list(items []*Node) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = w.part(item)
	}
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return words[0]
}

func (w wording) let(n *Node) string {
	value, inner := n.Kids[0], w.without(n.Word)
	switch {
	case n.Op == Pool:
		if inner.pools = append(inner.pools, n.Word); n.Word == unnamedPool {
			return fmt.Sprintf("with %s, rolled once: %s", w.pool(value), inner.of(n.Kids[1]))
		}
		return fmt.Sprintf("with the pool %s being %s, rolled once: %s", n.Word, w.pool(value), inner.of(n.Kids[1]))
	case value.Has(Roll):
		return fmt.Sprintf("with %s being %s, rolled once: %s", n.Word, w.clause(value), inner.of(n.Kids[1]))
	}
	return fmt.Sprintf("with %s being %s: %s", n.Word, w.clause(value), inner.of(n.Kids[1]))
}

func (w wording) loop(n *Node) string {
	last := len(n.Kids) - 2
	steps := make([]string, last)
	for i, step := range n.Kids[:last] {
		steps[i] = step.Word + " becomes " + w.clause(step.Kids[0])
		w = w.without(step.Word)
	}
	return fmt.Sprintf("again and again, and at least once, %s, until %s; at the end: %s",
		strings.Join(steps, ", then "), w.clause(n.Kids[last]), w.of(n.Kids[last+1]))
}

func (w wording) call(n *Node) string {
	switch {
	case n.Word == "total":
		return "the total of " + w.pool(n.Kids[0])
	case n.Word == "count":
		return w.count(n.Kids[0])
	case n.Word == "matches" || readsEnd(n.Word):
		return w.reading(n)
	case n.Word == "min":
		return "the lowest of " + w.list(n.Kids)
	case n.Word == "max":
		return "the highest of " + w.list(n.Kids)
	}
	x := w.part(n.Kids[0])
	switch n.Word {
	case "floor":
		return x + " rounded down"
	case "ceil":
		return x + " rounded up"
	case "round":
		return x + " rounded to the nearest, halves up"
	case "abs":
		return x + " without its sign"
	case "clamp":
		return x + " held between " + w.list(n.Kids[1:])
	case "repeat":
		if op := n.Kids[1].Op; op.Compares() || op == And || op == Or || op == Not {
			return "the number of times in " + x + " separate tries that " + w.of(n.Kids[1])
		}
		return "the total of " + x + " separate tries of " + w.part(n.Kids[1])
	case "explode":
		return x + ", rolled again and added whenever it comes to its highest"
	case "mean":
		return "the average of " + x
	}
	return "the " + n.Word + " that " + x + " can be"
}
