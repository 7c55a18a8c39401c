package words

import (
	"math"
	"strconv"
	"strings"
)

// A Unit says what a number is, and so how it is written.
type Unit int

// Percent, Points and Gap take fractions. Points and Change are differences, and carry their sign;
// a Gap is the size of a difference in points.
const (
	Number Unit = iota
	Percent
	Points
	Change
	Gap
)

// None stands in a table where there is no number.
const None = "–"

// mostDecimals is where plain decimals give way to an exponent or to ">99.9999%".
const mostDecimals = 6

// Difference is the unit of a difference between two numbers of this one.
func (u Unit) Difference() Unit {
	if u == Percent || u == Points {
		return Points
	}
	return Change
}

func (u Unit) scale(v float64) float64 {
	if u == Percent || u == Points || u == Gap {
		return 100 * v
	}
	return v
}

func (u Unit) suffix() string {
	if u == Percent {
		return "%"
	}
	return ""
}

// Fixed writes v to so many decimals. A half rounds away from zero, whichever side of it a float has landed on.
func Fixed(v float64, decimals int) string {
	return strconv.FormatFloat(v+math.Copysign(slack*math.Pow10(-decimals), v), 'f', decimals, 64)
}

// digits writes a scaled number without its suffix.
func (u Unit) digits(v float64, decimals int) string {
	s := Fixed(v, decimals)
	switch {
	case strings.Trim(s, "-0.") == "":
		return "0"
	case u == Percent && v == 100:
		return "100"
	case v > 0 && (u == Points || u == Change):
		return "+" + s
	}
	return s
}

// misleads reports whether a scaled number would round to a 0 or a 100% that it is not.
func (u Unit) misleads(v float64, decimals int) bool {
	half := math.Pow10(-decimals) * 0.501
	return v != 0 && math.Abs(v) < half || u == Percent && v < 100 && 100-v < half
}

// Exact writes a number that was worked out, to so many decimals or as many more as keep it honest.
func (u Unit) Exact(v float64, decimals int) string {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return None
	}
	scaled := u.scale(v)
	for u.misleads(scaled, decimals) && decimals < mostDecimals {
		decimals++
	}
	switch {
	case u == Percent && v < 1 && v > 0.5 && (scaled == 100 || u.misleads(scaled, decimals)):
		return ">99.9999%"
	case u.misleads(scaled, decimals) || math.Abs(scaled) >= 1e15:
		return strconv.FormatFloat(scaled, 'e', 1, 64) + u.suffix()
	}
	return u.digits(scaled, decimals) + u.suffix()
}

// Short is [Unit.Exact] for a sentence: to two decimals or three significant digits, without trailing zeros.
func (u Unit) Short(v float64) string {
	s := u.Exact(v, min(max(2, significant(u.scale(v), 3)), mostDecimals))
	number := strings.TrimSuffix(s, u.suffix())
	if !strings.Contains(number, ".") || strings.Contains(number, "e") {
		return s
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".") + u.suffix()
}

// Size writes how large a difference is, whatever its sign, as in "3.2 points".
func (u Unit) Size(v float64) string {
	if u.Difference() == Points {
		return Gap.Exact(math.Abs(v), 1) + " points"
	}
	return Number.Short(math.Abs(v))
}

// AtMost writes an upper bound on the size of a difference, rounded up to two significant digits.
func (u Unit) AtMost(v float64) string {
	v = u.scale(math.Abs(v))
	step := math.Pow10(-significant(v, 2))
	return Number.Short(math.Ceil(v/step-slack) * step)
}

// significant is how many decimals show n significant digits of v.
func significant(v float64, n int) int {
	if v == 0 || math.IsNaN(v) || math.IsInf(v, 0) {
		return 0
	}
	return max(0, n-1-int(math.Floor(math.Log10(math.Abs(v)))))
}
