package formula

import (
	"slices"
	"strings"
	"testing"

	"tohit/sim/fault"
)

func TestFolding(t *testing.T) {
	scope := game(t)
	for text, want := range map[string]Value{
		"level * 2 + bonus[level]":          Int(9),
		"d20 > v0 and false":                Bool(false),
		"false and oops":                    Bool(false),
		"v0 or level > 1":                   Bool(true),
		"0 * (v0 + 1)":                      Int(0),
		"if level > 1 then 2 else oops":     Int(2),
		"let x = level in x * x":            Int(9),
		"most(damage)":                      Int(9),
		`matrix["épée", level - 1] + false`: Int(10),
	} {
		b := Bind(parsed(t, text), scope)
		if got, ok := b.Constant(); !ok || got != want || b.Faults() != nil || b.Random() {
			t.Errorf("%s folds to %v, %v; want %v", text, got, ok, want)
		}
	}
}

func TestFoldingHidesNoMisspelling(t *testing.T) {
	for text, want := range map[string]int{
		"oops and false": 1, "0 * (v0 + oops)": 1, "if v0 then oops else t[1] + ping": 3, "if v0 then 1 / 0 else bonus[0]": 0,
	} {
		if got := fault.List(Bind(parsed(t, text), game(t)).Faults()); len(got) != want {
			t.Errorf("%s has the faults %v, want %d", text, got, want)
		}
	}
}

func TestTermsSeeLetNamesButOtherScopesDoNot(t *testing.T) {
	scope := withTerms(t, "twice", "x * 2")
	scope.meanings["orc.twice"] = Meaning{Expr: scope.terms["twice"], Scope: withTerms(t, "x", "100")}
	scope.meanings["shared"] = Meaning{Bound: Bind(parsed(t, "let y = d1 in y * 1000"), nil)}
	if got := listing(distOf(t, "let x = d2 in twice + orc.twice + shared", scope)); got != "1202:1/2 1204:1/2" {
		t.Errorf("got %s", got)
	}
}

func TestChoose(t *testing.T) {
	scope, three := withTerms(t), Meaning{Expr: Literal(Int(3), Source{})}
	scope.meanings["same"] = Choose(Variable(0), three, Meaning{Bound: Constant(Int(3))})
	scope.meanings["foe.ac"] = Choose(Variable(0), three, Meaning{})
	if v, ok := Bind(parsed(t, "same"), scope).Constant(); !ok || v != Int(3) {
		t.Errorf("equal cases give %v, %v", v, ok)
	}
	b := Bind(parsed(t, "foe.ac + v2"), scope)
	if v, err := b.Value(values{Int(0), {}, Int(1)}); err != nil || v != Int(4) || !slices.Equal(b.Variables(), []int{0, 2}) {
		t.Errorf("got %v, %v, variables %v", v, err, b.Variables())
	}
	if _, err := b.Value(values{Int(1), {}, Int(1)}); err == nil || !strings.Contains(err.Error(), "reads foe.ac, but it has no value") {
		t.Errorf("got %v", err)
	}
}

const steadyFormula = `let x = v0 + 1 in if x > 2 and v3 == "épée" then clamp(floor(x / 2), 0, matrix[v3, v1]) else 0`

func TestValueDoesNotAllocate(t *testing.T) {
	b, r := Bind(parsed(t, steadyFormula), game(t)), Reader(values{Int(6), Int(1), {}, String("Épée")})
	if allocations := testing.AllocsPerRun(10, func() {
		if v, err := b.Value(r); err != nil || v != Int(3) {
			t.Fatalf("got %v, %v", v, err)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkValue(b *testing.B) {
	for name, text := range map[string]string{"compare": "v0 + 2 >= v1", "table": steadyFormula} {
		bound, r := Bind(parsed(b, text), game(b)), Reader(values{Int(6), Int(1), {}, String("Épée")})
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = bound.Value(r)
			}
		})
	}
}

func BenchmarkBind(b *testing.B) {
	e, scope := parsed(b, `v0 + floor((dex - 10) / 2) + bonus[level] >= matrix["épée", v1]`), game(b)
	b.ReportAllocs()
	for b.Loop() {
		Bind(e, scope)
	}
}
