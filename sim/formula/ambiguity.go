package formula

import (
	"fmt"

	"tohit/sim/fault"
	"tohit/sim/formula/internal/syntax"
)

// An Ambiguity is a part of a formula that other dice rollers read differently.
type Ambiguity struct {
	// Warning says which reading was taken, and how to write each.
	Warning *fault.Fault
	// Roller reads the whole formula as Other.
	Roller, Other string
}

// Ambiguities lists those of e, and of any formula that it is [Expr.Over].
func (e *Expr) Ambiguities() (all []Ambiguity) {
	text := e.source.Text
	for _, a := range e.ambiguities {
		message := fmt.Sprintf("%s is read as %s", text[a.Start:a.End], a.Taken.Meaning)
		if a.Taken.Text != "" {
			message += ", like " + a.Taken.Text
		}
		message += fmt.Sprintf("; %s reads it as %s, and for that write %s", a.Roller, a.Other.Meaning, a.Other.Text)
		warning := fault.New("%s", message)
		if e.source.Pos.File != nil {
			warning = fault.At(e.source.locate(a.Start), "%s", message)
		}
		all = append(all, Ambiguity{warning, a.Roller, text[:a.Start] + a.Other.Text + text[a.End:]})
	}
	if e.earlier != nil {
		all = append(all, e.earlier.Ambiguities()...)
	}
	return all
}

// Split parts "2d6 vs 1d12", or several of AnyDice's outputs, into formulas. It reports whether they were
// set against each other. Text that is one formula comes back whole.
func Split(text string) (formulas []string, versus bool) { return syntax.Split(text) }
