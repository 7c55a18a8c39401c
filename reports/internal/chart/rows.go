package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tohit/reports/internal/pick"
)

const (
	barPitch = 17
	// Names up to shortName wide stand beside their bars. Longer ones stand above, until there is no room for that.
	shortName, crowdedName = 130, 200
)

// A rowPlot is what the panels with a row for each name share: names, bars along one axis, and numbers at the right.
type rowPlot struct {
	axis Axis
	// values is what the axis must cover. The axis has no ticks if it is hidden.
	values         span
	signed, hidden bool
	// wide puts even short names above their bars, to leave the bars more width.
	wide bool
	// pad is the share of the values' range to add at each end.
	pad float64
	// origin is marked by a solid line, and guides by dashed ones.
	origin float64
	guides []float64
	rows   []row
}

type row struct {
	name string
	bars []bar
}

// A bar is one line of a row. Its shapes are given the middle of that line and half its height.
type bar struct {
	value, detail string
	shapes        func(y, half float64) []plot.Plotter
}

// A rowLayout places rows on an axis whose unit is the page's, running down from 0.
type rowLayout struct {
	names []string
	above bool
	// pitch is the height of a bar's line, and height that of all the rows.
	pitch, height float64
	// middles has the middle of each row's bars.
	middles []float64
}

// layOut puts names beside or above their bars, and squeezes the rows if they do not fit the room.
func (r rowPlot) layOut(room float64) rowLayout {
	names := pick.Each(r.rows, func(one row) string { return clean(one.name) })
	place := func(l rowLayout, gap float64) rowLayout {
		for i, one := range r.rows {
			bars := l.pitch * float64(len(one.bars))
			if l.above {
				l.height += float64(plainStyle.Height(l.names[i]))
			}
			l.middles = append(l.middles, -l.height-gap/2-bars/2)
			l.height += bars + gap
		}
		return l
	}
	roomy := place(rowLayout{names: names, pitch: barPitch}, 7)
	if r.wide || widest(plainStyle, names) > shortName {
		roomy = place(rowLayout{names: wrapEach(plainStyle, names, textWidth-2*margin, 3), above: true, pitch: barPitch}, 6)
	}
	if roomy.height <= room {
		return roomy
	}
	pitch := min(barPitch, room/float64(len(r.rows)*len(r.rows[0].bars)))
	return place(rowLayout{names: wrapEach(plainStyle, names, crowdedName, 1), pitch: pitch}, 0)
}

func (r rowPlot) draw(pg *page) {
	if !r.values.any || len(r.rows) == 0 {
		pg.nothing()
		return
	}
	r.values.add(r.origin)
	r.values.add(r.guides...)
	l, p := r.layOut(float64(pg.room)), newPlot()
	named, all := nameTicks(l.names, func(i int) float64 { return l.middles[i] }, func(string) float64 { return barPitch - 1 })
	numbers, numbersWidth := r.numbers(l, named)
	p.Y.Tick.Label = aligned(plainStyle, draw.XRight, draw.YCenter)
	setAxis(&p.Y, -l.height, 0, named)
	if l.above {
		setAxis(&p.Y, -l.height, 0, nil)
	}
	across := r.values.widened(r.axis.Unit)
	pad := (across.hi - across.lo) * r.pad
	across.add(across.lo-pad, across.hi+pad)
	ticks := ticksWithin(roundTicks(across, r.axis.Unit, r.signed, min(dataSize(p).X-numbersWidth, 280)), across.lo, across.hi)
	if r.hidden {
		ticks = nil
	}
	setAxis(&p.X, across.lo, across.hi, ticks)
	if len(ticks) > 0 { // gonum leaves no room at the left for the first tick's number
		p.Y.Padding += max(smallStyle.Width(ticks[0].Label)/2-margin/2-(textWidth-dataSize(p).X), 0)
	}
	p.Add(&plotter.Grid{Vertical: gridLine})
	for i, one := range r.rows {
		top := l.middles[i] + l.pitch*float64(len(one.bars))/2
		for k, b := range one.bars {
			p.Add(b.shapes(top-l.pitch*(float64(k)+0.5), l.pitch*0.42)...)
		}
		if l.above {
			rule := top + float64(plainStyle.Height(l.names[i])) + 3
			p.Add(segment(gridLine, p.X.Min, rule, p.X.Max, rule), label(l.names[i], plainStyle, p.X.Min, top, vg.Point{}))
			p.Add(r.levels(top, 2*l.middles[i]-top)...)
		} else if len(one.bars) > 1 && i > 0 {
			rule := (l.middles[i-1] + l.middles[i]) / 2
			p.Add(segment(gridLine, p.X.Min, rule, p.X.Max, rule))
		}
	}
	if !l.above {
		p.Add(r.levels(0, -l.height)...)
	}
	for _, n := range numbers {
		n.XYs[0].X = p.X.Max
		p.Add(n)
	}
	pg.plot(p, vg.Length(l.height), r.axis.text())
	if !all {
		pg.note("All %d rows are drawn, and %d of them are named.", len(r.rows), len(named))
	}
}

