package formula

import (
	"encoding/json"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

func TestAnswers(t *testing.T) {
	scope := game(t)
	for _, s := range samples(t, "answers.txt") {
		t.Run(s.text, func(t *testing.T) {
			d := distOf(t, s.text, scope)
			checkWhole(t, d)
			kind, want, _ := strings.Cut(s.want[0], " ")
			if (kind == "near") != (d.Left() > 0) {
				t.Errorf("%g was left", d.Left())
			}
			got := d.Mean().RatString()
			switch kind {
			case "is":
				got = listing(d)
			case "like":
				got, want = listing(d), listing(distOf(t, want, scope))
			case "near":
				mean, _ := d.Mean().Float64()
				if near, _ := strconv.ParseFloat(want, 64); math.Abs(mean-near) < 1e-11*near {
					got = want
				}
			}
			if got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestReferenceOdds(t *testing.T) {
	var cases map[string]struct {
		P, Mean  float64
		Fraction string
		Outcomes map[string]float64
	}
	data, err := os.ReadFile("testdata/odds.json")
	if err != nil || json.Unmarshal(data, &cases) != nil {
		t.Fatal("cannot read odds.json", err)
	}
	for text, want := range cases {
		d := distOf(t, text, nil)
		if mean, _ := d.Mean().Float64(); math.Abs(mean-want.P-want.Mean) > 1e-11 {
			t.Errorf("%s: mean %v, want %v", text, mean, want.P+want.Mean)
		}
		if got := d.Chance(d.Len() - 1).RatString(); want.Fraction != "" && (got != want.Fraction || d.Left() != 0) {
			t.Errorf("%s: chance %s, want %s", text, got, want.Fraction)
		}
		for i := range len(want.Outcomes) {
			if d.P(i) != want.Outcomes[d.Value(i).String()] {
				t.Errorf("%s: got %s", text, listing(d))
			}
		}
	}
}

func TestPIsAccurateForHugeWeights(t *testing.T) {
	d := distOf(t, "1000d6", nil)
	for _, i := range []int{0, 1000, 2000, 2500} {
		if want, _ := d.Chance(i).Float64(); d.P(i) != want {
			t.Errorf("P(%d) = %g, want %g", i, d.P(i), want)
		}
	}
}

func TestNotes(t *testing.T) {
	for text, want := range map[string]string{
		"d(66) + d6!":   "",
		"1 + most(d66)": "tens and units",
		"let x = 1 in repeat x = 2 * x until d2 == 1 in x": "endless",
		"d666":               "666 sides",
		"d6ro1!":             "applies to the added dice",
		"d6!ro1":             "adds no more dice",
		"mean(d6!) + 1":      "not exact",
		"d20 given d20 > 10": "separate roll",
	} {
		if got := strings.Join(distOf(t, text, nil).Notes(), " "); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: notes %q, want %q", text, got, want)
		}
	}
}

func BenchmarkDist(b *testing.B) {
	for _, text := range []string{
		"d20", "d8+3", "2d6", "d20+5>=15", "4d6kh3", "100d20kh10", "20d10kh5", "100d6", "10d6!", "6d10!!kh3", "1000d6",
		"let a = pool 3d6, b = pool 2d6 in (highest(a) > highest(b)) + (nth_highest(a, 2) > nth_highest(b, 2))",
		"let die = 12, n = 0 in repeat n = n + 1, die = if d(die) <= 2 then die - 2 else die until die < 4 in n",
	} {
		b.Run(text[:min(len(text), 16)], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := evaluate(text, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
