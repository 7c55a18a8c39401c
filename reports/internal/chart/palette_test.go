package chart

import (
	"fmt"
	"testing"
)

func TestLinesDifferWithoutColour(t *testing.T) {
	seen := map[string]int{}
	for l := range maxLines {
		s := &sheet{}
		look(l).mark(s, point{})
		key := fmt.Sprint(look(l).pen(), s.shapes[0].points)
		if other, ok := seen[key]; ok {
			t.Errorf("lines %d and %d differ only in colour", other, l)
		}
		seen[key] = l
	}
}

func TestRampsDarkenAndKeepNumbersReadable(t *testing.T) {
	for i := range 100 {
		from, to := float64(i)/100, float64(i+1)/100
		if luminance(sequential.at(to)) >= luminance(sequential.at(from)) {
			t.Errorf("the sequential ramp does not darken at %g", from)
		}
		for _, r := range []ramp{sequential, diverging} {
			a, b := luminance(r.at(to))+0.05, luminance(inkOn(r.at(to)))+0.05
			if contrast := max(a/b, b/a); contrast < 3.5 {
				t.Errorf("contrast %.1f at %g", contrast, to)
			}
		}
	}
}
