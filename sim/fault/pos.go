package fault

import (
	"fmt"
	"strings"
	"unicode"
)

// A File is text that a user wrote. One without a name is a formula or setting typed on its own.
type File struct {
	Name string
	// Text has "\n" line ends. It is empty for a file that has no lines to show, such as a workbook.
	Text string
}

// A Pos is a place in a file. Line and Col count from 1, Col in characters; 0 means unknown.
type Pos struct {
	File      *File
	Line, Col int
}

// String is "name:line:col", less the parts that are unknown.
func (p Pos) String() string {
	name := printable(p.fileName())
	switch {
	case name == "" || p.Line == 0:
		return name
	case p.Col == 0:
		return fmt.Sprintf("%s:%d", name, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", name, p.Line, p.Col)
}

func (p Pos) fileName() string {
	if p.File == nil {
		return ""
	}
	return p.File.Name
}

// excerptWidth is how much of a long line is shown.
const excerptWidth = 92

func (p Pos) excerpt() string {
	line := []rune(printable(p.line()))
	indent := len(line) - len([]rune(strings.TrimLeft(string(line), " ")))
	if indent == len(line) {
		return ""
	}
	col := min(max(p.Col-1, indent), len(line))
	from := max(indent, min(col-excerptWidth/2, len(line)-excerptWidth))
	shown := "\n    " + string(line[from:min(len(line), from+excerptWidth)])
	if p.Col == 0 {
		return shown
	}
	return shown + "\n    " + strings.Repeat(" ", col-from) + "^"
}

func (p Pos) line() string {
	if p.File == nil {
		return ""
	}
	n := 0
	for line := range strings.SplitSeq(p.File.Text, "\n") {
		if n++; n == p.Line {
			return line
		}
	}
	return ""
}

// printable keeps one character for each, so that columns still line up.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}
