package sheet

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
)

// A layout is the table inside a grid, without titles, notes or empty columns. Every row is as wide as the header,
// and starts with the cell that names it.
type layout struct {
	*grid
	header []cell
	body   []bodyRow
	// afterGaps has the headings that follow an empty column.
	afterGaps []cell
	// named means that its first column of values has the names of creatures.
	named bool
}

type bodyRow struct {
	cells    []cell
	afterGap bool
	// problem is why none of the row can be used.
	problem error
}

var noteStart = text.Pattern(`(?i)^(?:[*†‡§¹²³#]+ |\*\pL.* .* |#|//|(?:notes?|sources?|key|legend)\b.*:|notes?$)`)

func (r row) at(column int) cell {
	if column < len(r.cells) {
		return r.cells[column]
	}
	end := r.cells[len(r.cells)-1].pos
	return cell{pos: fault.Pos{File: end.File, Line: end.Line}}
}

// filled counts the columns in which the row has something of its own.
func (r row) filled(columns []int) (n int) {
	for _, column := range columns {
		if c := r.at(column); c.text != "" && !c.copied {
			n++
		}
	}
	return n
}

func (r row) isNote() bool {
	first := slices.IndexFunc(r.cells, func(c cell) bool { return c.text != "" })
	numbers := slices.ContainsFunc(r.cells[first+1:], func(c cell) bool { return isNumber(c.text) })
	return !numbers && book.Damaged(r.cells[first].text) == nil && noteStart().MatchString(r.cells[first].text)
}

func isNumber(s string) bool {
	return strings.ContainsFunc(s, unicode.IsNumber) && !strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) && r != 'd' })
}

// columns lists those in which at least two rows have something, counting only rows with several cells.
func (g *grid) columns() (columns []int) {
	var counts []int
	rows := 0
	for _, r := range g.rows {
		var own []int
		for i, c := range r.cells {
			if c.text != "" && !c.copied {
				own = append(own, i)
			}
		}
		if len(own) < 2 {
			continue
		}
		rows, counts = rows+1, append(counts, make([]int, max(0, len(r.cells)-len(counts)))...)
		for _, i := range own {
			counts[i]++
		}
	}
	for i, n := range counts {
		// The first column's heading is often left empty.
		if n >= min(2, rows) || n > 0 && rows <= 2 && len(columns) == 0 {
			columns = append(columns, i)
		}
	}
	return columns
}

// headerRow is the first to fill most of the value columns, unless it is a title over a fuller row.
func (g *grid) headerRow(columns []int) int {
	values := columns[1:]
	for i, r := range g.rows {
		if g.headed {
			break
		}
		n := r.filled(values)
		if 2*n <= len(values) || r.isNote() && i+1 < len(g.rows) && g.rows[i+1].filled(values) >= n && r.at(columns[0]).text != "#" {
			continue
		}
		if i+2 < len(g.rows) {
			next := g.rows[i+1]
			worded := !slices.ContainsFunc(next.cells, func(c cell) bool { return isNumber(c.text) })
			if next.filled(values) > n && (next.afterGap || worded) || next.afterGap && worded && next.filled(values) == n && !g.rows[i+2].afterGap {
				continue
			}
		}
		return i
	}
	return 0
}

// noTable ends a message that says that none was found.
func (d *document) noTable() string {
	return cmp.Or(d.others, "; one needs a header row and rows under it, with commas, semicolons or tabs between the cells")
}

