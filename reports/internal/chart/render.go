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
	pg := layOut(f)
	if format != SVG && pg.lacksGlyphs() {
		pg.note("This picture's font lacks some of the letters used. An SVG of it shows them all.")
	}
	switch format {
	case PNG:
		return writePNG(w, pg)
	case SVG:
		return writeSVG(w, pg, f.Title)
	case PDF:
		return writePDF(w, pg)
	}
	return fmt.Errorf("cannot draw a picture as %q: use png, svg or pdf", format)
}

func (pg *page) lacksGlyphs() bool {
	trial := outlined{Canvas: vg.MultiCanvas()}
	pg.paint(&trial)
	return trial.lackedGlyphs
}

// writePNG uses two and a half pixels to the unit, to stay sharp on dense screens.
func writePNG(w io.Writer, pg *page) error {
	c := vgimg.NewWith(vgimg.UseWH(pageWidth, pg.height), vgimg.UseDPI(180))
	pg.paint(&outlined{Canvas: c})
	return png.Encode(w, c.Image())
}

func writeSVG(w io.Writer, pg *page, title string) error {
	c := vgsvg.New(pageWidth, pg.height)
	pg.paint(c)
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
		pageWidth, pg.height, html.EscapeString(clean(title)), body)
	return err
}

var undatePDFs sync.Once

func writePDF(w io.Writer, pg *page) error {
	undatePDFs.Do(func() {
		never := time.Unix(0, 0).UTC()
		fpdf.SetDefaultCreationDate(never)
		fpdf.SetDefaultModificationDate(never)
		fpdf.SetDefaultCatalogSort(true)
	})
	c := vgpdf.New(pageWidth, pg.height)
	pg.paint(&outlined{Canvas: pdfCanvas{c}})
	_, err := c.WriteTo(w)
	return err
}

// pdfCanvas undoes the darkening of see-through colours: the canvas takes premultiplied values as plain.
type pdfCanvas struct{ *vgpdf.Canvas }

func (c pdfCanvas) SetColor(paint color.Color) {
	if paint != nil { // plotters set no colour for an outline that they do not draw
		c.Canvas.SetColor(color.RGBA(color.NRGBAModel.Convert(paint).(color.NRGBA)))
	}
}
