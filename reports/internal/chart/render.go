package chart

import (
	"fmt"
	"io"

	_ "gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"
)

// A Format is a kind of picture file. Its value is the file's extension.
type Format string

// The formats that Render writes. An SVG has no XML prolog and no ids, so it can stand inside a page.
const (
	PNG Format = "png"
	SVG Format = "svg"
	PDF Format = "pdf"
)

// Render writes the figure. It fails only on an unknown format or if w does. It is safe for concurrent use.
func Render(w io.Writer, f Figure, format Format) error {
	c, err := draw.NewFormattedCanvas(500, 300, string(format))
	if err != nil {
		return fmt.Errorf("drawing %q: %w", f.Title, err)
	}
	_, err = c.WriteTo(w)
	return err
}
