package chart

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	// pageWidth makes the smallest text 10 pixels high in a phone's column of 354.
	pageWidth = 460
	margin    = 12
	textWidth = pageWidth - 2*margin
	// A figure's panels share figureRoom for their rows, but each may take leastRoom.
	figureRoom, leastRoom = 1100, 640
	// maxAlike is how many panels of one kind and quantity are drawn apart.
	maxAlike = 4
	// mostNoteLines leaves room for the set-up and three warnings.
	mostNoteLines = 16
)

// A page is a column of blocks, which are painted once its height is known.
type page struct {
	blocks []block
	height vg.Length
	panels []Panel
	// room is the height that one panel's rows may take.
	room vg.Length
}

type block struct {
	height vg.Length
	paint  func(draw.Canvas)
}

func layOut(f Figure) *page {
	pg := &page{panels: joinAlike(f.Panels), height: 2 * margin}
	pg.room = max(figureRoom/vg.Length(max(len(pg.panels), 1)), leastRoom)
	pg.paragraph(f.Title, titleStyle, 4)
	pg.paragraph(f.Subtitle, subtitleStyle, 6)
	for _, p := range pg.panels {
		pg.skip(14)
		p.draw(pg)
	}
	pg.note("%s", f.Note)
	return pg
}

// joinAlike makes one heat map of each large set of like panels, such as one for every variant.
func joinAlike(panels []Panel) []Panel {
	panels = slices.DeleteFunc(slices.Clone(panels), func(p Panel) bool { return p == nil })
	if len(panels) <= maxAlike {
		return panels
	}
	kinds, alike := make([]string, len(panels)), map[string][]HeatMap{}
	for i, p := range panels {
		m := p.asMap()
		kinds[i] = fmt.Sprintf("%T %v %v", p, m.Scale, m.Diverging)
		alike[kinds[i]] = append(alike[kinds[i]], m)
	}
	var joined []Panel
	for i, kind := range kinds {
		if len(alike[kind]) <= maxAlike {
			joined = append(joined, panels[i])
		} else if slices.Index(kinds, kind) == i {
			joined = append(joined, stack(alike[kind]))
		}
	}
	return joined
}

func (pg *page) add(height vg.Length, paint func(draw.Canvas)) {
	pg.blocks, pg.height = append(pg.blocks, block{height, paint}), pg.height+height
}

func (pg *page) skip(height vg.Length) { pg.add(height, func(draw.Canvas) {}) }

func (pg *page) paint(c vg.Canvas) {
	c.SetColor(paper)
	c.Fill(vg.Rectangle{Max: vg.Point{X: pageWidth, Y: pg.height}}.Path())
	top := pg.height - margin
	for _, b := range pg.blocks {
		b.paint(draw.Crop(draw.NewCanvas(c, pageWidth, top), margin, -margin, top-b.height, 0))
		top -= b.height
	}
}

func (pg *page) paragraph(text string, st draw.TextStyle, maxLines int) {
	if text = wrap(st, text, textWidth, maxLines); text != "" {
		pg.add(st.Height(text)+4, func(c draw.Canvas) { c.FillText(st, vg.Point{X: c.Min.X, Y: c.Min.Y + 4}, text) })
	}
}

func (pg *page) heading(title string) { pg.paragraph(title, headingStyle, 3) }

func (pg *page) nothing() { pg.paragraph("Nothing to plot.", subtitleStyle, 1) }

func (pg *page) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); text != "" {
		pg.skip(4)
		pg.paragraph(text, smallStyle, mostNoteLines)
	}
}

// plot adds a plot whose data take the given height, with the label of its horizontal axis under it.
func (pg *page) plot(p *plot.Plot, height vg.Length, label string) {
	pg.add(height+trialHeight-dataSize(p).Y, p.Draw)
	// An axis's own label is centred on the data, where a long one would run off the page.
	if label = wrap(plainStyle, label, textWidth, 2); label != "" {
		data := p.DataCanvas(draw.NewCanvas(nil, textWidth, trialHeight))
		width := plainStyle.Width(label)
		x := min(max(data.Center().X, width/2), textWidth-width/2)
		pg.add(plainStyle.Height(label)+4, func(c draw.Canvas) {
			c.FillText(aligned(plainStyle, draw.XCenter, draw.YBottom), c.Min.Add(vg.Point{X: x}), label)
		})
	}
}

const trialHeight = 2000

// dataSize is what the axes leave for the data, on a canvas as wide as the text and trialHeight tall.
func dataSize(p *plot.Plot) vg.Point {
	return p.DataCanvas(draw.NewCanvas(nil, textWidth, trialHeight)).Size()
}

// legend names several series above their plot, where it can hide nothing, in as many columns as fit.
func (pg *page) legend(names []string, samples [][]plot.Thumbnailer) {
	if len(names) < 2 {
		return
	}
	const sampleWidth, gap = 28, 18
	for i, name := range names {
		names[i] = wrap(plainStyle, cmp.Or(name, "–"), textWidth-sampleWidth-gap, 2)
	}
	width := widest(plainStyle, names) + sampleWidth + gap
	columns := max(int(textWidth/width), 1)
	for i := 0; i < len(names); i += columns {
		row := names[i:min(i+columns, len(names))]
		pg.add(tallest(plainStyle, row)+3, func(c draw.Canvas) {
			for j, name := range row {
				l := plot.Legend{TextStyle: plainStyle, Left: true, Top: true, ThumbnailWidth: sampleWidth, XOffs: vg.Length(j) * width}
				l.Add(name, samples[i+j]...)
				l.Draw(c)
			}
		})
	}
	pg.skip(4)
}
