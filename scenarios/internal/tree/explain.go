package tree

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tohit/scenarios/internal/text"
)

// The YAML library stops at its first complaint, words it in terms of its grammar, and often names the line on which
// the enclosing map began. So once it has complained, each entry is given to it alone, to find those at fault.

// explain reports what is wrong with a file that the library refused with err.
func (p *parser) explain(err error) {
	const mostTried = 5000 // Each try takes time.
	var levels []int
	for i, tried := 0, 0; i < len(p.lines) && tried < mostTried && !p.faults.Full() && !strings.Contains(err.Error(), "max depth"); i++ {
		line, indent := p.lines[i], indentOf(p.lines[i])
		if isFiller(line) {
			continue
		}
		if top := len(levels) - 1; top >= 0 && indent < levels[top] && !slices.Contains(levels, indent) {
			p.report(i, indent, "this line is indented "+strconv.Itoa(indent)+" spaces, which lines up with no line above it; start it in the same column as the others of its kind")
			return
		}
		m := entryLine().FindStringSubmatch(line)
		under, start := indent, len(m[0])
		if m[2] != "" {
			under = len(m[1])
		}
		levels = append(slices.DeleteFunc(levels, func(level int) bool { return level >= indent }), indent, under)
		if !isFiller(line[start:]) {
			i, tried = p.entry(i, start, under, start == indent), tried+1
		}
	}
	if p.faults.Err() != nil {
		return
	}
	digits, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "yaml: line "), ":")
	line, _ := strconv.Atoi(digits) // 0 is an unknown line.
	if strings.Contains(err.Error(), "max depth") {
		p.tooDeep(p.at(line, 0))
		return
	}
	p.faults.Add(p.at(min(line, len(p.lines)), 0), "the file cannot be read from about here on; check that each name has a colon and a space after it, that lines of one kind line up, and that quotes and brackets are closed")
}

// entryLine finds what comes before a line's value: its indentation and dashes, its key, and any anchor.
var entryLine = text.Pattern(`^( *(?:-(?: +|$))*)((?:"[^"]*" *|'[^']*' *|[^ "'{\[#][^{]*?):(?: +|$))?(?:&\S+ *)?`)

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isFiller(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#' || line == "---" || line == "..."
}

// entry checks the value that starts on line i and takes in the lines indented beyond under. It returns the last.
func (p *parser) entry(i, start, under int, keyless bool) (last int) {
	last = i
	for j := i + 1; j < len(p.lines); j++ {
		line := strings.TrimSpace(p.lines[j])
		if isFiller(line) {
			continue
		} else if indentOf(p.lines[j]) <= under && line[0] != '}' && line[0] != ']' {
			break
		}
		last = j
	}
	value, _, _ := strings.Cut(p.lines[i][start:], " #")
	value = strings.TrimSpace(value)
	before := slices.IndexFunc(p.lines[i+1:last+1], func(line string) bool { return !isFiller(line) })
	switch key, rest, colon := strings.Cut(value, ":"); {
	case keyless && colon && !strings.ContainsAny(value[:1], "{["):
		p.report(i, start+len(key), "put a space after the colon: "+text.Brief(key)+": "+text.Brief(rest))
	case keyless && !strings.ContainsAny(value[:1], `{["'`) && !p.followsKey(i):
		p.report(i, start, "this line needs a name, a colon and a value, as in hp: 5; if it goes on from the line above, indent it further, and if it is a remark, start it with #")
	case p.parses(append([]string{p.lines[i][start:]}, p.lines[i+1:last+1]...)):
	case before >= 0 && p.parses([]string{value}):
		p.report(i+1+before, indentOf(p.lines[i+1+before]), "this line starts further in than the one above, but that one has its value already; line the two up")
	case value[0] == '{' || value[0] == '[':
		p.flow(i, start, last)
	default:
		p.report(i, start, tripped(value, false))
	}
	return last
}

// followsKey reports whether line i is the value of a key on the line above, and the only thing under it.
func (p *parser) followsKey(i int) bool {
	alone := i+1 == len(p.lines) || !strings.Contains(p.lines[i+1], ": ") || indentOf(p.lines[i+1]) < indentOf(p.lines[i])
	return alone && i > 0 && strings.HasSuffix(strings.TrimSpace(p.lines[i-1]), ":")
}

