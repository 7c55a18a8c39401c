package tree

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"tohit/scenarios/internal/text"
)

// width is the longest line on which a map or list is written whole.
const width = 100

// Flow writes n as YAML on one line. Values that cannot be used are left out.
func Flow(n *Node) string {
	var parts []string
	switch n.Kind {
	case Empty:
		return cmp.Or(n.Text, "null")
	case Scalar:
		return word(n.Text, n.Quoted, true)
	case List:
		for _, item := range n.Items {
			parts = append(parts, Flow(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	for _, e := range n.Entries() {
		if !e.Value.Unusable() {
			parts = append(parts, key(e.Key, true, " ")+" "+Flow(e.Value))
		}
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// Block writes a map as a YAML file. A value that is not as its file printed it gets a comment that says so.
func Block(n *Node) string {
	var out strings.Builder
	block(&out, n, "")
	return out.String()
}

func block(out *strings.Builder, n *Node, indent string) {
	for _, e := range n.Entries() {
		key, v := indent+key(e.Key, false, "\n"+indent), e.Value
		if v.Unusable() {
			out.WriteString(v.excuse(indent, e.Key))
			continue
		}
		switch flow := Flow(v); {
		case v.Kind == Scalar:
			out.WriteString(key + " " + word(v.Text, v.Quoted, false) + v.remark() + "\n")
		case len(v.Items)+len(v.Entries()) == 0, indent != "" && len(key)+len(flow) < width && !v.hasRemarks():
			out.WriteString(key + " " + flow + v.remark() + "\n")
		case v.Kind == Map:
			out.WriteString(key + v.remark() + "\n")
			block(out, v, indent+"  ")
		default:
			out.WriteString(key + v.remark() + "\n")
			for _, item := range v.Items {
				out.WriteString(indent + "  - " + Flow(item) + item.remark() + "\n")
			}
		}
	}
}

// Unusable reports whether n is a cell that could not be read.
func (n *Node) Unusable() bool { return n.Origin != nil && n.Origin.Problem != "" }

// excuse is the line that stands for a value that cannot be used.
func (n *Node) excuse(indent, key string) string {
	switch {
	case n.Origin.Used:
		return ""
	case n.Text == "":
		return indent + Comment(key+" is empty") + "\n"
	}
	return indent + Comment(key+" is not read: "+n.Origin.Problem) + "\n"
}

func (n *Node) remark() string {
	if n.Origin == nil || n.Origin.Printed == "" || n.Origin.Printed == n.Text {
		return ""
	}
	return " " + Comment("from "+n.Origin.Printed)
}

func (n *Node) hasRemarks() bool {
	for _, e := range n.Entries() {
		if e.Value.remark() != "" || e.Value.Unusable() || e.Value.hasRemarks() {
			return true
		}
	}
	return false
}

// Comment makes s a YAML comment of one line that is safe on a terminal.
func Comment(s string) string {
	return "# " + strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text.Squeeze(s))
}

// key writes a key and its colon. YAML wants a very long one marked, with gap before the colon.
func key(s string, inFlow bool, gap string) string {
	const longest = 1000
	if s = word(s, false, inFlow); len(s) > longest {
		return "? " + s + gap + ":"
	}
	return s + ":"
}

// word writes a scalar, in quotes if it had them or YAML would trip on it.
func word(s string, quoted, inFlow bool) string {
	if !quoted {
		s = text.Squeeze(s)
	}
	if quoted || trips(s, inFlow) || inFlow && parentheses(s) > 0 || strings.ContainsAny(s, "“”„‘") || strings.EqualFold(s, "null") || s == "~" || s == "<<" {
		return quote(s)
	}
	return s
}

// trips reports whether YAML would take s, without quotes, for something other than its text.
func trips(s string, inFlow bool) bool {
	return s == "" || strings.ContainsAny(s[:1], "!&*>|%@`'\"#[]{},?:") || s == "-" ||
		strings.HasPrefix(s, "- ") || strings.HasPrefix(s, "---") || strings.HasPrefix(s, "...") || strings.HasSuffix(s, ":") ||
		strings.Contains(s, ": ") || strings.Contains(s, " #") || inFlow && strings.ContainsAny(s, ",[]{}?") ||
		strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPrint(r) })
}

// quote puts s in whichever quotes keep it readable.
func quote(s string) string {
	if strings.ContainsAny(s, `"\`) && !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return "'" + strings.ReplaceAll(s, "'", "''") + "'"
	}
	return strconv.Quote(s)
}
