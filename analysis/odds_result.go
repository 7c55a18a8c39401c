package analysis

import (
	"math/big"

	"tohit/scenarios"
)

// Chances are the exact answers to some formulas.
type Chances struct {
	Basis
	// Formulas are as typed, and Words restates each in plain words.
	Formulas, Words []string
	// Titles has the label that each formula was given, or "".
	Titles []string
	// Answers has every formula of the first variant, then every formula of the second, and so on.
	Answers []Answer
	// Crossings are where two formulas change places along the last varied key.
	Crossings []Crossing
	// Contests compares the formulas that were joined by vs, in each variant.
	Contests []Contest
}

// An AnswerKind says what a formula gives.
type AnswerKind int

// The kinds of answer.
const (
	NumberAnswer AnswerKind = iota
	TruthAnswer
	TextAnswer
)

// An Answer is the distribution of one formula in one variant.
type Answer struct {
	Settings scenarios.Variant
	// Formula indexes [Chances.Formulas].
	Formula int
	Kind    AnswerKind
	// Mean is a number's mean, or the chance of true. Fraction is the same exactly; it is nil for text,
	// for a sample, and if an open-ended roll was cut short.
	Mean     float64
	Fraction *big.Rat
	// SD and Percentiles (the 5th, 25th, 50th, 75th and 95th) are a number's.
	SD          float64
	Percentiles []Percentile
	// Values are those of a number, ascending, or of text.
	Values []Chance
	// Left is the probability that was cut from open-ended rolls, or 0.
	Left float64
	// Notes are whole sentences on how the formula was read.
	Notes []string
	// Tries is 0, unless the formula was too large to work out and was rolled that many times instead.
	Tries int64
	// Others are the answers for other dice rollers, if they read the formula differently.
	Others []OtherReading
}

// An OtherReading is a formula rewritten to mean what another dice roller takes it to.
type OtherReading struct {
	Roller, Formula string
	Answer          Answer
}

// A Percentile is the lowest value that at least Percent of rolls do not exceed.
type Percentile struct {
	Percent int
	Label   string
	Value   float64
}

// A Chance is how likely one value is.
type Chance struct {
	// Label is the value as text, such as "7", "3/2" or "miss". Value, AtLeast and AtMost are for numbers.
	Label           string
	Value           float64
	P               float64
	AtLeast, AtMost float64
}

// A Crossing is where one formula's Mean overtakes another's.
type Crossing struct {
	// Behind was the higher at Before; Ahead is the higher at After. Both index [Chances.Formulas].
	Ahead, Behind int
	// Before and After differ only in the last key. Between them the two are level, if there is anything between.
	Before, After scenarios.Variant
}
