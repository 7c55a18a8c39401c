// Package doc is the document model: what an answer says, in order, with no regard to format.
//
// Every string in it is plain text, whoever wrote it. Nothing is marked up inside a string, so a renderer can
// escape all of them alike and a creature's name can never be taken for markup.
package doc

import "tohit/reports/internal/chart"

// A Block is one part of a document.
type Block interface{ block() }

type (
	// A Heading opens a section. Level 1 is the document's title.
	Heading struct {
		Level int
		Text  string
	}
	// A Finding is the answer, in a sentence or two.
	Finding string
	// A Paragraph is running text.
	Paragraph string
	// An Alert is what a reader must not miss, such as that a run is unfinished.
	Alert string
	// A Note is small print.
	Note string
	// A List is short items under a title, which may be empty.
	List struct {
		Title    string
		Items    []string
		Numbered bool
	}
	// Assumptions are what a result rests on.
	Assumptions []string
	// Warnings are likely mistakes in what was asked.
	Warnings []string
	// A Command is the command line that gives the same result again.
	Command string
	// A Rerun is the address of a page on which the question can be changed and asked again.
	Rerun string
	// Code is lines to be copied as they stand.
	Code struct{ Language, Text string }
	// A Fold is detail that a page shows on request. Other formats show it in place.
	Fold struct {
		Summary string
		Blocks  []Block
	}
	// A Figure is a plot. Formats without pictures leave it out.
	Figure struct {
		chart.Figure
		// File is where Markdown and BBCode find the picture. Without one, they leave it out too.
		File string
	}
)

// A Table is rows of cells, each row as long as Head.
type Table struct {
	Title string
	Head  []string
	// Labels is how many columns, from the first, say what a row is. They are set left, and repeated
	// if the table is split. The rest are numbers.
	Labels int
	// Joined has the columns that mean nothing apart from the one before, so that no split falls there.
	Joined []int
	Rows   [][]Cell
}

// A Cell is one entry of a table.
type Cell struct {
	// Margin is what follows Text more quietly, such as its interval.
	Text, Margin string
	// Strong marks the best of its kind.
	Strong bool
	// Bar is the length of a bar, from 0 to 1, in a column that has no text.
	Bar float64
	// Shade is how deeply a page tints the cell, from -1 to 1.
	Shade float64
}

// Texts makes a cell of each text.
func Texts(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, text := range texts {
		cells[i].Text = text
	}
	return cells
}

// String is the cell's text and its margin.
func (c Cell) String() string {
	if c.Margin == "" {
		return c.Text
	}
	return c.Text + " " + c.Margin
}

func (Heading) block()     {}
func (Finding) block()     {}
func (Paragraph) block()   {}
func (Alert) block()       {}
func (Note) block()        {}
func (List) block()        {}
func (Assumptions) block() {}
func (Warnings) block()    {}
func (Command) block()     {}
func (Rerun) block()       {}
func (Code) block()        {}
func (Fold) block()        {}
func (Figure) block()      {}
func (Table) block()       {}
