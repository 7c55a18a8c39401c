package draft

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/render"
)

// BBCode renders the draft for a forum, with results[i] for Blocks[i].
func (d *Draft) BBCode(results []string) string {
	f := forum{d, map[ast.Node]string{}}
	for i, b := range d.Blocks {
		f.results[b.node] = strings.TrimSpace(results[i])
	}
	return f.children(d.root, "\n\n")
}

type forum struct {
	*Draft
	results map[ast.Node]string
}

func (f forum) children(n ast.Node, between string) string {
	var parts []string
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if part := f.node(child); part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, between)
}

func tagged(tag, inside string) string {
	name, _, _ := strings.Cut(tag, "=")
	return "[" + tag + "]" + inside + "[/" + name + "]"
}

func (f forum) node(n ast.Node) string {
	if result, ok := f.results[n]; ok {
		return result
	}
	block := func(b doc.Block) string { return strings.TrimSpace(render.BBCode([]doc.Block{b})) }
	switch n := n.(type) {
	case *ast.Text:
		return f.words(n)
	case *ast.Emphasis:
		return tagged(pick.Either(n.Level == 1, "i", "b"), f.children(n, ""))
	case *east.Strikethrough:
		return tagged("s", f.children(n, ""))
	case *ast.Link:
		return tagged("url="+link(n.Destination), f.children(n, ""))
	case *ast.AutoLink:
		return tagged("url", link(n.URL(f.source)))
	case *ast.Image:
		return tagged("img", link(n.Destination))
	case *east.FootnoteLink:
		return fmt.Sprintf(" (note %d)", n.Index)
	case *east.Footnote:
		return fmt.Sprintf("Note %d: %s", n.Index, f.children(n, "\n"))
	case *east.FootnoteList:
		return f.children(n, "\n")
	case *ast.Heading:
		return block(doc.Heading{Text: f.plain(n)})
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		return block(doc.Code{Text: string(n.Lines().Value(f.source))})
	case *east.Table:
		return block(f.table(n))
	case *ast.ThematicBreak:
		return "* * *"
	case *ast.Blockquote:
		return tagged("quote", f.children(n, "\n\n"))
	case *ast.List:
		return tagged(pick.Either(n.IsOrdered(), "list=1", "list"), "\n"+f.children(n, "\n")+"\n")
	case *ast.ListItem:
		return "[*]" + f.children(n, "\n")
	}
	return f.children(n, "")
}

// words joins a paragraph's lines, since a forum keeps every line break.
func (f forum) words(n *ast.Text) string {
	text := n.Value(f.source)
	if !n.IsRaw() {
		text = resolve(text)
	}
	return render.Defuse(string(text)) + pick.Either(n.HardLineBreak(), "\n", pick.Either(n.SoftLineBreak(), " ", ""))
}

// link is an address that cannot end its tag.
func link(address []byte) string {
	return strings.NewReplacer("[", "%5B", "]", "%5D").Replace(string(util.URLEscape(address, true)))
}

func (f forum) table(n *east.Table) doc.Table {
	t := doc.Table{Labels: pick.Span(n.Alignments, func(a east.Alignment) bool { return a != east.AlignRight })}
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		texts := make([]string, len(n.Alignments))
		for i, cell := 0, row.FirstChild(); cell != nil && i < len(texts); i, cell = i+1, cell.NextSibling() {
			texts[i] = f.plain(cell)
		}
		if t.Head == nil {
			t.Head = texts
		} else {
			t.Rows = append(t.Rows, doc.Texts(texts...))
		}
	}
	return t
}
