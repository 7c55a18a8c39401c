package reference

import (
	"math"
	"slices"

	"tohit/sim/formula"
)

// A value is a number or a text. The total of a pool keeps its dice.
type value struct {
	number float64
	text   string
	dice   []float64
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

var arithmetic = map[string]func(a, b float64) float64{
	"+":   func(a, b float64) float64 { return a + b },
	"-":   func(a, b float64) float64 { return a - b },
	"*":   func(a, b float64) float64 { return a * b },
	"/":   func(a, b float64) float64 { return a / b },
	"<":   func(a, b float64) float64 { return oneIf(a < b) },
	"<=":  func(a, b float64) float64 { return oneIf(a <= b) },
	">":   func(a, b float64) float64 { return oneIf(a > b) },
	">=":  func(a, b float64) float64 { return oneIf(a >= b) },
	"min": math.Min,
	"max": math.Max,
}

func (g *game) tree(e *formula.Expr) *node {
	if g.trees[e] == nil {
		g.trees[e] = parse(e.Source().Text)
	}
	return g.trees[e]
}

func (s scope) value(e *formula.Expr) value { return s.evaluate(s.tree(e)) }

// number works out a formula, or gives the default if the file leaves it out.
func (s scope) number(e *formula.Expr, otherwise float64) float64 {
	if e == nil {
		return otherwise
	}
	return s.value(e).number
}

func (s scope) whole(e *formula.Expr, otherwise float64) int {
	return int(math.Floor(s.number(e, otherwise)))
}

// allows reports whether a test is true or left out.
func (s scope) allows(e *formula.Expr) bool { return s.number(e, 1) != 0 }

func (s *scope) evaluate(n *node) value {
	arg := func(i int) float64 { return s.evaluate(n.args[i]).number }
	if s.inputs != nil {
		return s.noteInputs(n)
	}
	if readsPool(n.op) {
		return value{number: summarise(n.op, s.forEach(n.args[0], n.args[0]))}
	}
	switch n.op {
	case "number", "text":
		return value{number: n.number, text: n.text}
	case "name":
		return s.read(n.root, n.text)
	case "dice":
		return s.rollDice(int(arg(0)), int(arg(1)), n.text)
	case "if":
		return s.evaluate(n.args[2-int(oneIf(arg(0) != 0))])
	case "==", "!=":
		a, b := s.evaluate(n.args[0]), s.evaluate(n.args[1])
		return value{number: oneIf((a.number == b.number && a.text == b.text) == (n.op == "=="))}
	case "and":
		return value{number: oneIf(arg(0) != 0 && arg(1) != 0)}
	case "or":
		return value{number: oneIf(arg(0) != 0 || arg(1) != 0)}
	case "not":
		return value{number: oneIf(arg(0) == 0)}
	case "floor":
		return value{number: math.Floor(arg(0))}
	case "ceil":
		return value{number: math.Ceil(arg(0))}
	}
	return value{number: arithmetic[n.op](arg(0), arg(1))}
}

func readsPool(op string) bool {
	return op == "count" || op == "total" || op == "highest" || op == "lowest"
}

// forEach works out a formula for each die of the pool, or each creature of the side, that a part of it names.
func (s scope) forEach(whole, part *node) []float64 {
	var all []float64
	switch {
	case part.root == "allies" || part.root == "enemies":
		for _, s.member = range s.countedOf(s.sideCalled(part.root)) {
			all = append(all, s.evaluate(whole).number)
		}
	case part.op == "name" && part.root == "":
		pool := s.rolled[part.text]
		for _, face := range pool.dice {
			s.rolled[part.text] = value{number: face}
			all = append(all, s.evaluate(whole).number)
			s.rolled[part.text] = pool
		}
	case len(part.args) > 0:
		return s.forEach(whole, part.args[0])
	}
	return all
}

func summarise(how string, all []float64) float64 {
	switch {
	case len(all) == 0:
		return 0
	case how == "highest" || how == "kh":
		return slices.Max(all)
	case how == "lowest" || how == "kl":
		return slices.Min(all)
	}
	sum := 0.0
	for _, x := range all {
		sum += x
	}
	return sum
}
