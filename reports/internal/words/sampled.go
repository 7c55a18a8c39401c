package words

import "math"

// A Sampled is an estimate and its interval, rounded together.
type Sampled struct {
	// Value has the unit's sign or percent mark. Range is "25.3 to 25.6".
	Value, Range string
	// Margin is "±0.1", or the range in brackets where the interval is lopsided.
	Margin string
}

// slack keeps a float's last digit from tipping a bound to the next step.
const slack = 1e-9

// Sample rounds an estimate to suit the width of its interval. One of no width is a mean that never varied.
func (u Unit) Sample(value, lo, hi float64) Sampled {
	switch {
	case math.IsNaN(value + lo + hi), math.IsInf(value+lo+hi, 0):
		return Sampled{u.Short(value), "too few fights for an interval", "(no interval)"}
	case lo == hi && value == 0:
		return Sampled{"0" + u.suffix(), "none seen", "(none seen)"}
	case lo == hi:
		return Sampled{u.Short(value), "no spread seen", "(no spread)"}
	}
	value, lo, hi = u.scale(value), u.scale(lo), u.scale(hi)
	decimals := u.decimals(value, lo, hi)
	step := math.Pow10(-decimals)
	up := func(v float64) float64 { return math.Ceil(v/step-slack) / math.Pow10(decimals) }
	s := Sampled{
		Value: u.digits(value, decimals) + u.suffix(),
		Range: u.digits(-up(-lo), decimals) + " to " + u.digits(up(hi), decimals),
	}
	below, above := value-lo, hi-value
	margin := max(up(max(below, above)), step)
	s.Margin = "±" + Number.digits(margin, decimals)
	// A symmetric margin would mislead near 0% and 100%, where the Wilson interval is not.
	if u == Percent && (min(below, above) < 0.7*max(below, above) || margin > min(value, 100-value)) {
		s.Margin = "(" + s.Range + ")"
	}
	return s
}

// decimals makes the last digit about as large as the interval's reach.
func (u Unit) decimals(value, lo, hi float64) int {
	const most = 12
	decimals := min(significant(2*max(value-lo, hi-value), 1), most)
	if u == Number || u == Change {
		// No designer acts on a thousandth of a round, however well it is known.
		decimals = min(decimals, max(2, significant(max(math.Abs(lo), math.Abs(hi)), 2)))
	}
	for u.misleads(value, decimals) && decimals < most {
		decimals++
	}
	// An interval that excludes 0 should be seen to, though a hair's breadth is not worth many digits.
	nearest := min(math.Abs(lo), math.Abs(hi))
	for extra := 0; extra < 2 && u != Percent && lo*hi > 0 && nearest < math.Pow10(-decimals); extra++ {
		decimals++
	}
	return decimals
}

// Of writes the estimate with what it counts: "25.5% of fights (25.3 to 25.6)".
func (s Sampled) Of(what string) string { return Sentences(s.Value, what, "("+s.Range+")") }

// String is the short form, "25.5% ±0.1".
func (s Sampled) String() string { return s.Value + " " + s.Margin }
