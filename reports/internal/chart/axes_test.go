package chart

import (
	"strings"
	"testing"

	"gonum.org/v1/plot"

	"tohit/reports/internal/pick"
)

func TestRoundTicks(t *testing.T) {
	for _, c := range []struct {
		values []float64
		unit   Unit
		want   string
	}{
		{[]float64{0, 1}, Percent, "0% 20% 40% 60% 80% 100%"},
		{[]float64{0.501, 0.509}, Percent, "50.0% 50.2% 50.4% 50.6% 50.8% 51.0%"},
		{[]float64{1}, Percent, "90% 92% 94% 96% 98% 100%"},
		{[]float64{-0.15, 0.1}, Points, "−15 −10 −5 0 +5 +10"},
		{[]float64{1, 3}, Number, "1 2 3"},
		{[]float64{0}, Number, "−1 0 1"},
	} {
		var s span
		s.add(c.values...)
		if got := strings.Join(pick.Each(roundTicks(s, c.unit, false, 260), func(t plot.Tick) string { return t.Label }), " "); got != c.want {
			t.Errorf("%v: %s, want %s", c.values, got, c.want)
		}
	}
}
