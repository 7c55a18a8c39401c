package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

var (
	paper    = rgb(0xFFFFFF)
	ink      = rgb(0x1A1D21)
	faintInk = rgb(0x555C66)
	blank    = rgb(0xEEEEEE)
	blue     = rgb(0x0072B2)
	orange   = rgb(0xD55E00)

	// hues tell series apart, also for colour-blind readers. None is orange.
	hues   = []color.NRGBA{blue, rgb(0xCC79A7), rgb(0x00875F), rgb(0x444444), rgb(0x56B4E9), rgb(0x999933), rgb(0x5B2C91), rgb(0x8A8F98)}
	dashes = [][]vg.Length{nil, {9, 4}, {2.5, 3}, {9, 3, 2.5, 3}}
	glyphs = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}}

	gridLine    = draw.LineStyle{Color: rgb(0xE2E5E9), Width: 1}
	axisLine    = draw.LineStyle{Color: faintInk, Width: 1}
	guideLine   = draw.LineStyle{Color: faintInk, Width: 1, Dashes: []vg.Length{4, 4}}
	whiskerLine = draw.LineStyle{Color: ink, Width: 1.4}
)

func rgb(c uint32) color.NRGBA { return color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xFF} }

func pale(c color.NRGBA) color.NRGBA {
	c.A = 0x40
	return c
}

// seriesLine and seriesGlyph differ in shape too, so that colour is never all that tells two series apart.
func seriesLine(k int) draw.LineStyle {
	return draw.LineStyle{Color: hues[k], Width: 2, Dashes: dashes[k%len(dashes)]}
}

func seriesGlyph(k int, c color.Color) draw.GlyphStyle {
	return draw.GlyphStyle{Color: c, Radius: 4, Shape: glyphs[k%len(glyphs)]}
}

// colour is orange for a change for the worse, and blue for any other.
func (d Direction) colour(change float64) color.NRGBA {
	if d == Higher && change < 0 || d == Lower && change > 0 {
		return orange
	}
	return blue
}

// A ramp is colours at even steps from 0 to 1.
type ramp []color.NRGBA

var (
	paleToBlue   = ramp{rgb(0xF6FAFD), rgb(0xC4DEF0), rgb(0x7CB6DC), rgb(0x2C78B4), rgb(0x0A3A70)}
	orangeToBlue = ramp{rgb(0x9A4004), rgb(0xF2A650), rgb(0xFAFAFA), rgb(0x7CB6DC), rgb(0x0E4C8C)}
	purpleToBlue = ramp{rgb(0x762A83), rgb(0xD3A6D6), rgb(0xFAFAFA), rgb(0x7CB6DC), rgb(0x0E4C8C)}
)

// Colors makes a ramp one of gonum's palettes.
func (r ramp) Colors() []color.Color {
	colours := make([]color.Color, 101)
	for i := range colours {
		colours[i] = r.at(float64(i) / 100)
	}
	return colours
}

func (r ramp) at(t float64) color.NRGBA {
	t = min(max(t, 0), 1) * float64(len(r)-1)
	i := min(int(t), len(r)-2)
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (t-float64(i))*(float64(b)-float64(a)))) }
	return color.NRGBA{mix(r[i].R, r[i+1].R), mix(r[i].G, r[i+1].G), mix(r[i].B, r[i+1].B), 0xFF}
}

// inkOn is black or white, whichever reads better on a background. On middling colours the eye prefers
// white a little sooner than the ratio of luminances does.
func inkOn(background color.NRGBA) color.NRGBA {
	if luminance(background) < 0.25 {
		return paper
	}
	return color.NRGBA{A: 0xFF}
}

// luminance is relative luminance as WCAG 2 defines it, from 0 to 1.
func luminance(c color.NRGBA) float64 {
	linear := func(v uint8) float64 {
		f := float64(v) / 255
		if f <= 0.04045 {
			return f / 12.92
		}
		return math.Pow((f+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
