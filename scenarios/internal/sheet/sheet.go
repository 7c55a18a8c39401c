// Package sheet reads tables, bestiaries and lists of weapons from the files that designers keep them in.
//
// There are three stages. A reader for each format (CSV, XLSX, Markdown, plain text, JSON) gives headings, lines
// and grids of cells, with their places. The layout of those gives a table, or records of labelled cells. Package
// book then reads each cell. The result is a tree such as YAML would give, in which a cell or a row that cannot be
// read keeps its problem, to be a fault only if a fight needs it.
package sheet

import (
	"bytes"
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// MaxCells is the limit on one sheet. Empty cells between filled ones count, and a long cell counts as several.
const MaxCells = 200_000

// maxLine keeps one line from being split into millions of empty cells.
const maxLine = 256 << 10

// Endings are those of the files that may hold a sheet, the ones that must be saved another way included.
var Endings = []string{".csv", ".tsv", ".tab", ".txt", ".md", ".markdown", ".json", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"}

// A File is the name and the contents of one.
type File struct {
	Name string
	Data []byte
	// Part is the name of a workbook's sheet or a Markdown heading, if only that is wanted.
	Part string
}

// A document is what a file holds, in order.
type document struct {
	file   *fault.File
	pieces []piece
	// records are those of a format that has no layout to find.
	records []*record
	skipped []skipped
	style   book.Style
	// others ends a message with the other sheets that could have been meant.
	others string
	size   int
}

// A piece is a grid, a heading or a line of text.
type piece struct {
	cell
	grid *grid
	// opens marks the first line of a paragraph, and prose a line that is set in italics.
	heading, opens, prose bool
}

// A grid is the filled rows of a sheet or of a Markdown table.
type grid struct {
	*document
	rows []row
	// headed means that the first row is known to be the header.
	headed bool
}

type row struct {
	cells []cell
	// afterGap means that an empty row comes before this one.
	afterGap bool
}

type cell struct {
	text string
	pos  fault.Pos
	// address is where a workbook has the cell, such as B7.
	address string
	// problem is what the format itself shows to be wrong with the cell.
	problem error
	// copied marks a cell that is merged with one above it or to its left.
	copied bool
}

// read finds a file's format. Plain text that has no header row is read as lines if asLines, and else as cells.
func read(f File, asLines bool) (d *document, err error) {
	d = &document{file: &fault.File{Name: f.Name}}
	ext := strings.ToLower(path.Ext(f.Name))
	switch {
	case bytes.HasPrefix(f.Data, []byte("\xd0\xcf\x11\xe0")):
		return nil, d.fault("this workbook is in the old .xls format or has a password; save it as .xlsx without one, or as CSV")
	case bytes.HasPrefix(f.Data, []byte("PK\x03\x04")):
		return d, d.readWorkbook(f.Data, f.Part)
	case ext == ".yaml" || ext == ".yml":
		return nil, d.fault("this is a file of rules, not a spreadsheet; bring it in with extends")
	case ext == ".json":
		return d, d.readJSON(text.Decode(f.Data), f.Part)
	}
	if d.file.Text, err = text.Read(f.Data); err != nil && ext == ".xlsx" {
		return nil, d.damaged()
	} else if err != nil {
		return nil, d.fault("the file %v", err)
	}
	lines := 0
	for line := range strings.SplitSeq(d.file.Text, "\n") {
		if lines++; len(line) > maxLine || lines > 10*MaxCells {
			return nil, d.tooLarge()
		}
	}
	switch {
	case ext == ".md" || ext == ".markdown" || hasPipeTable(d.file.Text):
		return d, d.readMarkdown(f.Part)
	case f.Part != "":
		return nil, d.fault("only workbooks and Markdown files have parts to choose from; remove #%s", f.Part)
	case asLines && ext != ".csv" && ext != ".tsv" && hasBlocks(d.file.Text):
		if lines > 2*MaxCells {
			return nil, d.tooLarge()
		}
		d.readLines(d.file.Text, 1)
		return d, nil
	}
	return d, d.readDelimited()
}

// readLines adds plain text, which starts on line first of the file.
func (d *document) readLines(body string, first int) {
	opens := true
	for line := range strings.SplitSeq(body, "\n") {
		s := strings.TrimSpace(line)
		if title := strings.TrimLeft(s, "#"); strings.Trim(s, "-=_*@~ ") != "" {
			heading := title != s && strings.HasPrefix(title, " ") && book.UsualName(strings.TrimRight(strings.Split(s, ":")[0], " 0123456789")) != "attacks"
			if heading {
				s = title
			}
			d.pieces = append(d.pieces, piece{cell: d.cell(strings.Replace(s, "\t", "  ", 1), first, 0), heading: heading, opens: opens})
		}
		first, opens = first+1, strings.Trim(s, "-=_*@~ ") == ""
	}
}

func (d *document) fault(format string, args ...any) error {
	return fault.At(fault.Pos{File: d.file}, format, args...)
}

func (d *document) tooLarge() error {
	return d.fault("the sheet has more than the limit of %d cells; keep only the rows and columns that the rules use", MaxCells)
}

// newGrid adds an empty grid.
func (d *document) newGrid() *grid {
	g := &grid{document: d}
	d.pieces = append(d.pieces, piece{grid: g})
	return g
}

// add appends a row, unless it is empty. Gap says whether an empty row came before it.
func (g *grid) add(cells []cell, gap bool) (added bool, err error) {
	for len(cells) > 0 && cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		return false, nil
	}
	for _, c := range cells {
		if g.size++; len(c.text) <= book.MaxCell { // A longer one is never parsed.
			g.size += 2 * len(c.text) / tree.BytesPerValue
			g.style.Learn(c.text)
		}
	}
	if g.size > MaxCells {
		return false, g.tooLarge()
	}
	g.rows = append(g.rows, row{cells: cells, afterGap: gap})
	return true, nil
}

// cell tidies what a cell holds, and takes off the guards that keep a spreadsheet from changing text.
func (d *document) cell(s string, line, col int) cell {
	s = text.Squeeze(s)
	if inner, ok := strings.CutPrefix(s, `="`); ok && strings.Count(inner, `"`) == 1 {
		s = strings.TrimSuffix(inner, `"`)
	} else if strings.Count(s, "'") == 1 {
		s = strings.TrimPrefix(s, "'")
	}
	return cell{text: strings.TrimSpace(s), pos: fault.Pos{File: d.file, Line: line, Col: col}}
}

// with returns other text in the same place.
func (c cell) with(s string) cell {
	c.text = strings.TrimSpace(s)
	return c
}

// fault is what is wrong with a cell whatever it is for.
func (c cell) fault() error {
	if c.problem == nil && len(c.text) > book.MaxCell && (len(c.text) > 4*book.MaxCell || utf8.RuneCountInString(c.text) > book.MaxCell) {
		return fmt.Errorf("it is longer than the limit of %d characters", book.MaxCell)
	}
	return c.problem
}