// levels draws the origin and the guides between two heights.
func (r rowPlot) levels(top, bottom float64) (lines []plot.Plotter) {
	if drawable(r.origin) {
		lines = append(lines, segment(axisLine, r.origin, top, r.origin, bottom))
	}
	for _, x := range r.guides {
		if drawable(x) {
			lines = append(lines, segment(guideLine, x, top, x, bottom))
		}
	}
	return lines
}

// numbers writes the values of the named rows in a column, with their details if the bars keep enough width.
func (r rowPlot) numbers(l rowLayout, named []plot.Tick) (labels []*plotter.Labels, width vg.Length) {
	var values, details []string
	var ys []float64
	for i, one := range r.rows {
		unnamed := l.names[i] != "" && !slices.ContainsFunc(named, func(t plot.Tick) bool { return t.Value == l.middles[i] })
		if unnamed || l.pitch < barPitch-2 && len(one.bars) > 1 {
			continue
		}
		for k, b := range one.bars {
			values, details = append(values, b.value), append(details, b.detail)
			ys = append(ys, l.middles[i]+l.pitch*(float64(len(one.bars)-1)/2-float64(k)))
		}
	}
	width = widest(valueStyle, values) + 10
	for i, y := range ys {
		labels = append(labels, label(values[i], aligned(valueStyle, draw.XRight, draw.YCenter), 0, y, vg.Point{X: width}))
	}
	detailWidth, left := widest(smallStyle, details)+4, textWidth-width
	if !l.above {
		left -= widest(plainStyle, l.names)
	}
	if left-detailWidth < 140 {
		return labels, width
	}
	for i, y := range ys {
		labels = append(labels, label(details[i], aligned(smallStyle, draw.XLeft, draw.YCenter), 0, y, vg.Point{X: width + 4}))
	}
	return labels, width + detailWidth
}

func filledBar(c color.Color, from, to, y, half float64) plot.Plotter {
	return &plotter.Polygon{XYs: rectangle(from, y-half, to, y+half), Color: c}
}

func dot(st draw.GlyphStyle, x, y, half float64) plot.Plotter {
	st.Radius = vg.Length(min(max(half, 1.2), 4.5))
	return &plotter.Scatter{XYs: plotter.XYs{{X: x, Y: y}}, GlyphStyle: st}
}

// whiskers shows an estimate's interval, unless it is so small a part of the axis that it would only blot the value.
func whiskers(e Estimate, axis span, y, half float64) []plot.Plotter {
	lo, hi := e.interval()
	if hi-lo <= (axis.hi-axis.lo)/40 {
		return nil
	}
	st := whiskerLine
	st.Width = vg.Length(min(half/2, float64(st.Width)))
	return []plot.Plotter{&plotter.XErrorBars{
		XYs: plotter.XYs{{X: lo, Y: y}}, XErrors: plotter.XErrors{{High: hi - lo}}, LineStyle: st, CapWidth: vg.Length(half),
	}}
}
