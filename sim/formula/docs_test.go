package formula

import (
	"math"
	"math/big"
	"os"
	"regexp"
	"testing"
)

func TestTheManualsAnswers(t *testing.T) {
	manual, err := os.ReadFile("../../docs/formulas.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile("\\? \\| `(.*)` \\| ([0-9/]+) \\|").FindAllStringSubmatch(string(manual), -1)
	if len(rows) == 0 {
		t.Fatal("the manual has no questions")
	}
	for _, row := range rows {
		d := distOf(t, row[1], nil)
		off, _ := new(big.Rat).SetString(row[2])
		if gap, _ := off.Sub(off, d.Mean()).Float64(); math.Abs(gap) > 1000*d.Left() {
			t.Errorf("%s is %s, but the manual says %s", row[1], d.Mean().RatString(), row[2])
		}
	}
}
