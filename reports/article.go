package reports

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/render"
	"tohit/sim/fault"
)

// A File is one file of an article. Its name has no folder.
type File struct {
	Name string
	Data []byte
}

// An article gathers the files of a balance report or a draft: one HTML page, or Markdown or BBCode and its pictures.
type article struct {
	stem     string
	format   Format
	pictures []File
}

var endings = map[Format]string{HTML: ".html", Markdown: ".md", BBCode: ".bbcode"}

// newArticle names the files after source, in characters that are safe in a link and on any disk.
func newArticle(source string, format Format) (*article, error) {
	if endings[format] == "" {
		return nil, fault.New("a report cannot be %s: use html, markdown or bbcode", format)
	}
	base := path.Base(strings.ReplaceAll(source, `\`, "/"))
	stem := strings.Join(strings.FieldsFunc(strings.TrimSuffix(base, path.Ext(base)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	}), "-")
	return &article{stem: cmp.Or(stem, "report"), format: format}, nil
}

// illustrate writes blocks as Markdown or BBCode, and draws each figure as a PNG file for them to refer to.
func (a *article) illustrate(blocks []doc.Block) (string, error) {
	blocks = slices.Clone(blocks)
	for i, b := range blocks {
		figure, ok := b.(doc.Figure)
		if !ok {
			continue
		}
		var png bytes.Buffer
		if err := chart.Render(&png, figure.Figure, chart.PNG); err != nil {
			return "", err
		}
		figure.File = fmt.Sprintf("%s-%d.png", a.stem, len(a.pictures)+1)
		blocks[i], a.pictures = figure, append(a.pictures, File{figure.File, png.Bytes()})
	}
	return pick.Either(a.format == BBCode, render.BBCode, render.Markdown)(blocks), nil
}

// files puts the page first.
func (a *article) files(page string) []File {
	return append([]File{{a.stem + endings[a.format], []byte(page)}}, a.pictures...)
}

// subsection is a document's body as part of an article, below the article's own headings.
func subsection(body []doc.Block) []doc.Block {
	return pick.Each(body, func(b doc.Block) doc.Block {
		if heading, ok := b.(doc.Heading); ok {
			return doc.Heading{Level: 3, Text: heading.Text}
		}
		return b
	})
}

func (o Origin) colophon() doc.Note { return doc.Note("Worked out by tohit " + o.Version + ".") }

// PageName is the name that [Balance] or [Draft] will give its page, so that a caller can look for a file in the way
// before the work is done.
func PageName(name string, format Format) (string, error) {
	a, err := newArticle(name, format)
	if err != nil {
		return "", err
	}
	return a.files("")[0].Name, nil
}
