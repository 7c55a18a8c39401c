package scenarios_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tohit/scenarios"
	"tohit/sim/fault"
)

func spell(settings []scenarios.Setting, keys bool) string {
	var all []string
	for _, s := range settings {
		if all = append(all, s.Value); keys {
			all[len(all)-1] = s.Key + "=" + s.Value
		}
	}
	return strings.Join(all, " | ")
}

func axes(t *testing.T, typed ...string) (all []scenarios.Axis) {
	t.Helper()
	for _, s := range typed {
		all = append(all, must[scenarios.Axis](t)(scenarios.ParseAxis(s)))
	}
	return all
}

func TestParseAxis(t *testing.T) {
	for values, want := range map[string]string{
		"a, long sword":                   "a | long sword",
		"1..3,10":                         "1 | 2 | 3 | 10",
		"10..35:10":                       "10 | 20 | 30",
		"1..-1":                           "1 | 0 | -1",
		"0..0.3:0.1":                      "0 | 0.1 | 0.2 | 0.3",
		"0..1:1/3":                        "0 | 1/3 | 2/3 | 1",
		"08…010":                          "8 | 9 | 10",
		`max(1, d6),m[a, b],d{1,2},"a,b"`: `max(1, d6) | m[a, b] | d{1,2} | "a,b"`,
		"roll >= 3,roll == 2":             "roll >= 3 | roll == 2",
		"1-6,2-8":                         "1-6 | 2-8",
		"../a.csv,b.csv":                  "../a.csv | b.csv",
	} {
		equal(t, values, spell(axes(t, "k="+values)[0].Values, false), want)
	}
	for _, typed := range []string{"k", "k=", "=1", "k=1,,2", "k=1..", "k=1..5:0", "k=1..5:-1", "k=1-6", "k=0..10000", "k=1..9999,1,2", "k=1..99999999999999999999"} {
		if _, err := scenarios.ParseAxis(typed); fault.List(err) == nil {
			t.Errorf("%s: got %v, want a fault", typed, err)
		}
	}
}

func TestRangesAreWhatALoopGives(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		from, span, step := rapid.IntRange(-50, 50).Draw(rt, "from"), rapid.IntRange(0, 50).Draw(rt, "span"), rapid.IntRange(1, 9).Draw(rt, "step")
		var want []string
		for n := from; n <= from+span; n += step {
			want = append(want, fmt.Sprint(n))
		}
		equal(t, "values", spell(axes(t, fmt.Sprintf("k=%d..%d:%d", from, from+span, step))[0].Values, false), strings.Join(want, " | "))
	})
}

func TestCombine(t *testing.T) {
	var got []string
	for _, v := range must[[]scenarios.Variant](t)(scenarios.Combine(axes(t, "a=1,2", "b=x,y,z"))) {
		got = append(got, v[0].Value+v[1].Value)
	}
	equal(t, "order", fmt.Sprint(got), "[1x 1y 1z 2x 2y 2z]")
	equal(t, "no axes", len(must[[]scenarios.Variant](t)(scenarios.Combine(nil))), 1)
	for _, bad := range [][]scenarios.Axis{axes(t, "a=1..101", "b=1..100"), axes(t, "a=1", "a=2"), {{Key: "a"}}} {
		if _, err := scenarios.Combine(bad); fault.List(err) == nil {
			t.Errorf("%v: got %v, want a fault", bad[0].Key, err)
		}
	}
}

func TestAxes(t *testing.T) {
	f := open(t, "f.yaml", everything)
	keys := func(axes []scenarios.Axis) (s string) {
		for _, a := range axes {
			s += a.Key + " "
		}
		return s
	}
	equal(t, "the file's", keys(f.Axes(nil, nil)), "crits thief.level ")
	equal(t, "pinned by another spelling", keys(f.Axes(settings(t, "sides.party.thief.level=2"), nil)), "crits ")
	equal(t, "replaced", keys(f.Axes(nil, axes(t, "distance=1,2"))), "distance ")

	changed := f.Axes(nil, nil)[1].Values[0]
	changed.Value = "17"
	r, err := f.Rules(changed)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "a file's setting given a new value", stat(r.Sides[0].Groups[0], "level"), "17")
}
