package formula

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// testDice has the variable v0, and after it the parts of a formula that has been split.
type testDice struct {
	*rand.Rand
	v0    Value
	parts []*Dist
}

func (d *testDice) Die(sides int64) int64 { return d.Int64N(sides) + 1 }

func (d *testDice) Read(id int) Value {
	if id == 0 {
		return d.v0
	}
	part, i := d.parts[id-1], 0
	for left := d.Float64() - part.P(0); left > 0 && i+1 < part.Len(); left -= part.P(i) {
		i++
	}
	return part.Value(i)
}

func newDice() *testDice { return &testDice{Rand: rand.New(rand.NewPCG(1, 2))} }

// The exact distributions are themselves held against closed forms and published figures.
func TestRollingAgreesWithListing(t *testing.T) {
	for _, s := range samples(t, "answers.txt") {
		b := Bind(parsed(t, s.text), game(t))
		want, err := b.QuickDist(nil)
		// Rolling cannot meet so rare a condition.
		if err != nil || strings.Contains(s.text, "given") && strings.Contains(s.text, "!") {
			continue
		}
		dice := newDice()
		split := b.Split(func(part *Bound) (int, bool) {
			d, err := part.QuickDist(nil)
			dice.parts = append(dice.parts, d)
			return len(dice.parts), err == nil
		})
		for _, b := range []*Bound{b, split} {
			if gap := largestGap(t, &Roller{Dice: dice}, b, want); gap > 0.07 {
				t.Errorf("%s: the rolled and listed chances of some value or less differ by %.3f", s.text, gap)
			}
		}
	}
}

// largestGap is Kolmogorov's statistic. Over 1,500 rolls, 0.07 is passed by chance once in a million.
func largestGap(t *testing.T, r *Roller, b *Bound, want *Dist) (gap float64) {
	const rolls = 1500
	seen := make([]float64, want.Len())
	for range rolls {
		v, err := r.Roll(b)
		if err != nil {
			t.Fatal(err)
		}
		i := 0
		for i < want.Len() && order(want.Value(i), v) != 0 {
			i++
		}
		if i == want.Len() {
			t.Logf("rolled %v, which cannot be", v)
			return 1
		}
		seen[i]++
	}
	ahead := 0.0
	for i, n := range seen {
		ahead += n/rolls - want.P(i)
		gap = max(gap, math.Abs(ahead))
	}
	return gap
}

func TestEndlessRollingIsAFault(t *testing.T) {
	for _, text := range []string{"d1!", "d6rr<7", "d1!!", "10000000d6", "repeat r = d6 until r > 6 in r", "let x = d6 in x given x > 6"} {
		_, err := (&Roller{Dice: newDice()}).Roll(Bind(parsed(t, text), nil))
		if err == nil || !strings.Contains(err.Error(), "without end") && !strings.Contains(err.Error(), "never true") {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func TestExplainFindsTheDecidingTest(t *testing.T) {
	const criticals = "v0 == 20 or v0 + 4 >= 7 and not v0 == 3"
	for _, c := range []struct {
		text string
		roll int64
		want string
	}{
		{criticals, 5, "5 9 >= 7 true"},
		{criticals, 2, "2 6 >= 7 false"},
		{criticals, 20, "20 20 == 20 true"},
		{criticals, 3, "3 3 == 3 true"},
		{"12 <= 2 + v0 - 1", 9, "9 10 >= 12 false"},
		{"d1 + 3 < v0", 9, "1 4 < 9 true"},
		{"level > 2", 9, ""},
	} {
		dice := newDice()
		dice.v0 = Int(c.roll)
		_, test, err := (&Roller{Dice: dice}).Explain(Bind(parsed(t, c.text), game(t)), func(int) bool { return true })
		got := ""
		if test != nil {
			got = fmt.Sprint(test.Roll, " ", test.Total, " ", test.Sign, " ", test.Against, " ", test.Passed)
		}
		if got != c.want || err != nil {
			t.Errorf("%s on a %d gives %q, %v; want %q", c.text, c.roll, got, err, c.want)
		}
	}
}

func TestHandsListsEveryHand(t *testing.T) {
	e, _ := ParseRoll(Source{Text: "pool 2d3"})
	hands, chances, err := BindPool(e, nil).Hands(nil)
	got := map[string]float64{}
	for i, hand := range hands {
		got[fmt.Sprint(hand)] = math.Round(chances[i] * 9)
	}
	if want := "map[[1 1]:1 [1 2]:2 [1 3]:2 [2 2]:1 [2 3]:2 [3 3]:1]"; fmt.Sprint(got) != want || err != nil {
		t.Errorf("got %v, %v; want %s in ninths", got, err, want)
	}
}
