package render

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"math"
	"strings"

	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

// Style is the style sheet for [Fragment]. Its rules apply only within an element of class tohit.
//
//go:embed style.css
var Style string

// shades is how many tints of each sign the style sheet has.
const shades = 6

// Page makes a whole page, which loads nothing, of a fragment.
func Page(title string, body template.HTML) string {
	var m htmlWriter
	m.add(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="tohit">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'; object-src 'none'; base-uri 'none'">
<title>%s</title>
<style>
`, title)
	return m.String() + Style + "</style>\n</head>\n<body class=\"tohit tohit-page\">\n<main>\n" + string(body) + "</main>\n</body>\n</html>\n"
}

// Fragment renders blocks as HTML, with their plots inside. It has no script and no style attribute.
func Fragment(blocks []doc.Block) (template.HTML, error) {
	var m htmlWriter
	m.blocks(blocks)
	return template.HTML(m.String()), m.err //nolint:gosec // htmlWriter.add has escaped it.
}

// An htmlWriter runs no template, since those call methods by reflection, and then the linker
// keeps every method of every library: 1.6 MB more for a browser to download.
type htmlWriter struct {
	strings.Builder
	err error
}

// add writes our own tags, with each of texts escaped and on one line.
func (m *htmlWriter) add(tags string, texts ...any) {
	escaped := pick.Each(texts, func(text any) any { return template.HTMLEscapeString(Line(fmt.Sprint(text))) })
	fmt.Fprintf(m, tags, escaped...)
}

func (m *htmlWriter) blocks(blocks []doc.Block) {
	for _, b := range blocks {
		m.block(b)
		m.add("\n")
	}
}

func (m *htmlWriter) block(block doc.Block) {
	switch b := block.(type) {
	case doc.Heading:
		m.add("<h%s>%s</h%[1]s>", min(max(b.Level, 1), 3), b.Text)
	case doc.Finding:
		m.add(`<p class="finding">%s</p>`, b)
	case doc.Paragraph:
		m.add("<p>%s</p>", b)
	case doc.Alert:
		m.add(`<p class="alert">%s</p>`, b)
	case doc.Note:
		m.add(`<p class="note">%s</p>`, b)
	case doc.List:
		m.list("list", b)
	case doc.Assumptions:
		m.list("list note", doc.List{Title: assumesTitle, Items: b})
	case doc.Warnings:
		m.list("list warnings", doc.List{Title: warningsTitle, Items: b})
	case doc.Rerun:
		m.add(`<p class="rerun"><a href="%s">%s</a></p>`, linkTarget(b), rerunTitle)
	case doc.Command:
		m.add(`<p class="command note">%s: <code>%s</code></p>`, commandTitle, b)
	case doc.Code:
		m.WriteString("<pre><code>" + template.HTMLEscapeString(Lines(b.Text)) + "</code></pre>")
	case doc.Fold:
		m.add("<details><summary>%s</summary>\n", b.Summary)
		m.blocks(b.Blocks)
		m.add("</details>")
	case doc.Figure:
		// As the source of an image, a browser runs nothing that the SVG might hold.
		var svg bytes.Buffer
		m.err = errors.Join(m.err, chart.Render(&svg, b.Figure, chart.SVG))
		m.add(`<figure class="plot"><img alt="%s" src="data:image/svg+xml;base64,`, b.Title)
		m.WriteString(base64.StdEncoding.EncodeToString(svg.Bytes()) + `"></figure>`)
	case doc.Table:
		m.table(b)
	}
}

func (m *htmlWriter) list(class string, l doc.List) {
	m.add(`<div class="%s">`, class)
	if l.Title != "" {
		m.add(`<p class="caption">%s</p>`, l.Title)
	}
	tag := pick.Either(l.Numbered, "ol", "ul")
	m.add("<%s>\n", tag)
	for _, item := range l.Items {
		m.add("<li>%s</li>\n", item)
	}
	m.add("</%s></div>", tag)
}

func (m *htmlWriter) table(t doc.Table) {
	m.add("<figure>")
	if t.Title != "" {
		m.add(`<figcaption class="caption">%s</figcaption>`, t.Title)
	}
	m.add(`<div class="scroll" tabindex="0">` + pick.Either(crowded(t), `<table class="crowded">`, "<table>") + "\n<thead><tr>")
	for i, head := range t.Head {
		m.add(pick.Either(i >= t.Labels && !hasBars(t, i), `<th scope="col" class="number">%s</th>`, `<th scope="col">%s</th>`), head)
	}
	m.add("</tr></thead>\n<tbody>\n")
	for _, row := range t.Rows {
		m.add("<tr>")
		for i, c := range row {
			m.cell(c, i < t.Labels)
		}
		m.add("</tr>\n")
	}
	m.add("</tbody>\n</table></div></figure>")
}

func (m *htmlWriter) cell(c doc.Cell, isLabel bool) {
	switch {
	case isLabel:
		m.add(`<th scope="row">`)
	case c.Bar > 0:
		m.add(`<td class="bar"><svg aria-hidden="true"><rect height="100%%" width="%s%%"/></svg></td>`, fmt.Sprintf("%.1f", 100*min(c.Bar, 1)))
		return
	default:
		m.add(`<td class="number %s">`, shade(c.Shade))
	}
	m.add(pick.Either(c.Strong, "<strong>%s</strong>", "%s"), c.Text)
	if c.Margin != "" {
		m.add(" <small>%s</small>", c.Margin)
	}
	m.add(pick.Either(isLabel, "</th>", "</td>"))
}

// shade is the class that tints a cell.
func shade(depth float64) string {
	switch step := math.Round(math.Min(math.Abs(depth), 1) * shades); {
	case !(step > 0):
		return ""
	case depth < 0:
		return fmt.Sprint("down", step)
	default:
		return fmt.Sprint("up", step)
	}
}

// crowded is true of a table too wide for a page's column unless its margins go under their numbers.
func crowded(t doc.Table) bool {
	const room = 80
	return span(headsWrapped(t)) > room
}
