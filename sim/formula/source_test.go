package formula

import (
	"fmt"
	"strings"
	"testing"

	"tohit/sim/fault"
)

func TestFaults(t *testing.T) {
	scope := game(t)
	for _, s := range samples(t, "faults.txt") {
		_, err := evaluate(s.text, scope)
		faults := fault.List(err)
		if len(faults) != 1 || fmt.Sprint(faults[0].Pos.Col, ": ", faults[0].Message) != s.want[0] {
			t.Errorf("%s\ngot  %v\nwant %s", s.text, err, s.want[0])
		}
	}
}

func TestFaultsPointIntoTheFile(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"hit: 1 + oops\n", "1 + oops", "1:10"},
		{"hit: \"1 ≥ oops\"\n", "1 ≥ oops", "1:11"},
		{"hit: \"\\\"a\\\" == oops\"\n", `"a" == oops`, "1:16"},
		{"hit: '''a'' == oops'\n", `'a' == oops`, "1:16"},
		{"hit: >- # 1 is a bonus\n  1 +\n    oops\n", "1 + oops", "3:5"},
		{"hit: 1 +\n  oops\n", "1 + oops", "2:3"},
		{"hit: *alias\n", "1 + oops", "1:6"},
		{"", "1 + oops", "1:6"},
	} {
		pos := fault.Pos{File: &fault.File{Name: "f.yaml", Text: c.file}, Line: 1, Col: 6}
		e, err := Parse(Source{Label: "attack.hit", Text: c.text, Pos: pos})
		if err != nil {
			t.Fatal(err)
		}
		if got := Bind(e, withTerms(t)).Faults().Error(); !strings.HasPrefix(got, "f.yaml:"+c.want+": attack.hit reads oops, but there is no such name") {
			t.Errorf("%q: got %s, want it at %s", c.file, got, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	doubling, chain := []string{"t40", "d6"}, []string{"c600", "1"}
	for i := range 600 {
		chain = append(chain, fmt.Sprint("c", i), fmt.Sprint("c", i+1))
		if i < 40 {
			doubling = append(doubling, fmt.Sprint("t", i), fmt.Sprintf("t%d + t%[1]d", i+1))
		}
	}
	scope := withTerms(t, append(doubling, chain...)...)
	for text, want := range map[string]string{
		strings.Repeat("1+", 6000) + "1":                          "longer than 10,000",
		strings.Repeat("(", 4000):                                 "nested more than",
		strings.Repeat("-", 4000) + "1":                           "nested more than",
		strings.Repeat("d6kh(", 1000):                             "nested more than",
		"let " + strings.Repeat("x = 1, ", 1000):                  "nested more than",
		strings.Repeat("let x = d2 in ", 70) + "x":                "more than 64 names",
		strings.Repeat("mean(3000d6) + ", 500) + "1":              "too large",
		"let n = 0 in repeat n = n + 1 until false in n":          "may never end",
		"let a = d100, b = d100, c = d100, e = d100 in a + b*c*e": "too large",
		"1 / (d100000 + 1000000000000)":                           "too large",
		"t0":                                                      "grows too large",
		"c0":                                                      "more than 500 other formulas",
	} {
		if _, err := evaluate(text, scope); len(fault.List(err)) != 1 || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", text, err, want)
		}
	}
}
