package tree

import (
	"strings"
	"unicode"
)

// tidy rewrites what editors and word processors do to a file, where there is only one thing that it can
// mean. Every character keeps its column. It reports false if the file cannot be read further.
func (p *parser) tidy() bool {
	ok, above := true, ""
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
		p.lines[i] = p.visible(i+1, straighten(strings.ReplaceAll(line, "\t", " ")))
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

// straighten turns curly quotes around a whole key or value into YAML's own. Those inside a formula or a
// sentence stay as they are.
func straighten(line string) string {
	if !strings.ContainsAny(line, "“”„‘") {
		return line
	}
	runes := []rune(line)
	for i, last := 0, ':'; i < len(runes); i++ {
		r := runes[i]
		if strings.ContainsRune(":-,[{", last) && strings.ContainsRune(`"'“”„‘`, r) {
			end := closingQuote(runes, i)
			if end < 0 {
				break
			}
			if r != '"' && r != '\'' {
				mark := '\''
				if strings.ContainsRune(string(runes[i+1:end]), mark) {
					mark = '"'
				}
				runes[i], runes[end] = mark, mark
			}
			i = end
		}
		if r != ' ' && r != '?' { // A ? marks a long key.
			last = r
		}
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
