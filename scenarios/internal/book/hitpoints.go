package book

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// mean is the average of a sum of plain dice and numbers. It is NaN for any other formula.
func mean(formula string) (total float64) {
	formula = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(formula), " ", ""), "-", "+-")
	for term := range strings.SplitSeq(formula, "+") {
		var a, b float64
		if term == "" {
			continue
		} else if strings.HasPrefix(term, "d") {
			term = "1" + term
		}
		left, right, two := strings.Cut(strings.Replace(term, "/", "d", 1), "d")
		a, errA := strconv.ParseFloat(left, 64)
		b, errB := strconv.ParseFloat(right, 64)
		switch {
		case errA != nil || two && errB != nil:
			return math.NaN()
		case strings.Contains(term, "/"):
			a /= b
		case two:
			a *= (b + 1) / 2
		}
		total += a
	}
	return total
}

// HitPoints reads a cell such as 19 (3d8 + 6) as the dice that the number is the average of.
func (st Style) HitPoints(printed string) (Reading, error) {
	printed = strings.TrimSuffix(printed, " each")
	p, _ := scan(printed) // Cell says what is wrong with it.
	if at := slices.IndexFunc(p, func(t token) bool { return t.kind == group }); at > 0 && (p.at(at+1).kind != mark || p[at+1:].startsAnother()) {
		outer, _ := p[:at].withoutPoints()
		inner, _ := p[at].inner.withoutPoints()
		a, okA := outer.roll()
		b, okB := inner.roll()
		if HasDice(b) {
			a, b = b, a
		}
		if okA && okB && HasDice(a) && !HasDice(b) && math.Abs(mean(a)-mean(b)) <= 1 {
			return Reading{Text: a, Effects: effect(nil, p[at+1:])}, nil
		} else if okA && okB && HasDice(a) && !HasDice(b) {
			return Reading{Text: b, Effects: effect([]string{a + ", of which " + b + " is not the average"}, p[at+1:])}, nil
		}
	}
	return st.Cell(printed)
}

// WithAverage returns dice with the bonus that gives them a printed average, which books round down.
func WithAverage(dice string, average int) string {
	bonus := float64(average) - math.Floor(mean(dice))
	if math.IsNaN(bonus) || bonus == 0 || strings.ContainsAny(dice, "+-") {
		return dice
	}
	return fmt.Sprintf("%s%+.0f", dice, bonus)
}
