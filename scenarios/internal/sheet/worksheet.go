package sheet

import (
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
)

// A format is what a cell's style makes of a number.
type format int

const (
	plainFormat format = iota
	dateFormat
	percentFormat
)

var formatLiterals = text.Pattern(`"[^"]*"|\[[^\]]*\]|[\\_*].|(?i:general)`)

func (w *workbook) readStyles() error {
	custom := map[string]format{}
	return w.scan("xl/styles.xml", func(e element) error {
		id := e.attr("numFmtId")
		switch {
		case e.name == "numFmt" && e.parent == "numFmts":
			custom[id] = customFormat(e.attr("formatCode"))
		case e.name == "xf" && e.parent == "cellXfs":
			f, ok := custom[id]
			if !ok {
				f = builtInFormat(id)
			}
			w.formats = append(w.formats, f)
		}
		return nil
	})
}

func customFormat(code string) format {
	switch code = formatLiterals().ReplaceAllString(code, ""); {
	case strings.ContainsAny(code, "dmyhDMYH"):
		return dateFormat
	case strings.Contains(code, "%"):
		return percentFormat
	}
	return plainFormat
}

// builtInFormat follows the numbering of ECMA-376, part 1, 18.8.30.
func builtInFormat(id string) format {
	switch n, _ := strconv.Atoi(id); {
	case n == 9, n == 10:
		return percentFormat
	case n >= 14 && n <= 22, n >= 27 && n <= 36, n >= 45 && n <= 47, n >= 50 && n <= 58:
		return dateFormat
	}
	return plainFormat
}

// A worksheet gathers the cells of one sheet as they are scanned.
type worksheet struct {
	*workbook
	grid *Grid
	// The row and the cell being read.
	cells       []cell
	row, column int
	value       string
	isFormula   bool
	merged      []string
}

func (w *workbook) readCells(g *Grid, part string) error {
	s := worksheet{workbook: w, grid: g, row: 1}
	if err := w.scan(part, s.visit); err != nil {
		return err
	}
	for _, span := range s.merged {
		if err := g.merge(span); err != nil {
			return err
		}
	}
	return nil
}

func (s *worksheet) visit(e element) error {
	switch e.name {
	case "v":
		s.value = e.text
	case "t":
		if e.parent != "rPh" && len(s.value) <= 4*MaxCell {
			s.value += e.text
		}
	case "f":
		s.isFormula = e.parent == "c"
	case "c":
		return s.endCell(e)
	case "row":
		return s.endRow(e)
	case "mergeCell":
		s.merged = append(s.merged, e.attr("ref"))
	}
	return nil
}

func (s *worksheet) endCell(e element) error {
	if column, row, ok := parseAddress(e.attr("r")); ok {
		s.column, s.row = column, row
	}
	c := s.cell(e)
	if c.text != "" {
		if s.column < len(s.cells) {
			return io.ErrUnexpectedEOF
		}
		s.cells = append(s.cells, make([]cell, s.column-len(s.cells))...)
		s.cells = append(s.cells, c)
	}
	s.column, s.value, s.isFormula = s.column+1, "", false
	return nil
}

func (s *worksheet) endRow(e element) error {
	if n, err := strconv.ParseInt(e.attr("r"), 10, 31); err == nil {
		s.row = int(n)
	}
	rows := s.grid.rows
	if len(rows) > 0 && s.row <= rows[len(rows)-1].number && len(s.cells) > 0 {
		return io.ErrUnexpectedEOF
	}
	for i := range s.cells {
		s.cells[i].line, s.cells[i].address = int32(s.row), address(i, s.row)
	}
	_, err := s.grid.add(s.row, s.cells, len(rows) > 0 && s.row > rows[len(rows)-1].number+1)
	s.cells, s.row, s.column = nil, s.row+1, 0
	return err
}

