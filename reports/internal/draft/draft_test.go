package draft

import (
	"bytes"
	"html/template"
	"reflect"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/renderer/html"
)

func mustParse(t *testing.T, source string) *Draft {
	t.Helper()
	d, line := Parse(strings.ReplaceAll(source, "´", "`"))
	if d == nil {
		t.Fatalf("refused at line %d", line)
	}
	return d
}

func TestFindsCommands(t *testing.T) {
	d := mustParse(t, `# Swords &amp; *odds*

´´´tohit
# a comment
tohit run duel \
  more
  --fights 10
odds d6
´´´

´´´´markdown
´´´tohit
quoted, so not run
´´´
´´´´

> ~~~tohit
> odds d8
`)
	want := [][]Command{{{5, "run duel more --fights 10"}, {8, "odds d6"}}, {{18, "odds d8"}}}
	if d.Title != "Swords & odds" || len(d.Blocks) != len(want) {
		t.Fatalf("title %q, blocks %v", d.Title, d.Blocks)
	}
	for i, b := range d.Blocks {
		if !reflect.DeepEqual(b.Commands, want[i]) || b.Closed != (i == 0) {
			t.Errorf("block %d: %v, closed %t; want %v", i, b.Commands, b.Closed, want[i])
		}
	}
}

func TestMarkdownKeepsTheRest(t *testing.T) {
	d := mustParse(t, "a | b\n--|--\n*1* | 2\n\nBefore\n´´´tohit\nodds d6\n´´´\nAfter\n\n- ´´´tohit\n  odds d8\n  ´´´\n> ´´´tohit\n> odds d4\n> ´´´\n")
	got := d.Markdown([]string{"one\n\n1\n", "two\n\n2\n", "three\n"})
	want := "a | b\n--|--\n*1* | 2\n\nBefore\n\none\n\n1\n\nAfter\n\n- two\n\n  2\n\n> \n> three\n> \n"
	if got != want {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestHTMLKeepsTheRest(t *testing.T) {
	d := mustParse(t, "a | b\n--|--:\n*1* | [2][two]\n\n´´´tohit\nodds d6\n´´´\n\n´´´yaml\nhit: a < b\n´´´\n\n[two]: https://example.org/2\n")
	got, err := d.HTML([]template.HTML{"<p>result</p>"})
	for _, want := range []string{"<td><em>1</em></td>", `<td align="right"><a href="https://example.org/2">`, "<p>result</p>", "<pre><code>hit: a &lt; b"} {
		if err != nil || !strings.Contains(string(got), want) {
			t.Errorf("%v: no %s in\n%s", err, want, got)
		}
	}
}

func TestNothingRuns(t *testing.T) {
	trusting := goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe()))
	for _, source := range []string{
		"<script>go()</script>", "a <img src=x onerror=go()> b", "> <div\n> onclick=go()>", "<!-- x --><script>go()</script><!-- y -->",
		"[a](javascript:go())", "[a](JaVa&#115;cript:go())", "[a](<java\tscript:go()>)", "![a](data:text/html,go())",
		"<javascript:go()>",
		"[a]\n\n[a]: vbscript:go()", "<div>\n[a](javascript:go())\n</div>", "<scr<!-- -->ipt>go()</script>",
	} {
		d := mustParse(t, source+"\n")
		page, err := d.HTML(nil)
		var published bytes.Buffer
		if err != nil || trusting.Convert([]byte(d.Markdown(nil)), &published) != nil {
			t.Fatal(err)
		}
		got := strings.ToLower(string(page) + published.String())
		for _, live := range []string{"<script", "<img src=x", "<div", "script:", "data:text"} {
			if strings.Contains(got, live) {
				t.Errorf("%q leaves %s in\n%s", source, live, got)
			}
		}
	}
}

func TestCommentsGoButLinesStay(t *testing.T) {
	d := mustParse(t, "<!-- private\nnote -->\n\n´´´tohit\nodds d6\n´´´\n")
	if got := d.Markdown([]string{"result"}); strings.Contains(got, "private") || d.Blocks[0].Line != 4 {
		t.Errorf("block at line %d of %q", d.Blocks[0].Line, got)
	}
}
