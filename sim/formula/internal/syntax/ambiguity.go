package syntax

import (
	"fmt"
	"strings"
)

// An Ambiguity is a spelling that other rollers read differently.
type Ambiguity struct {
	// Start and End are its bytes in the text.
	Start, End int
	// Taken is how it is read here, and Other how Roller reads it.
	Taken, Other Reading
	Roller       string
}

// A Reading is one meaning of an ambiguous spelling: in words, and as text that can stand in its place and means only that.
type Reading struct{ Meaning, Text string }

// Ambiguities finds the spellings in n, which was parsed from text, on which rollers disagree.
func Ambiguities(n *Node, text string) []Ambiguity {
	start := parser{scanner: scanner{text: text}}
	start.skipCommand()
	f := finder{text: text, anyDice: start.anyDice}
	f.visit(n, "")
	return f.found
}

type finder struct {
	text    string
	anyDice bool
	found   []Ambiguity
}

func (f *finder) add(start, end int, roller string, taken, other Reading) {
	for _, a := range f.found {
		if a.Start == start && a.End == end && a.Other == other {
			return // a part that the parser has used twice
		}
	}
	f.found = append(f.found, Ambiguity{start, end, taken, other, roller})
}

// visit looks through n, which may be given to a function. In a count a comparison plainly tests each die,
// and a division that is rounded plainly says how.
func (f *finder) visit(n *Node, function string) {
	for _, kid := range n.Kids {
		f.visit(kid, either(n.Op == Call, n.Word, ""))
	}
	switch {
	case n.Op == Roll:
		f.modifiers(n)
	case f.anyDice && n.Op == Divide && function != "floor" && function != "ceil" && function != "round":
		start, end := n.Kids[0].Start, n.Kids[1].End
		f.add(start, end, "AnyDice", Reading{"an exact division", ""}, Reading{"dropping the fraction", "floor(" + f.text[start:end] + ")"})
	case !f.anyDice && function != "count" && (n.Op == Multiply || n.Op.Compares()):
		f.operator(n)
	}
}

// modifiers finds a < or > that Roll20 takes to include its number.
func (f *finder) modifiers(roll *Node) {
	for _, m := range roll.Kids[2:] {
		if m.Test != Less && m.Test != Greater || len(m.Kids) == 0 {
			continue
		}
		number := m.Kids[0]
		before, after := f.text[roll.Start:number.Start], f.text[number.End:max(roll.End, number.End)]
		written := f.text[number.Start:number.End]
		switch m.Op {
		case RerollOnce, Reroll, Explode, Compound, Penetrate:
			taken := Reading{Meaning: "leaving out " + written + " itself"}
			if number.isWhole() {
				taken.Text = fmt.Sprint(before, "=", number.Num+either[int64](m.Test == Less, -1, 1), after)
			}
			f.add(roll.Start, roll.End, "Roll20", taken, Reading{"including " + written, before + "=" + written + after})
		case Successes, Failures:
			if roll.Kids[0].Num == 1 && roll.sides() == 20 && m == roll.Kids[2] {
				f.add(roll.Start, roll.End, "Roll20", Reading{"counting successes", ""}, Reading{"a plain roll with its criticals marked", f.text[roll.Start:m.Start]})
			}
		}
	}
}

// operator finds dice with an operator and one of their faces stuck to them, which other rollers take as a modifier.
func (f *finder) operator(n *Node) {
	roll, number := n.Kids[0].lastOperand(), n.Kids[1].firstOperand()
	if !number.isWhole() || number.bracketed || n.At < n.Kids[0].End || number.Start < n.At {
		return
	}
	symbol, written := f.text[n.At:number.Start], f.text[number.Start:number.End]
	stuck := n.Kids[0].End == n.At && strings.TrimSpace(symbol) == symbol
	if roll.Op != Roll || roll.bracketed || roll.End != n.At || !stuck || roll.counts() || number.Num < 1 || number.Num > roll.sides() {
		return
	}
	dice, single := f.text[roll.Start:roll.End], roll.single()
	spaced := func(meaning, symbol string) Reading { return Reading{meaning, dice + " " + symbol + " " + written} }
	explosion := Reading{"exploding on " + written, dice + "!" + written}
	if number.Num == roll.sides() {
		explosion.Text = dice + "!"
	}
	add := func(roller string, taken, other Reading) { f.add(roll.Start, number.End, roller, taken, other) }
	switch inclusive := map[string]string{">": ">=", "<": "<=", ">=": ">=", "<=": "<=", "=": "="}[symbol]; {
	case strings.EqualFold(symbol, "x") && !roll.Has(Explode) && !roll.Has(Compound):
		add("Foundry", spaced("multiplying by "+written, "*"), explosion)
	case symbol == "!=" && !roll.Has(Compound):
		add("Roll20", spaced("testing that the total is not "+written, "!="), explosion)
	case inclusive == "":
	case !single:
		add("Roll20", spaced("testing the total", symbol), Reading{"counting the dice that pass", dice + "cs" + inclusive + written})
	case inclusive != symbol:
		add("Roll20", spaced("leaving out "+written+" itself", symbol), spaced("including "+written, inclusive))
	}
}

func (n *Node) lastOperand() *Node {
	if Add <= n.Op && n.Op <= Divide && !n.bracketed {
		return n.Kids[1].lastOperand()
	}
	return n
}

func (n *Node) firstOperand() *Node {
	if Add <= n.Op && n.Op <= Divide && !n.bracketed {
		return n.Kids[0].firstOperand()
	}
	return n
}

// counts reports whether a roll ends by counting its dice.
func (n *Node) counts() bool { return n.Kids[len(n.Kids)-1].Op >= Successes }

// single reports whether a roll is written so that it always comes to one die.
func (n *Node) single() bool {
	single := n.Kids[0].isWhole() && n.Kids[0].Num == 1
	for _, m := range n.Kids[2:] {
		switch m.Op {
		case KeepHighest, KeepLowest:
			single = single || m.Kids[0].isWhole() && m.Kids[0].Num == 1
		case Explode, ExplodeOnce, Penetrate:
			single = false
		}
	}
	return single
}
