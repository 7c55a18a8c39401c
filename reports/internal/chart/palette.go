package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

var (
	paper    = color.NRGBA{0xFF, 0xFF, 0xFF, 0xFF}
	ink      = color.NRGBA{0x1A, 0x1D, 0x21, 0xFF}
	faintInk = color.NRGBA{0x55, 0x5C, 0x66, 0xFF}
	gridInk  = color.NRGBA{0xE2, 0xE5, 0xE9, 0xFF}
	blank    = color.NRGBA{0xEE, 0xEE, 0xEE, 0xFF}
)

// hues are Okabe and Ito's colours for colour-blind readers, less the yellow, which is faint on white.
var hues = [...]color.NRGBA{
	{0x00, 0x72, 0xB2, 0xFF}, {0xE6, 0x9F, 0x00, 0xFF}, {0x00, 0x9E, 0x73, 0xFF}, {0xD5, 0x5E, 0x00, 0xFF},
	{0xCC, 0x79, 0xA7, 0xFF}, {0x56, 0xB4, 0xE9, 0xFF}, {0x44, 0x44, 0x44, 0xFF},
}

var dashes = [...][]vg.Length{nil, {9, 4}, {2.5, 3}, {9, 3, 2.5, 3}}

// markers are regular polygons: a circle, a square, a triangle, a diamond and a triangle upside down.
var markers = [...]struct {
	corners      int
	radius, turn float64
}{{16, 4, 0}, {4, 5, 0.125}, {3, 5.5, 0}, {4, 5.2, 0}, {3, 5.5, 0.5}}

var (
	hairline = pen{width: 1}
	whisker  = pen{width: 1.5}
)

// A look is how the series of that number is drawn. Colour is never all that tells two lines apart.
type look int

func (l look) colour() color.NRGBA { return hues[int(l)%len(hues)] }

func (l look) pen() pen { return pen{width: 2.2, dashes: dashes[int(l)%len(dashes)]} }

func (l look) band() color.NRGBA {
	c := l.colour()
	c.A = 0x38
	return c
}

func (l look) mark(s *sheet, at point) {
	m := markers[int(l)%len(markers)]
	corners := make([]point, m.corners)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (m.turn + float64(i)/float64(m.corners)))
		corners[i] = point{at.x + m.radius*sin, at.y - m.radius*cos}
	}
	s.fill(l.colour(), corners...)
}

// A ramp is colours at even steps from 0 to 1.
type ramp []color.NRGBA

// The sequential ramp only darkens. The diverging one runs from orange to blue, never red to green.
var (
	sequential = ramp{
		{0xF6, 0xFA, 0xFD, 0xFF}, {0xC4, 0xDE, 0xF0, 0xFF}, {0x7C, 0xB6, 0xDC, 0xFF}, {0x2C, 0x78, 0xB4, 0xFF}, {0x0A, 0x3A, 0x70, 0xFF},
	}
	diverging = ramp{
		{0x9A, 0x40, 0x04, 0xFF}, {0xF2, 0xA6, 0x50, 0xFF}, {0xFA, 0xFA, 0xFA, 0xFF}, {0x7C, 0xB6, 0xDC, 0xFF}, {0x0E, 0x4C, 0x8C, 0xFF},
	}
)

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
