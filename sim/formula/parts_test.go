package formula

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestParts(t *testing.T) {
	scope := game(t)
	for text, want := range map[string][]string{
		"d20 + 5":                             nil,
		"v0 + v1 + d4 + 2 * v2":               {"v1 + 2 * v2"},
		"v0 + v1 >= v2":                       {"v1 - v2"},
		"v0 + d4 >= v1 / 3":                   {"floor(v1 / 3) + ceil(v1 / 3)"},
		"floor(d4 + v1 / 3)":                  {"floor(v1 / 3) + ceil(v1 / 3)"},
		"d4 / 2 >= v1 / 3":                    {"v1 / 3"},
		"d4 + v1 / 3":                         {"v1 / 3"},
		"v0 >= v2":                            {"v2"},
		"v0 == v1 or d6 == v1":                {"v1"},
		"(v1 + 1)d(v2)":                       {"v1 + 1", "v2"},
		"let x = d6 in x * floor(v1 / 10)":    {"floor(v1 / 10)"},
		"if v1 > 10 then d6 else most(d(v2))": {"v1 > 10", "most(d(v2))"},
	} {
		var got, keys []string
		for _, part := range Bind(parsed(t, text), scope).Parts(Constant(Int(1)), 0) {
			got = append(got, part.Key())
		}
		for _, part := range want {
			keys = append(keys, Bind(parsed(t, part), scope).Key())
		}
		if !slices.Equal(got, keys) {
			t.Errorf("%s has the parts %v, want %v", text, got, keys)
		}
	}
}

func TestEqualPartsGiveEqualDistributions(t *testing.T) {
	scope := game(t)
	rapid.Check(t, func(t *rapid.T) {
		names := []string{"v0", "v1", "v2", "(v1 / 3)", "(v2 / 2)", "(v1 * 0.4)"}
		text := someFormula(t, 3, names).text
		text = fmt.Sprintf(rapid.SampledFrom([]string{"%s + %s", "%s >= %s", "%s > %s", "floor(%s - %s)", "ceil(%s + %s)"}).Draw(t, "form"),
			text, rapid.SampledFrom(names).Draw(t, "last"))
		b, seen := Bind(parsed(t, text), scope), map[string]string{}
		parts := b.Parts(Constant(Int(1)), 0)
		for i := range int64(40) {
			r := values{Int(i % 2), Int(i/2%5 - 1), Int(i / 10)}
			key, got := r[0].String(), "a fault"
			for _, part := range parts {
				v, err := part.Value(r)
				key += fmt.Sprint(" ", v, err != nil)
			}
			if d, err := b.Dist(r); err == nil {
				got = listing(d)
			}
			if before, ok := seen[key]; ok && before != got {
				t.Fatalf("%s gives both %s and %s for the parts %s", text, before, got, key)
			}
			seen[key] = got
		}
	})
}

func TestKeysDifferOnlyWithMeaning(t *testing.T) {
	scope := game(t)
	scope.tables["other"] = table(t, "other", "1-2", "1", "3-4", "level", "5+", "d4")
	seen := map[string]string{}
	for _, text := range []string{
		"1", "true", `"1"`, "v0", "v1", "d6", "d{6}", "4d6kh3", "4d6kl3", "d6ro2", "d6ro<2", "d6!", "d6!!", "bonus[v0]", "other[v0]",
		"let a = d6, b = d4 in a", "let a = d6, b = d4 in b",
	} {
		key := Bind(parsed(t, text), scope).Key()
		if other, ok := seen[key]; ok {
			t.Errorf("%s and %s have the same key", text, other)
		}
		seen[key] = text
	}
	if Bind(parsed(t, "let x=1D6 in x+level+bonus[v0]"), scope).Key() != Bind(parsed(t, "let y = d6 in y + 3 + bonus[v0]"), game(t)).Key() {
		t.Error("spelling changed a key")
	}
}
