package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

const project = "../.."

// A page is one Markdown file of the manual.
type page struct {
	path   string
	source []byte
	root   ast.Node
}

func manual(t *testing.T) []*page {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(project, "docs", "*.md"))
	if len(paths) == 0 {
		t.Fatal("docs has no pages")
	}
	var pages []*page
	for _, path := range append(paths, filepath.Join(project, "README.md")) {
		source := read(t, path)
		root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
		pages = append(pages, &page{path, source, root})
	}
	return pages
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// find returns the nodes of one type under root, in order.
func find[T ast.Node](root ast.Node) (found []T) {
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if wanted, ok := n.(T); ok && entering {
			found = append(found, wanted)
		}
		return ast.WalkContinue, nil
	})
	return found
}

// lines is a block as it was typed.
func (p *page) lines(block ast.Node) string { return string(block.Lines().Value(p.source)) }

// words is a node's text without its markup.
func (p *page) words(n ast.Node) string {
	var words strings.Builder
	for _, piece := range find[*ast.Text](n) {
		words.Write(piece.Value(p.source))
	}
	return words.String()
}

// language is that of a fenced block, and empty for any other node.
func (p *page) language(n ast.Node) string {
	if block, ok := n.(*ast.FencedCodeBlock); ok {
		return string(block.Language(p.source))
	}
	return ""
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

// hasAnchor names headings as GitHub does.
func (p *page) hasAnchor(anchor string) bool {
	for _, heading := range find[*ast.Heading](p.root) {
		if strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(p.words(heading)), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}

// targets are where the page's links and images lead, but for other sites.
func (p *page) targets() (targets []string) {
	for _, link := range find[*ast.Link](p.root) {
		if !strings.Contains(string(link.Destination), "://") {
			targets = append(targets, string(link.Destination))
		}
	}
	for _, image := range find[*ast.Image](p.root) {
		targets = append(targets, string(image.Destination))
	}
	return targets
}

func (p *page) resolve(name string) string {
	if name == "" {
		return p.path
	}
	return filepath.Join(filepath.Dir(p.path), name)
}

// A release holds only the README and docs, so the links stay within those.
func TestDocsLinks(t *testing.T) {
	pages, byPath := manual(t), map[string]*page{}
	for _, p := range pages {
		byPath[p.path] = p
	}
	readme, listed := pages[len(pages)-1], map[string]bool{}
	for _, p := range pages {
		for _, target := range p.targets() {
			name, anchor, _ := strings.Cut(target, "#")
			path := p.resolve(name)
			linked := byPath[path]
			if _, err := os.Stat(path); err != nil || linked == nil && filepath.Dir(path) != filepath.Join(project, "docs") {
				t.Errorf("%s links to %s, which is not in the manual", p.path, target)
			} else if anchor != "" && (linked == nil || !linked.hasAnchor(anchor)) {
				t.Errorf("%s links to %s, which is not a heading there", p.path, target)
			}
			listed[path] = listed[path] || p == readme
		}
	}
	for _, p := range pages {
		if p != readme && !listed[p.path] {
			t.Errorf("the README does not list %s", p.path)
		}
	}
}

func TestDocsMakeTargets(t *testing.T) {
	makefile := string(read(t, filepath.Join(project, "Makefile")))
	mention := regexp.MustCompile("(?m)(?:^|`)make ([a-z-]+)(?:`|$| [A-Z]+=| +#)")
	for _, p := range manual(t) {
		for _, match := range mention.FindAllStringSubmatch(string(p.source), -1) {
			if !strings.Contains(makefile, "\n"+match[1]+":") {
				t.Errorf("%s mentions make %s, which the Makefile lacks", p.path, match[1])
			}
		}
	}
}
