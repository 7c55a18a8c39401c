package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// A sheet's unit is a pixel of a blog's column, and y runs down from the top.
const (
	pageWidth = 720
	margin    = 20
	leftEdge  = margin
	rightEdge = pageWidth - margin
	textWidth = rightEdge - leftEdge
	maxPanels = 12
)

type point struct{ x, y float64 }

// A shape is a filled polygon or, if it has a pen, a line through its points.
type shape struct {
	points []point
	colour color.NRGBA
	pen    pen
	closed bool
}

type pen struct {
	width  float64
	dashes []vg.Length
}

// A label is one line of clean text, centred vertically on its point.
type label struct {
	text  string
	at    point
	style style
	align align
	// upright text reads from bottom to top.
	upright bool
}

// An align is the share of a label that lies before its point.
type align float64

const (
	alignLeft   align = 0
	alignCentre align = 0.5
	alignRight  align = 1
)

// A sheet collects what is drawn. Labels go over shapes, and y is the top of the unused part.
type sheet struct {
	shapes []shape
	labels []label
	y      float64
	// panels are all the figure's, for those that must agree with each other.
	panels []Panel
}

func layOut(f Figure) *sheet {
	s := &sheet{y: margin, panels: f.Panels[:min(len(f.Panels), maxPanels)]}
	s.paragraph(f.Title, titleStyle, 3)
	s.paragraph(f.Subtitle, subtitleStyle, 4)
	for _, p := range s.panels {
		if p != nil {
			s.y += 18
			p.draw(s)
		}
	}
	if len(f.Panels) > maxPanels {
		s.notef("Showing the first %d of %d plots.", maxPanels, len(f.Panels))
	}
	s.note(f.Note)
	return s
}

func (s *sheet) fill(colour color.NRGBA, points ...point) {
	s.shapes = append(s.shapes, shape{points: points, colour: colour, closed: true})
}

func (s *sheet) stroke(colour color.NRGBA, p pen, points ...point) {
	if len(points) > 1 {
		s.shapes = append(s.shapes, shape{points: points, colour: colour, pen: p})
	}
}

func (s *sheet) outline(colour color.NRGBA, p pen, points ...point) {
	s.shapes = append(s.shapes, shape{points: points, colour: colour, pen: p, closed: true})
}

func rectangle(x0, y0, x1, y1 float64) []point {
	return []point{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}
}

func (s *sheet) write(text string, at point, st style, a align) {
	if text != "" {
		s.labels = append(s.labels, label{text: text, at: at, style: st, align: a})
	}
}

// writeLines centres a block of lines vertically on a point.
func (s *sheet) writeLines(lines []string, at point, st style, a align) {
	for i, line := range lines {
		s.write(line, point{at.x, at.y + (float64(i)-float64(len(lines)-1)/2)*st.leading()}, st, a)
	}
}

// paragraph writes text across the sheet and moves below it.
func (s *sheet) paragraph(text string, st style, maxLines int) {
	for _, line := range st.wrap(text, textWidth, maxLines) {
		s.write(line, point{leftEdge, s.y + st.leading()/2}, st, alignLeft)
		s.y += st.leading() + 2
	}
}

func (s *sheet) lacksGlyphs() bool {
	return slices.ContainsFunc(s.labels, func(l label) bool { return l.style.lacksGlyphs(l.text) })
}

// A lettering draws text from the left end of its baseline, in the canvas's colour.
type lettering func(c vg.Canvas, face font.Face, at vg.Point, text string)

func (s *sheet) paint(c vg.Canvas, letter lettering) {
	background := shape{points: rectangle(0, 0, pageWidth, s.y), colour: paper, closed: true}
	s.paintShape(c, background)
	for _, sh := range s.shapes {
		s.paintShape(c, sh)
	}
	for _, l := range s.labels {
		c.SetColor(l.style.colour)
		start := vg.Point{X: vg.Length(-float64(l.align) * l.style.width(l.text)), Y: vg.Length(-0.35 * l.style.size)}
		if !l.upright {
			letter(c, l.style.face(), s.onCanvas(l.at).Add(start), l.text)
			continue
		}
		c.Push()
		c.Translate(s.onCanvas(l.at))
		c.Rotate(math.Pi / 2)
		letter(c, l.style.face(), start, l.text)
		c.Pop()
	}
}

func (s *sheet) paintShape(c vg.Canvas, sh shape) {
	var path vg.Path
	path.Move(s.onCanvas(sh.points[0]))
	for _, p := range sh.points[1:] {
		path.Line(s.onCanvas(p))
	}
	if sh.closed {
		path.Close()
	}
	c.SetColor(sh.colour)
	if sh.pen.width == 0 {
		c.Fill(path)
		return
	}
	c.SetLineWidth(vg.Length(sh.pen.width))
	c.SetLineDash(sh.pen.dashes, 0)
	c.Stroke(path)
}

func (s *sheet) onCanvas(p point) vg.Point {
	return vg.Point{X: vg.Length(p.x), Y: vg.Length(s.y - p.y)}
}
