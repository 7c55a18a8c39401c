package sheet

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// maxUnpacked is the limit on all that a workbook unpacks to.
const maxUnpacked = 16 << 20

// A worksheet is one sheet of a workbook being read.
type worksheet struct {
	*document
	book *excelize.File
	name string
	// stale means that the program that wrote the workbook left its formulas for the next one to work out.
	stale  bool
	styles map[int]*excelize.Style
}

func (d *document) damaged() error {
	return d.fault("this is not an .xlsx workbook, or it is damaged; open it in your spreadsheet program and save it as .xlsx or CSV")
}

func (d *document) readWorkbook(data []byte, part string) (err error) {
	defer func() {
		// The library trusts the numbers in a workbook, and panics on some that are wrong.
		if recover() != nil || err != nil && fault.List(err) == nil {
			err = d.damaged()
		}
	}()
	// With both limits the same, nothing is unpacked to the disk.
	f, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil && strings.Contains(err.Error(), "unzip size") {
		return d.fault("the workbook unpacks to more than the limit of %d MB; copy the table into a new workbook, or save it as CSV", maxUnpacked>>20)
	} else if err != nil {
		return err
	}
	defer f.Close()
	if spannedCells(f) > 10*MaxCells {
		return d.tooLarge()
	}
	names := f.GetSheetList()
	at := slices.IndexFunc(names, func(name string) bool {
		visible, _ := f.GetSheetVisible(name) // The name is the workbook's own.
		return part == "" && visible || formula.Fold(text.Clean(name)) == formula.Fold(part)
	})
	if at < 0 && part != "" {
		return d.fault("the workbook has no sheet called %s%s", part, fault.Suggest(part, names, "it has"))
	}
	s := worksheet{document: d, book: f, name: names[max(at, 0)], styles: map[int]*excelize.Style{}}
	if len(names) > 1 {
		d.others = "; to read another sheet, put # and its name after the file's (it has: " + text.Brief(strings.Join(names, ", ")) + ")"
		d.file.Name += "#" + s.name
	}
	if props, err := f.GetCalcProps(); err == nil && props.FullCalcOnLoad != nil {
		s.stale = *props.FullCalcOnLoad
	}
	return s.read()
}

// spannedCells counts the cells up to the last of each row, filled or not, since the library makes room for them all.
func spannedCells(f *excelize.File) (most int) {
	for name, part := range f.Pkg.Range {
		data, _ := part.([]byte)
		if path, _ := name.(string); !strings.Contains(path, "worksheets/") {
			continue
		}
		cells := 0
		for row := range bytes.SplitSeq(data, []byte("</row>")) {
			address, _, _ := bytes.Cut(row[max(0, bytes.LastIndex(row, []byte(`<c r="`))):], []byte(`" `))
			column, _ := excelize.ColumnNameToNumber(strings.TrimRight(string(address[min(len(address), 6):min(len(address), 9)]), `0123456789"/>`))
			cells += max(0, column)
		}
		most = max(most, cells)
	}
	return most
}

func (s *worksheet) read() error {
	rows, err := s.values()
	if err != nil {
		return err
	}
	cells := make([][]cell, len(rows))
	for r, values := range rows {
		for c, value := range values {
			cells[r] = append(cells[r], s.at(c+1, r+1, value))
		}
	}
	if err := s.merge(cells); err != nil {
		return err
	}
	g, gap := s.newGrid(), false
	for _, row := range cells {
		added, err := g.add(row, gap)
		if gap = !added; err != nil {
			return err
		}
	}
	return nil
}

// values streams what each cell holds, so that a sheet past the limit is refused before it is built in memory.
func (s *worksheet) values() (all [][]string, err error) {
	rows, err := s.book.Rows(s.name)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for size := 0; rows.Next(); {
		values, err := rows.Columns(excelize.Options{RawCellValue: true})
		if size += len(values); err != nil {
			return nil, err
		} else if size > MaxCells {
			return nil, s.tooLarge()
		}
		all = append(all, values)
	}
	return all, rows.Error()
}

// at reads the cell that holds value. The library's errors here are for addresses, which are all sound.
func (s *worksheet) at(column, row int, value string) cell {
	address, _ := excelize.CoordinatesToCellName(column, row)
	c := s.cell("", row, 0)
	c.address = address
	if value == "" || value == "0" && s.stale {
		kind, _ := s.book.GetCellType(s.name, address)
		if written, _ := s.book.GetCellFormula(s.name, address); written != "" && (kind != excelize.CellTypeFormula || s.stale) {
			c.text, c.problem = "=", errors.New("its formula has no result saved with it; open the workbook in a spreadsheet program and save it again")
			return c
		}
	}
	if value == "" || len(value) > 4*book.MaxCell {
		return c.with(value)
	}
	id, _ := s.book.GetCellStyle(s.name, address)
	if s.styles[id] == nil {
		if s.styles[id], _ = s.book.GetStyle(id); s.styles[id] == nil {
			s.styles[id] = new(excelize.Style)
		}
	}
	style := s.styles[id]
	n, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	switch kind, _ := s.book.GetCellType(s.name, address); {
	case kind == excelize.CellTypeBool:
		c.text = strconv.FormatBool(value == "1")
	case err == nil && (kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber):
		c.text, c.problem = s.number(n, address, style)
	default:
		runs, _ := s.book.GetCellRichText(s.name, address)
		if c.text = s.cell(text.Clean(plainText(runs, value)), 0, 0).text; len(runs) > 1 {
			return c
		}
	}
	if style.Font != nil && style.Font.Strike {
		c.problem = errors.New("it is struck out; type it again, or take the line off it")
	}
	return c
}

