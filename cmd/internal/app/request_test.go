package app

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestLineReadsBack(t *testing.T) {
	awkward := rapid.StringOf(rapid.RuneFrom([]rune(`ab é,=*!$'"\<>#;-` + "`\n")))
	rapid.Check(t, func(t *rapid.T) {
		formula, set := "-d6"+awkward.Draw(t, "formula")+"1", "n"+awkward.Draw(t, "setting")
		r, err := Parse([]string{"odds", "--set", set, formula, "--format", "csv", "--set", "m=2"})
		if err != nil {
			t.Fatal(err)
		}
		back, err := ParseLine(r.Line())
		if err != nil || !slices.Equal(back.formulas(), []string{formula}) || !slices.Equal(back.set, []string{set, "m=2"}) || back.Format != "text" {
			t.Fatalf("%s read back as %+v, %v", r.Line(), back, err)
		}
	})
}
