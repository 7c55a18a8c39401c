// Package fault describes mistakes in what a user gave: where, what, and what to do.
//
// Every package reports such a mistake as a [*Fault], or several through [Join]. Any other error is
// not the user's doing. Warnings have the same shape and are returned beside a result.
package fault

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Fault is one mistake. Its message names the cause and, where there is one, the cure.
type Fault struct {
	Pos     Pos
	Message string
	// Public, if it is not empty, stands for Message in an answer, which others may read.
	Public string
}

// At returns a fault at pos.
func At(pos Pos, format string, args ...any) *Fault {
	return &Fault{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// New returns a fault that has no place in a file.
func New(format string, args ...any) *Fault {
	return At(Pos{}, format, args...)
}

// Error gives the place, the message, and the offending line with a caret under the column.
// It holds no control character but the line breaks, so it is safe on a terminal.
func (f *Fault) Error() string {
	message := printable(f.Message)
	if place := f.Pos.String(); place != "" {
		message = place + ": " + message
	}
	return message + f.Pos.excerpt()
}

// List returns the faults that err is, wraps or joins. It is empty if err is not the user's doing.
func List(err error) []*Fault {
	switch e := err.(type) { //nolint:errorlint // This is the walk that errors.As would stop early.
	case nil:
		return nil
	case *Fault:
		return []*Fault{e}
	case interface{ Unwrap() []error }:
		var all []*Fault
		for _, inner := range e.Unwrap() {
			all = append(all, List(inner)...)
		}
		return all
	}
	return List(errors.Unwrap(err))
}

// Join makes one error of many, in file order and without repeats. It is nil if all of them are.
func Join(errs ...error) error {
	var faults []*Fault
	var joined []error
	for _, err := range errs {
		found := List(err)
		if faults = append(faults, found...); len(found) == 0 && err != nil {
			joined = append(joined, err)
		}
	}
	slices.SortStableFunc(faults, func(a, b *Fault) int {
		return cmp.Or(strings.Compare(a.Pos.fileName(), b.Pos.fileName()), a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col)
	})
	seen := map[[2]string]bool{}
	for _, f := range faults {
		if key := [2]string{f.Pos.String(), f.Message}; !seen[key] {
			seen[key] = true
			joined = append(joined, f)
		}
	}
	return errors.Join(joined...)
}
