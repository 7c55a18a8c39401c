package chart

import (
	"image/color"
	"math"
)

const (
	maxHeatSide = 60
	// leastType is the smallest size at which a cell's number can still be read.
	leastType = 9
)

// A grid is a heat map laid out.
type grid struct {
	HeatMap
	rows, cols    []int
	corner        point
	width, height float64
	values        span
	notation      notation
}

func (p HeatMap) draw(s *sheet) {
	s.heading(p.Title)
	g := grid{HeatMap: p, rows: strided(len(p.Rows)), cols: strided(len(p.Cols))}
	if len(g.rows) == 0 || len(g.cols) == 0 {
		s.nothing()
		return
	}
	g.measure(s.panels)
	g.drawRowNames(s)
	left := g.corner.x
	numbered := g.drawCells(s)
	names := make([]string, len(g.cols))
	for j, c := range g.cols {
		names[j] = p.Cols[c]
	}
	right := left + g.width*float64(len(g.cols))
	s.namesBelow(names, left+g.width/2, g.width, style{size: 13, colour: ink})
	s.caption(p.ColTitle, left, right)
	g.drawKey(s, min(max((left+right)/2, leftEdge+keyWidth/2), rightEdge-keyWidth/2))
	s.noteSpaced(len(g.rows), len(p.Rows), "rows")
	s.noteSpaced(len(g.cols), len(p.Cols), "columns")
	if !numbered {
		s.note("There are too many columns to write each cell's number.")
	}
}

// drawRowNames places the grid beside the names, and leaves the sheet at its foot.
func (g *grid) drawRowNames(s *sheet) {
	labels, lines := make([][]string, len(g.rows)), 1
	labelWidth := min(tickStyle.width(clean(g.RowTitle)), 130)
	for i, r := range g.rows {
		labels[i] = plainStyle.wrap(g.Rows[r], 200, 3)
		lines, labelWidth = max(lines, len(labels[i])), max(labelWidth, plainStyle.widest(labels[i]))
	}
	left := leftEdge + labelWidth + 10
	g.width = min((rightEdge-left)/float64(len(g.cols)), 120)
	g.height = max(min(600/float64(len(g.rows)), 30), float64(lines)*plainStyle.leading()+2)
	for _, line := range tickStyle.wrap(g.RowTitle, labelWidth+0.01, 2) {
		s.write(line, point{left - 10, s.y + 7}, tickStyle, alignRight)
		s.y += tickStyle.leading() + 2
	}
	g.corner = point{left, s.y}
	for i := range g.rows {
		s.writeLines(labels[i], point{left - 10, s.y + g.height/2}, plainStyle, alignRight)
		s.y += g.height
	}
}

// strided lists n rows or columns, or every second or third if there are too many.
func strided(n int) []int {
	var list []int
	for i := 0; i < n; i += (n + maxHeatSide - 1) / maxHeatSide {
		list = append(list, i)
	}
	return list
}

func (p HeatMap) cell(r, c int) float64 {
	if r >= len(p.Cells) || c >= len(p.Cells[r]) {
		return math.NaN()
	}
	return p.Cells[r][c]
}

func (p HeatMap) marked(r, c int) bool {
	return r < len(p.Marked) && c < len(p.Marked[r]) && p.Marked[r][c]
}

// measure sets the range of the colours. So that maps can be compared, those of a figure that show the same
// thing share it, and chances always get 0% to 100%.
func (g *grid) measure(panels []Panel) {
	for _, p := range append([]Panel{g.HeatMap}, panels...) {
		if other, ok := p.(HeatMap); ok && other.Scale == g.Scale && other.Diverging == g.Diverging {
			for _, row := range other.Cells {
				g.values.add(row...)
			}
		}
	}
	digits := 3
	if g.Scale.Unit != Number && g.values.hi-g.values.lo > 0.1 {
		digits = 2
	}
	g.notation = g.values.notation(g.Scale.Unit, digits, g.Diverging)
	switch {
	case g.Diverging:
		g.values.add(-g.values.size(), g.values.size())
	case g.Scale.Unit == Percent:
		g.values.add(0, 1)
	}
	if g.Diverging && g.values.size() == 0 {
		g.values.add(-1/g.Scale.Unit.factor(), 1/g.Scale.Unit.factor())
	}
	g.values = g.values.opened(g.Scale.Unit)
}

func (g *grid) colour(v float64) color.NRGBA {
	t := (v - g.values.lo) / (g.values.hi - g.values.lo)
	switch {
	case !drawable(v):
		return blank
	case g.Diverging:
		return diverging.at(t)
	case g.values.hi <= 0: // penalties: the worst is the darkest
		return sequential.at(1 - t)
	}
	return sequential.at(t)
}

func (g *grid) text(v float64) string {
	if !drawable(v) {
		return "–"
	}
	return g.notation.write(v)
}

// drawCells reports whether the numbers had room.
func (g *grid) drawCells(s *sheet) bool {
	st, widest := plainStyle, 0.0
	for _, r := range g.rows {
		for _, c := range g.cols {
			widest = max(widest, valueStyle.width(g.text(g.cell(r, c))))
		}
	}
	st.size = min(st.size, math.Floor(st.size*(g.width-6)/widest))
	for i, r := range g.rows {
		for j, c := range g.cols {
			x, y, v := g.corner.x+float64(j)*g.width, g.corner.y+float64(i)*g.height, g.cell(r, c)
			s.fill(g.colour(v), rectangle(x+0.5, y+0.5, x+g.width-0.5, y+g.height-0.5)...)
			st.colour, st.bold = inkOn(g.colour(v)), g.marked(r, c)
			if st.bold {
				s.outline(st.colour, whisker, rectangle(x+3, y+3, x+g.width-3, y+g.height-3)...)
			}
			if st.size >= leastType {
				s.write(g.text(v), point{x + g.width/2, y + g.height/2}, st, alignCentre)
			}
		}
	}
	return st.size >= leastType
}

const keyWidth = 260

// drawKey shows what the colours mean, centred on x.
func (g *grid) drawKey(s *sheet, x float64) {
	const steps = 52
	key := scale{lo: g.values.lo, hi: g.values.hi, from: x - keyWidth/2, to: x + keyWidth/2}
	s.y += 14
	for i := range steps {
		v := key.lo + (key.hi-key.lo)*float64(i)/(steps-1)
		// Each step runs to the end, under the next ones, so that no seams show.
		s.fill(g.colour(v), rectangle(key.from+float64(i)*keyWidth/steps, s.y, key.to, s.y+10)...)
	}
	step := g.values.roundStep(g.Scale.Unit, 5)
	key.ticks = ticksEvery(step, key.lo, key.hi, showing(step, g.Scale.Unit, g.Diverging))
	if key.widestTick()+6 > keyWidth/5 {
		key.ticks = spaced(key.ticks, 2)
	}
	s.y += 7
	s.ticksBelow(key)
	s.y -= 4
	s.caption(g.Scale.caption(), key.from, key.to)
}
