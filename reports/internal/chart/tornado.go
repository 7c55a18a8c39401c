package chart

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Tornado shows how far an answer moves as each guess crosses its range, with the guess that matters most on top.
type Tornado struct {
	Title string
	Axis  Axis
	// Base is the answer with every guess as written. It is marked by an upright stroke across each bar.
	Base    float64
	Guesses []Guess
	// Differences marks zero and changes colour there, so that a bar of two colours is an answer that turns.
	// Otherwise colour changes at Base.
	Differences bool
}

// A Guess is the answer at each value that was tried: Values[i] is the answer at At[i].
type Guess struct {
	Name   string
	At     []string
	Values []Estimate
}

// guessWidth is the most room for the value of a guess.
const guessWidth = 56

// A reach is the lowest and highest answers of a guess, and the values of the guess that give them.
type reach struct {
	name, lowAt, highAt string
	low, high           Estimate
}

func (p Tornado) reaches() (reaches []reach) {
	for _, g := range p.Guesses {
		tried := slices.DeleteFunc(indices(min(len(g.At), len(g.Values))), func(i int) bool { return !drawable(g.Values[i].Value) })
		if len(tried) > 0 {
			byAnswer := func(a, b int) int { return cmp.Compare(g.Values[a].Value, g.Values[b].Value) }
			low, high := slices.MinFunc(tried, byAnswer), slices.MaxFunc(tried, byAnswer)
			reaches = append(reaches, reach{g.Name, g.At[low], g.At[high], g.Values[low], g.Values[high]})
		}
	}
	slices.SortStableFunc(reaches, func(a, b reach) int { return cmp.Compare(b.high.Value-b.low.Value, a.high.Value-a.low.Value) })
	return reaches
}

func (p Tornado) draw(pg *page) {
	r := rowPlot{axis: p.Axis, signed: p.Differences, wide: true}
	r.values.add(p.Base)
	if !p.Differences && drawable(p.Base) {
		r.origin = p.Base
	}
	reaches := p.reaches()
	var ends []Estimate
	for _, g := range reaches {
		ends = append(ends, g.low, g.high)
		// The guesses' values stand beyond the ends of the bars, on an axis about 300 long.
		width := min(widest(smallStyle, []string{clean(g.lowAt), clean(g.highAt)}), guessWidth) + 6
		r.pad = max(r.pad, float64(width/(300-2*width)))
	}
	r.values.addEstimates(ends...)
	n := notationFor(ends, p.Axis.Unit, p.Differences)
	for _, g := range reaches {
		low, high := g.low.Value, g.high.Value
		r.rows = append(r.rows, row{g.name, []bar{{value: n.write(low) + " to " + n.write(high), shapes: func(y, half float64) []plot.Plotter {
			turn := min(max(r.origin, low), high)
			shapes := []plot.Plotter{filledBar(p.Axis.Better.colour(-1), low, turn, y, half), filledBar(p.Axis.Better.colour(1), turn, high, y, half)}
			if drawable(p.Base) {
				shapes = append(shapes, segment(draw.LineStyle{Color: ink, Width: 2.5}, p.Base, y-1.4*half, p.Base, y+1.4*half))
			}
			if half > smallStyle.Font.Size.Points()/2 && low < high {
				from, _ := g.low.interval()
				_, to := g.high.interval()
				shapes = append(shapes,
					label(wrap(smallStyle, g.lowAt, guessWidth, 1), aligned(smallStyle, draw.XRight, draw.YCenter), from, y, vg.Point{X: -3}),
					label(wrap(smallStyle, g.highAt, guessWidth, 1), aligned(smallStyle, draw.XLeft, draw.YCenter), to, y, vg.Point{X: 3}))
			}
			return slices.Concat(shapes, whiskers(g.low, r.values, y, half), whiskers(g.high, r.values, y, half))
		}}}})
	}
	pg.heading(p.Title)
	r.draw(pg)
}

func (p Tornado) asMap() HeatMap {
	m := HeatMap{Title: p.Title, Cols: []string{"lowest", "highest"}, Scale: p.Axis, Diverging: p.Differences}
	for _, g := range p.reaches() {
		m.Rows, m.Cells = append(m.Rows, g.name), append(m.Cells, []float64{g.low.Value, g.high.Value})
	}
	return m
}
