package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A layout is the table inside a sheet, without titles, notes or empty columns. Every row is as wide as the header.
type layout struct {
	*Grid
	header []cell
	body   [][]cell
	faults tree.Faults
}

var noteStart = text.Pattern(`(?i)^(?:[*†‡§¹²³#]+ |\*\pL.* .* |#|//|(?:notes?|sources?|key|legend)\b.*:|notes?$)`)

func (r row) at(column int) cell {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return cell{line: r.cells[len(r.cells)-1].line}
}

// filled counts the columns in which the row has something of its own.
func (r row) filled(columns []int) (n int) {
	for _, column := range columns {
		if column >= len(r.cells) {
			break
		}
		if c := r.cells[column]; c.text != "" && !c.copied {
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
func (g *Grid) columns() (columns []int) {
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

// headerRow is the first to fill most of the value columns, unless it is a caption over a fuller row.
func (g *Grid) headerRow(columns []int) int {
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

func (g *Grid) layOut() (*layout, error) {
	columns := g.columns()
	if len(columns) < 2 {
		return nil, fault.At(fault.Pos{File: g.File}, "no table was found%s", cmp.Or(g.others, "; one needs a header row and rows under it, with commas, semicolons or tabs between the cells"))
	}
	top := g.headerRow(columns)
	header := g.rows[top]
	columns = []int{min(columns[0], slices.IndexFunc(header.cells, func(c cell) bool { return c.text != "" }))}
	for i := columns[0] + 1; i < len(header.cells); i++ {
		if header.cells[i].text != "" {
			columns = append(columns, i)
		}
	}
	l := &layout{Grid: g, header: header.pick(columns)}
	if len(columns)*(len(g.rows)-top) > MaxCells {
		return nil, g.tooLarge()
	}
	below := false
	for _, r := range g.rows[top+1:] {
		below = below || r.afterGap && len(l.body) > 0
		if !l.isAside(r, columns, below) {
			l.addRow(r, columns)
		}
	}
	if len(l.body) == 0 && l.faults.Err() == nil {
		l.faults.Add(g.pos(l.header[0]), "this looks like the table's header, but there are no rows under it")
	}
	return l, l.faults.Err()
}

func (r row) pick(columns []int) []cell {
	cells := make([]cell, len(columns))
	for i, column := range columns {
		cells[i] = r.at(column)
	}
	return cells
}

// isAside reports whether a row is a note, a section's heading, the units under the header or the header
// again. Below a gap, a row of a few words is a note too.
func (l *layout) isAside(r row, columns []int, below bool) bool {
	n := r.filled(columns[1:])
	label := r.at(columns[0])
	merged := slices.ContainsFunc(columns[1:], func(column int) bool { return r.at(column).copied && r.at(column).address != label.address })
	if n == 0 && !merged {
		return !isNumber(label.text) || below
	}
	if slices.EqualFunc(r.pick(columns), l.header, func(a, b cell) bool { return formula.Fold(a.text) == formula.Fold(b.text) }) {
		return true
	}
	numbers := slices.ContainsFunc(r.cells, func(c cell) bool { return isNumber(c.text) })
	return r.isNote() || !numbers && (below && 2*n <= len(columns)-1 || label.text == "" && len(l.body) == 0)
}

func (l *layout) addRow(r row, columns []int) {
	cells := r.pick(columns)
	if cells[0].text == "" {
		first := cells[slices.IndexFunc(cells, func(c cell) bool { return c.text != "" })]
		l.faults.Add(l.pos(first), "this row has values but nothing in the first column to look them up by; fill that in, or remove the row")
		return
	}
	for i, c := range r.cells {
		// A stray number may be a row shifted by a comma; stray words are a note in the margin.
		if _, headed := slices.BinarySearch(columns, i); !headed && i > columns[0] && isNumber(c.text) {
			l.faults.Add(l.pos(c), "%s: %s is under no heading; give its column one, or if a comma has split a cell, put that cell in quotes", place(cells[0], cell{}, c), text.Brief(c.text))
			return
		}
	}
	l.body = append(l.body, cells)
}

// place names a cell by its row's label and its column's heading.
func place(label, heading, c cell) string {
	s := "row " + text.Brief(label.text)
	if heading.text != "" {
		s += ", column " + text.Brief(heading.text)
	}
	if c.address != "" {
		s += " (cell " + c.address + ")"
	}
	return s
}

// fault is what is wrong with a cell whatever it is for.
func (c cell) fault() error {
	if c.problem == nil && len(c.text) > MaxCell && (len(c.text) > 4*MaxCell || utf8.RuneCountInString(c.text) > MaxCell) {
		return fmt.Errorf("it is longer than the limit of %d characters", MaxCell)
	}
	return c.problem
}

// key reads a heading or a row's label. It is "" after a fault.
func (l *layout) key(c cell) string {
	key, err := "", c.fault()
	if err == nil {
		key, err = l.style.Key(c.text)
	}
	if err != nil && c.address != "" {
		l.faults.Add(l.pos(c), "cell %s: %v", c.address, err)
	} else if err != nil {
		l.faults.Add(l.pos(c), "%v", err)
	}
	return key
}

// put adds a row or a column to m, unless its key was at fault or is there already.
func (l *layout) put(m *tree.Node, key string, label cell, value *tree.Node, what string) {
	if key == "" {
		return
	}
	if earlier, added := m.Add(key, l.pos(label), value); added {
		return
	} else if what == "row" {
		l.faults.Add(l.pos(label), "there are two rows called %s (the first on line %d); remove or rename one, and keep each table in a sheet of its own", text.Brief(key), earlier.Pos.Line)
	} else {
		l.faults.Add(l.pos(label), "there are two columns called %s; remove or rename one, and keep the header to one row", text.Brief(key))
	}
}
