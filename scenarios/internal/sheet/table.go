package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Table reads a file as a map from each row's label to a map from each column's heading to a cell. With one column
// of values under a worded heading, it maps each label straight to its cell.
func Table(f File, rules Rules) (*tree.Node, error) {
	d, err := read(f, false)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(d.pieces, func(p piece) bool { return p.grid != nil })
	if d.records != nil {
		return nil, d.fault("a JSON file can hold creatures or weapons, but not a table; save it as CSV")
	} else if at < 0 {
		return nil, d.fault("no table was found%s", d.noTable())
	}
	halves, err := d.pieces[at].grid.layOut(nil)
	if err != nil {
		return nil, err
	}
	l := halves[0]
	for _, half := range halves[1:] {
		if !sameTexts(half.header, l.header) {
			return nil, secondTable(half.header[0])
		}
		l.body = append(l.body, half.body...)
	}
	l.dropNotes()
	l.keysFirst()
	if rules.Wanders {
		l.wandering()
	}
	if len(l.header) == 2 && isNumber(l.header[0].text) && isNumber(l.header[1].text) {
		l.header, l.body = make([]cell, 2), append([]bodyRow{{cells: l.header}}, l.body...) // There is no header.
	}
	if err := l.oneTable(); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(l.keys("", l.header[1:]), func(k key) bool { return k.err == nil }) && len(l.header) > 2 {
		return nil, faultAt(l.header[1], "in the header, %v", l.keys("", l.header[1:])[0].err)
	}
	table := l.table()
	if first := table.Entries()[0]; len(table.Entries()) == 1 && first.Key == tree.Unreadable {
		return nil, fault.At(first.Pos, "%s: %s", first.Value.Origin.Cell, first.Value.Origin.Problem)
	}
	return table, nil
}

func secondTable(c cell) error {
	return faultAt(c, "a second table starts here; give each table a sheet of its own, or in Markdown a heading")
}

// oneTable refuses a second table, under the first or beside it.
func (l *layout) oneTable() error {
	worded := func(c cell) bool {
		return c.text != "" && !book.Blank(c.text) && !strings.ContainsFunc(c.text, unicode.IsNumber)
	}
	numbers := false
	for i, r := range l.body {
		again := r.cells[0].text != "" && sameTexts(r.cells[:1], l.header[:1])
		headings := numbers && !slices.ContainsFunc(r.cells, func(c cell) bool { return !worded(c) && c.text != "" })
		if i > 0 && i+1 < len(l.body) && (again || r.afterGap && headings) {
			return secondTable(r.cells[0])
		}
		numbers = slices.ContainsFunc(r.cells[1:], func(c cell) bool { return isNumber(c.text) })
	}
	for _, column := range l.afterGaps {
		if at := slices.Index(l.header, column); at > 1 && at+1 < len(l.header) && worded(column) && worded(l.header[at+1]) {
			ragged := slices.ContainsFunc(l.body, func(r bodyRow) bool { return r.cells[0].text == "" || r.cells[at].text+r.cells[at+1].text == "" })
			if ragged || worded(l.body[0].cells[at]) {
				return secondTable(column)
			}
		}
	}
	return nil
}

// keysFirst moves the one worded column of a matrix to the front, since that has the keys of its rows.
func (l *layout) keysFirst() {
	worded := func(c cell) bool { return !strings.ContainsFunc(c.text, unicode.IsNumber) }
	at := slices.IndexFunc(l.header, worded)
	if at < 1 || len(l.header) < 3 || slices.ContainsFunc(l.header[at+1:], worded) || !worded(l.body[0].cells[at]) || worded(l.body[0].cells[0]) {
		return
	}
	toFront := func(cells []cell) []cell { return slices.Concat(cells[at:at+1], cells[:at], cells[at+1:]) }
	l.header = toFront(l.header)
	for i := range l.body {
		l.body[i].cells = toFront(l.body[i].cells)
	}
}

// dropNotes takes out the columns that are for the reader, unless there are no others.
func (l *layout) dropNotes() {
	for i := len(l.header) - 1; i >= 0 && len(l.header) > 2; i-- {
		name := strings.TrimSuffix(book.StatName(l.header[i].text), "s")
		if name == "note" || i > 0 && slices.Contains([]string{"remark", "comment", "source", "page"}, name) {
			l.header = slices.Delete(l.header, i, i+1)
			for r := range l.body {
				l.body[r].cells = slices.Delete(l.body[r].cells, i, i+1)
			}
		}
	}
}

func (l *layout) table() *tree.Node {
	single := len(l.header) == 2 && (!strings.ContainsAny(l.header[1].text, "0123456789") || book.HasDice(l.header[1].text))
	var labels []cell
	units := unitCounts{}
	for _, r := range l.body {
		labels = append(labels, r.cells[0])
		for i, c := range r.cells[1:] {
			if c.fault() == nil && mayHaveUnit(c.text) {
				reading, _ := l.style.Cell(c.text) // A cell that cannot be read has no say.
				units.add(strconv.Itoa(i+1), reading.Unit)
			}
		}
	}
	rows, columns, leaders := l.keys(l.header[0].text, labels), l.keys("", l.header[1:]), units.leaders()
	values := make([]*tree.Node, len(l.body))
	for i, r := range l.body {
		cells := make([]*tree.Node, len(columns))
		for j := range cells {
			cells[j] = l.tableCell(r.cells, j+1, leaders[strconv.Itoa(j+1)])
		}
		switch {
		case r.problem != nil:
			values[i] = problem(r.cells[0], cellName(r.cells[0], cell{}, cell{}), r.problem)
		case single:
			values[i] = cells[0]
		default:
			values[i] = keyedBy(columns, cells, r.cells[0].pos, "column")
		}
	}
	table := keyedBy(rows, values, fault.Pos{File: l.file}, "row")
	table.Whole, table.Origin = true, &tree.Origin{Printed: l.file.Name}
	return table
}

func problem(c cell, name string, err error) *tree.Node {
	return &tree.Node{Kind: tree.Scalar, Pos: c.pos, Text: "?", Origin: &tree.Origin{Cell: name, Problem: err.Error()}}
}

func (l *layout) tableCell(cells []cell, i int, leadingUnit string) *tree.Node {
	c := cells[i]
	n := &tree.Node{Kind: tree.Scalar, Pos: c.pos, Text: c.text}
	if _, err := strconv.ParseUint(c.text, 10, 16); err == nil && c.problem == nil {
		return n
	}
	n.Origin = &tree.Origin{Printed: c.text}
	if book.Blank(c.text) {
		n.Kind, n.Text = tree.Empty, ""
		return n
	}
	if l.named && i == 1 && c.fault() == nil && book.IsName(book.Unmark(c.text)) {
		return nameCell(c)
	}
	n.Origin.Cell = cellName(cells[0], l.header[i], c)
	if err := c.fault(); err != nil {
		return refuse(n, err)
	}
	reading, err := l.style.Cell(c.text)
	if rate := book.PerRound(c.text); rate != "" && book.UsualName(l.header[i].text) == "attacks" {
		reading, err = book.Reading{Text: rate}, nil
	}
	if n.Text, n.Origin.Effects = reading.Text, reading.Effects; book.HasDice(n.Text) && !book.HasDice(c.text) {
		n.Origin.Note = n.Origin.Cell + ": " + c.text + book.ReadAs + n.Text
	}
	return refuse(n, cmp.Or(err, mixedUnits(c.text, reading.Unit, leadingUnit)))
}
