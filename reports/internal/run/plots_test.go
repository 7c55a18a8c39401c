package run

import (
	"fmt"
	"strings"
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answertest"
)

func TestThePlotSuitsTheRun(t *testing.T) {
	for want, vary := range map[string][]string{
		"Intervals Distribution":        nil,
		"Intervals Intervals Intervals": {"luck=none,hero"},
		"Lines Lines":                   {"luck=none,hero", "goblins.count=1..4"},
		"HeatMap Lines":                 {"hero.hp=6,9,12", "goblins.count=1..4"},
	} {
		c := answertest.Must(analysis.Compare(t.Context(), answertest.Study(t, "hero", vary...), analysis.CompareOptions{Sampling: answertest.FewFights}))(t)
		var got []string
		for _, panel := range Answer(c, false).Figure.Panels {
			got = append(got, strings.TrimPrefix(fmt.Sprintf("%T", panel), "chart."))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("varying %v: got %v, want %s", vary, got, want)
		}
	}
}
