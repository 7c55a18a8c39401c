package chart

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"tohit/reports/internal/pick"
)

// Intervals is a row of horizontal bars for each label, one bar a series, with intervals and values.
type Intervals struct {
	Title  string
	Axis   Axis
	Labels []string
	// Series has a legend if there are several.
	Series []Series
	// Differences draws dots about a line at zero, with signed values, instead of bars.
	Differences bool
	// Guides are values marked by a dashed line, such as a goal.
	Guides []float64
}

func (p Intervals) draw(pg *page) {
	p.drawAbout(pg, 0, p.Differences)
}

// drawAbout draws bars, or dots on stems, from an origin.
func (p Intervals) drawAbout(pg *page, origin float64, dots bool) {
	if len(p.Series) > len(hues) {
		p.asMap().draw(pg)
		return
	}
	r := rowPlot{axis: p.Axis, signed: p.Differences, origin: origin, guides: p.Guides}
	if dots {
		r.pad = 0.06
	}
	var all []Estimate
	for i := range p.Labels {
		all = append(all, pick.Each(p.Series, func(s Series) Estimate { return s.at(i) })...)
	}
	r.values.addEstimates(all...)
	if r.values.any && p.Axis.Unit == Percent && !dots && (r.values.hi > 0.2 || len(all) == 1) {
		r.values.add(0, 1)
	}
	n := notationFor(all, p.Axis.Unit, p.Differences)
	for i, name := range p.Labels {
		one := row{name: name}
		for k, series := range p.Series {
			e, colour := series.at(i), hues[k]
			if dots && len(p.Series) == 1 {
				colour = p.Axis.Better.colour(e.Value - origin)
			}
			one.bars = append(one.bars, bar{n.write(e.Value), n.interval(e.interval()), func(y, half float64) []plot.Plotter {
				if !drawable(e.Value) {
					return nil
				}
				shapes := []plot.Plotter{filledBar(colour, origin, e.Value, y, half)}
				if dots {
					shapes = []plot.Plotter{filledBar(pale(colour), origin, e.Value, y, min(half, 2.5)), dot(seriesGlyph(k, colour), e.Value, y, half)}
				}
				return append(shapes, whiskers(e, r.values, y, half)...)
			}})
		}
		r.rows = append(r.rows, one)
	}
	var samples [][]plot.Thumbnailer
	for k := range p.Series {
		samples = append(samples, []plot.Thumbnailer{&plotter.Polygon{Color: hues[k]}})
		if dots {
			samples[k][0] = &plotter.Scatter{GlyphStyle: seriesGlyph(k, hues[k])}
		}
	}
	pg.heading(p.Title)
	pg.legend(seriesNames(p.Series), samples)
	r.draw(pg)
}

func seriesNames(series []Series) []string {
	return pick.Each(series, func(s Series) string { return s.Name })
}

func seriesCells(series []Series) [][]float64 {
	return pick.Each(series, func(s Series) []float64 { return pick.Each(s.Values, func(e Estimate) float64 { return e.Value }) })
}

func (p Intervals) asMap() HeatMap {
	return HeatMap{Title: p.Title, Rows: seriesNames(p.Series), Cols: p.Labels, Cells: seriesCells(p.Series), Scale: p.Axis, Diverging: p.Differences}
}
