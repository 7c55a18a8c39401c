// Package draft reads a designer's Markdown, finds its tohit blocks, and writes it again with results in their place.
//
// The draft is parsed once and whole, so a block may stand inside a list or a quotation and a link may be defined
// anywhere. Drafts get passed around, so in either output their raw HTML is shown as text, their comments are
// dropped, and links that would run a script lead nowhere.
package draft

import (
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const language = "tohit"

// A Draft is parsed Markdown.
type Draft struct {
	// Title is the text of the first heading, if any.
	Title  string
	Blocks []Block
	source []byte
	root   ast.Node
}

// A Block is one fenced tohit block.
type Block struct {
	// Line is that of its opening fence, from 1.
	Line     int
	Commands []Command
	// Closed is false if no fence ends it.
	Closed bool
	node   *ast.FencedCodeBlock
	// from and to are its place in the source, fences included.
	from, to int
}

// A Command is one command of a block, on one line and without the program's name.
type Command struct {
	Line int
	Text string
}

func markdown(options ...goldmark.Option) goldmark.Markdown {
	return goldmark.New(append(options,
		goldmark.WithExtensions(
			extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
			extension.Strikethrough, extension.Footnote,
		),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	)...)
}

func parse(source string) *Draft {
	d := &Draft{source: []byte(source)}
	d.root = markdown().Parser().Parse(text.NewReader(d.source))
	walk(d.root, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.Heading:
			if d.Title == "" {
				d.Title = d.plain(n)
			}
		case *ast.FencedCodeBlock:
			if strings.EqualFold(string(n.Language(d.source)), language) {
				d.Blocks = append(d.Blocks, block(source, n))
			}
		}
	})
	return d
}

func walk(root ast.Node, visit func(ast.Node)) {
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // The func returns no error.
		if entering {
			visit(n)
		}
		return ast.WalkContinue, nil
	})
}

func (d *Draft) plain(n ast.Node) string {
	var out strings.Builder
	walk(n, func(n ast.Node) {
		if t, ok := n.(*ast.Text); ok {
			out.Write(resolve(t.Value(d.source)))
		}
	})
	return out.String()
}

func block(source string, n *ast.FencedCodeBlock) Block {
	info := n.Info.Segment.Start
	opening := strings.TrimRight(source[:info], " \t")
	from := len(strings.TrimRight(opening, opening[len(opening)-1:]))
	b := Block{Line: 1 + strings.Count(source[:info], "\n"), node: n, from: from, to: lineEnd(source, info)}
	var lines []string
	for i := range n.Lines().Len() {
		line := n.Lines().At(i)
		lines, b.to = append(lines, source[line.Start:line.Stop]), line.Stop
	}
	b.Commands = commands(lines, b.Line+1)
	end := lineEnd(source, b.to)
	if b.Closed = strings.HasPrefix(strings.TrimLeft(source[b.to:end], "> \t"), opening[from:]); b.Closed {
		b.to = end
	}
	return b
}

// lineEnd is where the line after the one holding at begins.
func lineEnd(source string, at int) int {
	if i := strings.IndexByte(source[at:], '\n'); i >= 0 {
		return at + i + 1
	}
	return len(source)
}

// commands has one command a line. A line goes on after a backslash, or if the next starts with a flag.
func commands(lines []string, first int) []Command {
	var found []Command
	open := false
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		line, continued := strings.CutSuffix(line, `\`)
		if line = strings.TrimSpace(line); len(found) > 0 && (open || strings.HasPrefix(line, "--")) {
			found[len(found)-1].Text += " " + line
		} else {
			found = append(found, Command{first + i, strings.TrimPrefix(strings.TrimPrefix(line, "$ "), language+" ")})
		}
		open = continued
	}
	return found
}
