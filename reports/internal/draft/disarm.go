package draft

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// passes bounds disarming. Each pass can only uncover what was inside the markup that the last one escaped.
const passes = 8

// Parse reads a draft whose lines end in "\n", rewriting it until it has no raw HTML and no dangerous link.
// Every line stays where it was. If markup is nested so deep that some remains, there is no draft but its line.
func Parse(source string) (d *Draft, line int) {
	for pass := 0; ; pass++ {
		d = parse(source)
		edits := d.hazards()
		switch {
		case len(edits) == 0:
			return d, 0
		case pass == passes:
			return nil, 1 + strings.Count(source[:edits[0].from], "\n")
		}
		source = apply(source, edits)
	}
}

func (d *Draft) hazards() []edit {
	source := string(d.source)
	var edits []edit
	addresses := map[string]bool{}
	walk(d.root, func(n ast.Node) {
		segments := rawSegments(n)
		comment := isComment(d.text(segments))
		for _, s := range segments {
			shown := strings.ReplaceAll(source[s.Start:s.Stop], "<", "&lt;")
			if comment {
				shown = strings.Repeat("\n", strings.Count(shown, "\n"))
			}
			edits = append(edits, edit{s.Start, s.Stop, shown})
		}
		if address := d.address(n); dangerous(address) && !addresses[string(address)] {
			addresses[string(address)] = true
			edits = append(edits, everywhere(source, string(address), "#")...)
		}
	})
	return edits
}

func (d *Draft) address(n ast.Node) []byte {
	switch n := n.(type) {
	case *ast.Link:
		return n.Destination
	case *ast.Image:
		return n.Destination
	case *ast.AutoLink:
		return n.URL(d.source)
	}
	return nil
}

// everywhere replaces each mention of old, since goldmark does not say where a link's address was written.
func everywhere(source, old, with string) []edit {
	var edits []edit
	for at := 0; ; {
		i := strings.Index(source[at:], old)
		if i < 0 {
			return edits
		}
		edits, at = append(edits, edit{at + i, at + i + len(old), with}), at+i+len(old)
	}
}

// rawSegments is where a node has raw HTML, if it does.
func rawSegments(n ast.Node) []text.Segment {
	switch n := n.(type) {
	case *ast.RawHTML:
		return n.Segments.Sliced(0, n.Segments.Len())
	case *ast.HTMLBlock:
		segments := n.Lines().Sliced(0, n.Lines().Len())
		if n.HasClosure() {
			return append(segments[:len(segments):len(segments)], n.ClosureLine)
		}
		return segments
	}
	return nil
}

func (d *Draft) text(segments []text.Segment) string {
	var out strings.Builder
	for _, s := range segments {
		out.Write(d.source[s.Start:s.Stop])
	}
	return out.String()
}

func isComment(markup string) bool {
	markup = strings.TrimSpace(markup)
	return strings.HasPrefix(markup, "<!--") && strings.Index(markup, "-->") == len(markup)-len("-->")
}

// resolve undoes Markdown's escapes and entities.
func resolve(s []byte) []byte {
	return util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(s)))
}

// dangerous is true of an address that would run something. Browsers skip spaces and controls in a scheme.
func dangerous(address []byte) bool {
	return html.IsDangerousURL(bytes.Map(func(r rune) rune {
		if r <= ' ' {
			return -1
		}
		return r
	}, bytes.ToLower(resolve(address))))
}
