package formula

import (
	"fmt"
	"slices"

	"tohit/sim/fault"
	"tohit/sim/formula/internal/syntax"
)

// Ambiguities warns of each part of e that other dice rollers read differently. A warning says which
// reading was taken, and how to write each.
func (e *Expr) Ambiguities() (warnings []*fault.Fault) {
	for _, a := range e.ambiguities {
		message := fmt.Sprintf("the roll %s is read as %s", e.source.Text[a.Start:a.End], a.Taken.Meaning)
		if a.Taken.Text != "" {
			message += ", like " + a.Taken.Text
		}
		message += fmt.Sprintf("; %s reads it as %s, and for that write %s", a.Roller, a.Other.Meaning, a.Other.Text)
		if e.source.Pos.File == nil {
			warnings = append(warnings, fault.New("%s", message))
		} else {
			warnings = append(warnings, fault.At(e.source.locate(a.Start), "%s", message))
		}
	}
	if e.earlier != nil {
		warnings = append(warnings, e.earlier.Ambiguities()...)
	}
	return warnings
}

// Ambiguities is [Expr.Ambiguities] for all the table's cells.
func (t *Table) Ambiguities() (all []*fault.Fault) {
	for _, entry := range t.entries {
		if entry.Row != nil {
			all = append(all, entry.Row.Ambiguities()...)
		} else if entry.Cell != nil {
			all = append(all, entry.Cell.Ambiguities()...)
		}
	}
	return all
}

// Rollers names the dice rollers that read e differently.
func (e *Expr) Rollers() (rollers []string) {
	for _, a := range e.ambiguities {
		if !slices.Contains(rollers, a.Roller) {
			rollers = append(rollers, a.Roller)
		}
	}
	return rollers
}

// AsReadBy returns e rewritten to mean what one of its [Expr.Rollers] takes it to.
func (e *Expr) AsReadBy(roller string) (*Expr, error) {
	// Ambiguous parts can overlap, so each is found afresh in what the last one left.
	for range len(e.ambiguities) {
		i := slices.IndexFunc(e.ambiguities, func(a syntax.Ambiguity) bool { return a.Roller == roller })
		if i < 0 {
			break
		}
		a, text := e.ambiguities[i], e.source.Text
		var err error
		if e, err = Parse(Source{Label: e.source.Label, Text: text[:a.Start] + a.Other.Text + text[a.End:]}); err != nil {
			return nil, err
		}
	}
	return e, nil
}

// Split parts "2d6 vs 1d12", or several of AnyDice's outputs, into formulas. It reports whether they were
// set against each other. Text that is one formula comes back whole.
func Split(text string) (formulas []string, versus bool) { return syntax.Split(text) }
