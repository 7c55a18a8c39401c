package formula

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// A model is a formula with a second reading of it, which plays out every roll in turn.
type model struct {
	text string
	play func(names map[string]float64) map[float64]float64
}

func then(first map[float64]float64, next func(float64) map[float64]float64) map[float64]float64 {
	all := map[float64]float64{}
	for x, p := range first {
		for y, q := range next(x) {
			all[y] += p * q
		}
	}
	return all
}

func just(x float64) map[float64]float64 { return map[float64]float64{x: 1} }

func count(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func operators() map[string]func(x, y float64) float64 {
	return map[string]func(x, y float64) float64{
		"(%s + %s)":       func(x, y float64) float64 { return x + y },
		"(%s - %s)":       func(x, y float64) float64 { return x - y },
		"(%s * %s)":       func(x, y float64) float64 { return x * y },
		"(%s / 2 - %s)":   func(x, y float64) float64 { return x/2 - y },
		"min(%s, %s)":     math.Min,
		"max(%s, %s)":     math.Max,
		"(%s < %s)":       func(x, y float64) float64 { return count(x < y) },
		"(%s >= %s)":      func(x, y float64) float64 { return count(x >= y) },
		"(%s == %s)":      func(x, y float64) float64 { return count(x == y) },
		"(%s and (%s))":   func(x, y float64) float64 { return count(x != 0 && y != 0) },
		"(%s or not %s)":  func(x, y float64) float64 { return count(x != 0 || y == 0) },
		"round(%s + -%s)": func(x, y float64) float64 { return math.Floor(x - y + 0.5) },
	}
}

func someLeaf(t *rapid.T, names []string) model {
	switch n := rapid.IntRange(0, 3+len(names)).Draw(t, "leaf"); {
	case n < 2:
		return model{fmt.Sprint(2 * n), func(map[string]float64) map[float64]float64 { return just(float64(2 * n)) }}
	case n < 4:
		return model{fmt.Sprint("d", n), func(map[string]float64) map[float64]float64 {
			die := map[float64]float64{}
			for face := range n {
				die[float64(face+1)] = 1 / float64(n)
			}
			return die
		}}
	default:
		return model{names[n-4], func(values map[string]float64) map[float64]float64 { return just(values[names[n-4]]) }}
	}
}

func someFormula(t *rapid.T, depth int, names []string) model {
	if depth == 0 {
		return someLeaf(t, names)
	}
	part := func(names []string) model {
		return someFormula(t, depth-rapid.IntRange(1, depth).Draw(t, "less"), names)
	}
	a := part(names)
	switch rapid.IntRange(0, 7).Draw(t, "form") {
	case 5:
		b, c := part(names), part(names)
		return model{fmt.Sprintf("(if %s then %s else %s)", a.text, b.text, c.text), func(v map[string]float64) map[float64]float64 {
			return then(a.play(v), func(x float64) map[float64]float64 { return []model{c, b}[int(count(x != 0))].play(v) })
		}}
	case 6:
		return model{fmt.Sprintf("repeat(2, %s)", a.text), func(v map[string]float64) map[float64]float64 {
			return then(a.play(v), func(x float64) map[float64]float64 {
				return then(a.play(v), func(y float64) map[float64]float64 { return just(x + y) })
			})
		}}
	case 0, 7:
		name := rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "name")
		body := part(append(slices.Clip(names), name, name))
		return model{fmt.Sprintf("(let %s = %s in %s)", name, a.text, body.text), func(v map[string]float64) map[float64]float64 {
			return then(a.play(v), func(x float64) map[float64]float64 {
				inner := maps.Clone(v)
				inner[name] = x
				return body.play(inner)
			})
		}}
	}
	b, form := part(names), rapid.SampledFrom(slices.Sorted(maps.Keys(operators()))).Draw(t, "operator")
	operator := operators()[form]
	return model{fmt.Sprintf(form, a.text, b.text), func(v map[string]float64) map[float64]float64 {
		return then(a.play(v), func(x float64) map[float64]float64 {
			return then(b.play(v), func(y float64) map[float64]float64 { return just(operator(x, y)) })
		})
	}}
}

