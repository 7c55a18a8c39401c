package sheet

import (
	"bytes"
	"html"
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

var markdown = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough))
})

// isRule reports whether line is the one of dashes under a pipe table's header.
func isRule(line string) bool {
	return strings.Contains(line, "|") && strings.ContainsAny(line, "-–—") && strings.Trim(line, "|-:+ \t>–—") == ""
}

// hasPipeTable looks at the start of a file whose name does not say what it is.
func hasPipeTable(body string) bool {
	return slices.ContainsFunc(strings.Split(body[:min(len(body), 4096)], "\n"), isRule)
}

// A page is a Markdown file being read.
type page struct {
	*document
	source []byte
	// starts has the offset of each line.
	starts []int
}

// readMarkdown reads a whole file, or the section under the heading called part.
func (d *document) readMarkdown(part string) error {
	p := page{document: d}
	if err := p.prepare(part == ""); err != nil {
		return err
	}
	var headings []string
	// level is that of the wanted heading while its section lasts.
	level, found := 0, part == ""
	err := ast.Walk(markdown().Parser().Parse(source.NewReader(p.source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if h, ok := n.(*ast.Heading); ok && entering {
			if headings = append(headings, p.text(h)); h.Level <= level {
				level = 0
			} else if !found && formula.Fold(p.text(h)) == formula.Fold(part) {
				level, found = h.Level, true
			}
		}
		if !entering || part != "" && level == 0 {
			return ast.WalkContinue, nil
		}
		switch n.(type) {
		case *ast.Heading, *ast.Paragraph, *ast.TextBlock:
			p.lines(n)
		case *ast.FencedCodeBlock, *ast.CodeBlock, *ast.HTMLBlock:
			p.skip(n)
		case *tables.Table:
			return ast.WalkSkipChildren, p.table(n)
		default:
			return ast.WalkContinue, nil
		}
		return ast.WalkSkipChildren, nil
	})
	if !found {
		return d.fault("there is no heading %s%s", part, fault.Suggest(part, headings[:min(len(headings), MaxCells)], "the headings are"))
	}
	d.others = "; one needs a header between pipes, such as | Name | AC |, with |---|---| under it"
	if d.skipped != nil {
		d.others += ", outside any code fence or HTML"
	}
	if part != "" {
		d.others = " under the heading " + part + d.others
	}
	return err
}

// prepare takes off the front matter, and gives the rule of each table as many columns as its widest row. Markdown
// would drop the cells beyond the rule, or the whole table if the rule is narrower than the header.
func (p *page) prepare(frontMatter bool) error {
	if isTangled(p.file.Text) {
		return p.fault("the file has more nested lists, quotes, brackets or escaped pipes than can be read; keep only the part that the rules use")
	}
	lines := strings.Split(p.file.Text, "\n")
	if end := slices.Index(lines[1:], "---"); lines[0] == "---" && end > 0 && strings.Contains(lines[1], ":") {
		if frontMatter {
			p.readLines(strings.ReplaceAll(strings.Join(lines[1:end+1], "\n"), `"`, ""), 2)
		}
		clear(lines[:end+2])
	}
	p.source = make([]byte, 0, len(p.file.Text)+len(p.file.Text)/8)
	for i, line := range lines {
		if i > 0 && isRule(line) && strings.Contains(lines[i-1], "|") && (i < 2 || !isRule(lines[i-2]) && !isRule(lines[i-1])) {
			width, rows := widthOf(lines[i-1]), 1
			for ; i+rows < len(lines) && strings.Contains(lines[i+rows], "|") && !isRule(lines[i+rows]); rows++ {
				width = max(width, widthOf(lines[i+rows]))
			}
			if p.size += width * rows; p.size > MaxCells {
				return p.tooLarge()
			}
			lines[i] = line[:strings.IndexAny(line, "|-:+–—")] + strings.Repeat("|-", width) + "|"
		}
		p.starts, p.source = append(p.starts, len(p.source)), append(append(p.source, lines[i]...), '\n')
	}
	p.size = 0
	return nil
}

// isTangled reports whether a text has so much of some markup that the parser, whose time grows with the square of
// it, would seem to hang.
func isTangled(body string) bool {
	const deepest, mostEscapes, mostBrackets = 200, 5000, 40_000
	brackets := 0
	for line := range strings.Lines(body) {
		if strings.TrimSpace(line) == "" || strings.ContainsAny(line[:1], "|#") || strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ") {
			brackets = 0
		}
		nesting := line[:len(line)-len(strings.TrimLeft(line, " \t>-*+"))]
		if brackets += strings.Count(line, "[") + strings.Count(line, "<"); brackets > mostBrackets || len(nesting)-strings.Count(nesting, "-") > deepest {
			return true
		}
	}
	return strings.Count(body, `\|`) > mostEscapes
}

