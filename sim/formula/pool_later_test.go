package formula

import (
	"fmt"
	"math"
	"testing"
)

// A die that is never counted makes the pool large enough to be dealt twice, and changes no answer.
func TestDealingTwiceAgreesWithListingHands(t *testing.T) {
	for _, form := range []string{
		"let a = pool %s, b = pool 2d4 in count(a > highest(b)) + 10 * count(b > highest(a))",
		"let a = pool %s, t = d4 in count(a >= t) + 10 * highest(a, 2)",
		"let a = pool %s in count(a == highest(a))",
		"let a = pool %s, m = highest(a), n = count(a == m) in n * d2 + m",
		"let a = pool %s, k = d3 in highest(a, k) given count(a >= k) >= 2",
		"let a = pool %s, t = d4 in if t > 2 then count(a > t) else highest(a)",
		"let a = pool %s, t = d4, b = pool 2d4 in count(b > count(a > t))",
		"let a = pool %s in repeat(2, let t = d4 in count(a > t))",
	} {
		small := distOf(t, fmt.Sprintf(form, "3d4"), nil)
		large := distOf(t, fmt.Sprintf(form, "3d4 + d{-30..-1}"), nil)
		if listing(small) != listing(large) {
			t.Errorf("%s gives %s, but dealt twice %s", form, listing(small), listing(large))
		}
	}
}

func TestKeptDiceThatExplodeAgreeWithListingHands(t *testing.T) {
	for _, roll := range []string{"4d4kh2!", "4d4dl1dh1!>=3", "3d4kl2!!", "3d4kh2xo", "3d4kh2!p", "3d4ro1kh2!"} {
		for _, score := range []string{"", "cs>=3"} {
			// Dropping no dice makes the explosion list its hands.
			quick, listed := distOf(t, roll+score, nil), distOf(t, roll+"dl0"+score, nil)
			for i := range min(quick.Len(), listed.Len(), 12) {
				if quick.Value(i) != listed.Value(i) || math.Abs(quick.P(i)-listed.P(i)) > 1e-11 {
					t.Errorf("%s%s gives %v with the chance %g, not %g", roll, score, quick.Value(i), quick.P(i), listed.P(i))
				}
			}
		}
	}
}
