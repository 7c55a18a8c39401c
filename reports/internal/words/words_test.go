package words

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPhrases(t *testing.T) {
	for _, c := range [][2]string{
		{List(nil), ""},
		{List([]string{"a", "b", "c"}), "a, b and c"},
		{Some([]string{"a", "b", "c"}, 2), "a, b and c"},
		{Some([]string{"a", "b", "c", "d"}, 2), "a, b and 2 more"},
		{Count(1, "round"), "1 round"},
		{Count(1234567, "fight"), "1,234,567 fights"},
		{Whole(-123456), "-123,456"},
		{Name("party").Does("win"), "the party wins"},
		{Name("goblins").Does("win"), "the goblins win"},
		{Name("men").Does("win"), "the men win"},
		{Name("boss").Does("win"), "the boss wins"},
		{Name("band of orcs").Does("win"), "the band of orcs wins"},
		{Name("red").Does("win"), "red wins"},
		{Name("armoured").Does("win"), "armoured wins"},
		{Name("Conan").Does("win"), "Conan wins"},
		{Member("goblins 3") + Member("spearmen 12"), "goblin 3spearman 12"},
		{Member("ogres 2") + Member("harpies 2"), "ogre 2harpies 2"},
		{Member("wolves 3") + Member("harpies 2") + Member("goblins"), "wolf 3harpies 2goblins"},
		{Name("a").Does("win"), "“a” wins"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestExactNumbers(t *testing.T) {
	for _, c := range [][2]string{
		{Percent.Exact(1.0/6, 1), "16.7%"},
		{Percent.Exact(0, 1), "0%"},
		{Percent.Exact(1, 1), "100%"},
		{Percent.Exact(1.0/7776, 1), "0.01%"},
		{Percent.Exact(1-1.0/7776, 1), "99.99%"},
		{Percent.Exact(1e-30, 2), "1.0e-28%"},
		{Percent.Exact(math.Nextafter(1, 0), 2), ">99.9999%"},
		{Points.Exact(0.25, 1), "+25.0"},
		{Change.Exact(math.Nextafter(0.175, 0), 2), "+0.18"},
		{Change.Exact(-0.125, 2), "-0.13"},
		{Change.Exact(-2, 0), "-2"},
		{Number.Exact(math.NaN(), 1), None},
		{Number.Short(10.5), "10.5"},
		{Number.Short(350), "350"},
		{Number.Short(0.012345), "0.0123"},
		{Percent.Short(0.5), "50%"},
		{Points.AtMost(0.00231), "0.24"},
		{Percent.Size(-0.405), "40.5 points"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestSampledNumbers(t *testing.T) {
	for _, c := range []struct {
		unit          Unit
		value, lo, hi float64
		want          Sampled
	}{
		{Percent, 0.2550, 0.25415, 0.25585, Sampled{"25.5%", "25.4 to 25.6", "±0.1"}},
		{Percent, 0.5, 0.404, 0.596, Sampled{"50%", "40 to 60", "±10"}},
		{Percent, 0.50001, 0.49991, 0.50011, Sampled{"50.00%", "49.99 to 50.02", "±0.01"}},
		{Percent, 0, 0, 3.84e-6, Sampled{"0%", "0 to 0.0004", "(<0.0004)"}},
		{Percent, 1, 1 - 3.84e-6, 1, Sampled{"100%", "99.9996 to 100", "(>99.9996)"}},
		{Points, -0.405, -0.4059, -0.4041, Sampled{"-40.5", "-40.6 to -40.4", "±0.1"}},
		{Points, 0.0012, 0.0002, 0.0022, Sampled{"+0.12", "+0.02 to +0.22", "±0.10"}},
		{Number, 2.3031, 2.3012, 2.3050, Sampled{"2.30", "2.30 to 2.31", "±0.01"}},
		{Number, 100, 100, 100, Sampled{"100", "no spread seen", "(no spread)"}},
		{Change, 0, 0, 0, Sampled{"0", "none seen", "(none seen)"}},
		{Number, 3, math.Inf(-1), math.Inf(1), Sampled{"3", "too few fights for an interval", "(no interval)"}},
	} {
		if got := c.unit.Sample(Interval{Value: c.value, Lo: c.lo, Hi: c.hi}); got != c.want {
			t.Errorf("%v (%v to %v): got %q, want %q", c.value, c.lo, c.hi, got, c.want)
		}
	}
}

func TestAColumnSharesItsDecimals(t *testing.T) {
	var got []string
	for _, s := range Percent.Column([]Interval{{0.583, 0.579, 0.587, false}, {0.274, 0.27, 0.278, false}, {0.0124, 0.012, 0.0128, false}}) {
		got = append(got, s.Brief(""))
	}
	if want := "58.3% ±0.4, 27.4% ±0.4 and 1.2% ±0.1"; List(got) != want {
		t.Errorf("got %s, want %s", List(got), want)
	}
}

func TestRoundingNeverFlatters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fights := math.Round(math.Pow(10, rapid.Float64Range(0.5, 10).Draw(t, "size")))
		p := math.Round(math.Pow(fights-1, rapid.Float64Range(0, 1).Draw(t, "wins"))) / fights
		if rapid.Bool().Draw(t, "mirrored") {
			p = 1 - p
		}
		reach := 1.96 * math.Sqrt(p*(1-p)/fights)
		lo, hi := max(0, p-reach), min(1, p+reach)
		s := Percent.Sample(Interval{Value: p, Lo: lo, Hi: hi})
		read := func(text string) float64 {
			v, err := strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64)
			if err != nil {
				t.Fatal(err)
			}
			return v / 100
		}
		from, to, _ := strings.Cut(s.Range, " to ")
		if v := read(s.Value); v == 0 || v == 1 || read(from) > lo+1e-10 || read(to) < hi-1e-10 {
			t.Errorf("%v (%v to %v) is written %q", p, lo, hi, s)
		}
		if margin, ok := strings.CutPrefix(s.Margin, "±"); ok && read(margin) < reach-1e-10 {
			t.Errorf("a reach of %v is written %s", reach, s.Margin)
		}
	})
}
