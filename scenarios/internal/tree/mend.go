package tree

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tohit/scenarios/internal/text"
)

// The YAML library stops at its first complaint, words it in terms of its grammar, and often names the line
// on which the enclosing map began. So once it has complained, a mender goes through the file entry by
// entry, says what is wrong with each, and puts a placeholder there so that the rest can still be checked.
type mender struct {
	*parser
	// levels has the indentation of the maps and lists that are open.
	levels []int
	// valued is true if the last entry had its value on its own line, so that nothing can go under it.
	valued  bool
	anchors map[string]bool
	tries   int
	// lost is true after a fault that leaves the file's structure unknown.
	lost bool
}

// mend reports what it can find. It returns false if there is no point in parsing again.
func (p *parser) mend() bool {
	m := mender{parser: p, anchors: map[string]bool{}}
	for i := 0; i < len(p.lines) && !p.refused; i++ {
		if p.faults.Full() {
			return false
		}
		i = m.entry(i)
	}
	return !m.lost && !p.refused
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isFiller(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#' || line == "---" || line == "..."
}

// entry checks the entry that starts on line i, and returns its last line.
func (m *mender) entry(i int) int {
	line := m.lines[i]
	if isFiller(line) {
		return i
	}
	start := indentOf(line)
	m.align(i, start)
	dashed := false
	for strings.HasPrefix(line[start:], "- ") || line[start:] == "-" {
		start, dashed = min(len(line), start+1+indentOf(line[start+1:])), true
	}
	under := indentOf(line)
	if colon := keyEnd(line, start); colon >= 0 {
		if under = start; dashed {
			m.levels = append(m.levels, start)
		}
		m.key(i, start, colon)
		start = colon + 1 + indentOf(line[colon+1:])
	} else if !dashed && m.keyless(i, start) {
		return m.extent(i, under)
	}
	if strings.HasPrefix(line[start:], "&") {
		name, _, _ := strings.Cut(line[start+1:], " ")
		m.anchors[name], start = true, start+1+len(name)
		start += indentOf(line[start:])
	}
	if m.valued = start < len(line) && line[start] != '#'; !m.valued {
		return i
	}
	return m.value(i, start, under)
}

// align checks that line i starts under something, or level with something that is still open.
func (m *mender) align(i, indent int) {
	top := len(m.levels) - 1
	switch at := slices.Index(m.levels, indent); {
	case at >= 0:
		m.levels = m.levels[:at+1]
		return
	case m.lost:
	case top >= 0 && indent > m.levels[top] && m.valued:
		m.lost = true
		m.report(i, indent, "this line starts further in than the one above, but that one has its value already; line the two up")
	case top >= 0 && indent < m.levels[top]:
		m.lost = true
		m.report(i, indent, "this line is indented %d spaces, which lines up with no line above it; start it in the same column as the others of its kind", indent)
	}
	if m.levels = append(m.levels, indent); len(m.levels) > 2*MaxDepth {
		m.tooDeep(m.at(i+1, 0))
	}
}

// keyEnd finds the colon after the key that starts at start, or gives -1.
func keyEnd(line string, start int) int {
	if start == len(line) || line[start] == '{' || line[start] == '[' {
		return -1
	}
	if end := quoteEnd(line, start); end > 0 {
		if end += 1 + indentOf(line[end+1:]); strings.HasPrefix(line[end:], ":") {
			return end
		}
		return -1
	}
	before, _, _ := strings.Cut(line[start:], " #")
	if at := strings.Index(before+" ", ": "); at >= 0 && !strings.Contains(before[:at], "{") {
		return start + at
	}
	return -1
}

// quoteEnd finds the quote that closes one at start, or gives -1.
func quoteEnd(s string, start int) int {
	if s[start] != '"' && s[start] != '\'' {
		return -1
	}
	for i := start + 1; i < len(s); i++ {
		switch {
		case s[start] == '"' && s[i] == '\\', s[start] == '\'' && strings.HasPrefix(s[i:], "''"):
			i++
		case s[i] == s[start]:
			return i
		}
	}
	return -1
}

func (m *mender) key(i, start, colon int) {
	if key := m.lines[i][start:colon]; key != "" && strings.ContainsAny(key[:1], "*%@`|>,]}") {
		m.lost = true
		m.report(i, start, "a name that starts with %c needs quotes around it: %s", key[0], quote(text.Brief(key)))
	}
}

// keyless reports a line that should be a key and its value, but lacks the colon or the space after it.
func (m *mender) keyless(i, start int) bool {
	line := m.lines[i]
	key, value, colon := strings.Cut(line[start:], ":")
	first := !m.valued && (i == 0 || len(m.levels) > 1)
	next := slices.IndexFunc(m.lines[i+1:], func(l string) bool { return !isFiller(l) })
	sibling := next >= 0 && indentOf(m.lines[i+1+next]) >= start && keyEnd(m.lines[i+1+next], indentOf(m.lines[i+1+next])) >= 0
	switch {
	case strings.ContainsAny(line[start:start+1], "{["), first && !sibling:
		return false
	case colon:
		m.report(i, start+len(key), "put a space after the colon: %s: %s", text.Brief(key), text.Brief(value))
	case strings.ContainsAny(line[start:start+1], "}]"):
		m.report(i, start, "this %c closes nothing; remove it", line[start])
	default:
		m.report(i, start, "this line needs a name, a colon and a value, as in hp: 5; if it goes on from the line above, indent it further, and if it is a remark, start it with #")
	}
	m.lost = true
	return true
}

// extent is the last line of what is indented further than under, from line i on.
func (m *mender) extent(i, under int) int {
	last := i
	for j := i + 1; j < len(m.lines) && (isFiller(m.lines[j]) || indentOf(m.lines[j]) > under); j++ {
		if !isFiller(m.lines[j]) {
			last = j
		}
	}
	return last
}

// value checks the value that starts at start on line i, and returns its last line.
func (m *mender) value(i, start, under int) int {
	if c := m.lines[i][start]; c == '{' || c == '[' {
		return m.flow(i, start, under)
	}
	value, last := m.lines[i][start:], m.extent(i, under)
	bare, _, _ := strings.Cut(value, " #")
	if bare = strings.TrimSpace(bare); strings.Trim(bare, ">|+-") == "" && strings.ContainsAny(bare[:1], ">|") {
		return last
	}
	for j := i + 1; j <= last && !strings.ContainsAny(value[:1], `"'`); j++ {
		if l := m.lines[j]; !isFiller(l) && keyEnd(l, indentOf(l)) >= 0 {
			last = j - 1
		}
	}
	if !trips(bare, false) || m.parses(append([]string{value}, m.lines[i+1:last+1]...)) {
		return last
	}
	m.report(i, start, "%s", tripped(bare, false))
	m.replace(i, start, last)
	return last
}

// parses tries one value on its own. In a huge file it stops trying, which leaves a fault to [parser.explain].
func (m *mender) parses(value []string) bool {
	const mostTries = 5000
	if m.tries++; m.tries > mostTries {
		return true
	}
	value[0] = "x: " + value[0]
	_, err := decode(value)
	if err == nil {
		return true
	}
	_, name, unknown := strings.Cut(err.Error(), "unknown anchor '")
	return unknown && m.anchors[strings.TrimSuffix(name, "' referenced")]
}

// replace puts a placeholder in place of a value.
func (m *mender) replace(i, start, last int) {
	m.lines[i] = m.lines[i][:start] + `"\0"`
	clear(m.lines[i+1 : last+1])
}

// report adds a fault at a byte of line i.
func (m *mender) report(i, offset int, format string, args ...any) {
	m.faults.Add(m.at(i+1, utf8.RuneCountInString(m.lines[i][:offset])+1), format, args...)
}

// tripped says why a value cannot stand as it is.
func tripped(value string, inFlow bool) string {
	cure := "; put quotes around it: " + quote(text.Brief(value))
	switch first := value[:1]; {
	case (first == `"` || first == "'") && quoteEnd(value, 0) < 0:
		return "this quote is never closed; add the " + first + " that ends it"
	case first == `"` && quoteEnd(value, 0) == len(value)-1:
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

// explain is the last resort, for a complaint that mend found no cause for.
func (p *parser) explain(err error) {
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
