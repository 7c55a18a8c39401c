package infer

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestPublishedIntervals(t *testing.T) {
	var sum, squares float64
	for _, x := range []float64{1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4} {
		sum, squares = sum+x, squares+x*x
	}
	for _, c := range []struct {
		name           string
		got            Interval
		lo, hi, within float64
	}{
		{"Newcombe 1998, 81 of 263", Of(263).Rate(81), 0.2553, 0.3662, 5e-5},
		{"Newcombe 1998, 15 of 148", Of(148).Rate(15), 0.0624, 0.1605, 5e-5},
		{"Newcombe 1998, 0 of 20", Of(20).Rate(0), 0, 0.1611, 5e-5},
		{"Newcombe 1998, 1 of 29", Of(29).Rate(1), 0.0061, 0.1718, 5e-5},
		{"Fagerland 2014, discordant 1 and 7 of 21", Of(21).Paired(1-7, 1+7), -0.508, -0.013, 5e-4},
		{"Student's sleep data", Of(10).Mean(sum, squares), 0.7001, 2.4599, 5e-5},
	} {
		if math.Abs(c.got.Lo-c.lo) > c.within || math.Abs(c.got.Hi-c.hi) > c.within {
			t.Errorf("%s: got %+v, want %v to %v", c.name, c.got, c.lo, c.hi)
		}
	}
}

func TestQuantiles(t *testing.T) {
	for _, c := range []struct {
		n           int64
		comparisons int
		want        float64
	}{{2, 1, 12.7062}, {31, 1, 2.0423}, {999_999, 1, 1.96}, {1e12, 1, 1.96}, {1e6, 5, 2.5758}, {999_999, 50, 3.2905}} {
		if got := Of(c.n).Among(c.comparisons).t; math.Abs(got-c.want) > 1e-4 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestNoSpread(t *testing.T) {
	const n = 100_000
	var sum, squares float64
	for range n {
		sum, squares = sum+1.0/3, squares+1.0/9
	}
	if got := Of(n).Mean(sum, squares); !got.NoSpread {
		t.Errorf("a constant third: %+v", got)
	}
	if got := Of(1).Mean(4, 16); !got.NoSpread || got.Value != 4 {
		t.Errorf("one fight: %+v", got)
	}
	if got := Of(n).Mean(1000*(n-1)+999, 1e6*(n-1)+999*999); got.NoSpread {
		t.Errorf("one odd fight among large counts: %+v", got)
	}
}

func TestCoverage(t *testing.T) {
	const fights, runs = 400, 2000
	sample := Of(fights)
	cases := []struct {
		name  string
		truth float64
		draw  func(*rand.Rand) (x, y float64)
		from  func(x, y, xx, xy, yy float64) Interval
	}{
		{"rate", 0.1, func(r *rand.Rand) (x, y float64) { return one(r.Float64() < 0.1), 0 },
			func(x, _, _, _, _ float64) Interval { return sample.Rate(x) }},
		{"mean", 3.5, func(r *rand.Rand) (x, y float64) { return float64(1 + r.IntN(6)), 0 },
			func(x, _, xx, _, _ float64) Interval { return sample.Mean(x, xx) }},
		{"paired", 0.05, func(r *rand.Rand) (x, y float64) {
			u := r.Float64()
			return one(u < 0.1) - one(u > 0.95), 0
		}, func(x, _, xx, _, _ float64) Interval { return sample.Paired(x, xx) }},
		// All the swings of a fight hit or miss together, which an interval by swing would not survive.
		{"ratio", 0.3, func(r *rand.Rand) (x, y float64) {
			swings := float64(1 + r.IntN(9))
			return swings, swings * one(r.Float64() < 0.3)
		}, sample.Ratio},
	}
	for _, c := range cases {
		r, held := rand.New(rand.NewPCG(1, 2)), 0
		for range runs {
			var sx, sy, xx, xy, yy float64
			for range fights {
				x, y := c.draw(r)
				sx, sy, xx, xy, yy = sx+x, sy+y, xx+x*x, xy+x*y, yy+y*y
			}
			if i := c.from(sx, sy, xx, xy, yy); i.Lo <= c.truth && c.truth <= i.Hi {
				held++
			}
		}
		if share := float64(held) / runs; share < 0.935 || share > 0.968 {
			t.Errorf("%s: %.1f%% of intervals hold the truth", c.name, 100*share)
		}
	}
}

func one(is bool) float64 {
	if is {
		return 1
	}
	return 0
}
