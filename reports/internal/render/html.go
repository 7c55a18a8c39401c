package render

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"math"
	"strings"
	"sync"

	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
)

// Style is the style sheet for [Fragment]. Its rules apply only within an element of class tohit.
//
//go:embed style.css
var Style string

//go:embed page.html
var pageSource string

// shades is how many tints of each sign the style sheet has.
const shades = 6

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"kind":    func(b doc.Block) string { return strings.TrimPrefix(fmt.Sprintf("%T", b), "doc.") },
		"line":    func(s any) string { return Line(fmt.Sprint(s)) },
		"lines":   Lines,
		"picture": picture,
		"shade":   shade,
		"bars":    hasBars,
		"crowded": crowded,
		"percent": func(share float64) string { return fmt.Sprintf("%.1f%%", 100*min(share, 1)) },

		"assumesTitle":  func() string { return assumesTitle },
		"warningsTitle": func() string { return warningsTitle },
		"rerunTitle":    func() string { return rerunTitle },
		"commandTitle":  func() string { return commandTitle },
	}).Parse(pageSource))
})

// Fragment renders blocks as HTML, with their plots inside. It has no script and no style attribute.
func Fragment(blocks []doc.Block) (template.HTML, error) {
	var out strings.Builder
	err := templates().ExecuteTemplate(&out, "blocks", blocks)
	return template.HTML(out.String()), err //nolint:gosec // html/template has escaped it.
}

// Page makes a whole page, which loads nothing, of a fragment.
func Page(title string, body template.HTML) (string, error) {
	var out strings.Builder
	err := templates().ExecuteTemplate(&out, "page", map[string]any{
		"Title": title, "Body": body, "Style": template.CSS(Style), //nolint:gosec // The style sheet is ours.
	})
	return out.String(), err
}

// picture is a plot as the source of an image, where a browser runs nothing that SVG might hold.
func picture(f doc.Figure) (template.URL, error) {
	var svg bytes.Buffer
	err := chart.Render(&svg, f.Figure, chart.SVG)
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())),
		err //nolint:gosec // Base64 is inert.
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
