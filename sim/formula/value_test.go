package formula

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func rat(v Value) *big.Rat { return big.NewRat(v.Fraction()) }

func someNumber(t *rapid.T) Value {
	return ratio(rapid.Int64Min(-math.MaxInt64).Draw(t, "num"), rapid.OneOf(rapid.Just[int64](1), rapid.Int64Min(1)).Draw(t, "den"))
}

func TestArithmeticAgainstBigFractions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v, w := someNumber(t), someNumber(t)
		if got, want := order(v, w), rat(v).Cmp(rat(w)); got != want {
			t.Fatalf("order %d, want %d", got, want)
		}
		small := max(magnitude(v.num), magnitude(w.num), uint64(v.den()), uint64(w.den())) < 1<<30
		for o, exact := range map[op]func(z, x, y *big.Rat) *big.Rat{
			opAdd: (*big.Rat).Add, opSubtract: (*big.Rat).Sub, opMultiply: (*big.Rat).Mul, opDivide: (*big.Rat).Quo,
		} {
			got, err := apply(o, v, w)
			if err != nil && small && w.True() || err == nil && got.String() != exact(new(big.Rat), rat(v), rat(w)).RatString() {
				t.Fatalf("op %d gives %v, %v", o, got, err)
			}
		}
		floor := func(x *big.Rat) int64 { return new(big.Int).Div(x.Num(), x.Denom()).Int64() }
		if v.Floor() != floor(rat(v)) || v.ceil() != -floor(rat(v.negated())) || v.rounded() != floor(new(big.Rat).Add(rat(v), big.NewRat(1, 2))) {
			t.Fatalf("%v rounds to %d, %d and %d", v, v.Floor(), v.ceil(), v.rounded())
		}
	})
}

func TestValues(t *testing.T) {
	if ratio(6, -4) != ratio(-3, 2) || ratio(0, -5) != (Value{}) || ratio(4, 2) != Int(2) || Bool(true) == Int(1) {
		t.Error("equal numbers differ, or true is the number 1")
	}
	if order(String("E\u0301pe\u0301e  d’or"), String(" épée D'OR")) != 0 {
		t.Error("text differs by its case, spaces or typing")
	}
	if sum, err := Bool(true).Add(ratio(1, 2)); err != nil || sum.Float() != 1.5 || sum.Kind() != Number {
		t.Errorf("true + 1/2 is %v, %v", sum, err)
	}
	for _, v := range []Value{Int(math.MaxInt64), String("plate")} {
		if _, err := v.Add(Int(1)); err == nil {
			t.Errorf("%v + 1 is no fault", v)
		}
	}
}
