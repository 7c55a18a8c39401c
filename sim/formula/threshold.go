package formula

import (
	"math/big"
	"slices"
)

// A Threshold is a comparison that goes by the sign of Threshold[0]*x + Threshold[1]*y + Threshold[2], for two variables.
type Threshold [3]int

// Thresholds lists the comparisons by which some formulas read the variables x and y, which hold whole numbers. It is
// nil if they read neither, or read either in any other way.
func Thresholds(x, y int, in ...*Bound) (found []Threshold) {
	only := true
	enter := func(n *node) bool {
		if n.varies && n.op.compares() {
			if t, ok := derived(opSubtract, n.site, n.kids...).linear(x, y).threshold(); ok {
				if !slices.Contains(found, t) {
					found = append(found, t)
				}
				return false
			}
		}
		only = only && (n.op != opVariable || n.index != x && n.index != y)
		return n.varies && only
	}
	for _, b := range in {
		b.root.visit(enter)
	}
	if !only {
		return nil
	}
	return found
}

// A line has the weights of x, y and 1 in a sum.
type line [3]big.Rat

// linear is nil unless n is such a sum.
func (n *node) linear(x, y int) *line {
	sum := &line{}
	switch {
	case n.op == opConstant && n.value.Kind() == Number:
		sum[2].SetFrac64(n.value.Fraction())
		return sum
	case n.op == opVariable && (n.index == x || n.index == y):
		sum[slices.Index([]int{x, y}, n.index)].SetInt64(1)
		return sum
	case n.op < opAdd || n.op > opDivide:
		return nil
	}
	a, b := n.kids[0].linear(x, y), n.kids[1].linear(x, y)
	if a == nil || b == nil {
		return nil
	}
	if n.op == opMultiply && a.constant() {
		a, b = b, a
	}
	for i := range sum {
		switch {
		case n.op == opAdd:
			sum[i].Add(&a[i], &b[i])
		case n.op == opSubtract:
			sum[i].Sub(&a[i], &b[i])
		case !b.constant() || b[2].Sign() == 0:
			return nil
		case n.op == opMultiply:
			sum[i].Mul(&a[i], &b[2])
		default:
			sum[i].Quo(&a[i], &b[2])
		}
	}
	return sum.small()
}

func (l *line) constant() bool { return l[0].Sign() == 0 && l[1].Sign() == 0 }

// small is nil for a line whose weights are large enough that working it out might overflow.
func (l *line) small() *line {
	const mostBits = 12
	for i := range l {
		if max(l[i].Num().BitLen(), l[i].Denom().BitLen()) > mostBits {
			return nil
		}
	}
	return l
}

// threshold clears the fractions.
func (l *line) threshold() (t Threshold, ok bool) {
	if l == nil {
		return t, false
	}
	for i := range l {
		scale := new(big.Rat).SetInt(l[i].Denom())
		for j := range l {
			l[j].Mul(&l[j], scale)
		}
	}
	for i := range l {
		t[i] = int(l[i].Num().Int64())
	}
	return t, l.small() != nil
}
