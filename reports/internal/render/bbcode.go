package render

import (
	"strings"

	"tohit/reports/internal/doc"
)

// BBCode renders with the tags that every forum has. Tables go in [code], since many have no [table].
func BBCode(blocks []doc.Block) string { return paragraphs(blocks, bbcodeBlock) + "\n" }

func bbcodeBlock(b doc.Block) string {
	switch b := plain(b).(type) {
	case doc.Heading:
		return "[b][u]" + Defuse(b.Text) + "[/u][/b]"
	case doc.Finding:
		return "[b]" + Defuse(string(b)) + "[/b]"
	case doc.Paragraph:
		return Defuse(string(b))
	case doc.Alert:
		return "[b][i]" + Defuse(string(b)) + "[/i][/b]"
	case doc.Note:
		return "[i]" + Defuse(string(b)) + "[/i]"
	case doc.List:
		return bbcodeList(b)
	case doc.Rerun:
		return "[url=" + linkTarget(b) + "]" + rerunTitle + "[/url]"
	case doc.Command:
		return commandTitle + ":\n" + bbcodeCode(Line(string(b)))
	case doc.Code:
		return bbcodeCode(Lines(b.Text))
	case doc.Fold:
		return paragraphs(b.Blocks, bbcodeBlock)
	case doc.Figure:
		if b.File != "" {
			return "[img]" + b.File + "[/img]"
		}
	case doc.Table:
		return strings.TrimPrefix(Defuse(b.Title)+"\n"+bbcodeCode(textTable(b)), "\n")
	}
	return ""
}

func bbcodeList(list doc.List) string {
	var out []string
	if list.Title != "" {
		out = append(out, Defuse(list.Title)+":")
	}
	if list.Numbered {
		out = append(out, "[list=1]")
	} else {
		out = append(out, "[list]")
	}
	for _, item := range list.Items {
		out = append(out, "[*]"+Defuse(item))
	}
	return strings.Join(append(out, "[/list]"), "\n")
}

// BBCode has no escape that forums agree on, but none reads a tag that has this after its bracket.
const zeroWidthSpace = "\u200b"

// Defuse keeps text from being read as BBCode.
func Defuse(s string) string { return strings.ReplaceAll(Line(s), "[", "["+zeroWidthSpace) }

// bbcodeCode defuses only closing tags, the one way out of a code block, so that formulas can still be copied.
func bbcodeCode(s string) string {
	return "[code]\n" + strings.ReplaceAll(s, "[/", "["+zeroWidthSpace+"/") + "\n[/code]"
}
