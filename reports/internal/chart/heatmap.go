package chart

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tohit/reports/internal/pick"
)

// A HeatMap is a table of numbers, coloured by size: the better, the bluer.
type HeatMap struct {
	Title string
	// RowTitle and ColTitle say what Rows and Cols are values of.
	RowTitle, ColTitle string
	Rows, Cols         []string
	// Cells is a list of rows. A cell that is NaN, infinite or absent is drawn as missing.
	Cells [][]float64
	// Scale says what the cells are. A figure's maps with the same one share their colours.
	Scale Axis
	// Diverging colours by distance from Even, orange on the worse side: zero for differences, 0.5 for duels.
	Diverging bool
	Even      float64
	// Marked, if not nil, has the shape of Cells and outlines some, such as the best of each column.
	Marked [][]bool
}

func (p HeatMap) asMap() HeatMap { return p }

func (p HeatMap) cell(r, c int) float64 {
	if r >= len(p.Cells) || c >= len(p.Cells[r]) || !drawable(p.Cells[r][c]) {
		return math.NaN()
	}
	return p.Cells[r][c]
}

func (p HeatMap) marked(r, c int) bool {
	return r < len(p.Marked) && c < len(p.Marked[r]) && p.Marked[r][c]
}

func (p HeatMap) draw(pg *page) {
	pg.heading(p.Title)
	if len(p.Rows) == 0 || len(p.Cols) == 0 {
		pg.nothing()
		return
	}
	colours := p.colourScale(pg.panels)
	rows, cols := len(p.Rows), len(p.Cols)
	p, averaged := p.averaged()
	t := p.layOut(colours.notation, pg.room)
	pg.paragraph(p.RowTitle, smallStyle, 4)
	allNamed := true
	for part := range slices.Chunk(indices(len(p.Cols)), t.across) {
		plt, all := t.plot(part, colours)
		allNamed = allNamed && all
		pg.plot(plt, t.rowHeight*vg.Length(len(p.Rows)), p.ColTitle)
		pg.skip(8)
	}
	colours.drawKey(pg, p.Scale)
	if averaged {
		pg.note("All %d rows and %d columns are drawn, with neighbours averaged and only some named.", rows, cols)
	} else if !allNamed {
		pg.note("All %d rows and %d columns are drawn, but only some are named.", rows, cols)
	}
}

// A table is a heat map laid out, in parts of so many columns across. It has no texts if they have no room.
type table struct {
	HeatMap
	texts     [][]string
	across    int
	rowHeight vg.Length
}

// layOut makes room for the cells' numbers by dropping their % signs, and then by cutting the table into parts.
func (p HeatMap) layOut(n notation, room vg.Length) table {
	t, rows := table{HeatMap: p, across: len(p.Cols)}, vg.Length(len(p.Rows))
	t.Rows = wrapEach(plainStyle, p.Rows, 130, 3)
	if t.rowHeight = max(tallest(plainStyle, t.Rows)+2, min(26, room/rows)); t.rowHeight*rows > room {
		t.Rows, t.rowHeight = wrapEach(plainStyle, p.Rows, crowdedName, 1), min(barPitch+2, room/rows)
	}
	if t.rowHeight < barPitch-1 {
		return t
	}
	width := textWidth - widest(plainStyle, t.Rows) - 8
	for _, sign := range []string{"", "%"} {
		t.texts = pick.Each(indices(len(p.Rows)), func(r int) []string {
			return pick.Each(indices(len(p.Cols)), func(c int) string { return strings.TrimSuffix(n.write(p.cell(r, c)), sign) })
		})
		if t.across = max(int(width/(widest(smallStyle, slices.Concat(t.texts...))+7)), 1); t.across >= len(p.Cols) {
			t.across = len(p.Cols)
			return t
		}
	}
	parts := (len(p.Cols) + t.across - 1) / t.across
	// Each part has column names and a label under it.
	height := min((room/vg.Length(parts)-50)/rows, t.rowHeight)
	if parts > 3 || height < tallest(plainStyle, t.Rows)-1 {
		t.texts, t.across = nil, len(p.Cols)
	} else {
		t.rowHeight, t.across = height, (len(p.Cols)+parts-1)/parts
	}
	return t
}

// plot draws some neighbouring columns, and reports whether every row and column had room for its name.
func (t table) plot(cols []int, colours colourScale) (p *plot.Plot, allNamed bool) {
	p = newPlot()
	p.Y.Tick.Label = aligned(plainStyle, draw.XRight, draw.YCenter)
	p.X.Tick.Label.Color = ink
	bottom, right := float64(len(t.Rows))-0.5, float64(t.across)-0.5
	rowTicks, allRows := nameTicks(t.Rows, func(r int) float64 { return float64(r) },
		func(name string) float64 { return float64((plainStyle.Height(name) - 1) / t.rowHeight) })
	setAxis(&p.Y, -0.5, bottom, rowTicks)
	p.Y.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
	colTicks, allCols := columnTicks(&p.X, t.Cols[cols[0]:cols[0]+len(cols)], dataSize(p).X/vg.Length(t.across))
	setAxis(&p.X, -0.5, right, colTicks)
	p.Add(colours.heatMap(len(cols), len(t.Rows), func(c, r int) float64 { return t.cell(r, cols[c]) }))
	for r := range t.Rows {
		for c, col := range cols {
			x, y, st := float64(c), float64(r), aligned(smallStyle, draw.XCenter, draw.YCenter)
			st.Color = inkOn(colours.at(t.cell(r, col)))
			if t.texts != nil {
				p.Add(&plotter.Polygon{XYs: rectangle(x-0.5, y-0.5, x+0.5, y+0.5), LineStyle: draw.LineStyle{Color: paper, Width: 1}},
					label(t.texts[r][col], st, x, y, vg.Point{}))
			}
			if t.marked(r, col) {
				p.Add(&plotter.Polygon{XYs: rectangle(x-0.46, y-0.41, x+0.46, y+0.41), LineStyle: draw.LineStyle{Color: st.Color, Width: 1.2}})
			}
		}
	}
	return p, allRows && allCols
}

// columnTicks wraps names under columns of that width if no word need be broken, and otherwise turns them upright.
// Short ones, such as numbers, stay level even if only some then have room.
func columnTicks(a *plot.Axis, names []string, width vg.Length) (ticks []plot.Tick, all bool) {
	size := func(name string) float64 { return float64((smallStyle.Width(name) + 4) / width) }
	names = pick.Each(names, clean)
	wrapped := wrapEach(smallStyle, names, max(width-4, 32), 4)
	if !slices.EqualFunc(names, wrapped, func(name, lines string) bool { return name == strings.ReplaceAll(lines, "\n", " ") }) ||
		width < 36 && !slices.Equal(names, wrapped) {
		a.Tick.Label.Rotation, a.Tick.Label.XAlign, a.Tick.Label.YAlign = math.Pi/2, draw.XRight, draw.YCenter
		wrapped = wrapEach(smallStyle, names, 140, max(min(int(width/16), 3), 1))
		size = func(name string) float64 { return float64((smallStyle.Height(name) - 2) / width) }
	}
	return nameTicks(wrapped, func(c int) float64 { return float64(c) }, size)
}
