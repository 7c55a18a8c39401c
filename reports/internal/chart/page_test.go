package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"pgregory.net/rapid"

	"tohit/reports/internal/pick"
)

// A picture is a canvas that notes what is drawn on it.
type picture struct {
	vg.Canvas
	height vg.Length
	colour color.Color
	// pivot is where upright text starts, while some is being drawn.
	pivot          *vg.Point
	texts          []drawnText
	fills, strokes []drawnShape
}

type drawnText struct {
	text string
	size vg.Length
	vg.Rectangle
}

type drawnShape struct {
	colour color.Color
	points []vg.Point
	vg.Rectangle
}

func drawn(panels ...Panel) *picture { return drawnFigure(Figure{Panels: panels}) }

func drawnFigure(f Figure) *picture {
	pg := layOut(f)
	p := &picture{Canvas: vg.MultiCanvas(), height: pg.height}
	pg.paint(p)
	return p
}

func (p *picture) SetColor(c color.Color) { p.colour = c }
func (p *picture) Translate(at vg.Point)  { p.pivot = &at }
func (p *picture) Pop()                   { p.pivot = nil }
func (p *picture) Fill(path vg.Path)      { p.fills = append(p.fills, p.shape(path)) }
func (p *picture) Stroke(path vg.Path)    { p.strokes = append(p.strokes, p.shape(path)) }

func (p *picture) shape(path vg.Path) drawnShape {
	s := drawnShape{colour: p.colour}
	for _, part := range path {
		if part.Type == vg.ArcComp {
			s.points = nil // a dot is its centre
		}
		if part.Type != vg.CloseComp {
			s.points = append(s.points, part.Pos)
		}
	}
	for i, at := range s.points {
		if i == 0 {
			s.Min, s.Max = at, at
		}
		s.Min, s.Max = vg.Point{X: min(s.Min.X, at.X), Y: min(s.Min.Y, at.Y)}, vg.Point{X: max(s.Max.X, at.X), Y: max(s.Max.Y, at.Y)}
	}
	return s
}

func (p *picture) FillString(face font.Face, at vg.Point, text string) {
	size := face.Font.Size
	width, _, _ := typesetter{}.Box(text, face.Font)
	box := vg.Rectangle{Min: vg.Point{X: at.X, Y: at.Y - 0.15*size}, Max: vg.Point{X: at.X + width, Y: at.Y + 0.85*size}}
	if p.pivot != nil {
		box = vg.Rectangle{Min: vg.Point{X: -box.Max.Y, Y: box.Min.X}, Max: vg.Point{X: -box.Min.Y, Y: box.Max.X}}.Add(*p.pivot)
	}
	p.texts = append(p.texts, drawnText{text, size, box})
}

// find is the middle of the first text that reads so.
func (p *picture) find(t *testing.T, text string) vg.Point {
	t.Helper()
	i := slices.IndexFunc(p.texts, func(d drawnText) bool { return d.text == text })
	if i < 0 {
		t.Fatalf("no text %q among %s", text, strings.Join(pick.Each(p.texts, func(d drawnText) string { return d.text }), " | "))
	}
	return p.texts[i].Min.Add(p.texts[i].Max).Scale(0.5)
}

func (p *picture) says(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		p.find(t, text)
	}
}

// colourUnder is that of the last shape filled where a text is.
func (p *picture) colourUnder(t *testing.T, text string) (c color.Color) {
	t.Helper()
	at := p.find(t, text)
	for _, s := range p.fills {
		if s.Min.X < at.X && at.X < s.Max.X && s.Min.Y < at.Y && at.Y < s.Max.Y {
			c = s.colour
		}
	}
	return c
}

func coloured(shapes []drawnShape, c color.Color) []drawnShape {
	return slices.DeleteFunc(slices.Clone(shapes), func(s drawnShape) bool { return s.colour != c })
}

func near(a, b vg.Length) bool { return math.Abs(float64(a-b)) < 0.01 }

// offPage names something that is drawn beyond the picture's edge.
func (p *picture) offPage() error {
	on := func(r vg.Rectangle) bool {
		return r.Min.X >= 0 && r.Max.X <= pageWidth && r.Min.Y >= 0 && r.Max.Y <= p.height
	}
	for _, d := range p.texts {
		if !on(d.Rectangle) {
			return fmt.Errorf("%q is at %v", d.text, d.Rectangle)
		}
	}
	for _, s := range slices.Concat(p.fills, p.strokes) {
		if !on(s.Rectangle) {
			return fmt.Errorf("a shape is at %v", s.Rectangle)
		}
	}
	return nil
}

