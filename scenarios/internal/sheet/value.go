package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/tree"
)

// A cellReading is what a text comes to in a column of no special kind.
type cellReading struct {
	book.Reading
	err    error
	halves [2]string
}

// cell reads each text once, since a book has the same few over and over.
func (l *listReader) cell(printed string) cellReading {
	c, known := l.cells[printed]
	if !known {
		if c.Reading, c.err = l.style.Cell(printed); c.err != nil {
			c.halves[0], c.halves[1], _ = book.Halves(printed)
		}
		l.cells[printed] = c
	}
	return c
}

var errBlank = errors.New("the cell has no value, but the rules need one; fill it in")

// node starts the value of a field. It reports whether there is anything to read.
func (r *record) node(f field) (n *tree.Node, ok bool) {
	n = &tree.Node{Kind: tree.Scalar, Pos: f.value.pos, Origin: &tree.Origin{Cell: r.cellName(f), Printed: f.value.text}}
	if refuse(n, f.value.fault()); book.Blank(f.value.text) {
		n.Origin.Problem = errBlank.Error()
	}
	return n, !n.Unusable()
}

// refuse marks a node as one that cannot be used, if there is an error.
func refuse(n *tree.Node, err error) *tree.Node {
	if err != nil {
		n.Text, n.Origin.Problem = cmp.Or(n.Origin.Printed, "?"), err.Error()
	}
	return n
}

// like returns a node with the same place and print as n, for another reading of its cell.
func like(n *tree.Node, text string) *tree.Node {
	return &tree.Node{Kind: tree.Scalar, Pos: n.Pos, Text: text, Origin: &tree.Origin{Cell: n.Origin.Cell, Printed: n.Origin.Printed}}
}

// value reads a cell that is no special kind into n, and returns its unit.
func (l *listReader) value(n *tree.Node, c column, printed string, rolls bool) (unit string) {
	read := l.cell(printed)
	reading, err := read.Reading, read.err
	if c.stat == "hp" {
		reading, err = l.style.HitPoints(printed)
	} else if c.usual == "attacks" && book.PerRound(printed) != "" {
		reading, err = book.Reading{Text: book.PerRound(printed)}, nil
	}
	n.Text, n.Origin.Effects, unit = reading.Text, reading.Effects, cmp.Or(reading.Unit, c.unit)
	first, _, _ := strings.Cut(strings.ToLower(n.Text), " ")
	switch rolled := book.HasDice(n.Text); {
	case err != nil:
		if stat := strings.ToUpper(c.stat); read.halves[0] != "" {
			err = errors.New(printed + " is two values; which is meant? Head the column " + stat + " [other] for " + read.halves[0] + ", or other [" + stat + "] for " + read.halves[1])
		}
	case strings.EqualFold(n.Text, "yes"), strings.EqualFold(n.Text, "no"):
		n.Text = strconv.FormatBool(first == "yes")
	case rolled && first != "once" && first != "each" && !rolls:
		err = fmt.Errorf("%s is dice; write once %s to roll them once a fight, or each %[2]s for every time that they are read", printed, n.Text)
	case rolled && !book.HasDice(printed):
		n.Origin.Note = n.Origin.Cell + ": " + printed + book.ReadAs + n.Text
	case (c.stat == "speed" || c.stat == "behind") && unit != "" && unit != "feet":
		err = fmt.Errorf("%s is in %s, but a fight counts in feet; write it in feet", printed, unit)
	default:
		err = mixedUnits(printed, unit, l.units[c.stat])
	}
	if refuse(n, err); unit != "" && unit != "hit points" {
		n.Origin.Unit = unit
	}
	return unit
}
