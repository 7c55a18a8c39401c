package analysis

import (
	"slices"

	"tohit/scenarios"
)

// Sensitivity says how a comparison moves as each of the file's guesses crosses its range.
type Sensitivity struct {
	Basis
	Seed uint64
	// Fights is how many each variant played at each value. It is 0 if the numbers are exact.
	Fights int64
	// Side is the first side, whose wins are followed.
	Side string
	// Declared counts the guesses. A bundled one that changes no fight is left out of the results.
	Declared int
	// Idle has the user's own guesses that changed no fight.
	Idle []string
	// Results has the baseline's win rate, and then each other variant's difference from it.
	Results []Sensitive
}

// Sensitive is how one number of a comparison follows the guesses.
type Sensitive struct {
	Settings scenarios.Variant
	// Written is the number with every guess as the file has it.
	Written Difference
	// Guesses has the one that moves the number most first.
	Guesses []MovedGuess
}

// Flips reports whether some guess gives the difference both signs.
func (s Sensitive) Flips() bool {
	return slices.ContainsFunc(s.Guesses, func(g MovedGuess) bool { return g.Flips })
}

// Holds reports whether the difference is clear, and of one sign, at every value of every guess.
func (s Sensitive) Holds() bool {
	return !slices.ContainsFunc(s.Guesses, func(g MovedGuess) bool { return !g.Holds })
}

// A MovedGuess is the number at each value of one guess: Values[i] is for At[i].
type MovedGuess struct {
	Key    string
	At     []string
	Values []Difference
	// Flips and Holds are as for [Sensitive]. Turns has each pair of values between which the sign changes.
	Flips, Holds bool
	Turns        [][2]string
}
