package formula

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
)

// These messages, like all of the package's, follow the formula's label.
var (
	errOverflow = errors.New("reaches a number too large, or a fraction too fine, to hold exactly (about 18 digits); use smaller numbers, or round along the way")
	errZero     = errors.New("divides by zero; guard the division with if, or with max(1, ...)")
)

func textInArithmetic(v Value) error {
	return fmt.Errorf("needs a number, but gets the text %s; if that is meant as a stat or term, check its spelling and take off any quotes", v.quoted())
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

func gcd(a, b int64) int64 {
	x, y := magnitude(a), magnitude(b)
	for y != 0 {
		x, y = y, x%y
	}
	return int64(x)
}

// times and plus also refuse the lowest int64, so that every result can be negated.
func times(a, b int64) (int64, bool) {
	hi, lo := bits.Mul64(magnitude(a), magnitude(b))
	return a * b, hi == 0 && lo <= math.MaxInt64
}

func plus(a, b int64) (int64, bool) {
	sum := a + b
	return sum, (sum > a) == (b > 0) && sum != math.MinInt64
}

func add(v, w Value) (Value, bool) {
	if v.tag <= 0 && w.tag <= 0 {
		sum, ok := plus(v.num, w.num)
		return Int(sum), ok
	}
	g := gcd(v.den(), w.den())
	left, ok1 := times(v.num, w.den()/g)
	right, ok2 := times(w.num, v.den()/g)
	num, ok3 := plus(left, right)
	den, ok4 := times(v.den(), w.den()/g)
	if !ok1 || !ok2 || !ok3 || !ok4 {
		return Value{}, false
	}
	return ratio(num, den), true
}

func multiply(v, w Value) (Value, bool) {
	if v.tag <= 0 && w.tag <= 0 {
		product, ok := times(v.num, w.num)
		return Int(product), ok
	}
	g, h := gcd(v.num, w.den()), gcd(w.num, v.den())
	num, ok1 := times(v.num/g, w.num/h)
	den, ok2 := times(v.den()/h, w.den()/g)
	return Value{num: num, tag: den - 1}, ok1 && ok2
}

// compareFractions cross-multiplies in 128 bits, so it cannot overflow.
func compareFractions(v, w Value) int {
	if v.den() == w.den() || (v.num < 0) != (w.num < 0) {
		return cmp.Compare(v.num, w.num)
	}
	vHi, vLo := bits.Mul64(magnitude(v.num), uint64(w.den()))
	wHi, wLo := bits.Mul64(magnitude(w.num), uint64(v.den()))
	larger := cmp.Or(cmp.Compare(vHi, wHi), cmp.Compare(vLo, wLo))
	if v.num < 0 {
		return -larger
	}
	return larger
}

// number is v with true as 1.
func (v Value) number() Value { return Value{num: v.num, tag: max(v.tag, 0)} }

func (v Value) negated() Value { return Value{num: -v.num, tag: max(v.tag, 0)} }

func (v Value) inverse() Value {
	if v.num < 0 {
		return Value{num: -v.den(), tag: -v.num - 1}
	}
	return Value{num: v.den(), tag: v.num - 1}
}

func (v Value) rounded() int64 {
	over := v.num % v.den()
	if over < 0 {
		over += v.den()
	}
	if over >= v.den()-over {
		return v.Floor() + 1
	}
	return v.Floor()
}

// apply works out an operation on two values.
func apply(o op, v, w Value) (Value, error) {
	switch {
	case o == opEqual || o == opUnequal:
	case v.tag == tagText:
		return Value{}, textInArithmetic(v)
	case w.tag == tagText:
		return Value{}, textInArithmetic(w)
	}
	var ok bool
	switch o {
	case opAdd:
		v, ok = add(v, w)
	case opSubtract:
		v, ok = add(v, w.negated())
	case opMultiply:
		v, ok = multiply(v, w)
	case opDivide:
		if w.num == 0 {
			return Value{}, errZero
		}
		v, ok = multiply(v, w.inverse())
	case opMin, opMax:
		if (compareFractions(v, w) < 0) == (o == opMax) {
			v = w
		}
		return v.number(), nil
	default:
		return Bool(o.holds(order(v, w))), nil
	}
	if !ok {
		return Value{}, errOverflow
	}
	return v, nil
}

// truth reads a value as a condition.
func truth(v Value) (bool, error) {
	if v.tag == tagText {
		return false, fmt.Errorf("needs true or false, but gets the text %s; write true or false, or compare it with ==", v.quoted())
	}
	return v.True(), nil
}

// applyOne works out an operation on one value.
func applyOne(o op, v Value) (Value, error) {
	if o == opTruth || o == opNot {
		holds, err := truth(v)
		return Bool(holds == (o == opTruth)), err
	}
	switch {
	case v.tag == tagText:
		return Value{}, textInArithmetic(v)
	case o == opFloor:
		return Int(v.Floor()), nil
	case o == opCeil:
		return Int(v.ceil()), nil
	case o == opRound:
		return Int(v.rounded()), nil
	case o == opNegate || v.num < 0:
		return v.negated(), nil
	}
	return v.number(), nil
}

func clamp(v, lo, hi Value) (Value, error) {
	v, err := apply(opMax, v, lo)
	if err != nil {
		return Value{}, err
	}
	if v, err = apply(opMin, v, hi); err == nil && order(lo, hi) > 0 {
		err = fmt.Errorf("clamps between %v and %v; put the lower limit first: clamp(x, lo, hi)", lo, hi)
	}
	return v, err
}
