package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"tohit/scenarios/internal/text"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// Limits on what is unpacked from one workbook.
const (
	MaxUnpacked = 16 << 20
	maxElements = 700_000
	maxNesting  = 32
)

var errTooLarge = errors.New("too large")

// A workbook is an XLSX archive, with what is left of the limits on reading it.
type workbook struct {
	parts           map[string]*zip.File
	bytes, elements int
	strings         []string
	// formats has the kind of each cell style.
	formats  []format
	from1904 bool
}

type tab struct{ name, part string }

func (g *Grid) damaged() error {
	return fault.At(fault.Pos{File: g.File}, "this is not an .xlsx workbook, or it is damaged; open it in your spreadsheet program and save it as .xlsx or CSV")
}

func (g *Grid) readWorkbook(data []byte, part string) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return g.damaged()
	}
	w := workbook{parts: map[string]*zip.File{}, bytes: MaxUnpacked, elements: maxElements}
	for _, f := range archive.File {
		w.parts[strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	err = w.read(g, part)
	g.Unpacked = MaxUnpacked - w.bytes
	switch {
	case err == nil || fault.List(err) != nil:
		return err
	case errors.Is(err, errTooLarge):
		return fault.At(fault.Pos{File: g.File}, "the workbook unpacks to more than the limit of %d MB or %d cells; copy the table into a new workbook, or save it as CSV", MaxUnpacked>>20, MaxCells)
	}
	return g.damaged()
}

func (w *workbook) read(g *Grid, part string) error {
	tabs, err := w.tabs()
	if err != nil {
		return err
	}
	var names []string
	for _, t := range tabs {
		names = append(names, t.name)
	}
	for _, t := range tabs {
		if part != "" && formula.Fold(t.name) != formula.Fold(part) {
			continue
		}
		if len(tabs) > 1 {
			g.others = "; to read another sheet, put # and its name after the file's (it has: " + text.Brief(strings.Join(names, ", ")) + ")"
			g.File.Name += "#" + t.name
		}
		if err := errors.Join(w.readStrings(), w.readStyles()); err != nil {
			return err
		}
		return w.readCells(g, t.part)
	}
	if len(names) == 0 {
		return g.damaged()
	}
	return fault.At(fault.Pos{File: g.File}, "the workbook has no sheet called %s%s", part, fault.Suggest(part, names, "it has"))
}

// tabs lists the worksheets as they are shown, and then the hidden ones.
func (w *workbook) tabs() ([]tab, error) {
	parts := map[string]string{}
	err := w.scan("xl/_rels/workbook.xml.rels", func(e element) error {
		if target := e.attr("Target"); strings.HasSuffix(e.attr("Type"), "/worksheet") {
			if !path.IsAbs(target) {
				target = "/xl/" + target
			}
			parts[e.attr("Id")] = path.Clean(target)[1:]
		}
		return nil
	})
	var shown, hidden []tab
	err = errors.Join(err, w.scan("xl/workbook.xml", func(e element) error {
		t := tab{text.Clean(e.attr("name")), parts[e.attr("id")]}
		switch {
		case e.name == "workbookPr":
			w.from1904 = e.attr("date1904") == "1" || e.attr("date1904") == "true"
		case e.name != "sheet" || t.part == "":
		case strings.Contains(strings.ToLower(e.attr("state")), "hidden"):
			hidden = append(hidden, t)
		default:
			shown = append(shown, t)
		}
		return nil
	}))
	return append(shown, hidden...), err
}

func (w *workbook) readStrings() error {
	var s strings.Builder
	return w.scan("xl/sharedStrings.xml", func(e element) error {
		if e.name == "t" && e.parent != "rPh" { // That one is a guide to pronunciation.
			s.WriteString(e.text)
		} else if e.name == "si" {
			w.strings = append(w.strings, workbookText(s.String()))
			s.Reset()
		}
		return nil
	})
}

func workbookText(s string) string {
	return text.Squeeze(text.Clean(strings.ReplaceAll(s, "_x000D_", " ")))
}

// An element is one of XML, met as it ends.
type element struct {
	name, parent, text string
	attrs              []xml.Attr
}

func (e element) attr(name string) string {
	for _, a := range e.attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// scan visits each element of a part after those inside it. A part that is missing has none.
func (w *workbook) scan(part string, visit func(element) error) error {
	f := w.parts[strings.ToLower(part)]
	if f == nil {
		return nil
	}
	// The archive reader fails if a part is longer than it says.
	if f.UncompressedSize64 > uint64(w.bytes) {
		return errTooLarge
	}
	w.bytes -= int(f.UncompressedSize64)
	r, err := f.Open()
	if err != nil {
		return err
	}
	defer r.Close()
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	// Counted first, so that a refusal does not wait for the decoder.
	w.elements -= bytes.Count(data, []byte("<")) - bytes.Count(data, []byte("</"))
	if w.elements < 0 || bytes.Count(data, []byte("=")) > maxElements {
		return errTooLarge
	}
	return scanXML(xml.NewDecoder(bytes.NewReader(data)), visit)
}

func scanXML(decoder *xml.Decoder, visit func(element) error) error {
	open := []element{{}}
	var chars []byte
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && len(open) == 1 {
			return nil
		} else if err != nil {
			return err
		}
		switch t := token.(type) {
		case xml.StartElement:
			open, chars = append(open, element{name: t.Name.Local, parent: open[len(open)-1].name, attrs: t.Attr}), chars[:0]
		case xml.CharData:
			chars = append(chars, t...)
		case xml.EndElement:
			e := open[len(open)-1]
			e.text, chars, open = string(chars), chars[:0], open[:len(open)-1]
			err = visit(e)
		}
		if len(open) == 0 || len(open) > maxNesting {
			return io.ErrUnexpectedEOF
		}
		if err != nil {
			return err
		}
	}
}
