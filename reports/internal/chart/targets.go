package chart

import (
	"math"

	"gonum.org/v1/plot"

	"tohit/reports/internal/pick"
)

// Targets shows each estimate against the band in which it should lie. Each row has a scale of its own.
type Targets struct {
	Title string
	Rows  []Target
}

// A Target is an estimate and its bounds. A bound that is infinite or NaN leaves that side open.
type Target struct {
	Name     string
	Unit     Unit
	Estimate Estimate
	From, To float64
	// Missed draws it in orange.
	Missed bool
}

func (p Targets) draw(pg *page) {
	r := rowPlot{hidden: true, origin: math.NaN()}
	r.values.add(0, 1)
	for _, t := range p.Rows {
		n := notationFor([]Estimate{t.Estimate}, t.Unit, false)
		r.rows = append(r.rows, row{t.Name + t.bounds(), []bar{{n.write(t.Estimate.Value), n.interval(t.Estimate.interval()), t.shapes}}})
	}
	pg.heading(p.Title)
	r.draw(pg)
}

func (t Target) bounds() string {
	switch from, to := short(t.From, t.Unit), short(t.To, t.Unit); {
	case drawable(t.From) && drawable(t.To):
		return " (" + from + " to " + to + ")"
	case drawable(t.From):
		return " (at least " + from + ")"
	case drawable(t.To):
		return " (at most " + to + ")"
	}
	return ""
}

// shapes draws the row on an axis from 0 to 1, with a quarter of it spare at each end.
func (t Target) shapes(y, half float64) []plot.Plotter {
	var s span
	s.add(t.From, t.To)
	s.addEstimates(t.Estimate)
	s = s.widened(t.Unit)
	place := func(v, open float64) float64 {
		if !drawable(v) {
			return open
		}
		return 0.25 + (v-s.lo)/(s.hi-s.lo)/2
	}
	shapes := []plot.Plotter{segment(gridLine, 0, y, 1, y), filledBar(pale(blue), place(t.From, 0), place(t.To, 1), y, half)}
	if !drawable(t.Estimate.Value) {
		return shapes
	}
	lo, hi := t.Estimate.interval()
	e := Estimate{place(t.Estimate.Value, 0), place(lo, 0), place(hi, 0)}
	return append(append(shapes, whiskers(e, span{hi: 1}, y, half)...), dot(seriesGlyph(0, pick.Either(t.Missed, orange, blue)), e.Value, y, half))
}

// asMap has 1 for each target that is missed, since the estimates share no scale.
func (p Targets) asMap() HeatMap {
	missed := pick.Each(p.Rows, func(t Target) float64 { return pick.Either(t.Missed, 1.0, 0) })
	return HeatMap{
		Title: p.Title, Rows: []string{""}, Cols: pick.Each(p.Rows, func(t Target) string { return t.Name }), Cells: [][]float64{missed},
		Scale: Axis{Label: "1 is a missed target", Better: Lower}, Diverging: true,
	}
}