// parses tries one value on its own.
func (p *parser) parses(value []string) bool {
	value[0] = "x: " + value[0]
	_, err := decode(value)
	if err == nil {
		return true
	}
	_, name, unknown := strings.Cut(err.Error(), "unknown anchor '")
	return unknown && strings.Contains(p.file.Text, "&"+strings.TrimSuffix(name, "' referenced"))
}

var (
	// flowMark finds the brackets that are outside quotes.
	flowMark = text.Pattern(`(?:^|[ ,\[{])(?:"[^"]*"|'[^']*')|[\[\]{}]| #.*`)
	// flowValue finds a value after a key inside braces, with any brackets that are part of its formula.
	flowValue = text.Pattern(`: +("[^"]*"[^,\]}]*|'[^']*'[^,\]}]*|[^ ,\[\]{}](?:[^,\[\]{}]|\b\[[^\]]*\]|\b\{[^}]*\})*)`)
)

// flow says what is wrong with the list or map in brackets that runs from line first to line last.
func (p *parser) flow(first, start, last int) {
	closers, open := strings.NewReplacer("{", "}", "[", "]"), ""
	for i, from := first, start; i <= last; i, from = i+1, 0 {
		line := p.lines[i][from:]
		for _, at := range flowValue().FindAllStringSubmatchIndex(line, MaxFaults) {
			if value := strings.TrimSpace(line[at[2]:at[3]]); !p.parses([]string{"{x: " + value + "}"}) {
				p.report(i, from+at[2], tripped(value, true))
				return
			}
		}
		for _, at := range flowMark().FindAllStringIndex(line, MaxValues) {
			switch mark := line[at[0]:at[1]]; {
			case len(open) > MaxDepth:
				p.tooDeep(p.at(i+1, 0))
				return
			case strings.ContainsAny(mark[:1], "{["):
				open += mark[:1]
			case len(mark) > 1:
			case open == "":
				p.report(i, from+at[0], "this "+mark+" comes after the end of the value; remove it")
				return
			case closers.Replace(open[len(open)-1:]) != mark:
				p.report(i, from+at[0], "this "+mark+" comes while a "+open[len(open)-1:]+" is still open; close that first with "+closers.Replace(open[len(open)-1:]))
				return
			default:
				open = open[:len(open)-1]
			}
		}
	}
	if open != "" {
		p.report(first, start, "this "+open[:1]+" is never closed; add the "+closers.Replace(open[:1])+" that ends it")
		return
	}
	p.report(first, start, "this cannot be read; check the commas between its parts, and put quotes around any formula that has commas or brackets")
}

// report adds a fault at a byte of line i.
func (p *parser) report(i, offset int, message string) {
	p.faults.Add(p.at(i+1, utf8.RuneCountInString(p.lines[i][:offset])+1), "%s", message)
}

// tripped says why a value cannot stand as it is.
func tripped(value string, inFlow bool) string {
	cure := "; put quotes around it: " + quote(text.Brief(value))
	switch first := value[:1]; {
	case (first == `"` || first == "'") && !strings.Contains(value[1:], first):
		return "this quote is never closed; add the " + first + " that ends it"
	case first == `"` && strings.Index(value[1:], first) == len(value)-2:
		return `inside double quotes \ has a meaning of its own; write / in a path, or use single quotes`
	case first == `"` || first == "'":
		return "this value starts with a quote and goes on after the quote ends, so the whole needs quotes of the other kind: " + quote(text.Brief(value))
	case first == "!":
		return "a value cannot start with !; in a formula write not, and put text in quotes"
	case first == "*" && !strings.ContainsAny(value[1:], " *") && !isDigits(value[1:]):
		return "a value that starts with * repeats one marked with & earlier in the file, but none is marked &" + text.Brief(value[1:]) + "; if it is text," + cure[1:]
	case strings.HasPrefix(value+" ", "- "):
		return "a dash and a space start a list, which needs a line of its own; for a minus, leave out the space, and for text," + cure[1:]
	case strings.ContainsAny(first, "*&>|%@`?:,[]{}#"):
		return "a value cannot start with " + first + "; write a formula in full, as in roll >= 10, and for text," + cure[1:]
	case inFlow && strings.ContainsAny(value, ",[]{}?"):
		return "inside {...} or [...], a value cannot have a comma, bracket or question mark" + cure
	case inFlow:
		return "this value has a colon in it; if a comma is missing before the next name, add it, and otherwise" + cure[1:]
	}
	return "this value has a colon in it; start a new line for each name, or if it is all one text," + cure[1:]
}
