package infer

import (
	"math"
	"math/rand/v2"
	"testing"

	"tohit/sim"
)

// moments sums fights' numbers, leaving out those that are NaN.
func moments(numbers ...float64) sim.Moments {
	m := sim.Moments{Least: math.Inf(1), Most: math.Inf(-1), Batches: new(sim.Batches), Counts: new(sim.Batches)}
	for i, x := range numbers {
		if !math.IsNaN(x) {
			m.Count, m.Sum, m.Squares, m.Least, m.Most = m.Count+1, m.Sum+x, m.Squares+x*x, min(m.Least, x), max(m.Most, x)
			m.Batches[uint8(i)] += x
			m.Counts[uint8(i)]++
		}
	}
	return m
}

func TestPublishedIntervals(t *testing.T) {
	rate := func(k, n float64) Interval { return Rate(sim.Moments{Sum: k, Count: n}).Interval(Plain) }
	// Student's sleep data: the paired interval, which is ours less the allowance for rare fights.
	sleep := Mean(moments(1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4)).Less(Mean(moments(0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2)))
	sleep.step = 1e-9
	for name, c := range map[string]struct {
		got    Interval
		lo, hi float64
	}{
		"Newcombe 1998, 81 of 263": {rate(81, 263), 0.2553, 0.3662},
		"Newcombe 1998, 15 of 148": {rate(15, 148), 0.0624, 0.1605},
		"Newcombe 1998, 0 of 20":   {rate(0, 20), 0, 0.1611},
		"Newcombe 1998, 1 of 29":   {rate(1, 29), 0.0061, 0.1718},
		"Student's sleep data":     {sleep.Interval(Plain), 0.7001, 2.4599},
	} {
		if math.Abs(c.got.Lo-c.lo) > 5e-5 || math.Abs(c.got.Hi-c.hi) > 5e-5 {
			t.Errorf("%s: got %+v, want %v to %v", name, c.got, c.lo, c.hi)
		}
	}
}

func TestQuantiles(t *testing.T) {
	for _, c := range []struct {
		n           float64
		comparisons int
		want        float64
	}{{2, 1, 12.7062}, {31, 1, 2.0423}, {201, 1, 1.9719}, {201, 50, 3.3398}, {1e12, 1, 1.96}, {1e6, 5, 2.5758}} {
		if got := Among(c.comparisons).t(c.n); math.Abs(got-c.want) > 1e-4 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestNoSpread(t *testing.T) {
	thirds, counts := make([]float64, 100_000), make([]float64, 100_000)
	for i := range thirds {
		thirds[i], counts[i] = float64(i%7)/3, float64(i%7)/3+1000
	}
	if got := Mean(moments(counts...)).Less(Mean(moments(thirds...))).Interval(Plain); !got.NoSpread || got.Lo >= 1000 {
		t.Errorf("a constant difference: %+v", got)
	}
	if got := Mean(moments(4)).Interval(Plain); !got.NoSpread || got.Value != 4 || got.Hi < 5 {
		t.Errorf("one fight: %+v", got)
	}
	counts[5]++
	if got := Mean(moments(counts...)).Less(Mean(moments(thirds...))).Interval(Plain); got.NoSpread {
		t.Errorf("one odd fight among large numbers: %+v", got)
	}
}

func TestCoverage(t *testing.T) {
	const fights, runs = 600, 1000
	type pair = func(u float64, die float64) (x, y float64)
	rare := func(a, b float64) pair {
		return func(u, die float64) (x, y float64) { return die * one(u < a), die * one(u < b) }
	}
	rates := func(u, _ float64) (x, y float64) { return one(u < 0.1), one(u > 0.95) }
	mean := func(x, _ []float64) Number { return Mean(moments(x...)) }
	change := func(x, y []float64) Number { return Mean(moments(x...)).Less(Mean(moments(y...))) }
	for name, c := range map[string]struct {
		// most is the coverage above which the intervals are needlessly wide.
		truth, most float64
		draw        pair
		number      func(x, y []float64) Number
	}{
		"rate":                {0.1, 0.97, rates, func(x, _ []float64) Number { return Rate(moments(x...)) }},
		"difference of rates": {0.05, 0.97, rates, func(x, y []float64) Number { return Rate(moments(x...)).Less(Rate(moments(y...))) }},
		"part":                {2. / 3, 0.975, rates, func(x, y []float64) Number { return Part(Rate(moments(x...)), Rate(moments(y...))) }},
		"mean":                {3.5, 0.97, rare(1, 1), mean},
		"difference of means": {0.7, 0.97, rare(0.7, 0.5), change},
		"unequal fights":      {0.7, 0.97, rare(0.7, 0.5), func(x, y []float64) Number { return change(x, y[:256]) }},
		"rare mean":           {3.5 * 0.005, 1, rare(0.005, 0), mean},
		"uncommon mean":       {3.5 * 0.02, 1, rare(0.02, 0), mean},
		"rare difference":     {3.5 * 0.002, 1, rare(0.008, 0.006), change},
		"uncommon difference": {3.5 * 0.02, 1, rare(0.05, 0.03), change},
		"given": {0.1, 0.975, func(u, die float64) (x, y float64) {
			return (die + u) / one(u < 0.5) * one(u < 0.5), (die + u) / one(u < 0.3) * one(u < 0.3)
		}, change},
		// All the swings of a fight hit or miss together, which an interval by swing would not survive.
		"pooled": {0.3, 0.97, func(u, die float64) (x, y float64) { return die, die * one(u < 0.3) }, func(x, y []float64) Number {
			products := 0.0
			for i := range x {
				products += x[i] * y[i]
			}
			return Pooled(moments(y...), moments(x...), products)
		}},
	} {
		r, covered := rand.New(rand.NewPCG(1, 2)), 0.0
		x, y := make([]float64, fights), make([]float64, fights)
		for range runs {
			for i := range fights {
				x[i], y[i] = c.draw(r.Float64(), float64(1+r.IntN(6)))
			}
			i := c.number(x, y).Interval(Plain)
			// With no spread, an answer gives no interval.
			covered += one(i.Lo <= c.truth && c.truth <= i.Hi || i.NoSpread) / runs
		}
		if t.Logf("%s: %.1f%%", name, 100*covered); covered < 0.93 || covered > c.most+1e-9 {
			t.Errorf("%s: %.1f%% of intervals hold the truth", name, 100*covered)
		}
	}
}

func one(is bool) float64 {
	if is {
		return 1
	}
	return 0
}
