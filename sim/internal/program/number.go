package program

import (
	"fmt"
	"math"

	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A need is what the fight wants of a formula. It decides which values make sense, and how each is turned
// into the whole number N of its row.
type need uint8

const (
	// asValue is for storing. N is what [Pack] gives.
	asValue need = iota
	// asNumber is the same, but not text.
	asNumber
	// asCondition takes any number but 0 for true.
	asCondition
	// asTest is for a roll against a number, where a bare total means that the comparison was forgotten.
	asTest
	asWhole
	// asAmount is a whole number that cannot be negative.
	asAmount
	// asDamage turns a negative number into 0.
	asDamage
	asCount
	asPhase
	asScore
)

// Phases and initiative are compared as whole numbers of these fractions, so that a turn's place in the
// round fits one word.
const (
	phaseUnit, maxPhase = 1_000, 30_000
	scoreUnit, maxScore = 100_000, 10_000
	scoreBits           = 32
	// SpareBits is how many of a place's low bits are 0.
	SpareBits = 6
)

// Place is lower for the turn that comes first. The score is the N of a bonus plus that of a roll.
func Place(phase, score int) uint64 {
	return (uint64(phase+maxPhase*phaseUnit)<<scoreBits | uint64(2*maxScore*scoreUnit-score)) << SpareBits
}

// PhaseOf gives back the phase of a place.
func PhaseOf(place uint64) int { return int(place>>(scoreBits+SpareBits)) - maxPhase*phaseUnit }

// ScoreAt gives back the score of a place, as a number.
func ScoreAt(place uint64) float64 {
	return Score(2*maxScore*scoreUnit - int(place>>SpareBits&(1<<scoreBits-1)))
}

// Score gives back the number that an initiative roll's N stands for.
func Score(n int) float64 { return float64(n) / scoreUnit }

// CountFraction unpacks the N of attack.count. A whole count is itself.
func CountFraction(n int) (num, den int) { return n & math.MaxUint32, n>>32 + 1 }

// Swings is how many swings the N of attack.count gives in a round.
func Swings(n, round int) int {
	if n <= MaxSwings {
		return n
	}
	num, den := CountFraction(n)
	return (num*round+den-1)/den - (num*(round-1)+den-1)/den
}

func (u need) convert(e *formula.Expr, v formula.Value) (int, error) {
	n, cure := u.number(v)
	if cure == "" {
		return n, nil
	}
	shown := v.String()
	if v.Kind() == formula.Text {
		shown = fmt.Sprintf("the text %q", shown)
	}
	return 0, fault.At(e.Source().Pos, "%s comes to %s, but %s", e.Source().Label, shown, cure)
}

// number returns v's N, or else what is wrong with v.
func (u need) number(v formula.Value) (n int, cure string) {
	switch {
	case u == asValue:
		return Pack(v), ""
	case u == asCondition || u == asTest:
		return u.truth(v)
	case v.Kind() == formula.Text:
		return 0, "it must be a number; if that is meant as a stat or term, check its spelling and leave off any quotes"
	case u == asNumber:
		return Pack(v), ""
	case u == asCount:
		return packCount(v)
	case u == asPhase:
		return scaled(v, phaseUnit, maxPhase)
	case u == asScore:
		return scaled(v, scoreUnit, maxScore)
	case math.Abs(v.Float()) > maxWhole:
		return 0, fmt.Sprintf("the limit is %d either side of 0", maxWhole)
	case u == asAmount && v.Float() < 0:
		return 0, "it cannot be negative; max(0, ...) would stop it at 0"
	case u == asDamage:
		return max(0, int(v.Floor())), ""
	}
	return int(v.Floor()), ""
}

func (u need) truth(v formula.Value) (n int, cure string) {
	switch {
	case v.Kind() == formula.Text:
		return 0, "it must be true or false"
	case u == asTest && v.Float() != 0 && v.Float() != 1:
		return 0, "it must be true or false; compare it with something, using >= or <="
	case v.True():
		return 1, ""
	}
	return 0, ""
}

func packCount(v formula.Value) (n int, cure string) {
	const finest = 1_000_000
	num, den := v.Fraction()
	switch {
	case num < 0 || v.Float() > MaxSwings:
		return 0, fmt.Sprintf("it must be from 0 to %d swings a round", MaxSwings)
	case den > finest:
		return 0, "that is too fine a fraction; write one such as 3/2"
	}
	return int((den-1)<<32 | num), ""
}

func scaled(v formula.Value, unit, limit float64) (n int, cure string) {
	if math.Abs(v.Float()) > limit {
		return 0, fmt.Sprintf("the limit is %v either side of 0", limit)
	}
	return int(math.Floor(v.Float()*unit + 0.5)), ""
}
