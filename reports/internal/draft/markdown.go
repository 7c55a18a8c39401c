package draft

import (
	"cmp"
	"slices"
	"strings"
)

// An edit replaces part of the source.
type edit struct {
	from, to int
	text     string
}

// Markdown is the draft as it was typed, with results[i] for Blocks[i].
func (d *Draft) Markdown(results []string) string {
	source := string(d.source)
	var edits []edit
	for i, b := range d.Blocks {
		edits = append(edits, edit{b.from, b.to, nest(source[strings.LastIndexByte(source[:b.from], '\n')+1:b.from], results[i])})
	}
	return apply(source, edits)
}

// apply makes the edits, but for any that overlaps an earlier one.
func apply(source string, edits []edit) string {
	slices.SortFunc(edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var out strings.Builder
	at := 0
	for _, e := range edits {
		if e.from >= at {
			out.WriteString(source[at:e.from] + e.text)
			at = e.to
		}
	}
	return out.String() + source[at:]
}

// nest sets text where a fence stood after lead, inside whatever list or quotation lead opens or continues.
// Empty lines keep it apart from its neighbours, as a fence needed none.
func nest(lead, text string) string {
	margin := strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, lead)
	if margin == lead {
		text = "\n" + text
	}
	lines := strings.Split(strings.TrimRight(text, "\n")+"\n", "\n")
	for i := 1; i < len(lines); i++ {
		if lines[i] = margin + lines[i]; strings.TrimSpace(lines[i]) == "" {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n") + "\n"
}
