package chart

import (
	"strings"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	// emUnits is the size at which glyphs are read: the fonts' own grid, so nothing is rounded.
	emUnits = 2048
	leading = 1.2
)

// A typesetter is gonum's text handler, but with space between lines and room for letters that the font lacks.
type typesetter struct{}

func (typesetter) Cache() *font.Cache { return font.DefaultCache }

func (typesetter) Lines(text string) []string { return strings.Split(text, "\n") }

func (typesetter) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: leading * f.Size, Height: leading * f.Size}
}

func (t typesetter) Box(line string, f font.Font) (width, height, depth vg.Length) {
	var buf sfnt.Buffer
	face := t.Cache().Lookup(f, f.Size)
	for _, r := range line {
		_, advance := glyph(face, &buf, r)
		width += advance
	}
	return width, leading * f.Size, 0
}

func (t typesetter) Draw(c vg.Canvas, text string, st draw.TextStyle, at vg.Point) {
	if st.Rotation != 0 {
		c.Push()
		defer c.Pop()
		c.Translate(at)
		c.Rotate(st.Rotation)
		at = vg.Point{}
	}
	c.SetColor(st.Color)
	baseline := at.Y + st.Height(text)*vg.Length(1+st.YAlign) - 0.95*st.Font.Size
	for _, line := range t.Lines(text) {
		if line != "" {
			c.FillString(t.Cache().Lookup(st.Font, st.Font.Size), vg.Point{X: at.X + vg.Length(st.XAlign)*st.Width(line), Y: baseline}, line)
		}
		baseline -= leading * st.Font.Size
	}
}

// glyph gives r's shape and width. A letter that the font lacks is glyph 0, an empty box, and gets a whole em,
// which is what a browser needs for the widest scripts. Hebrew counts as lacking, because it would be drawn backwards.
func glyph(face font.Face, buf *sfnt.Buffer, r rune) (sfnt.GlyphIndex, vg.Length) {
	if g, err := face.Face.GlyphIndex(buf, r); err == nil && g != 0 && !unicode.Is(unicode.Hebrew, r) {
		if advance, err := face.Face.GlyphAdvance(buf, g, emUnits, xfont.HintingNone); err == nil {
			return g, vg.Length(advance) / emUnits * face.Font.Size
		}
	}
	return 0, face.Font.Size
}

// outlined draws text as shapes. The PDF canvas's own text garbles all but ASCII and needs a temporary folder.
type outlined struct {
	vg.Canvas
	lackedGlyphs bool
}

func (c *outlined) FillString(face font.Face, at vg.Point, text string) {
	var (
		buf  sfnt.Buffer
		path vg.Path
	)
	for _, r := range text {
		g, advance := glyph(face, &buf, r)
		c.lackedGlyphs = c.lackedGlyphs || g == 0
		if segments, err := face.Face.LoadGlyph(&buf, g, emUnits, nil); err == nil {
			trace(&path, segments, at, face.Font.Size/emUnits)
		}
		at.X += advance
	}
	if len(path) > 0 {
		c.Fill(path)
	}
}

// trace adds a TrueType outline to path. Its curves become cubic, the only kind that PDF draws truly.
func trace(path *vg.Path, segments sfnt.Segments, origin vg.Point, scale vg.Length) {
	place := func(p fixed.Point26_6) vg.Point {
		return vg.Point{X: origin.X + vg.Length(p.X)*scale, Y: origin.Y - vg.Length(p.Y)*scale}
	}
	for _, seg := range segments {
		p := place(seg.Args[0])
		switch seg.Op {
		case sfnt.SegmentOpMoveTo:
			path.Move(p)
		case sfnt.SegmentOpQuadTo:
			from, to := (*path)[len(*path)-1].Pos, place(seg.Args[1])
			path.CubeTo(from.Add(p.Sub(from).Scale(2.0/3)), to.Add(p.Sub(to).Scale(2.0/3)), to)
		default:
			path.Line(p)
		}
	}
}
