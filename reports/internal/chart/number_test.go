package chart

import "testing"

func TestWrite(t *testing.T) {
	percent, points := notation{Percent, 1, false}, notation{Points, 1, true}
	for _, c := range []struct {
		n    notation
		v    float64
		want string
	}{
		{percent, 0.255, "25.5%"}, {percent, 0, "0.0%"}, {percent, 1, "100.0%"},
		{percent, 0.0002, "<0.1%"}, {percent, 0.9998, ">99.9%"}, {notation{unit: Percent}, 0.997, ">99%"},
		{points, -0.405, "−40.5"}, {points, 0.08, "+8.0"}, {points, -0.0001, "0.0"},
		{notation{}, 3500, "3500"}, {notation{}, 2e30, "2e+30"}, {notation{decimals: maxDecimals}, 3e-9, "3e-09"},
	} {
		if got := c.n.write(c.v); got != c.want {
			t.Errorf("%+v writes %g as %s, want %s", c.n, c.v, got, c.want)
		}
	}
}

func TestIntervalsRoundOutward(t *testing.T) {
	if got := (notation{Percent, 1, false}).interval(0.0828, 0.0871); got != "(8.2 to 8.8)" {
		t.Error(got)
	}
}
