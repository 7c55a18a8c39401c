package tree

import (
	"slices"
	"strings"
	"unicode"
)

// tidy rewrites what editors and word processors do to a file, where there is only one thing that it can
// mean. Every character keeps its column. It reports false if the file cannot be read further.
func (p *parser) tidy() bool {
	ok, above, quotes := true, "", straightener{under: -1}
	for i, line := range p.lines {
		if strings.HasPrefix(line, "```") { // A fence that came along from a web page.
			line = ""
		}
		body := strings.TrimLeft(line, " \t")
		indent := line[:len(line)-len(body)]
		if body != "" && body[0] != '#' {
			if !strings.HasPrefix(indent, above) && !strings.HasPrefix(above, indent) {
				p.faults.Add(p.at(i+1, 0), "this line and the one above mix tabs and spaces, so it is unclear how far in each is; indent with spaces only")
				ok = false
			}
			above = indent
		}
		p.lines[i] = p.visible(i+1, quotes.line(strings.ReplaceAll(line, "\t", " ")))
	}
	return ok
}

// visible reports and blanks the characters that YAML forbids, and notes each lone !.
func (p *parser) visible(number int, line string) string {
	col, last := 0, rune(0)
	return strings.Map(func(r rune) rune {
		if col++; last == '!' && r == ' ' {
			p.bangs[[2]int{number, col - 1}] = true
		}
		if last = r; unicode.IsControl(r) || r == '\ufffe' || r == '\uffff' {
			p.faults.Add(p.at(number, col), "there is an invisible control character (%U) here; delete it", r)
			return ' '
		}
		return r
	}, line)
}

// A straightener turns curly quotes around a whole key or value into YAML's own. Those inside a formula or a
// sentence stay as they are.
type straightener struct {
	// depth is how many brackets are open.
	depth int
	// under is the indentation beyond which lines go on with the text of a value, or -1.
	under int
}

func (s *straightener) line(line string) string {
	if s.depth == 0 && s.under >= 0 && (indentOf(line) > s.under || isFiller(line)) {
		return line
	}
	runes := []rune(line)
	s.under = indentOf(line) - 1
	// starts is true where a key or a value may start, and key is where the last one did.
	starts, key, valued := true, 0, false
	for i := 0; i < len(runes); i++ {
		r, spaced := runes[i], i+1 == len(runes) || runes[i+1] == ' '
		switch end := 0; {
		case r == ' ':
		case starts && spaced && (r == '-' || r == '?'):
			s.under = i
		case r == '#' && (i == 0 || runes[i-1] == ' '):
			i = len(runes)
		case r == ':' && (spaced || s.depth > 0):
			starts, valued, s.under = true, false, key
		case (r == '[' || r == '{') && (starts || s.depth > 0):
			starts, s.depth = true, s.depth+1
		case s.depth > 0 && (r == ',' || r == ']' || r == '}'):
			if starts = r == ','; !starts {
				s.depth, valued = s.depth-1, false
			}
		case starts:
			if strings.ContainsRune(`"'“”„‘`, r) {
				end = closingQuote(runes, i)
			}
			if end > 0 && r != '"' && r != '\'' {
				runes[i] = '\''
				if slices.Contains(runes[i+1:end], '\'') {
					runes[i] = '"'
				}
				runes[end] = runes[i]
			}
			starts, key, valued, i = false, i, r != '&', max(i, end)
		}
	}
	if !valued {
		s.under = -1
	}
	return string(runes)
}

// closingQuote finds the quote that closes the one at start and is the end of a key or value, or gives -1.
func closingQuote(runes []rune, start int) int {
	closers := `”“"`
	switch runes[start] {
	case '"', '\'':
		closers = string(runes[start])
	case '‘':
		closers = "’'"
	}
	inner := 0
	for i := start + 1; i < len(runes); i++ {
		switch {
		case runes[start] == '“' && runes[i] == '“':
			inner++
		case inner > 0 && runes[i] == '”':
			inner--
		case strings.ContainsRune(closers, runes[i]):
			next := i + 1
			for next < len(runes) && runes[next] == ' ' {
				next++
			}
			if next == len(runes) || strings.ContainsRune(",:]}#", runes[next]) {
				return i
			}
		}
	}
	return -1
}
