package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/sim/fault"
)

// Warning is a warning as it is published: with the file's own name, but not its folder nor the text of the line.
func Warning(w *fault.Fault) string {
	sentence := strings.TrimSuffix(cmp.Or(w.Public, w.Message), ".")
	if first, _, _ := strings.Cut(sentence, " "); !strings.ContainsAny(first, "-_./") { // A name keeps its spelling.
		sentence = words.Capital(sentence)
	}
	if w.Pos.File == nil || w.Pos.File.Name == "" {
		return sentence + "."
	}
	name := fileName(w.Pos.File.Name)
	return fmt.Sprintf("%s (%s%s).", sentence, name, pick.Either(w.Pos.Line == 0, "", fmt.Sprint(", line ", w.Pos.Line)))
}

// Warned puts warnings straight after the findings that open some blocks.
func Warned(blocks []doc.Block, warnings []string) []doc.Block {
	if len(warnings) == 0 {
		return blocks
	}
	at := pick.Span(blocks, func(b doc.Block) bool {
		switch b.(type) {
		case doc.Alert, doc.Finding, doc.List:
			return true
		}
		return false
	})
	return slices.Insert(slices.Clone(blocks), at, doc.Block(doc.Warnings(warnings)))
}

// cautions has the body's alerts and the warnings, for the formats that leave the body out.
func (a *Answer) cautions() (all []string) {
	for _, b := range a.Body {
		if alert, ok := b.(doc.Alert); ok {
			all = append(all, string(alert))
		}
	}
	return append(all, a.Warnings...)
}

// WholeSheet is the sheet, with what bears on it in two last columns of its first row, if anything does.
func (a *Answer) WholeSheet() doc.Sheet {
	s := a.Sheet()
	for i, sentences := range [][]string{a.cautions(), a.RestsOn()} {
		if len(sentences) == 0 {
			continue
		}
		if len(s.Rows) == 0 {
			s.Add(nil)
		}
		s.Rows[0] = append(slices.Concat(s.Rows[0], make(doc.Array, len(s.Head)-len(s.Rows[0]))), words.Sentences(sentences...))
		s.Head = append(s.Head, []string{"warnings", "assumptions"}[i])
	}
	return s
}

// WholeFigure is the plot for use by itself, with what bears on it in its small print.
func (a *Answer) WholeFigure() chart.Figure {
	const most = 3
	f, cautions := a.Figure, a.cautions()
	if len(cautions) > most {
		cautions = append(cautions[:most], "The full answer has "+words.Count(len(cautions)-most, "more warning")+".")
	}
	f.Note = words.Sentences(f.Note, a.Setup, words.Sentences(cautions...))
	if n := len(a.Assumes); n > 0 {
		f.Note = words.Sentences(f.Note, "It rests on "+words.Count(n, "assumption")+", listed in the full answer.")
	}
	return f
}