// plainText leaves out the footnotes that are raised and the words that are struck out.
func plainText(runs []excelize.RichTextRun, whole string) string {
	if len(runs) < 2 {
		return whole
	}
	var s strings.Builder
	for i, run := range runs {
		numerator := i+1 < len(runs) && strings.IndexAny(runs[i+1].Text, "/⁄") == 0
		if numerator && run.Font != nil && run.Font.VertAlign == "superscript" {
			s.WriteString(" " + run.Text)
		} else if run.Font == nil || !run.Font.Strike && run.Font.VertAlign != "superscript" {
			s.WriteString(run.Text)
		}
	}
	return s.String()
}

var (
	// formatText finds what a number format prints as it stands, or only uses for layout.
	formatText = text.Pattern(`"[^"]*"|\\.|\[[^\]]*\]|[_*].|(?i:general)`)
	// formatWords finds a letter, a digit or a sign for feet or inches among what it prints.
	formatWords = text.Pattern(`^(?:[^"\\]|"[^"\pL\d']*"|\\[^\pL\d'"])*(?:"[^"]*[\pL\d']|\\[\pL\d'"])`)
)

// number gives a number as it is stored, unless its format makes something else of it, such as a date or a die.
// The built-in formats are numbered in ECMA-376, part 1, 18.8.30.
func (s *worksheet) number(n float64, address string, style *excelize.Style) (string, error) {
	code, id := "", style.NumFmt
	if style.CustomNumFmt != nil {
		code = *style.CustomNumFmt
	}
	switch digits := formatText().ReplaceAllString(code, ""); {
	case id >= 14 && id <= 22, id >= 27 && id <= 36, id >= 45 && id <= 47, id >= 50 && id <= 58, strings.ContainsAny(digits, "dmyhDMYH"):
		props, _ := s.book.GetWorkbookProps()
		day, _ := excelize.ExcelDateToTime(max(0, min(n, 1e6)), props.Date1904 != nil && *props.Date1904)
		return day.Format("2 January 2006"), book.Date(day.Format("2 January 2006"))
	case id == 9, id == 10, strings.Contains(digits, "%"):
		return numberText(100*n) + "%", nil
	case formatWords().MatchString(code):
		return s.book.GetCellValue(s.name, address)
	}
	return numberText(n), nil
}

// numberText undoes binary rounding, so that =1/3 is a third and =0.1+0.2 is 0.3.
func numberText(n float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 12, 64), 64) // It was just written.
	s := strconv.FormatFloat(rounded, 'f', -1, 64)
	if _, decimals, _ := strings.Cut(s, "."); len(decimals) == 3 {
		return s + "0" // So that it cannot be taken for thousands.
	} else if len(decimals) > 8 {
		for d := 3.0; d <= 1296; d++ {
			if top := math.Round(math.Abs(n) * d); math.Abs(math.Abs(n)*d-top) < 1e-10 && top != 0 {
				whole := strings.TrimLeft(strconv.Itoa(int(top/d)), "0")
				return strings.Repeat("-", strings.Count(s, "-")) + strings.TrimSpace(whole+" "+strconv.Itoa(int(top)%int(d))+"/"+strconv.Itoa(int(d)))
			}
		}
	}
	return s
}

// merge gives every cell of a merged span the value shown across it.
func (s *worksheet) merge(cells [][]cell) error {
	spans, err := s.book.GetMergeCells(s.name, true)
	size := 0
	for _, span := range spans {
		left, top, errStart := excelize.CellNameToCoordinates(span.GetStartAxis())
		right, bottom, errEnd := excelize.CellNameToCoordinates(span.GetEndAxis())
		if errStart != nil || errEnd != nil || top > len(cells) || left > len(cells[top-1]) {
			continue
		}
		shown := cells[top-1][left-1]
		for r := top - 1; r < min(bottom, len(cells)); r++ {
			if size += right; size > 10*MaxCells {
				return s.tooLarge()
			}
			if !slices.ContainsFunc(cells[r], func(c cell) bool { return c.text != "" && !c.copied }) {
				continue
			}
			for len(cells[r]) < right {
				cells[r] = append(cells[r], s.cell("", r+1, 0))
			}
			for c := left - 1; c < right; c++ {
				cells[r][c] = shown
				cells[r][c].copied = r != top-1 || c != left-1
			}
		}
	}
	return err
}
