// Package sheet reads tables and bestiaries from CSV, TSV, XLSX and Markdown files.
//
// A reader for each format gives a [Grid] of text with positions. From there all formats are alike: the
// header is found among titles and notes, and package book reads each cell. The result is a tree such as
// YAML would give, so nothing later knows about spreadsheets.
//
// Workbooks are read with the standard library. Only cell values are needed, and a workbook library would
// add about 3 ms to every start of the program.
package sheet

import (
	"bytes"
	"path"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// Limits on one sheet. Empty cells between filled ones count, and a long cell counts as several.
const (
	MaxCells = 100_000
	MaxCell  = 300 // characters
)

// Endings are those of the files that may hold a sheet, the ones that must be saved another way included.
var Endings = []string{".csv", ".tsv", ".tab", ".txt", ".md", ".markdown", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"}

// A Grid is the filled rows of a sheet.
type Grid struct {
	File *fault.File
	// Unpacked is how many bytes were unpacked from a workbook.
	Unpacked int

	rows  []row
	style book.Style
	// headed means that the format marks its header, which is then the first row.
	headed bool
	// others ends a message with the other sheets that could have been meant.
	others string
	size   int
}

type row struct {
	cells []cell
	// number counts from 1, as the file's lines or the workbook's rows do.
	number int
	// afterGap means that an empty row comes before this one.
	afterGap bool
}

type cell struct {
	text      string
	line, col int32
	// address is where a workbook has the cell, such as B7.
	address string
	// problem is what the format itself shows to be wrong with the cell.
	problem error
	// copied marks a cell that is merged with one above it or to its left.
	copied bool
}

// Read reads the file called name. Part is the name of a workbook's sheet or a Markdown heading; if it is
// empty, the first is read.
func Read(name string, data []byte, part string) (*Grid, error) {
	g := &Grid{File: &fault.File{Name: name}}
	whole := fault.Pos{File: g.File}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return g, g.readWorkbook(data, part)
	}
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, fault.At(whole, "this workbook is in the old .xls format or has a password; save it as .xlsx without one, or as CSV")
	}
	ext := strings.ToLower(path.Ext(name))
	var err error
	if g.File.Text, err = text.Read(data); err != nil && ext == ".xlsx" {
		return nil, g.damaged()
	} else if err != nil {
		return nil, fault.At(whole, "the file %v", err)
	}
	switch {
	case ext == ".yaml" || ext == ".yml":
		return nil, fault.At(whole, "this is a file of rules, not a spreadsheet; bring it in with extends")
	case ext == ".md" || ext == ".markdown" || hasPipeTable(g.File.Text):
		return g, g.readMarkdown(part)
	case part != "":
		return nil, fault.At(whole, "only workbooks and Markdown files have parts to choose from; remove #%s", part)
	}
	return g, g.readDelimited()
}

func (g *Grid) pos(c cell) fault.Pos {
	return fault.Pos{File: g.File, Line: int(c.line), Col: int(c.col)}
}

// add appends a row, unless it is empty. Gap says whether an empty row came before it.
func (g *Grid) add(number int, cells []cell, gap bool) (added bool, err error) {
	for len(cells) > 0 && cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		return false, nil
	}
	for _, c := range cells {
		if g.size++; len(c.text) <= MaxCell { // A longer one is never parsed.
			g.size += len(c.text) / tree.BytesPerValue
			g.style.Learn(c.text)
		}
	}
	if g.size > MaxCells {
		return false, g.tooLarge()
	}
	g.rows = append(g.rows, row{cells: cells, number: number, afterGap: gap})
	return true, nil
}

func (g *Grid) tooLarge() error {
	return fault.At(fault.Pos{File: g.File}, "the sheet has more than the limit of %d cells; keep only the rows and columns that the rules use", MaxCells)
}

// newCell tidies what a cell holds, and takes off the guards that keep a spreadsheet from changing text.
func newCell(s string, line, col int) cell {
	s = text.Squeeze(s)
	if inner, ok := strings.CutPrefix(s, `="`); ok && strings.Count(inner, `"`) == 1 {
		s = strings.TrimSuffix(inner, `"`)
	} else if strings.Count(s, "'") == 1 {
		s = strings.TrimPrefix(s, "'")
	}
	return cell{text: strings.TrimSpace(s), line: int32(line), col: int32(col)}
}
