package render

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"tohit/reports/internal/doc"
)

// markdownBarWidth is short because forums set tables in a narrow column.
const markdownBarWidth = 16

// Markdown renders CommonMark with pipe tables.
func Markdown(blocks []doc.Block) string { return paragraphs(blocks, markdownBlock) + "\n" }

func markdownBlock(b doc.Block) string {
	switch b := plain(b).(type) {
	case doc.Heading:
		return strings.Repeat("#", b.Level) + " " + escape(b.Text)
	case doc.Finding:
		return "**" + escapeLine(string(b)) + "**"
	case doc.Paragraph:
		return escapeLine(string(b))
	case doc.Alert:
		return "> " + escapeLine(string(b))
	case doc.Note:
		return "_" + escapeLine(string(b)) + "_"
	case doc.List:
		return markdownList(b)
	case doc.Rerun:
		return "[" + rerunTitle + "](" + linkTarget(b) + ")"
	case doc.Command:
		return commandTitle + ": " + codeSpan(Line(string(b)))
	case doc.Code:
		fence := backticks(b.Text, 3)
		return fence + b.Language + "\n" + Lines(b.Text) + "\n" + fence
	case doc.Fold:
		return paragraphs(b.Blocks, markdownBlock)
	case doc.Figure:
		if b.File != "" {
			return "![" + escape(b.Title) + "](" + b.File + ")"
		}
	case doc.Table:
		return markdownTable(b)
	}
	return ""
}

func markdownList(list doc.List) string {
	var out []string
	if list.Title != "" {
		out = append(out, escapeLine(list.Title)+":", "")
	}
	for i, item := range list.Items {
		out = append(out, marker(list, i)+escapeLine(item))
	}
	return strings.Join(out, "\n")
}

func markdownTable(t doc.Table) string {
	var out []string
	if t.Title != "" {
		out = append(out, escapeLine(t.Title), "")
	}
	row := func(cells []string) { out = append(out, "| "+strings.Join(cells, " | ")+" |") }
	heads, rules := make([]string, len(t.Head)), make([]string, len(t.Head))
	for i, head := range t.Head {
		if heads[i], rules[i] = escape(head), "--:"; i < t.Labels || hasBars(t, i) {
			rules[i] = ":--"
		}
	}
	row(heads)
	row(rules)
	for _, cells := range t.Rows {
		texts := make([]string, len(cells))
		for i, cell := range cells {
			texts[i] = markdownCell(cell)
		}
		row(texts)
	}
	return strings.Join(out, "\n")
}

func markdownCell(c doc.Cell) string {
	text := escape(strings.TrimSpace(c.String())) + bar(c.Bar, markdownBarWidth)
	if c.Strong && text != "" {
		return "**" + text + "**"
	}
	return text
}

// address matches a web address, less the punctuation of the sentence around it.
var address = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`https?://(?:[\pL\pN_~#$%&*+,./:;=?@!'-]|\([\pL\pN_.,%-]*\))*(?:[\pL\pN_~/=#-]|\([\pL\pN_.,%-]*\))`)
})

// escape keeps text from being read as markup within a line. A web address stays whole, as a link to itself.
func escape(s string) string {
	s = Line(s)
	out, from := "", 0
	for _, at := range address().FindAllStringIndex(s, -1) {
		out, from = out+escapeWords(s[from:at[0]])+"<"+s[at[0]:at[1]]+">", at[1]
	}
	return out + escapeWords(s[from:])
}

// escapeWords spares what cannot be markup, such as the underscore in to_hit, because Markdown is also read raw.
func escapeWords(s string) string {
	text := []rune(s)
	inWord := func(i int) bool {
		return i >= 0 && i < len(text) && (unicode.IsLetter(text[i]) || unicode.IsDigit(text[i]))
	}
	var out strings.Builder
	for i, r := range text {
		spaced := i+1 < len(text) && text[i+1] == ' '
		switch {
		case r == '<' && !spaced:
			// Older dialects do not know \<.
			out.WriteString("&lt;")
		case r == '&' && !spaced:
			out.WriteString("&amp;")
		case strings.ContainsRune("\\`*[]|~#$", r), r == '_' && (!inWord(i-1) || !inWord(i+1)):
			out.WriteString("\\" + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// escapeLine is escape for text that starts a line, where it could also open a list, a quotation or code.
func escapeLine(s string) string {
	s = strings.TrimSpace(escape(s))
	rest := strings.TrimLeft(s, "0123456789")
	at := len(s) - len(rest)
	numbered := at > 0 && (strings.HasPrefix(rest+" ", ". ") || strings.HasPrefix(rest+" ", ") "))
	if numbered || at == 0 && strings.IndexAny(s, "-+>=") == 0 {
		return s[:at] + "\\" + rest
	}
	return s
}

func codeSpan(s string) string {
	ticks := backticks(s, 1)
	if len(ticks) > 1 {
		s = " " + s + " "
	}
	return ticks + s + ticks
}

// backticks is a run of at least so many that is longer than any in s.
func backticks(s string, least int) string {
	run := 0
	for _, r := range s {
		if run++; r != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}
