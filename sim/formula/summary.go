package formula

import (
	"math/big"
	"math/bits"

	"tohit/sim/formula/internal/dice"
)

// heavyValue is valueIn for the nodes that need an evaluator although they have one value.
func (e *evaluator) heavyValue(n *node, locals []Value) (Value, error) {
	if n.op.readsPool() {
		return e.read(n, locals)
	}
	if n.op == opLoop {
		d, err := e.loop(n, locals)
		if err != nil {
			return Value{}, err
		}
		return d.Outcomes[0], nil
	}
	d, err := e.summarised(n, locals)
	switch {
	case err != nil:
		return Value{}, err
	case n.op == opMean && tailMatters(d):
		return Value{}, n.errorf("has %s, whose rarest values are so large that it may have no average; put a limit on it with min(...)", n.text())
	case n.op == opMean:
		return e.mean(d)
	case n.op == opMost && d.Left > 0:
		return Value{}, n.endless("highest")
	case n.op == opMost:
		return d.Outcomes[len(d.Outcomes)-1], nil
	case d.Left == 0:
		return d.Outcomes[0], nil
	}
	// An open-ended roll has a least value only if following it further finds none lower.
	defer func(cut float64, memo map[memoKey]dist) { e.budget.Cut, e.memo = cut, memo }(e.budget.Cut, e.memo)
	e.budget.Cut, e.memo = max(d.Left*d.Left, lastCut), nil
	further, err := e.summarised(n, locals)
	if err == nil && further.Outcomes[0] != d.Outcomes[0] {
		err = n.endless("lowest")
	}
	return d.Outcomes[0], err
}

func (s site) endless(end string) error {
	return s.errorf("has %s, but an open-ended roll has no %s value; use the dice without the explosion there", s.text(), end)
}

// summarised works out the one kid of n, as numbers.
func (e *evaluator) summarised(n *node, locals []Value) (dist, error) {
	d, err := e.closely(n.kids[0], locals)
	if err != nil {
		return d, err
	}
	if last := d.Outcomes[len(d.Outcomes)-1]; last.tag == tagText {
		return d, textInArithmetic(last)
	}
	return e.numbers(d)
}

// reserveMean pays for d's mean, whose denominator can be as long as all of the outcomes' together.
func (e *evaluator) reserveMean(d dist) error {
	length, fractions := d.Total.BitLen(), 0
	var seen map[int64]bool
	for _, v := range d.Outcomes {
		if v.tag <= 0 {
			continue
		}
		if fractions++; seen == nil {
			seen = map[int64]bool{}
		}
		if !seen[v.tag] {
			seen[v.tag], length = true, length+bits.Len64(uint64(v.tag))
		}
	}
	if err := e.budget.Spend(fractions, 400); err != nil {
		return err
	}
	return e.budget.Spend(length/64, 4*(length/64))
}

// mean is exact if it can be. Otherwise it is the simplest fraction that is close, which for d6! is the true 21/5.
func (e *evaluator) mean(d dist) (Value, error) {
	m := mean(d)
	if d.Left == 0 && m.Num().BitLen() < 64 && m.Denom().BitLen() < 64 {
		return ratio(m.Num().Int64(), m.Denom().Int64()), nil
	}
	e.notes |= noteRoundedMean
	if d.Left > 0 {
		return simplest(m, 1e-11)
	}
	return simplest(m, 1e-14)
}

// simplest returns the first convergent of x's continued fraction that is within a relative tolerance of it.
func simplest(x *big.Rat, tolerance float64) (Value, error) {
	target, _ := x.Float64()
	a, b := new(big.Int).Set(x.Num()), new(big.Int).Set(x.Denom())
	num, lastNum, den, lastDen := big.NewInt(1), big.NewInt(0), big.NewInt(0), big.NewInt(1)
	for {
		whole, rest := new(big.Int).DivMod(a, b, new(big.Int))
		num, lastNum = lastNum.Add(lastNum, new(big.Int).Mul(whole, num)), num
		den, lastDen = lastDen.Add(lastDen, whole.Mul(whole, den)), den
		if num.BitLen() >= 64 || den.BitLen() >= 64 {
			return Value{}, errOverflow
		}
		v := ratio(num.Int64(), den.Int64())
		if off := v.Float() - target; max(off, -off) <= tolerance*max(target, -target, 1) || rest.Sign() == 0 {
			return v, nil
		}
		a, b = b, rest
	}
}

// explode rolls its kid again, and adds, whenever it comes to its highest value.
func (e *evaluator) explode(n *node, locals []Value) (dist, error) {
	d, err := e.summarised(n, locals)
	switch {
	case err != nil:
		return d, err
	case d.Left > 0:
		return d, n.endless("highest")
	case len(d.Outcomes) == 1:
		return d, nil
	}
	scale, ok := commonScale(d)
	if !ok {
		return d, errOverflow
	}
	die, err := e.toDie(d, scale)
	if err != nil {
		return d, err
	}
	pool, err := dice.NewPool(1, die)
	if err == nil {
		pool, err = pool.Compound(&e.budget, nil)
	}
	if err == nil {
		die, err = pool.Sum(&e.budget, nil)
	}
	return fromDie(die, scale), err
}
