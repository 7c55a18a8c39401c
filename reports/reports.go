// Package reports turns results into answers that a designer can read and publish.
//
// Each kind of result has a function, such as [Run] or [Table], that gives a [Document]: the finding in a
// sentence, then the tables, then what was assumed and the command that reproduces it. A document can be
// written in any [Format] or drawn as a plot. [Balance] and [Draft] put several together as an article.
//
// Nothing here simulates or touches a file. Names and other text from a user's rules stay text in every format.
package reports

import (
	"html/template"
	"io"
	"slices"
	"strings"

	"tohit/reports/internal/answer"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/render"
	"tohit/sim/fault"
)

// jsonFormat changes only if a field of docs/json.md goes away or changes its meaning.
const jsonFormat = 1

func (o Origin) data() doc.Object {
	data := doc.Object{}.With("format", jsonFormat).With("version", o.Version)
	if o.Command != "" {
		data = data.With("command", o.Command)
	}
	if o.Link != "" {
		data = data.With("link", o.Link)
	}
	return data
}

// A Format is a way of writing a document. Its value is the name that users type.
type Format string

// The formats. docs/reports.md describes each, and docs/json.md the fields of JSON.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	BBCode   Format = "bbcode"
	CSV      Format = "csv"
	JSON     Format = "json"
	HTML     Format = "html"
	// XLSX is an Excel workbook, and so not text.
	XLSX Format = "xlsx"
)

// Formats names every format, the default first.
func Formats() []string {
	return []string{string(Text), string(Markdown), string(BBCode), string(CSV), string(JSON), string(HTML), string(XLSX)}
}

// ParseFormat reads the name of a format, in any letter case.
func ParseFormat(name string) (Format, error) {
	if lower := strings.ToLower(name); slices.Contains(Formats(), lower) {
		return Format(lower), nil
	}
	return "", unknownFormat(name)
}

func unknownFormat(name string) error {
	return fault.New("there is no format %q%s", name, fault.Suggest(name, Formats(), "the formats are"))
}

// An Origin says how a result was come by.
type Origin struct {
	// Version is the program's.
	Version string
	// Command is the whole command line that gives the same result again. It may be empty.
	Command string
	// Link is an address at which a reader can change the rules and ask again. It may be empty.
	Link string
}

// A Document is one answer, ready to be written in any format.
type Document struct {
	answer *answer.Answer
	origin Origin
}

// Write writes the document. HTML is a whole page, with the plot in it.
func (d *Document) Write(w io.Writer, format Format) error {
	text, err := d.render(format)
	if err == nil {
		_, err = io.WriteString(w, text)
	}
	return err
}

func (d *Document) render(format Format) (string, error) {
	switch format {
	case Text:
		return render.Text(d.blocks()), nil
	case Markdown:
		return render.Markdown(d.blocks()), nil
	case BBCode:
		return render.BBCode(d.blocks()), nil
	case CSV, XLSX:
		if d.answer.Sheet == nil {
			return "", fault.New("this result is not a table, so it cannot be %s: use text or json", strings.ToUpper(string(format)))
		}
		if format == CSV {
			return render.CSV(d.answer.WholeSheet()), nil
		}
		book, err := render.Workbook(d.answer.WholeSheet(), d.blocks())
		return string(book), err
	case JSON:
		return render.JSON(append(d.origin.data(), d.answer.Data()...)), nil
	case HTML:
		return page(d.answer.Title, append([]doc.Block{doc.Heading{Level: 1, Text: d.answer.Title}}, d.blocks()...))
	}
	return "", unknownFormat(string(format))
}

// Fragment is the document as HTML, plot included, to go inside an element of class "tohit" on a page that
// has [Style]. It holds no script and no style attribute, and its images are data: URLs.
func (d *Document) Fragment() (template.HTML, error) { return render.Fragment(d.blocks()) }

// Style is the style sheet for [Document.Fragment], light and dark. It affects nothing outside class "tohit".
func Style() string { return render.Style }

// Plot draws the plot that suits the result. Kind is "png", "svg" or "pdf".
func (d *Document) Plot(w io.Writer, kind string) error {
	switch format := chart.Format(strings.ToLower(kind)); {
	case format != chart.PNG && format != chart.SVG && format != chart.PDF:
		return fault.New("a plot cannot be %q: use png, svg or pdf", kind)
	case len(d.answer.Figure.Panels) == 0:
		return fault.New("this result has nothing to plot")
	default:
		return chart.Render(w, d.answer.WholeFigure(), format)
	}
}

func (d *Document) blocks() []doc.Block {
	return slices.Concat(d.answer.Blocks(), d.origin.command())
}

func (o Origin) command() (blocks []doc.Block) {
	if o.Command != "" {
		blocks = append(blocks, doc.Command(o.Command))
	}
	return append(blocks, o.rerun()...)
}

func (o Origin) rerun() []doc.Block {
	if o.Link == "" {
		return nil
	}
	return []doc.Block{doc.Rerun(o.Link)}
}

func page(title string, blocks []doc.Block) (string, error) {
	body, err := render.Fragment(blocks)
	if err != nil {
		return "", err
	}
	return render.Page(title, body), nil
}
