package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"tohit/sim/fault"
)

// maxLine keeps one line from being split into millions of empty cells.
const maxLine = 256 << 10

func (g *Grid) readDelimited() error {
	body, skipped := g.File.Text, 0
	lines := strings.Count(body, "\n")
	for line := range strings.SplitSeq(body, "\n") {
		if len(line) > maxLine || lines > 2<<20 {
			return g.tooLarge()
		}
	}
	first, rest, _ := strings.Cut(body, "\n")
	var separator rune
	if named, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `" `)), "sep="); ok && strings.ContainsAny(named, ",;\t|:") {
		separator, body, skipped = rune(named[strings.IndexAny(named, ",;\t|:")]), rest, 1
	} else {
		separator = sniff(body)
	}
	g.style.Semicolons = separator == ';'
	return g.readRecords(body, separator, skipped)
}

func newReader(body string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(body))
	// Quotes are lazy because books write inches as 12".
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.ReuseRecord = separator, -1, true, true
	r.TrimLeadingSpace = separator != '\t'
	return r
}

// sniff picks the separator that splits the most lines into the same number of cells. The comma loses a
// tie, since it is also found in numbers and sentences.
func sniff(body string) rune {
	const sample = 200
	best, most := ',', 0
	for _, separator := range "\t;|," {
		widths := map[int]int{}
		r := newReader(body[:min(len(body), maxLine)], separator)
		for range sample {
			record, err := r.Read()
			if err != nil {
				break
			}
			if widths[len(record)]++; len(record) > 1 && widths[len(record)] > most {
				best, most = separator, widths[len(record)]
			}
		}
	}
	return best
}

func (g *Grid) readRecords(body string, separator rune, skipped int) error {
	r := newReader(body, separator)
	lastLine, start := 0, 0
	for {
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fault.At(fault.Pos{File: g.File}, "the file cannot be split into cells; save it again as CSV")
		}
		raw := strings.TrimLeft(body[start:r.InputOffset()], "\n")
		start = int(r.InputOffset())
		first, _ := r.FieldPos(0)
		cells, err := g.cellsOf(r, record, raw, skipped)
		if err != nil {
			return err
		}
		added, err := g.add(first+skipped, cells, first > lastLine+1)
		if err != nil {
			return err
		}
		if added {
			lastLine = first + strings.Count(strings.TrimSuffix(raw, "\n"), "\n")
		}
	}
}

// cellsOf places the fields of the record just read, whose text is raw.
func (g *Grid) cellsOf(r *csv.Reader, record []string, raw string, skipped int) ([]cell, error) {
	for len(record) > 0 && strings.TrimSpace(record[len(record)-1]) == "" {
		record = record[:len(record)-1]
	}
	cells := make([]cell, len(record))
	first, _ := r.FieldPos(0)
	col, offset := 1, 0
	for i, field := range record {
		line, at := r.FieldPos(i)
		if at = min(at-1, len(raw)); line == first && at >= offset {
			col, offset = col+utf8.RuneCountInString(raw[offset:at]), at
		} else {
			col = 0
		}
		cells[i] = newCell(field, line+skipped, col)
		// A quote left open would swallow the rows below it without a word.
		if strings.Contains(field, "\n") && (strings.Count(raw, `"`)%2 == 1 || strings.Count(field, string(r.Comma)) >= len(record) && strings.Contains(field, string(r.Comma)+`"`)) {
			return nil, fault.At(g.pos(cells[i]), "this cell opens a quote that is not closed, so it runs into the rows below; close the quote or remove it")
		}
	}
	return cells, nil
}
