package sheet

import (
	"strings"
	"unicode/utf8"
)

// The standard library's reader of CSV either refuses a file for one stray quote or lets that quote swallow the rows
// below it. People type such quotes, in "Red" Hobgoblin and in 12", so the splitting is done here.

func (d *document) readDelimited() error {
	s := splitter{document: d, rest: d.file.Text, line: 1}
	first, rest, _ := strings.Cut(s.rest, "\n")
	if named, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `" `)), "sep="); ok && strings.ContainsAny(named, ",;\t|:") {
		s.separator, s.rest, s.line = string(named[strings.IndexAny(named, ",;\t|:")]), rest, 2
	} else {
		s.separator = sniff(s.rest)
	}
	d.style.Semicolons = s.separator == ";"
	g := d.newGrid()
	for gap := false; s.rest != ""; {
		added, err := g.add(s.row(), gap)
		if err != nil {
			return err
		}
		gap = !added
	}
	return nil
}

// sniff picks the separator that splits the most lines into the same number of cells. The comma loses a
// tie, since it is also found in numbers and sentences.
func sniff(body string) string {
	const sample = 200
	best, most := ",", 0
	for _, separator := range []string{"\t", ";", "|", ","} {
		widths := map[int]int{}
		s := splitter{document: new(document), separator: separator, rest: body[:min(len(body), maxLine)]}
		for rows := 0; rows < sample && s.rest != ""; {
			n := len(s.row())
			if widths[n]++; n > 1 && widths[n] > most {
				best, most = separator, widths[n]
			}
			rows += min(n-1, 1)
		}
	}
	return best
}

// A splitter cuts text into rows of cells.
type splitter struct {
	*document
	separator, rest string
	line            int
	// width is the most cells in a row so far.
	width int
}

func (s *splitter) row() (cells []cell) {
	start := s.rest
	for col := 1; ; {
		body := strings.TrimLeft(s.rest, " ")
		col += len(s.rest) - len(body)
		value, end := s.quoted(body, start)
		if end == 0 {
			if end = strings.IndexAny(body, s.separator+"\n"); end < 0 {
				end = len(body)
			}
			value = body[:end]
		}
		cells = append(cells, s.cell(value, s.line, col))
		s.line, col = s.line+strings.Count(value, "\n"), col+utf8.RuneCountInString(body[:end])+1
		if s.rest = body[min(end+1, len(body)):]; end == len(body) || body[end] == '\n' {
			s.line, s.width = s.line+1, max(s.width, len(cells))
			return cells
		}
	}
}

// quoted reads a cell in quotes, and returns where it ends. That is 0 if the quote is just a character of the cell.
func (s *splitter) quoted(body, row string) (value string, end int) {
	if !strings.HasPrefix(body, `"`) {
		return "", 0
	}
	closing := 1
	for {
		at := strings.IndexByte(body[closing:], '"')
		if at < 0 {
			return "", 0
		}
		if closing += at; !strings.HasPrefix(body[closing:], `""`) {
			break
		}
		closing += 2
	}
	after := strings.TrimLeft(body[closing+1:], " ")
	if after != "" && after[0] != '\n' && !strings.HasPrefix(after, s.separator) {
		return "", 0
	}
	// Two stray quotes can look like one cell of many lines, but then each of those lines is a whole row.
	if strings.Contains(body[:closing], "\n") && s.width > 1 {
		rest, _, _ := strings.Cut(after, "\n")
		whole := true
		for line := range strings.SplitSeq(row[:len(row)-len(after)+len(rest)], "\n") {
			whole = whole && (strings.Count(line, s.separator) >= s.width-1 || strings.TrimSpace(line) == "")
		}
		if whole {
			return "", 0
		}
	}
	return strings.ReplaceAll(body[1:closing], `""`, `"`), len(body) - len(after)
}