func (s *worksheet) cell(e element) cell {
	switch kind := e.attr("t"); {
	case s.value == "" && s.isFormula && kind != "str":
		return cell{text: "=", problem: errors.New("its formula has no result saved with it; open the workbook in a spreadsheet program and save it again")}
	case s.value == "":
		return cell{}
	case kind == "s":
		if i, err := strconv.Atoi(s.value); err == nil && i >= 0 && i < len(s.strings) {
			return sharedCell(s.strings[i])
		}
		return cell{text: "?", problem: errors.New("its text is missing from the workbook; type it again")}
	case kind == "b":
		return cell{text: strconv.FormatBool(s.value == "1")}
	case kind == "" || kind == "n":
		if n, err := strconv.ParseFloat(strings.TrimSpace(s.value), 64); err == nil {
			return s.number(n, e.attr("s"))
		}
	}
	return newCell(workbookText(s.value), 0, 0)
}

// sharedCell does not go through a long text again for each cell that has it.
func sharedCell(s string) cell {
	if len(s) > 4*MaxCell {
		return cell{text: s}
	}
	return newCell(s, 0, 0)
}

func (s *worksheet) number(n float64, style string) cell {
	f := plainFormat
	if i, err := strconv.Atoi(style); err == nil && i >= 0 && i < len(s.formats) {
		f = s.formats[i]
	}
	switch f {
	case percentFormat:
		return cell{text: numberText(100*n) + "%"}
	case dateFormat:
		start := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
		if s.from1904 {
			start = start.AddDate(0, 0, 1462)
		}
		day := start.AddDate(0, 0, int(max(0, min(n, 1e6)))).Format("2 January 2006")
		return cell{text: day, problem: book.Date(day)}
	}
	return cell{text: numberText(n)}
}

// numberText undoes binary rounding, so that =1/3 is a third and =0.1+0.2 is 0.3.
func numberText(n float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 12, 64), 64) // It was just written.
	s := strconv.FormatFloat(rounded, 'f', -1, 64)
	if _, decimals, _ := strings.Cut(s, "."); len(decimals) == 3 {
		return s + "0" // So that it cannot be taken for thousands.
	} else if len(decimals) > 8 {
		for d := 3.0; d <= 1296; d++ {
			if top := math.Round(n * d); math.Abs(n*d-top) < 1e-10 && top != 0 {
				return strconv.FormatFloat(top, 'f', 0, 64) + "/" + strconv.Itoa(int(d))
			}
		}
	}
	return s
}

// parseAddress reads B7 as column 1 and row 7.
func parseAddress(s string) (column, row int, ok bool) {
	digits := strings.TrimLeft(s, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	letters := s[:len(s)-len(digits)]
	n, err := strconv.ParseInt(digits, 10, 31)
	for _, r := range letters {
		column = column*26 + int(r-'A') + 1
	}
	return column - 1, int(n), err == nil && letters != "" && len(letters) <= 3
}

func address(column, row int) string {
	letters := ""
	for column++; column > 0; column = (column - 1) / 26 {
		letters = string(rune('A'+(column-1)%26)) + letters
	}
	return letters + strconv.Itoa(row)
}

// merge gives every cell of a span such as B2:C3 the value shown across it.
func (g *Grid) merge(span string) error {
	from, to, _ := strings.Cut(span, ":")
	left, top, ok := parseAddress(from)
	right, bottom, okTo := parseAddress(to)
	first, found := slices.BinarySearchFunc(g.rows, top, func(r row, number int) int { return r.number - number })
	if !ok || !okTo || !found || left >= len(g.rows[first].cells) || right < left {
		return nil
	}
	shown := g.rows[first].cells[left]
	for i := first; i < len(g.rows) && g.rows[i].number <= bottom; i++ {
		r := &g.rows[i]
		missing := max(0, right+1-len(r.cells))
		if g.size += max(missing, right+1-left); g.size > MaxCells {
			return g.tooLarge()
		}
		r.cells = append(r.cells, make([]cell, missing)...)
		for column := left; column <= right; column++ {
			r.cells[column] = shown
			r.cells[column].copied = i != first || column != left
		}
	}
	return nil
}
