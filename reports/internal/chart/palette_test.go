package chart

import (
	"fmt"
	"testing"
)

func TestSeriesDifferWithoutColourAndNoneIsOrange(t *testing.T) {
	seen := map[string]bool{}
	for k, hue := range hues {
		shape := fmt.Sprintf("%v %T", seriesLine(k).Dashes, seriesGlyph(k, hue).Shape)
		if seen[shape] || int(hue.R) > int(hue.G)+40 && int(hue.G) > int(hue.B)+40 {
			t.Errorf("series %d is %v, %s", k, hue, shape)
		}
		seen[shape] = true
	}
}

func TestRampsDarkenAndKeepNumbersReadable(t *testing.T) {
	for i := range 100 {
		from, to := float64(i)/100, float64(i+1)/100
		if luminance(paleToBlue.at(to)) >= luminance(paleToBlue.at(from)) {
			t.Errorf("the sequential ramp does not darken at %g", from)
		}
		for _, r := range []ramp{paleToBlue, orangeToBlue, purpleToBlue} {
			a, b := luminance(r.at(to))+0.05, luminance(inkOn(r.at(to)))+0.05
			if contrast := max(a/b, b/a); contrast < 3.5 {
				t.Errorf("contrast %.1f at %g", contrast, to)
			}
		}
	}
}
