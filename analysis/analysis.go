// Package analysis answers a designer's questions about a set of rules: who wins ([Compare]), what happened
// in one fight ([Replay]), what the odds are ([Odds], [Tabulate]) and what a number should be ([Fit], [Solve]).
//
// Each takes a [Study], which is rules under some settings, and returns plain data. Nothing here reads a file or
// lays out a result. A sampled number is always an [Estimate], with its interval; a bare float64 is exact.
// docs/method.md gives the statistics.
package analysis

import (
	"tohit/scenarios"
	"tohit/sim/fault"
)

// A Basis is what a result rests on.
type Basis struct {
	// Title is the file's own title, if it has one.
	Title string
	// Set has the settings that every variant shares.
	Set []scenarios.Setting
	// Axes has the varied keys, the slowest first.
	Axes []scenarios.Axis
	// Assumes has the sentences that the file asks to have shown, of every variant, each once.
	Assumes []string
	// Notes are whole sentences about what the engine left out or took for granted.
	Notes []string
	// Warnings are likely mistakes in the rules. They belong beside the result, not in it.
	Warnings []*fault.Fault
}