func checkAgainst(t *rapid.T, text string, want map[float64]float64) {
	var all float64
	for _, p := range want {
		all += p
	}
	d, err := evaluate(text, nil)
	if (err != nil) != (all == 0) || err == nil && d.Len() != len(want) {
		t.Fatalf("%s gives %v, %v; want %v", text, d, err, want)
	}
	for i := range len(want) {
		if math.Abs(d.P(i)-want[d.Value(i).Float()]/all) > 1e-12 {
			t.Fatalf("%s gives %s, want %v", text, listing(d), want)
		}
	}
}

func TestFormulasAgainstPlayingEveryRoll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := someFormula(t, 4, nil)
		checkAgainst(t, m.text, m.play(map[string]float64{}))
	})
}

func TestGivenAgainstThrowingOutRolls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, second := someFormula(t, 2, nil), someFormula(t, 2, []string{"a", "a"})
		value, test := someFormula(t, 2, []string{"a", "b"}), someFormula(t, 2, []string{"a", "b", "b"})
		want := then(first.play(map[string]float64{}), func(a float64) map[float64]float64 {
			return then(second.play(map[string]float64{"a": a}), func(b float64) map[float64]float64 {
				names := map[string]float64{"a": a, "b": b}
				return then(test.play(names), func(holds float64) map[float64]float64 {
					if holds == 0 {
						return nil
					}
					return value.play(names)
				})
			})
		})
		checkAgainst(t, fmt.Sprintf("let a = %s, b = %s in %s given %s", first.text, second.text, value.text, test.text), want)
	})
}

func TestPoolQuestionsAgainstEveryRoll(t *testing.T) {
	atLeast := func(p []float64, least float64) float64 {
		return float64(len(slices.DeleteFunc(slices.Clone(p), func(x float64) bool { return x < least })))
	}
	// The faces of p are in ascending order; q is two dice and x one.
	readings := map[string]func(p, q []float64, x float64) float64{
		"p":                       func(p, _ []float64, _ float64) float64 { return p[0] + p[1] + p[2] },
		"highest(p)":              func(p, _ []float64, _ float64) float64 { return p[2] },
		"lowest(p, 2)":            func(p, _ []float64, _ float64) float64 { return p[0] + p[1] },
		"nth_lowest(p, x)":        func(p, _ []float64, x float64) float64 { return p[int(x)-1] },
		"nth_highest(q, 2)":       func(_, q []float64, _ float64) float64 { return q[0] },
		"count(p)":                func([]float64, []float64, float64) float64 { return 3 },
		"count(p >= 3)":           func(p, _ []float64, _ float64) float64 { return atLeast(p, 3) },
		"count(x <= p)":           func(p, _ []float64, x float64) float64 { return atLeast(p, x) },
		"count(p >= highest(q))":  func(p, q []float64, _ float64) float64 { return atLeast(p, q[1]) },
		"count(q >= lowest(p))":   func(p, q []float64, _ float64) float64 { return atLeast(q, p[0]) },
		"count(p == highest(p))":  func(p, _ []float64, _ float64) float64 { return atLeast(p, p[2]) },
		"count(p > count(q > 1))": func(p, q []float64, _ float64) float64 { return atLeast(p, atLeast(q, 2)+1) },
		"matches(p)":              func(p, _ []float64, _ float64) float64 { return 1 + count(p[0] == p[1]) + count(p[1] == p[2]) },
	}
	rapid.Check(t, func(t *rapid.T) {
		asked := rapid.SliceOfN(rapid.SampledFrom(slices.Sorted(maps.Keys(readings))), 3, 3).Draw(t, "readings")
		lets := rapid.Permutation([]string{"p = pool 2d4 + d4", "q = pool 2d3", "x = d3"}).Draw(t, "order")
		want := map[float64]float64{}
		for i := range 64 * 27 {
			p := []float64{float64(i%4 + 1), float64(i/4%4 + 1), float64(i/16%4 + 1)}
			q, x := []float64{float64(i/64%3 + 1), float64(i/192%3 + 1)}, float64(i/576+1)
			slices.Sort(p)
			slices.Sort(q)
			want[readings[asked[0]](p, q, x)*10000+readings[asked[1]](p, q, x)*100+readings[asked[2]](p, q, x)]++
		}
		checkAgainst(t, fmt.Sprintf("let %s, %s, %s in %s * 10000 + %s * 100 + %s", lets[0], lets[1], lets[2], asked[0], asked[1], asked[2]), want)
	})
}
