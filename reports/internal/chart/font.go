package chart

import (
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// emUnits is the size at which glyphs are read: the fonts' own grid, so nothing is rounded.
const emUnits = 2048

var (
	regularFont = sync.OnceValue(func() *sfnt.Font { return parseFont(liberationsansregular.TTF) })
	boldFont    = sync.OnceValue(func() *sfnt.Font { return parseFont(liberationsansbold.TTF) })
)

func parseFont(ttf []byte) *sfnt.Font {
	f, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // the fonts are compiled in, so no input reaches this
	}
	return f
}

func (st style) face() font.Face {
	name := font.Font{Typeface: "Liberation", Variant: "Sans", Size: vg.Length(st.size)}
	if st.bold {
		name.Weight = xfont.WeightBold
		return font.Face{Font: name, Face: boldFont()}
	}
	return font.Face{Font: name, Face: regularFont()}
}

// glyph gives r's shape and its width in ems. A letter that the font lacks is glyph 0, an empty box, and
// gets a whole em, which is what a browser needs for the widest scripts. Hebrew counts as lacking, because
// it would be drawn backwards.
func glyph(f *sfnt.Font, buf *sfnt.Buffer, r rune) (sfnt.GlyphIndex, float64) {
	g, err := f.GlyphIndex(buf, r)
	if err != nil || g == 0 || unicode.Is(unicode.Hebrew, r) {
		return 0, 1
	}
	advance, err := f.GlyphAdvance(buf, g, emUnits, xfont.HintingNone)
	if err != nil {
		return 0, 1
	}
	return g, float64(advance) / emUnits
}

func (st style) width(text string) float64 {
	var buf sfnt.Buffer
	f, ems := st.face().Face, 0.0
	for _, r := range text {
		_, advance := glyph(f, &buf, r)
		ems += advance
	}
	return ems * st.size
}

func (st style) lacksGlyphs(text string) bool {
	var buf sfnt.Buffer
	for _, r := range text {
		if g, _ := glyph(st.face().Face, &buf, r); g == 0 {
			return true
		}
	}
	return false
}

// fillOutlines draws text as shapes. The PDF canvas's own text garbles all but ASCII and needs a temporary folder.
func fillOutlines(c vg.Canvas, face font.Face, at vg.Point, text string) {
	var (
		buf  sfnt.Buffer
		path vg.Path
	)
	for _, r := range text {
		g, advance := glyph(face.Face, &buf, r)
		if segments, err := face.Face.LoadGlyph(&buf, g, emUnits, nil); err == nil {
			trace(&path, segments, at, face.Font.Size/emUnits)
		}
		at.X += vg.Length(advance) * face.Font.Size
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
