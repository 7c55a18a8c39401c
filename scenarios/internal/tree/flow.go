package tree

import "strings"

// A flowScan goes through a value in {...} or [...] as its writer meant it: parentheses and brackets inside
// a formula belong to the formula.
type flowScan struct {
	*mender
	// open has the brackets that are open.
	open []byte
	// named is true between a key's colon and the end of its value.
	named bool
	found []trouble
}

type trouble struct {
	line, offset int
	message      string
}

// flow checks the list or map that starts at start on line i, and returns its last line.
func (m *mender) flow(i, start, under int) int {
	s := flowScan{mender: m}
	last, end := i, s.line(i, start)
	for len(s.open) > 0 && last+1 < len(m.lines) && !m.refused {
		last++
		end = s.line(last, 0)
	}
	whole := strings.TrimSpace(m.lines[i][start:])
	switch rest := strings.TrimSpace(m.lines[last][end:]); {
	case m.refused:
		return last
	case len(s.open) > 0:
		if last = m.extent(i, under); len(s.found) == 0 || s.found[0].line > last {
			s.found = []trouble{{i, start, "this " + whole[:1] + " is never closed; add the " + closer(whole[0]) + " that ends it"}}
		}
		s.found = s.found[:1]
	case m.parses(append([]string{whole}, m.lines[i+1:last+1]...)):
		return last
	case len(s.found) > 0:
	case rest != "" && strings.ContainsAny(rest[:1], ",]}"):
		s.note(last, end+indentOf(m.lines[last][end:]), "this "+rest[:1]+" comes after the end of the value; remove it")
	case rest != "" && rest[0] != '#':
		s.note(i, start, tripped(whole, false))
	default:
		s.note(i, start, "this cannot be read; check the commas between its parts, and put quotes around any formula that has commas or brackets")
	}
	for _, t := range s.found {
		m.report(t.line, t.offset, "%s", t.message)
	}
	m.replace(i, start, last)
	return last
}

func closer(open byte) string {
	if open == '{' {
		return "}"
	}
	return "]"
}

func (s *flowScan) note(line, offset int, message string) {
	if len(s.found) < MaxFaults {
		s.found = append(s.found, trouble{line, offset, message})
	}
}

// line scans line i from at, and returns where the outermost bracket closed, or the line's length.
func (s *flowScan) line(i, at int) int {
	line := s.lines[i]
	for ; at < len(line); at++ {
		switch c := line[at]; {
		case c == ' ':
		case c == '#':
			return len(line)
		case c == ',':
			s.named = false
		case c == ':' && !s.named:
			s.named = true
		case c == '{' || c == '[':
			if s.open, s.named = append(s.open, c), false; len(s.open) > MaxDepth {
				s.tooDeep(s.at(i+1, 0))
				return len(line)
			}
		case c == '}' || c == ']':
			top := s.open[len(s.open)-1]
			if closer(top) != string(c) {
				s.note(i, at, "this "+string(c)+" comes while a "+string(top)+" is still open; close that first with "+closer(top))
			}
			if s.open = s.open[:len(s.open)-1]; len(s.open) == 0 {
				return at + 1
			}
		default:
			at = s.scalar(i, at) - 1
		}
	}
	return len(line)
}

// scalar checks the key or value that starts at start on line i, and returns where it ends.
func (s *flowScan) scalar(i, start int) int {
	line := s.lines[i]
	quoted := quoteEnd(line, start) + 1
	end, depth := max(start+1, quoted), 0
	if line[start] == '(' {
		depth++
	}
	for ; end < len(line) && !strings.HasPrefix(line[end:], " #"); end++ {
		c := line[end]
		endsKey := !s.named && c == ':' && (end == quoted || end+1 == len(line) || line[end+1] == ' ')
		if depth == 0 && (endsKey || strings.IndexByte(",]}", c) >= 0) {
			break
		}
		if strings.IndexByte("([{", c) >= 0 {
			depth++
		} else if depth > 0 && strings.IndexByte(")]}", c) >= 0 {
			depth--
		}
	}
	switch value := strings.TrimRight(line[start:end], " "); {
	case len(s.found) == MaxFaults:
	case value[0] == '&':
		name, _, _ := strings.Cut(value[1:], " ")
		s.anchors[name] = true
		return start + 1 + len(name)
	case value[0] == '*' && s.anchors[value[1:]], start+len(value) == quoted && !strings.Contains(value, `\`):
	case trips(value, true) && (quoted == 0 || !s.parses([]string{value})):
		s.note(i, start, tripped(value, true))
	}
	return end
}
