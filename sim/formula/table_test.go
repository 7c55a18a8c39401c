package formula

import (
	"strings"
	"testing"
)

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		key          string
		hits, misses []Value
	}{
		{"7", []Value{Int(7), ratio(13, 2), String("7")}, []Value{Int(6), ratio(15, 2)}},
		{"+2", []Value{Int(2)}, []Value{Int(3)}},
		{"4 – 5", []Value{Int(4), Int(5)}, []Value{Int(3), Int(6)}},
		{"01-05", []Value{Int(1), Int(5)}, []Value{Int(6)}},
		{"-3..−1", []Value{Int(-3), Int(-1)}, []Value{Int(0), Int(-4)}},
		{"-3--1", []Value{Int(-2)}, []Value{Int(1)}},
		{"13+", []Value{Int(13), Int(1 << 50)}, []Value{Int(12)}},
		{"3 or less", []Value{Int(3), Int(-9)}, []Value{Int(4)}},
		{"<3", []Value{Int(2)}, []Value{Int(3)}},
		{"½", []Value{ratio(1, 2)}, []Value{Int(1), ratio(1, 4)}},
		{"3.0", []Value{Int(3)}, []Value{Int(0)}},
		{"AC -1", []Value{Int(-1), String("ac -1")}, []Value{Int(1)}},
		{"Level 1-3", []Value{Int(2), String("level 1–3")}, []Value{Int(4)}},
		{"30 ft.", []Value{Int(30)}, []Value{Int(3)}},
		{"level-3", []Value{String("Level-3")}, []Value{Int(3), Int(-3)}},
		{"1+1", []Value{String("1+1")}, []Value{Int(1), Int(2)}},
		{"2d6", []Value{String("2D6")}, []Value{Int(2), Int(6)}},
		{"True", []Value{Bool(true)}, []Value{Bool(false)}},
		{" Long  Sword ", []Value{String("long sword")}, []Value{String("longsword")}},
	} {
		one := table(t, "t", c.key, "1")
		for i, v := range append(c.hits, c.misses...) {
			if found := one.find(v) != nil; found != (i < len(c.hits)) {
				t.Errorf("the key %q finds %s: %v", c.key, v.quoted(), found)
			}
		}
	}
}

func TestBadTables(t *testing.T) {
	for want, pairs := range map[string][]any{
		"1-3 and 3 overlap":         {"1-3", "0", "3", "0"},
		"13+ and 20-21 overlap":     {"13+", "0", "20-21", "0"},
		"AC 3 and 3 overlap":        {"AC 3", "0", "3", "0"},
		"HD 1-2 and HD 2-3 overlap": {"HD 1-2", "0", "HD 2-3", "0"},
		"Axe and axe overlap":       {"Axe", "0", "axe", "0"},
		"96-00 runs backwards":      {"96-00", "0"},
		"key is empty":              {" ", "0"},
		"table t is empty":          {},
	} {
		if _, err := newTable("t", pairs...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNumbersInNamesAreNotKeys(t *testing.T) {
	weapons := table(t, "t", "sword +1", "1", "axe +1", "2")
	if weapons.find(Int(1)) != nil || weapons.find(String("Axe +1")) != &weapons.entries[1] {
		t.Error("the +1 was read as a number")
	}
}

func TestCellsMayReadTheirOwnTable(t *testing.T) {
	scope := withTerms(t)
	scope.tables["t"] = table(t, "t", 1, "5", 2, "t[1] + 1", 3, "t[3]")
	if got := listing(distOf(t, "t[d2]", scope)); got != "5:1/2 6:1/2" {
		t.Errorf("got %s", got)
	}
	if _, err := evaluate("t[3]", scope); err == nil || !strings.Contains(err.Error(), "t[3] -> t[3]") {
		t.Errorf("got %v", err)
	}
}
