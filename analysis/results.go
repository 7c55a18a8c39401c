package analysis

import (
	"math/big"

	"tohit/scenarios"
	"tohit/sim"
)

// Replays are one fight of a run, as each variant played it.
type Replays struct {
	Basis
	Seed uint64
	// Fight is that of the first story. Where is the condition that picked the fights, if there was one.
	Fight   int64
	Where   string
	Stories []Story
}

// A Story is one variant's fight, blow by blow.
type Story struct {
	Settings scenarios.Variant
	Sides    [2]string
	// Fight counts from 1.
	Fight int64
	sim.Story
}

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

// Fits are the values that bring a table closest to another, for each variant.
type Fits struct {
	Basis
	Layout
	// Match has the settings that give the table aimed at.
	Match []scenarios.Setting
	// Keep has the formulas that are true in every cell.
	Keep    []string
	Results []Fitted
}

// Fitted is one variant's best values.
type Fitted struct {
	Settings scenarios.Variant
	Values   []FittedValue
	// Unused has the paths that affect no cell. They are left as they were.
	Unused []string
	// RMSBefore and RMSAfter are the root mean square differences from the target, with the file's values and
	// with the best. RMSBefore is NaN if the file's values give no table.
	RMSBefore, RMSAfter float64
	// Exhaustive is true if no other values within the ranges do better. Otherwise the optimum is local.
	Exhaustive bool
	// Certain and Impossible count the chances that the best values make 1 and 0, where the target's are not.
	Certain, Impossible int
	// Tables has one entry for each combination of the further axes, or just one.
	Tables []FittedTable
}

// A FittedValue is the best whole number for one path.
type FittedValue struct {
	Path string
	// Was is the file's own value, or empty.
	Was   string
	Value int64
	// Edge is true if Value is at an end of its range, so that a better one may lie beyond.
	Edge bool
	// Ties has the other values that do just as well.
	Ties []int64
}

// A FittedTable is one table of a fit.
type FittedTable struct {
	// Over has the values of the further axes.
	Over scenarios.Variant
	// Before is nil if the file's values give no table. Residual is After less Target: what no choice recovers.
	Target, Before, After, Residual Cells
	// Largest has the few largest residuals by size, none of them 0.
	Largest []Cell
}