func TestGalleryIsLegibleOnAPhone(t *testing.T) {
	const phoneColumn = 354
	for name, f := range gallery() {
		p := drawnFigure(f)
		if err := p.offPage(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if p.height > vg.Length(500+800*min(len(f.Panels), 3)) {
			t.Errorf("%s is %.0f tall", name, p.height)
		}
		for i, a := range p.texts {
			if pixels := a.size * phoneColumn / pageWidth; pixels < 10 {
				t.Errorf("%s: %q is %.1f pixels high", name, a.text, pixels)
			}
			for _, b := range p.texts[:i] {
				if a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y {
					t.Errorf("%s: %q overlaps %q", name, a.text, b.text)
				}
			}
		}
	}
}

func TestEmptyPanelsSaySo(t *testing.T) {
	nan := []Series{{Values: []Estimate{{Value: math.NaN()}}}}
	for _, p := range []Panel{
		Intervals{}, Lines{}, HeatMap{}, Distribution{}, Ladder{}, Tornado{}, Targets{},
		Intervals{Labels: []string{"a"}, Series: nan}, Lines{At: []float64{1}, Series: nan},
	} {
		drawn(p, nil).says(t, "Nothing to plot.")
	}
}

func TestAPanelForEveryVariantBecomesOneMap(t *testing.T) {
	for _, name := range []string{"tables", "searches"} {
		p := drawnFigure(gallery()[name])
		p.says(t, numbered("variant %d", 18)...)
		if p.height > 3*pageWidth {
			t.Errorf("%s is %.0f tall", name, p.height)
		}
	}
	line := func(title string, at float64, value float64) Panel {
		return Lines{Title: title, At: []float64{at}, Series: []Series{{Values: []Estimate{{Value: value}}}}}
	}
	p := drawn(line("a", 10, 71), line("b", 9, 72), line("c", 10, 73), line("d", 9, 74), line("e", 10, 75))
	if at := p.find(t, "74"); !near(at.X, p.find(t, "9").X) || !near(at.Y, p.find(t, "d").Y) || at.X > p.find(t, "10").X {
		t.Errorf("d's value at 9 is drawn at %v", at)
	}
}

func anyPanel(t *rapid.T) Panel {
	number := rapid.OneOf(rapid.Float64(), rapid.Float64Range(0, 1),
		rapid.SampledFrom([]float64{0, 1, -1, 7, 1e9, 5e-324, math.MaxFloat64, math.NaN(), math.Inf(1), math.Inf(-1)}))
	numbers := rapid.SliceOfN(number, 0, 6)
	text := rapid.OneOf(rapid.String(), rapid.Just(strings.Repeat(hostile, 3)))
	texts := rapid.SliceOfN(text, 0, 6)
	axis := func() Axis {
		return Axis{text.Draw(t, "label"), Unit(rapid.IntRange(0, 2).Draw(t, "unit")), Direction(rapid.IntRange(0, 2).Draw(t, "better"))}
	}
	var series []Series
	var outcomes []Outcomes
	for _, name := range texts.Draw(t, "series") {
		one := Series{Name: name}
		for _, v := range numbers.Draw(t, "values") {
			one.Values = append(one.Values, Estimate{v, number.Draw(t, "lo"), number.Draw(t, "hi")})
		}
		series = append(series, one)
		outcomes = append(outcomes, Outcomes{name, numbers.Draw(t, "outcomes"), numbers.Draw(t, "p")})
	}
	flag, names := rapid.Bool().Draw(t, "flag"), texts.Draw(t, "names")
	return rapid.SampledFrom([]Panel{
		Intervals{Axis: axis(), Labels: names, Series: series, Differences: flag},
		Lines{X: axis(), Y: axis(), At: numbers.Draw(t, "at"), Series: series, Guides: numbers.Draw(t, "guides")},
		Ladder{Axis: axis(), Labels: names, Series: series, Even: number.Draw(t, "even")},
		Tornado{Axis: axis(), Base: number.Draw(t, "base"), Differences: flag, Guesses: pick.Each(series, func(s Series) Guess { return Guess{s.Name, names, s.Values} })},
		Targets{Rows: pick.Each(series, func(s Series) Target { return Target{s.Name, Percent, s.at(0), s.at(1).Value, s.at(2).Value, flag} })},
		HeatMap{Rows: names, Cols: texts.Draw(t, "cols"), Cells: rapid.SliceOfN(numbers, 0, 6).Draw(t, "cells"), Scale: axis(), Diverging: flag},
		Distribution{Series: outcomes, AtLeast: flag},
	}).Draw(t, "panel")
}

func TestAnyDataStaysOnThePage(t *testing.T) {
	for seed := range 300 {
		panel := rapid.Custom(anyPanel).Example(seed)
		if err := drawn(slices.Repeat([]Panel{panel}, 1+seed%10/9*maxAlike)...).offPage(); err != nil {
			t.Errorf("seed %d: %v in a %T", seed, err, panel)
		}
	}
}
