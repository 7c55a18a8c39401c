package sheet

import (
	"html"
	"strings"
	"unicode/utf8"

	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// isRule reports whether line is the one of dashes under a pipe table's header.
func isRule(line string) bool {
	return strings.Contains(line, "|") && strings.Contains(line, "-") && strings.Trim(line, "|-:+ \t>–—") == ""
}

// hasPipeTable looks at the start of a file whose name does not say what it is.
func hasPipeTable(body string) bool {
	for line := range strings.SplitSeq(body[:min(len(body), 4096)], "\n") {
		if isRule(line) {
			return true
		}
	}
	return false
}

// readMarkdown reads the first pipe table, or the first after the heading called part.
func (g *Grid) readMarkdown(part string) error {
	g.headed = true
	var headings []string
	number, above, wanted := 0, "", part == ""
	for line := range strings.SplitSeq(g.File.Text, "\n") {
		number++
		var err error
		switch {
		case len(line) > maxLine:
			return g.tooLarge()
		case len(g.rows) > 0 && !strings.Contains(line, "|"):
			return nil
		case len(g.rows) > 0 && !isRule(line):
			_, err = g.add(number, pipeCells(line, number), false)
		case wanted && len(g.rows) == 0 && isRule(line) && strings.Contains(above, "|"):
			_, err = g.add(number-1, pipeCells(above, number-1), false)
		case strings.HasPrefix(line, "#") && len(headings) < MaxCells:
			headings = append(headings, unformat(strings.Trim(line, "# ")))
			wanted = wanted || formula.Fold(headings[len(headings)-1]) == formula.Fold(part)
		}
		if above = line; err != nil {
			return err
		}
	}
	switch whole := (fault.Pos{File: g.File}); {
	case !wanted:
		return fault.At(whole, "there is no heading %s%s", part, fault.Suggest(part, headings, "the headings are"))
	case len(g.rows) == 0:
		return fault.At(whole, "no table was found; one needs a header between pipes, such as | Name | AC |, with |---|---| under it")
	}
	return nil
}

func pipeCells(line string, number int) (cells []cell) {
	body := strings.TrimPrefix(strings.TrimLeft(line, " \t>"), "|")
	col, start := utf8.RuneCountInString(line[:len(line)-len(body)])+1, 0
	for i := 0; i <= len(body); i++ {
		if i < len(body) && (body[i] != '|' || i > 0 && body[i-1] == '\\') {
			continue
		}
		raw := body[start:i]
		cells = append(cells, newCell(unformat(raw), number, col+len(raw)-len(strings.TrimLeft(raw, " "))))
		col, start = col+utf8.RuneCountInString(raw)+1, i+1
	}
	return cells
}

var (
	link   = text.Pattern(`\[([^\[\]]*)\]\([^()]*\)`)
	tag    = text.Pattern(`(?i)<sup>[^<]*</sup>|</?(?:b|i|em|strong|br ?/?)>|\[\^\w+\]`)
	escape = text.Pattern(`\\([[:punct:]])`)
)

// unformat takes the markup off a cell. Stars inside it stay: in 2*d6*10 they multiply.
func unformat(s string) string {
	if s = strings.TrimSpace(s); !strings.ContainsAny(s, "*_`[<&\\") {
		return s
	}
	s = strings.TrimSpace(tag().ReplaceAllString(link().ReplaceAllString(s, "$1"), " "))
	for _, mark := range []string{"**", "__", "*", "_", "`"} {
		if inner, ok := strings.CutPrefix(s, mark); ok && len(inner) > len(mark) && strings.HasSuffix(inner, mark) {
			s = strings.TrimSuffix(inner, mark)
		}
	}
	return text.Clean(html.UnescapeString(escape().ReplaceAllString(s, "$1")))
}