// layOut finds the table in a grid, or each part of one that is printed side by side. Rows are named by the first
// column that has one of labels, or else the first.
func (g *grid) layOut(labels []string) (layouts []*layout, err error) {
	columns := g.columns()
	if len(columns) < 2 {
		return nil, g.fault("no table was found%s", g.noTable())
	}
	top := g.headerRow(columns)
	header := g.rows[top]
	parts := [][]int{{min(columns[0], header.margin())}}
	for i := parts[0][0] + 1; i < len(header.cells); i++ {
		last := len(parts) - 1
		switch c := header.cells[i]; {
		case c.text == "":
		case len(parts[last]) > 1 && i+1 < len(header.cells) && !isNumber(c.text) && sameTexts([]cell{c}, []cell{header.at(parts[0][0])}):
			parts = append(parts, []int{i})
		default:
			parts[last] = append(parts[last], i)
		}
	}
	if len(header.cells)*(len(g.rows)-top) > 2*MaxCells {
		return nil, g.tooLarge()
	}
	for i, columns := range parts {
		end := math.MaxInt
		if i+1 < len(parts) {
			end = parts[i+1][0]
		}
		layouts = append(layouts, g.part(top, columns, end, labels))
	}
	if len(layouts[0].body) == 0 {
		return nil, faultAt(layouts[0].header[0], "this looks like the table's header, but there are no rows under it")
	}
	return layouts, nil
}

// part lays out the rows under the header at top, in some columns. The next part starts in column end.
func (g *grid) part(top int, columns []int, end int, labels []string) *layout {
	header := g.rows[top]
	l := &layout{grid: g}
	for i, column := range columns[1:] {
		if column > columns[i]+1 {
			l.afterGaps = append(l.afterGaps, header.at(column))
		}
	}
	order := slices.Clone(columns)
	if at := slices.IndexFunc(order, func(i int) bool { return slices.Contains(labels, book.StatName(header.at(i).text)) }); at > 0 {
		order = slices.Insert(slices.Delete(order, at, at+1), 0, columns[at])
	}
	l.header = header.pick(order)
	below, gap := false, false
	for _, r := range g.rows[top+1:] {
		below, gap = below || r.afterGap && len(l.body) > 0, gap || r.afterGap
		if l.isRemark(r, order, below) {
			continue
		}
		added := bodyRow{cells: r.pick(order), afterGap: gap}
		for i := columns[0] + 1; i < min(end, len(r.cells)); i++ {
			// A stray number may be a row shifted by a comma; stray words are a note in the margin.
			if _, headed := slices.BinarySearch(columns, i); !headed && isNumber(r.cells[i].text) {
				added.problem = fmt.Errorf("%s is under no heading; give its column one, or if a comma has split a cell, put that cell in quotes", text.Brief(r.cells[i].text))
			}
		}
		l.body, gap = append(l.body, added), false
	}
	return l
}

func sameTexts(a, b []cell) bool {
	return slices.EqualFunc(a, b, func(a, b cell) bool { return strings.EqualFold(a.text, b.text) })
}

func (r row) pick(columns []int) []cell {
	cells := make([]cell, len(columns))
	for i, column := range columns {
		cells[i] = r.at(column)
	}
	return cells
}

// isRemark reports whether a row is a note, a section's heading, the units under the header or the header
// again. Below a gap, a row of a few words is a note too.
func (l *layout) isRemark(r row, columns []int, below bool) bool {
	n := r.filled(columns[1:])
	label := r.at(columns[0])
	merged := slices.ContainsFunc(columns[1:], func(column int) bool { return r.at(column).copied && r.at(column).address != label.address })
	if n == 0 && !merged {
		return !isNumber(label.text) || below
	}
	if sameTexts(r.pick(columns), l.header) {
		return true
	}
	numbers := slices.ContainsFunc(r.cells, func(c cell) bool { return isNumber(c.text) })
	return r.isNote() || !numbers && (below && 2*n <= len(columns)-1 || label.text == "" && len(l.body) == 0)
}

// cellName names a cell by its row's label and its column's heading.
func cellName(label, heading, c cell) string {
	s := "row " + text.Brief(label.text)
	if heading.text != "" {
		s += ", column " + text.Brief(heading.text)
	}
	if c.address != "" {
		s += " (cell " + c.address + ")"
	}
	return s
}
