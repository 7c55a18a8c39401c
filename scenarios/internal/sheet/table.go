package sheet

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Table reads the grid as a map from each row's label to a map from each column's heading to a cell. With
// one column of values under a worded heading, it maps each label straight to its cell.
func (g *Grid) Table() (*tree.Node, error) {
	l, err := g.layOut()
	if err != nil {
		return nil, err
	}
	l.dropNotes()
	if len(l.header) == 2 && isNumber(l.header[0].text) && isNumber(l.header[1].text) {
		l.header, l.body = make([]cell, 2), append([][]cell{l.header}, l.body...) // There is no header.
	}
	single := len(l.header) == 2 && (!strings.ContainsAny(l.header[1].text, "0123456789") || book.HasDice(l.header[1].text))
	keys, columns := make([]string, len(l.header)), tree.NewMap(fault.Pos{}, true)
	for i := 1; i < len(keys) && !single; i++ {
		keys[i] = l.key(l.header[i])
		l.put(columns, keys[i], l.header[i], nil, "column")
	}
	table := tree.NewMap(fault.Pos{File: g.File}, true)
	table.Whole, table.Origin = true, &tree.Origin{Printed: g.File.Name}
	for _, cells := range l.body {
		var values *tree.Node
		if single {
			values = l.tableCell(cells, 1)
		} else {
			values = tree.NewMap(l.pos(cells[0]), true)
			for i := 1; i < len(cells); i++ {
				values.Add(keys[i], l.pos(l.header[i]), l.tableCell(cells, i))
			}
		}
		l.put(table, l.key(cells[0]), cells[0], values, "row")
	}
	return table, l.faults.Err()
}

// dropNotes takes out the columns that are for the reader, unless there are no others.
func (l *layout) dropNotes() {
	for i := len(l.header) - 1; i > 0 && len(l.header) > 2; i-- {
		if slices.Contains([]string{"note", "remark", "comment", "source", "page"}, strings.TrimSuffix(statName(l.header[i].text), "s")) {
			l.header = slices.Delete(l.header, i, i+1)
			for r := range l.body {
				l.body[r] = slices.Delete(l.body[r], i, i+1)
			}
		}
	}
}

func (l *layout) tableCell(cells []cell, i int) *tree.Node {
	c := cells[i]
	n := &tree.Node{Pos: l.pos(c)}
	if !book.Blank(c.text) {
		err := c.fault()
		if n.Kind = tree.Scalar; err == nil {
			n.Text, err = l.style.Cell(c.text)
		}
		if err != nil {
			l.faults.Add(n.Pos, "%s: %v", place(cells[0], l.header[i], c), err)
		}
	}
	if n.Text != c.text {
		n.Origin = &tree.Origin{Printed: c.text}
	}
	if book.HasDice(n.Text) && !book.HasDice(c.text) {
		n.Origin.Note = place(cells[0], l.header[i], c) + ": " + c.text + book.ReadAs + n.Text
	}
	return n
}
