package formula

import (
	"math"
	"testing"

	"tohit/sim/fault"
)

func seed(f *testing.F) {
	f.Helper()
	for _, file := range []string{"answers.txt", "faults.txt", "words.txt"} {
		for _, s := range samples(f, file) {
			f.Add(s.text)
		}
	}
	for _, text := range []string{"once 3d6", "magic-user", "AC -3..-1", "13+", "v0 + bonus[v1] >= (v0)d6", `matrix[v3, v1] * v2`, "most((v0)d(v1))"} {
		f.Add(text)
	}
}

func mustBeFault(t *testing.T, err error) {
	t.Helper()
	if err != nil && (len(fault.List(err)) == 0 || err.Error() == "") {
		t.Fatalf("%#v is not a fault", err)
	}
}

func FuzzParse(f *testing.F) {
	seed(f)
	f.Fuzz(func(t *testing.T, text string) {
		file := &fault.File{Name: "f.yaml", Text: "hit: '" + text + "'\n"}
		source := Source{Text: text, Pos: fault.Pos{File: file, Line: 1, Col: 6}}
		_, err := ParseKey(text, source.Pos)
		mustBeFault(t, err)
		for _, read := range []func() (*Expr, error){
			func() (*Expr, error) { return Parse(Source{Text: text}) },
			func() (*Expr, error) { return ParseValue(source, false) },
			func() (*Expr, error) { return ParseValue(source, true) },
		} {
			e, err := read()
			if mustBeFault(t, err); err == nil && (e.Words() == "" || len(e.Over(e).Names()) != len(e.Names())) {
				t.Fatalf("words %q, names %q", e.Words(), e.Names())
			}
		}
	})
}

func FuzzEvaluate(f *testing.F) {
	seed(f)
	scope, reader := game(f), values{Int(2), Int(1), ratio(-3, 2), String("épée")}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(Source{Text: text})
		if err != nil {
			return
		}
		binder := binder{folder: hurried(nil)}
		b := &Bound{binder.root(e, scope)}
		mustBeFault(t, b.Faults())
		for _, part := range b.Parts(nil, 0) {
			_, err := hurried(reader).value(part.root, nil)
			if mustBeFault(t, located(err)); part.Random() || part.Key() == "" || part.Variables()[0] == 0 {
				t.Fatalf("%s is not a part", part.Key())
			}
		}
		outcomes, err := hurried(reader).closely(b.root, nil)
		if mustBeFault(t, located(err)); err != nil {
			return
		}
		d := &Dist{dist: outcomes}
		checkWhole(t, d)
		if v, err := b.Value(reader); (err != nil) != b.Random() || err == nil && (d.Len() != 1 || d.Value(0) != v) {
			t.Fatalf("the value is %v, %v, but the distribution %s", v, err, listing(d))
		}
	})
}

// hurried has a small budget, so that the fuzzer tries many formulas and runs out at every sort of place.
func hurried(r Reader) *evaluator {
	e := newEvaluator(r)
	e.budget.Work /= 200
	return e
}

func checkWhole(t *testing.T, d *Dist) {
	t.Helper()
	var sum float64
	for i := range d.Len() {
		if sum += d.P(i); d.dist.Weights[i].Sign() <= 0 || d.Value(i).tag == tagIndex || i > 0 && order(d.Value(i-1), d.Value(i)) >= 0 {
			t.Fatalf("outcome %d is %v with chance %g", i, d.Value(i), d.P(i))
		}
	}
	if d.dist.Weight().Cmp(d.dist.Total) != 0 || math.Abs(sum-1) > 1e-9 || !(0 <= d.Left() && d.Left() < 1e-12) || d.Mean() == nil {
		t.Fatalf("the chances add up to %g, with %g left", sum, d.Left())
	}
}
