package chart

import (
	"bytes"
	"fmt"
	"html"
	"image/color"
	"image/png"
	"io"
	"sync"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"
)

// A Format is a kind of picture file. Its value is the file's extension.
type Format string

// The formats that Render writes. An SVG has no XML prolog and no ids, so it can stand inside a page.
const (
	PNG Format = "png"
	SVG Format = "svg"
	PDF Format = "pdf"
)

// Render writes the figure, always as the same bytes. It fails only on an unknown format or if w does.
// It is safe for concurrent use.
func Render(w io.Writer, f Figure, format Format) error {
	s := layOut(f)
	if format != SVG && s.lacksGlyphs() {
		s.note("This picture's font lacks some of the letters used. An SVG of it shows them all.")
	}
	s.y += margin
	switch format {
	case PNG:
		return writePNG(w, s)
	case SVG:
		return writeSVG(w, s, f.Title)
	case PDF:
		return writePDF(w, s)
	}
	return fmt.Errorf("cannot draw a picture as %q: use png, svg or pdf", format)
}

// writePNG uses two pixels to the unit, to stay sharp on dense screens.
func writePNG(w io.Writer, s *sheet) error {
	c := vgimg.NewWith(vgimg.UseWH(pageWidth, vg.Length(s.y)), vgimg.UseDPI(144))
	s.paint(c, fillOutlines)
	return png.Encode(w, c.Image())
}

func writeSVG(w io.Writer, s *sheet, title string) error {
	c := vgsvg.New(pageWidth, vg.Length(s.y))
	s.paint(c, vg.Canvas.FillString)
	var drawn bytes.Buffer
	if _, err := c.WriteTo(&drawn); err != nil {
		return err
	}
	// The canvas names one font, with no fallback, on every label. Name several, once, instead.
	// A label's own quotes are escaped by now, so its text cannot match.
	_, body, _ := bytes.Cut(drawn.Bytes(), []byte("<g "))
	body = bytes.ReplaceAll(body, []byte(`style="font-family:Liberation Sans;font-variant:normal;`), []byte(`style="`))
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%.0[2]f" viewBox="0 0 %[1]d %.0[2]f"`+
		` role="img" font-family="'Liberation Sans', Arial, Helvetica, sans-serif">`+"\n<title>%s</title>\n<g %s",
		pageWidth, s.y, html.EscapeString(clean(title)), body)
	return err
}

var undatePDFs sync.Once

func writePDF(w io.Writer, s *sheet) error {
	undatePDFs.Do(func() {
		never := time.Unix(0, 0).UTC()
		fpdf.SetDefaultCreationDate(never)
		fpdf.SetDefaultModificationDate(never)
		fpdf.SetDefaultCatalogSort(true)
	})
	c := vgpdf.New(pageWidth, vg.Length(s.y))
	s.paint(pdfCanvas{c}, fillOutlines)
	_, err := c.WriteTo(w)
	return err
}

// pdfCanvas undoes the darkening of see-through colours: the canvas takes premultiplied values as plain.
type pdfCanvas struct{ *vgpdf.Canvas }

func (c pdfCanvas) SetColor(paint color.Color) {
	n := color.NRGBAModel.Convert(paint).(color.NRGBA)
	c.Canvas.SetColor(color.RGBA(n))
}
