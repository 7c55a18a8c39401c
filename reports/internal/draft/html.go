package draft

import (
	"bytes"
	"html/template"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// HTML renders the draft with results[i] for Blocks[i].
func (d *Draft) HTML(results []template.HTML) (template.HTML, error) {
	p := &page{Draft: d, results: map[ast.Node]template.HTML{}}
	for i, b := range d.Blocks {
		p.results[b.node] = results[i]
	}
	// The lower a priority, the later it registers, and so it wins.
	ours := goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(p, 1)))
	var out bytes.Buffer
	err := markdown(ours).Renderer().Render(&out, d.source, d.root)
	return template.HTML(out.String()), err //nolint:gosec // goldmark and page have escaped it.
}

// A page renders blocks as their results, and tables so that a wide one scrolls.
type page struct {
	*Draft
	results map[ast.Node]template.HTML
}

// RegisterFuncs makes page a [renderer.NodeRenderer].
func (p *page) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	register := func(kind ast.NodeKind, open func(ast.Node) string, end string) {
		r.Register(kind, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
			s := end
			if entering {
				s = open(n)
			}
			_, err := w.WriteString(s)
			return ast.WalkContinue, err
		})
	}
	register(ast.KindFencedCodeBlock, p.code, "")
	register(east.KindTable, func(ast.Node) string { return `<figure class="scroll" tabindex="0"><table>` + "\n" }, "</table></figure>\n")
}

func (p *page) code(n ast.Node) string {
	if result, ok := p.results[n]; ok {
		return `<section class="result">` + "\n" + string(result) + "</section>\n"
	}
	return "<pre><code>" + template.HTMLEscapeString(string(n.Lines().Value(p.source))) + "</code></pre>\n"
}