// widthOf is how many cells a line of a table has, or more if it has pipes that are escaped.
func widthOf(line string) int {
	return 1 + strings.Count(strings.TrimSuffix(strings.TrimPrefix(strings.Trim(line, " \t>"), "|"), "|"), "|")
}

// at returns text with the place of an offset in the source.
func (p *page) at(s string, offset int) cell {
	line := sort.SearchInts(p.starts, offset+1)
	return p.cell(s, line, utf8.RuneCount(p.source[p.starts[line-1]:offset])+1)
}

func (p *page) table(table ast.Node) error {
	g := p.newGrid()
	g.headed = true
	for r := table.FirstChild(); r != nil; r = r.NextSibling() {
		var cells []cell
		offset := 0
		for c := r.FirstChild(); c != nil; c = c.NextSibling() {
			if c.Lines().Len() > 0 {
				offset = c.Lines().At(0).Start
			}
			cells = append(cells, p.at(strings.ReplaceAll(p.text(c), "\n", " "), offset))
		}
		if len(cells) > 0 && isRule("|"+cells[0].text) && !slices.ContainsFunc(cells, func(c cell) bool { return c.text != "" && !strings.Contains(c.text, "--") }) {
			continue
		}
		if _, err := g.add(cells, false); err != nil {
			return err
		}
	}
	return nil
}

// lines adds each line of a heading or a paragraph. One that is all in bold counts as a heading.
func (p *page) lines(block ast.Node) {
	for i, line := range strings.Split(p.text(block), "\n") {
		if block.Lines().Len() == 0 || strings.TrimSpace(line) == "" {
			continue
		}
		segment := block.Lines().At(min(i, block.Lines().Len()-1))
		raw := bytes.TrimSpace(segment.Value(p.source))
		marks := len(raw) - len(bytes.TrimLeft(raw, "*_"))
		wrapped := marks > 0 && len(raw) > 2*marks && bytes.Count(raw, raw[:1]) == 2*marks && bytes.HasSuffix(raw, raw[:marks])
		heading := block.Kind() == ast.KindHeading || wrapped && marks > 1 && isName(line)
		p.pieces = append(p.pieces, piece{cell: p.at(line, segment.Start), heading: heading, opens: i == 0, prose: wrapped && marks == 1})
	}
}

var footnoteLink = text.Pattern(`\[\^\w+\]`)

// text is what a block says, without its markup, its footnotes and what is struck out.
func (p *page) text(block ast.Node) string {
	var out []byte
	var write func(parent ast.Node)
	write = func(parent ast.Node) {
		raised := false
		for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
			switch n := child.(type) {
			case *tables.Strikethrough:
			case *ast.RawHTML:
				tag := strings.ToLower(string(n.Segments.Value(p.source)))
				if raised = slices.Contains([]string{"<sup>", "<s>", "<del>"}, tag); strings.HasPrefix(tag, "<br") {
					out = append(out, ' ')
				}
			case *ast.Text:
				if !raised {
					out = append(out, n.Value(p.source)...)
				}
				if n.SoftLineBreak() || n.HardLineBreak() {
					out = append(out, '\n')
				}
			case *ast.Emphasis:
				// Stars that follow a number or a name multiply, as in 2*d6*10.
				last, _ := utf8.DecodeLastRune(out)
				stars := ""
				if unicode.IsLetter(last) || unicode.IsDigit(last) || last == ')' {
					stars = strings.Repeat("*", n.Level)
				}
				out = append(out, stars...)
				write(n)
				out = append(out, stars...)
			default:
				write(n)
			}
		}
	}
	write(block)
	if !bytes.ContainsAny(out, `\&^`) {
		return string(out)
	}
	return text.Clean(html.UnescapeString(footnoteLink().ReplaceAllString(string(util.UnescapePunctuations(out)), "")))
}
