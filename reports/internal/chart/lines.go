package chart

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"tohit/reports/internal/pick"
)

const (
	plotHeight = 200
	// maxMarkers is how many points of a line can each have a marker.
	maxMarkers = 24
)

// Lines is a line for each series, with its intervals as a band.
type Lines struct {
	Title string
	X, Y  Axis
	// At places the values along X.
	At     []float64
	Series []Series
	// Guides are levels of Y marked by a dashed line, such as a fair fight or no difference.
	Guides []float64
}

func (p Lines) draw(pg *page) {
	if len(p.Series) > len(hues) {
		p.asMap().draw(pg)
		return
	}
	pg.heading(p.Title)
	order := p.order()
	var values span
	for _, series := range p.Series {
		values.addEstimates(pick.Each(order, series.at)...)
	}
	if !values.any {
		pg.nothing()
		return
	}
	if values.add(p.Guides...); values.lo > 0 && values.lo < values.hi/3 {
		values.add(0)
	}
	plt := newFrame(pick.Each(order, func(i int) float64 { return p.At[i] }), p.X.Unit, values, p.Y.Unit, 0)
	for _, y := range p.Guides {
		if drawable(y) {
			plt.Add(segment(guideLine, plt.X.Min, y, plt.X.Max, y))
		}
	}
	var lines []plot.Plotter
	for k, series := range p.Series {
		// A missing value breaks the line.
		for start, end := 0, 0; start < len(order); start = end + 1 {
			var points, lows, highs plotter.XYs
			for end = start; end < len(order) && drawable(series.at(order[end]).Value); end++ {
				x, e := p.At[order[end]], series.at(order[end])
				lo, hi := e.interval()
				points, lows, highs = append(points, plotter.XY{X: x, Y: e.Value}), append(lows, plotter.XY{X: x, Y: lo}), append(highs, plotter.XY{X: x, Y: hi})
			}
			plt.Add(band(k, lows, highs)...)
			lines = append(lines, curve(k, points, plotter.NoStep, len(order) <= maxMarkers)...)
		}
	}
	plt.Add(lines...)
	pg.legend(seriesNames(p.Series), curveSamples(len(p.Series), len(order) <= maxMarkers))
	pg.paragraph(p.Y.text(), smallStyle, 2)
	pg.plot(plt, plotHeight, p.X.text())
}

// order lists the places that can be drawn, from left to right.
func (p Lines) order() []int {
	order := slices.DeleteFunc(indices(len(p.At)), func(i int) bool { return !drawable(p.At[i]) })
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p.At[a], p.At[b]) })
	return order
}

func (p Lines) asMap() HeatMap {
	order := p.order()
	return HeatMap{
		Title: p.Title, ColTitle: p.X.text(), Scale: p.Y, Rows: seriesNames(p.Series), Diverging: p.Y.Unit == Points,
		Cols:  pick.Each(order, func(i int) string { return short(p.At[i], p.X.Unit) }),
		Cells: seriesCells(pick.Each(p.Series, func(s Series) Series { return Series{Values: pick.Each(order, s.at)} })),
	}
}

// newFrame is a plot with a grid, for values at some ascending places, with at least pad to spare at each side.
// Whole places that have room get a tick each: a sweep of 1, 3, 5 reads best so.
func newFrame(places []float64, xUnit Unit, values span, yUnit Unit, pad float64) *plot.Plot {
	p := newPlot()
	levels := roundTicks(values, yUnit, false, plotHeight*1.3)
	setAxis(&p.Y, min(levels[0].Value, values.lo), max(levels[len(levels)-1].Value, values.hi), levels)
	var across span
	across.add(places...)
	wide, width := across.widened(xUnit), dataSize(p).X
	pad = max(pad, (wide.hi-wide.lo)/40)
	lo, hi := wide.lo-pad, wide.hi+pad
	ticks, all := nameTicks(pick.Each(places, func(v float64) string { return short(v, xUnit) }), func(i int) float64 { return places[i] },
		func(text string) float64 { return float64((smallStyle.Width(text)+8)/width) * (hi - lo) })
	if !all || across.fractions {
		ticks = ticksWithin(roundTicks(across, xUnit, false, width*0.9), lo, hi)
	}
	setAxis(&p.X, lo, hi, ticks)
	p.X.LineStyle, p.X.Tick.LineStyle, p.X.Tick.Length, p.X.Padding = axisLine, axisLine, 4, 0
	p.Add(&plotter.Grid{Horizontal: gridLine})
	return p
}

func band(k int, lows, highs plotter.XYs) []plot.Plotter {
	switch {
	case slices.Equal(lows, highs):
		return nil
	case len(lows) == 1:
		return []plot.Plotter{&plotter.YErrorBars{XYs: lows, YErrors: plotter.YErrors{{High: highs[0].Y - lows[0].Y}}, LineStyle: whiskerLine, CapWidth: 8}}
	}
	back := thin(highs)
	slices.Reverse(back)
	return []plot.Plotter{&plotter.Polygon{XYs: []plotter.XYs{slices.Concat(thin(lows), back)}, Color: pale(hues[k])}}
}

func curve(k int, points plotter.XYs, step plotter.StepKind, marked bool) []plot.Plotter {
	shapes := []plot.Plotter{&plotter.Line{XYs: thin(points), LineStyle: seriesLine(k), StepStyle: step}}
	if marked || len(points) == 1 {
		shapes = append(shapes, &plotter.Scatter{XYs: points, GlyphStyle: seriesGlyph(k, hues[k])})
	}
	return shapes
}

func curveSamples(n int, marked bool) [][]plot.Thumbnailer {
	return pick.Each(indices(n), func(k int) []plot.Thumbnailer {
		return pick.Each(curve(k, nil, plotter.NoStep, marked), func(p plot.Plotter) plot.Thumbnailer { return p.(plot.Thumbnailer) })
	})
}

// thin keeps, of very many points in order, the highest and lowest in each unit of the page's width. It draws the same.
func thin(points plotter.XYs) plotter.XYs {
	if len(points) <= 2*pageWidth {
		return points
	}
	var kept plotter.XYs
	step := (points[len(points)-1].X - points[0].X) / pageWidth
	for start, end := 0, 0; start < len(points); start = end {
		low, high := start, start
		for ; end < len(points) && points[end].X <= points[start].X+step; end++ {
			if points[end].Y < points[low].Y {
				low = end
			}
			if points[end].Y >= points[high].Y {
				high = end
			}
		}
		kept = append(kept, points[min(low, high)], points[max(low, high)])
	}
	return kept
}
