// Package render writes a document in each format, one format a file.
//
// Any string may be a user's, so each renderer passes all of them through [Line] or [Lines], which remove what
// could drive a terminal or reorder text, and then through its own format's escaping.
package render

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tohit/reports/internal/doc"
)

const (
	assumesTitle  = "Assumptions"
	warningsTitle = "Warnings"
	commandTitle  = "To reproduce"
	rerunTitle    = "Change this and rerun"
	// strongMark stands for bold where there is none.
	strongMark = "*"
)

// Line makes s one line of printable text.
func Line(s string) string { return strings.Map(printable, s) }

// Lines is Line for text whose line breaks and tabs matter.
func Lines(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return printable(r)
	}, strings.TrimRight(strings.ReplaceAll(s, "\r\n", "\n"), "\n"))
}

func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unsafe(r):
		return unicode.ReplacementChar
	}
	return r
}

func unsafe(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// paragraphs renders each block and puts an empty line between those that give any text.
func paragraphs(blocks []doc.Block, render func(doc.Block) string) string {
	parts := make([]string, 0, len(blocks))
	for _, b := range blocks {
		if s := render(b); s != "" {
			parts = append(parts, s)
		}
	}
	return strings.Join(parts, "\n\n")
}

// marker opens a list's item in text and in Markdown.
func marker(list doc.List, i int) string {
	if list.Numbered {
		return strconv.Itoa(i+1) + ". "
	}
	return "- "
}

func hasBars(t doc.Table, col int) bool {
	return slices.ContainsFunc(t.Rows, func(row []doc.Cell) bool { return row[col].Bar > 0 })
}

// bar draws a share of width columns, in eighths of a column.
func bar(share float64, width int) string {
	if !(share > 0) {
		return ""
	}
	eighths := int(min(share, 1)*float64(8*width) + 0.5)
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// plain turns the lists that only a page styles apart into ordinary ones.
func plain(b doc.Block) doc.Block {
	switch b := b.(type) {
	case doc.Assumptions:
		return doc.List{Title: assumesTitle, Items: b}
	case doc.Warnings:
		return doc.List{Title: warningsTitle, Items: b}
	}
	return b
}

// linkTarget escapes what would end a link in Markdown or BBCode.
func linkTarget(link doc.Rerun) string {
	return strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "[", "%5B", "]", "%5D", `"`, "%22", "<", "%3C", ">", "%3E", `\`, "%5C").Replace(Line(string(link)))
}
