package words

import (
	"math"
	"slices"
	"strings"
)

// An Interval is an estimate and its bounds. One of no width is a mean that never varied, unless it is Exact.
type Interval struct {
	Value, Lo, Hi float64
	Exact         bool
}

// A Sampled is an estimate and its interval, rounded together.
type Sampled struct {
	// Value has the unit's sign or percent mark. Range is "25.3 to 25.6". An exact number has no Range or Margin.
	Value, Range string
	// Margin is "±0.1", or bounds in brackets where the interval is lopsided.
	Margin string
}

// slack keeps a float's last digit from tipping a bound to the next step.
const slack = 1e-9

// Sample rounds an estimate to suit the width of its interval.
func (u Unit) Sample(e Interval) Sampled { return u.round(e, u.decimals(e)) }

// Column rounds estimates that stand one above another. Those within a digit of the usual decimals take them.
func (u Unit) Column(all []Interval) []Sampled {
	var usual []int
	for _, e := range all {
		if e.wide() && e.Value != 0 && (u != Percent || e.Value != 1) {
			usual = append(usual, u.decimals(e))
		}
	}
	slices.Sort(usual)
	column := make([]Sampled, len(all))
	for i, e := range all {
		decimals := u.decimals(e)
		if middle := (len(usual) - 1) / 2; len(usual) > 0 && max(usual[middle]-decimals, decimals-usual[middle]) == 1 {
			decimals = usual[middle]
		}
		column[i] = u.round(e, decimals)
	}
	return column
}

func (e Interval) wide() bool {
	return e.Hi > e.Lo && !math.IsInf(e.Hi-e.Lo, 0) && !math.IsNaN(e.Value)
}

// decimals makes the last digit about as large as the interval's reach.
func (u Unit) decimals(e Interval) int {
	reach := u.scale(max(e.Value-e.Lo, e.Hi-e.Value))
	decimals := significant(2*reach, 1)
	switch {
	case u == Number || u == Change:
		// No designer acts on a thousandth of a round, however well it is known.
		return min(decimals, max(2, significant(max(math.Abs(e.Lo), math.Abs(e.Hi)), 2)))
	case reach < 3:
		return max(decimals, 1)
	}
	return decimals
}

func (u Unit) round(e Interval, decimals int) Sampled {
	switch {
	case e.Exact && e.Value == math.Round(e.Value):
		return Sampled{Value: u.Short(e.Value)}
	case e.Exact:
		return Sampled{Value: u.Exact(e.Value, 2)}
	case e.Lo == e.Hi && e.Value == 0:
		return Sampled{"0" + u.suffix(), "none seen", "(none seen)"}
	case e.Lo == e.Hi:
		return Sampled{u.Short(e.Value), "no spread seen", "(no spread)"}
	case !e.wide():
		return Sampled{u.Short(e.Value), "too few fights for an interval", "(no interval)"}
	}
	value, lo, hi := u.scale(e.Value), u.scale(e.Lo), u.scale(e.Hi)
	decimals = u.honest(value, lo, hi, decimals)
	up := func(v float64) float64 { return math.Ceil(v*math.Pow10(decimals)-slack) / math.Pow10(decimals) }
	from, to := u.digits(-up(-lo), decimals), u.digits(up(hi), decimals)
	below, above := value-lo, hi-value
	margin := max(up(max(below, above)), math.Pow10(-decimals))
	s := Sampled{u.digits(value, decimals) + u.suffix(), from + " to " + to, "±" + Number.digits(margin, decimals)}
	// A symmetric margin would mislead near 0% and 100%, where the Wilson interval is not.
	switch {
	case u != Percent:
	case value == 0:
		s.Margin = "(<" + to + ")"
	case value == 100:
		s.Margin = "(>" + from + ")"
	case min(below, above) < 0.7*max(below, above) && max(below, above) > math.Pow10(-decimals),
		margin > up(min(value, 100-value))+slack:
		s.Margin = "(" + s.Range + ")"
	}
	return s
}

// honest adds the decimals that it takes to show what is not 0 or 100%.
func (u Unit) honest(value, lo, hi float64, decimals int) int {
	const most = 12
	if lo < 0 && hi > 0 {
		return decimals // It may well be 0.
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
func (s Sampled) Of(what string) string {
	if s.Range == "" {
		return Sentences(s.Value, what)
	}
	return Sentences(s.Value, what, "("+s.Range+")")
}

// Brief is the short form: "13.6 ±0.1 rounds".
func (s Sampled) Brief(what string) string {
	if strings.HasPrefix(s.Margin, "(") {
		return s.Of(what)
	}
	return Sentences(s.Value, s.Margin, what)
}
