package chart

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tohit/reports/internal/pick"
)

// faintTail is the chance that may be left off each end of a long distribution.
const faintTail = 1e-4

// A Distribution is the chance of each outcome, as bars, or as curves if there are many.
type Distribution struct {
	Title string
	// X says what the outcomes are. Y defaults to "Chance", or "Chance of at least this".
	X, Y   string
	Series []Outcomes
	// AtLeast draws the chance of each value or more.
	AtLeast bool
}

// Outcomes is one named distribution: P[i] is the chance of Values[i].
type Outcomes struct {
	Name      string
	Values, P []float64
}

func (p Distribution) draw(pg *page) {
	if len(p.Series) > len(hues) {
		p.asMap().draw(pg)
		return
	}
	pg.heading(p.Title)
	series, places, trimmed := p.points()
	if len(places) == 0 {
		pg.nothing()
		return
	}
	var heights span
	for _, point := range slices.Concat(series...) {
		heights.add(0, point.Y)
	}
	gap := leastGap(places)
	slots := (places[len(places)-1]-places[0])/gap + 1
	bars := !p.AtLeast && (len(series) == 1 || len(series) <= 3 && slots*float64(len(series)) <= 60)
	plt := newFrame(places, Number, heights, Percent, gap*max(0.6, (4-slots)/2))
	samples := curveSamples(len(series), slots <= maxMarkers)
	for k, points := range series {
		switch {
		case bars:
			samples[k] = []plot.Thumbnailer{&plotter.Polygon{Color: hues[k]}}
			addBars(plt, points, k, len(series), gap)
		case p.AtLeast && len(points) > 0:
			// The chance is level from the axis's left end to the first outcome, and nothing after the last.
			first, last := points[0], points[len(points)-1]
			plt.Add(segment(seriesLine(k), places[0], first.Y, first.X, first.Y))
			plt.Add(curve(k, points, plotter.PreStep, slots <= maxMarkers)...)
			if last.X < places[len(places)-1] {
				plt.Add(segment(seriesLine(k), last.X, last.Y, last.X, 0))
			}
		default:
			plt.Add(curve(k, points, plotter.NoStep, slots <= maxMarkers)...)
		}
	}
	pg.legend(p.names(), samples)
	pg.paragraph(p.chance().Label, smallStyle, 2)
	pg.plot(plt, plotHeight, p.X)
	if trimmed {
		pg.note("Outcomes beyond the ends of the axis come up less than once in 10,000 on either side.")
	}
}

func (p Distribution) names() []string {
	return pick.Each(p.Series, func(o Outcomes) string { return o.Name })
}

func (p Distribution) chance() Axis {
	if p.AtLeast {
		return Axis{Label: cmp.Or(p.Y, "Chance of at least this"), Unit: Percent}
	}
	return Axis{Label: cmp.Or(p.Y, "Chance"), Unit: Percent}
}

// points gives each series in order and all their outcomes, without faint tails that would squeeze the rest.
func (p Distribution) points() (series []plotter.XYs, places []float64, trimmed bool) {
	var all, bulk span
	for _, d := range p.Series {
		var points plotter.XYs
		total, above := 0.0, 0.0
		for i := range min(len(d.Values), len(d.P)) {
			if drawable(d.Values[i]) && drawable(d.P[i]) && d.P[i] >= 0 {
				points, total = append(points, plotter.XY{X: d.Values[i], Y: d.P[i]}), total+d.P[i]
			}
		}
		slices.SortStableFunc(points, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) })
		for i, point := range slices.Backward(points) {
			all.add(point.X)
			if above+point.Y >= faintTail && total-above >= faintTail {
				bulk.add(point.X)
			}
			if above += point.Y; p.AtLeast {
				points[i].Y = above
			}
		}
		series = append(series, points)
	}
	trimmed = bulk.any && bulk.hi-bulk.lo < 0.8*(all.hi-all.lo)
	for k := range series {
		series[k] = slices.DeleteFunc(series[k], func(o plotter.XY) bool { return trimmed && (o.X < bulk.lo || o.X > bulk.hi) })
		places = append(places, pick.Each(series[k], func(o plotter.XY) float64 { return o.X })...)
	}
	slices.Sort(places)
	return series, slices.Compact(places), trimmed
}

// leastGap is the distance between the two closest of some ascending numbers, or 1 if there is only one.
func leastGap(places []float64) float64 {
	gap := math.Inf(1)
	for i := 1; i < len(places); i++ {
		gap = min(gap, max(places[i]-places[i-1], 1e-100))
	}
	if len(places) == 1 {
		return 1
	}
	return gap
}

// addBars draws the k-th of n series' bars, with their chances if those have room.
func addBars(p *plot.Plot, points plotter.XYs, k, n int, gap float64) {
	pixel := (p.X.Max - p.X.Min) / float64(dataSize(p).X)
	width := gap * 0.84 / float64(n)
	if gap < 4*pixel {
		width = max(gap, pixel) + pixel/2 // no gaps, which would only shimmer
	}
	chances := span{hi: p.Y.Max}.notation(Percent, 3, false)
	bars := &plotter.Histogram{FillColor: hues[k]}
	for _, point := range thin(points) {
		x := point.X + width*(float64(k)-float64(n-1)/2)
		bars.Bins = append(bars.Bins, plotter.HistogramBin{Min: x - width/2, Max: x + width/2, Weight: point.Y})
		if text := chances.write(point.Y); width >= 24*pixel {
			if width < 36*pixel {
				text = strings.TrimSuffix(text, "%")
			}
			p.Add(label(text, aligned(smallStyle, draw.XCenter, draw.YBottom), x, point.Y, vg.Point{}))
		}
	}
	p.Add(bars)
}

func (p Distribution) asMap() HeatMap {
	series, places, _ := p.points()
	m := HeatMap{Title: p.Title, ColTitle: p.X, Scale: p.chance(), Rows: p.names(), Cols: pick.Each(places, func(v float64) string { return short(v, Number) })}
	m.Cells = pick.Each(series, func(points plotter.XYs) []float64 {
		return pick.Each(places, func(x float64) float64 {
			i, found := slices.BinarySearchFunc(points, x, func(o plotter.XY, x float64) int { return cmp.Compare(o.X, x) })
			if found || p.AtLeast && i < len(points) {
				return points[i].Y
			}
			return 0
		})
	})
	return m
}
