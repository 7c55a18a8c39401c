package render

import (
	"strings"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"tohit/reports/internal/doc"
)

// pageWidth is the most columns that text takes. Code and commands alone run past it, so that they can be copied.
const pageWidth = 100

// Text renders for a terminal.
func Text(blocks []doc.Block) string { return paragraphs(blocks, textBlock) + "\n" }

func textBlock(b doc.Block) string {
	switch b := plain(b).(type) {
	case doc.Heading:
		text, rule := fill("", b.Text), "-"
		if b.Level <= 2 {
			rule = "="
		}
		return text + "\n" + strings.Repeat(rule, min(width(Line(b.Text)), pageWidth))
	case doc.Finding:
		return fill("", string(b))
	case doc.Paragraph:
		return fill("", string(b))
	case doc.Alert:
		return fill("! ", string(b))
	case doc.Note:
		return fill("", string(b))
	case doc.List:
		return textList(b)
	case doc.Rerun:
		return rerunTitle + ": " + linkTarget(b)
	case doc.Command:
		return commandTitle + ": " + Line(string(b))
	case doc.Code:
		return Lines(b.Text)
	case doc.Fold:
		return paragraphs(b.Blocks, textBlock)
	case doc.Table:
		if b.Title != "" {
			return fill("", b.Title) + "\n" + textTable(b)
		}
		return textTable(b)
	}
	return ""
}

func textList(list doc.List) string {
	var out []string
	if list.Title != "" {
		out = append(out, fill("", list.Title+":"))
	}
	for i, item := range list.Items {
		out = append(out, fill("  "+marker(list, i), item))
	}
	return strings.Join(out, "\n")
}

// fill wraps text to the page after lead, with later lines indented to match.
func fill(lead, text string) string {
	return lead + strings.ReplaceAll(wrap(Line(text), pageWidth-len(lead)), "\n", "\n"+strings.Repeat(" ", len(lead)))
}

// wrap breaks text at spaces. A word that is too long for a line, such as an address, stays whole.
func wrap(text string, limit int) string {
	if width(text) <= limit {
		return text
	}
	var out strings.Builder
	used := 0
	for word := range strings.FieldsSeq(text) {
		switch {
		case used == 0:
		case used+1+width(word) <= limit:
			out.WriteByte(' ')
			used++
		default:
			out.WriteByte('\n')
			used = 0
		}
		out.WriteString(word)
		used += width(word)
	}
	return out.String()
}

// width is the columns that printable text takes, as tablewriter counts them.
func width(s string) int {
	for i := range len(s) {
		if s[i] >= 0x80 {
			return twwidth.Width(s)
		}
	}
	return len(s)
}
