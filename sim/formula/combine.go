package formula

import (
	"cmp"
	"slices"

	"tohit/sim/formula/internal/dice"
)

// combine works out an operation on two independent distributions, without trying every pair if it can.
func (e *evaluator) combine(o op, x, y dist) (dist, error) {
	b := &e.budget
	if len(x.Outcomes) > 1 && len(y.Outcomes) > 1 && !has(x, Text) && !has(y, Text) && o != opMultiply && o != opDivide {
		x, xErr := e.numbers(x)
		y, yErr := e.numbers(y)
		switch err := cmp.Or(xErr, yErr); {
		case err != nil:
			return x, err
		case o == opMin || o == opMax:
			return dice.Extreme(b, x, y, order, o == opMax)
		case o.compares():
			orders, err := dice.Compare(b, x, y, order)
			if err != nil {
				return x, err
			}
			return dice.Map(b, orders, ascending, func(order int64) (Value, error) { return Bool(o.holds(int(order))), nil })
		}
		if scale, ok := commonScale(x, y); ok {
			return e.sum(x, y, scale, o == opSubtract)
		}
	}
	return dice.Combine(b, x, y, ascending, func(v, w Value) (Value, error) { return apply(o, v, w) })
}

// commonScale returns a small number that makes all the outcomes whole, if there is one.
func commonScale(dists ...dist) (int64, bool) {
	const largestScale, largestNumerator = 1 << 16, 1 << 24
	scale := int64(1)
	for _, d := range dists {
		for _, v := range d.Outcomes {
			if v.den() > largestScale || magnitude(v.num) > largestNumerator || v.tag == tagText {
				return 0, false
			}
			if v.tag > 0 {
				if scale *= v.den() / gcd(scale, v.den()); scale > largestScale {
					return 0, false
				}
			}
		}
	}
	return scale, true
}

// toDie multiplies each outcome by scale, which must make it whole.
func (e *evaluator) toDie(d dist, scale int64) (dice.Die, error) {
	return dice.Map(&e.budget, d, cmp.Compare[int64], func(v Value) (int64, error) { return v.num * (scale / v.den()), nil })
}

// fromDie divides each face by scale.
func fromDie(d dice.Die, scale int64) dist {
	values := make([]Value, len(d.Outcomes))
	for i, face := range d.Outcomes {
		if values[i] = Int(face); scale != 1 {
			values[i] = ratio(face, scale)
		}
	}
	return dist{Outcomes: values, Weights: d.Weights, Total: d.Total, Left: d.Left}
}

func (e *evaluator) sum(x, y dist, scale int64, subtract bool) (dist, error) {
	first, err := e.toDie(x, scale)
	if err != nil {
		return x, err
	}
	second, err := e.toDie(y, scale)
	if err != nil {
		return y, err
	}
	if subtract {
		second.Weights = slices.Clone(second.Weights)
		slices.Reverse(second.Weights)
		slices.Reverse(second.Outcomes)
		for i, face := range second.Outcomes {
			second.Outcomes[i] = -face
		}
	}
	total, err := dice.Add(&e.budget, first, second)
	return fromDie(total, scale), err
}

// repeat adds up independent tries.
func (e *evaluator) repeat(d dist, times int64) (dist, error) {
	scale, ok := commonScale(d)
	if !ok {
		total, err := dice.Sure(Int(0)), e.budget.Spend(int(min(times, maxWork)), distWork)
		for i := int64(0); i < times && err == nil; i++ {
			total, err = e.combine(opAdd, total, d)
		}
		return total, err
	}
	die, err := e.toDie(d, scale)
	if err == nil {
		die, err = dice.Repeat(&e.budget, die, times)
	}
	return fromDie(die, scale), err
}
