package chart

import (
	"math"
	"strconv"
	"strings"

	"tohit/reports/internal/words"
)

// drawable is false of NaN, infinities and numbers so large that arithmetic on them would overflow.
func drawable(v float64) bool { return math.Abs(v) < 1e150 }

// interval gives the ends of an estimate's interval, which are its value if it has none.
func (e Estimate) interval() (lo, hi float64) {
	if !drawable(e.Lo) || !drawable(e.Hi) || e.Lo >= e.Hi {
		return e.Value, e.Value
	}
	return e.Lo, e.Hi
}

// at is the series' estimate for a place, which is NaN if it has none.
func (s Series) at(i int) Estimate {
	if i >= len(s.Values) {
		return Estimate{Value: math.NaN()}
	}
	return s.Values[i]
}

func (u Unit) factor() float64 {
	if u == Number {
		return 1
	}
	return 100
}

// A notation writes the numbers of one scale alike.
type notation struct {
	unit     Unit
	decimals int
	signed   bool
}

const maxDecimals = 6

// showing is the notation with just enough decimals for a change of the given size to show.
func showing(change float64, u Unit, signed bool) notation {
	decimals := math.Ceil(-math.Log10(change*u.factor()) - 1e-9)
	return notation{unit: u, decimals: int(min(max(decimals, 0), maxDecimals)), signed: signed || u == Points}
}

// digits writes v without its unit.
func (n notation) digits(v float64) string {
	size := math.Abs(v * n.unit.factor())
	text := words.Fixed(size, n.decimals)
	if size >= 1e9 || n.decimals == maxDecimals && size > 0 {
		text = strconv.FormatFloat(size, 'g', maxDecimals, 64)
	}
	switch {
	case strings.Trim(text, "0.") == "":
		return text
	case v < 0:
		return "−" + text
	case n.signed:
		return "+" + text
	}
	return text
}

// write never rounds a chance to 0% or 100%: "never" and "hardly ever" are different findings.
func (n notation) write(v float64) string {
	if !drawable(v) {
		return "–"
	}
	if n.unit != Percent {
		return n.digits(v)
	}
	const noise = 1e-12
	least := math.Pow(10, -float64(n.decimals)) / 100
	switch {
	case v > noise && v < least/2 && n.decimals < maxDecimals:
		return "<" + n.digits(least) + "%"
	case v < 1-noise && v >= 1-least/2:
		return ">" + n.digits(1-least) + "%"
	}
	return n.digits(v) + "%"
}

// interval writes both ends, rounded outward so that it never looks tighter than it is, or nothing if they are one.
func (n notation) interval(lo, hi float64) string {
	if !(lo < hi) {
		return ""
	}
	const slack = 1e-9
	steps := n.unit.factor() * math.Pow10(n.decimals)
	return "(" + n.digits(math.Floor(lo*steps+slack)/steps) + " to " + n.digits(math.Ceil(hi*steps-slack)/steps) + ")"
}

// A span is the least and greatest of some numbers. The zero value holds none.
type span struct {
	lo, hi float64
	any    bool
	// fractions is whether some number is not whole.
	fractions bool
}

func (s *span) add(values ...float64) {
	for _, v := range values {
		if !drawable(v) {
			continue
		}
		if !s.any {
			s.lo, s.hi, s.any = v, v, true
		}
		s.lo, s.hi = min(s.lo, v), max(s.hi, v)
		s.fractions = s.fractions || v != math.Round(v)
	}
}

func (s *span) addEstimates(estimates ...Estimate) {
	for _, e := range estimates {
		if drawable(e.Value) {
			lo, hi := e.interval()
			s.add(e.Value, lo, hi)
		}
	}
}

// widened gives a span of one number some width, without passing 0% or 100%.
func (s span) widened(u Unit) span {
	if s.hi-s.lo > max(1e-9*s.size(), 1e-100) {
		return s
	}
	pad := max(s.size()/10, 1/u.factor())
	if u == Percent && s.lo >= 0 && s.hi <= 1 {
		return span{lo: max(s.lo-pad, 0), hi: min(s.hi+pad, 1), any: true}
	}
	s.lo, s.hi = s.lo-pad, s.hi+pad
	return s
}

// size is the largest distance from zero.
func (s span) size() float64 { return max(-s.lo, s.hi) }

// notation gives the largest number that many significant digits, or whole numbers none after the point.
func (s span) notation(u Unit, digits int, signed bool) notation {
	if s.size() == 0 || u == Number && !s.fractions {
		return showing(1, u, signed)
	}
	size := s.size()
	if u != Number {
		size = min(size, 0.99) // 100% has as many decimals as 99%
	}
	return showing(size*math.Pow(10, float64(1-digits)), u, signed)
}

// notationFor has three digits, less any past the first decimal that even the narrowest interval leaves unknown.
func notationFor(estimates []Estimate, u Unit, signed bool) notation {
	var values, widths span
	values.addEstimates(estimates...)
	for _, e := range estimates {
		if lo, hi := e.interval(); lo < hi {
			widths.add(hi - lo)
		}
	}
	n := values.notation(u, 3, signed)
	if widths.any {
		n.decimals = min(n.decimals, max(showing(widths.lo, u, false).decimals, 1))
	}
	return n
}

// short writes a number that the user gave, with no more decimals than it has.
func short(v float64, u Unit) string {
	n := showing(1, u, false)
	for scaled := v * u.factor(); n.decimals < maxDecimals-1 && math.Abs(scaled-math.Round(scaled)) > 1e-6; scaled *= 10 {
		n.decimals++
	}
	return n.write(v)
}
