package run

import (
	"testing"

	"tohit/analysis"
	"tohit/reports/internal/answertest"
	"tohit/scenarios"
)

func TestAnExactAnswerSpeaksOfNoNoise(t *testing.T) {
	for _, vary := range [][]string{
		nil, {"hero.ac=14,15"}, {"hero.charm=1,2"}, {"hero.charm=1,2,3"}, {"hero.ac=14,15", "hero.charm=1,2"}, {"hero.ac=13..15", "hero.charm=1..3"},
	} {
		s := answertest.Study(t, "hero", vary...)
		s.Set = []scenarios.Setting{{Key: "goblins.count", Value: "1"}, {Key: "hero.hp", Value: "3"}}
		c := answertest.Must(analysis.Compare(t.Context(), s, analysis.CompareOptions{Exact: true}))(t)
		for _, detail := range []bool{false, true} {
			answertest.Says(t, Answer(c, detail), "Exact, apart from rounding", "!noise", "!±", "!interval", "!seen", "!seed", "!()", "!clear", "!Partial")
		}
	}
}
