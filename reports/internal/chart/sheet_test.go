package chart

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func drawn(p Panel) *sheet { return layOut(Figure{Panels: []Panel{p}}) }

// says fails unless each text is one of the sheet's labels.
func says(t *testing.T, s *sheet, texts ...string) {
	t.Helper()
	var all []string
	for _, l := range s.labels {
		all = append(all, l.text)
	}
	for _, text := range texts {
		if !slices.Contains(all, text) {
			t.Errorf("no label %q among %s", text, strings.Join(all, " | "))
		}
	}
}

func (s *sheet) find(text string) point {
	return s.labels[slices.IndexFunc(s.labels, func(l label) bool { return l.text == text })].at
}

// shapesOf lists the filled shapes, or the lines, of the first series.
func (s *sheet) shapesOf(filled bool) []shape {
	return slices.DeleteFunc(slices.Clone(s.shapes), func(sh shape) bool {
		return sh.colour != hues[0] || (sh.pen.width == 0) != filled
	})
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func (l label) box() (lo, hi point) {
	w, h := l.style.width(l.text), l.style.size
	before := float64(l.align) * w
	if l.upright {
		return point{l.at.x - h/2, l.at.y + before - w}, point{l.at.x + h/2, l.at.y + before}
	}
	return point{l.at.x - before, l.at.y - h/2}, point{l.at.x - before + w, l.at.y + h/2}
}

// offSheet names something that is drawn beyond the picture's edge.
func (s *sheet) offSheet() error {
	on := func(p point) bool { return p.x >= 0 && p.x <= pageWidth && p.y >= 0 && p.y <= s.y+margin }
	for _, l := range s.labels {
		if lo, hi := l.box(); !on(lo) || !on(hi) {
			return fmt.Errorf("label %q runs from %v to %v", l.text, lo, hi)
		}
	}
	for _, sh := range s.shapes {
		if i := slices.IndexFunc(sh.points, func(p point) bool { return !on(p) }); i >= 0 {
			return fmt.Errorf("a shape reaches %v", sh.points[i])
		}
	}
	return nil
}

func TestGalleryIsLegible(t *testing.T) {
	for name, f := range gallery() {
		s := layOut(f)
		if err := s.offSheet(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if len(s.shapes) > 4000 || s.y > 2400 {
			t.Errorf("%s has %d shapes and is %.0f tall", name, len(s.shapes), s.y)
		}
		for i, a := range s.labels {
			aLo, aHi := a.box()
			if a.style.size < leastType {
				t.Errorf("%s: %q is in type of size %.1f", name, a.text, a.style.size)
			}
			for _, b := range s.labels[:i] {
				if bLo, bHi := b.box(); aLo.x < bHi.x && bLo.x < aHi.x && aLo.y < bHi.y && bLo.y < aHi.y {
					t.Errorf("%s: %q overlaps %q", name, a.text, b.text)
				}
			}
		}
	}
}

func TestEmptyPanelsSaySo(t *testing.T) {
	nan := []Series{{Values: []Estimate{{Value: math.NaN()}}}}
	for _, p := range []Panel{
		Intervals{}, Lines{}, HeatMap{}, Distribution{}, Distribution{Names: []string{}},
		Intervals{Labels: []string{"a"}, Series: nan}, Lines{At: []float64{1}, Series: nan},
	} {
		says(t, drawn(p), "Nothing to plot.")
	}
}

func TestTooManyPanels(t *testing.T) {
	says(t, layOut(Figure{Panels: slices.Repeat([]Panel{Lines{}, nil}, 10)}), "Showing the first 12 of 20 plots.")
}

func anyPanel(t *rapid.T) Panel {
	number := rapid.OneOf(rapid.Float64(), rapid.Float64Range(0, 1),
		rapid.SampledFrom([]float64{0, 1, -1, 7, 1e9, 5e-324, math.MaxFloat64, math.NaN(), math.Inf(1), math.Inf(-1)}))
	numbers := rapid.SliceOfN(number, 0, 6)
	text := rapid.OneOf(rapid.String(), rapid.Just(strings.Repeat(hostile, 3)))
	texts := rapid.SliceOfN(text, 0, 6)
	axis := func() Axis { return Axis{text.Draw(t, "label"), Unit(rapid.IntRange(0, 2).Draw(t, "unit"))} }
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
		Lines{Y: axis(), Names: names, Series: series},
		HeatMap{Rows: names, Cols: texts.Draw(t, "cols"), Cells: rapid.SliceOfN(numbers, 0, 6).Draw(t, "cells"), Scale: axis(), Diverging: flag},
		Distribution{Series: outcomes, AtLeast: flag},
		Distribution{Series: outcomes, Names: names},
	}).Draw(t, "panel")
}

func TestAnyDataStaysOnTheSheet(t *testing.T) {
	for seed := range 400 {
		f := Figure{Panels: []Panel{rapid.Custom(anyPanel).Example(seed)}}
		if err := layOut(f).offSheet(); err != nil {
			t.Fatalf("seed %d: %v in %#v", seed, err, f)
		}
		var svg bytes.Buffer
		if err := Render(&svg, f, SVG); err != nil {
			t.Fatal(err)
		}
		if _, _, err := readSVG(svg.Bytes()); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}
