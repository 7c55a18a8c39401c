package reports

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/draft"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/render"
	"tohit/reports/internal/words"
	"tohit/sim/fault"
)

// Draft turns a designer's Markdown into an article, as [HTML], [Markdown] or [BBCode]. Each command in a code block marked
// tohit is handed to run, without the program's name, and the block gives way to the results and their plots.
// What they assume is listed once, at the end. The draft's raw HTML is shown as text.
//
// Name is the draft's path: faults cite it, and the files are named after it. The first file is the page.
func Draft(name, text string, format Format, o Origin, run func(command string) (*Document, error)) ([]File, error) {
	a, err := newArticle(name, format)
	if err != nil {
		return nil, err
	}
	file := &fault.File{Name: name, Text: normalized(text)}
	front, title, body := draft.SplitFront(file.Text)
	parsed, line := draft.Parse(body)
	if parsed == nil {
		return nil, fault.At(fault.Pos{File: file, Line: line}, "the HTML here is nested too deeply to show as text: remove it")
	}
	e := expansion{file: file, run: run}
	results, err := e.results(parsed.Blocks)
	if err != nil {
		return nil, err
	}
	results = append(results, append(e.appendix(), o.colophon()))
	if format == HTML {
		return a.draftPage(parsed, title, results)
	}
	texts := make([]string, len(results))
	for i, blocks := range results {
		if texts[i], err = a.illustrate(blocks); err != nil {
			return nil, err
		}
	}
	text = front + strings.TrimPrefix(parsed.Markdown(texts), strings.Repeat("\n", strings.Count(front, "\n")))
	if format == BBCode {
		text = strings.TrimLeft(render.BBCode(heading(title, parsed))+"\n"+parsed.BBCode(texts), "\n")
	}
	return a.files(strings.TrimRight(text, "\n") + "\n\n" + texts[len(texts)-1]), nil
}

// heading shows the title from a draft's front matter, as a blog would, unless the draft opens with the same.
func heading(title string, parsed *draft.Draft) []doc.Block {
	return pick.Either(title == "" || title == parsed.Title, nil, []doc.Block{doc.Heading{Level: 1, Text: title}})
}

// normalized is text with "\n" line ends, no byte-order mark and nothing unprintable.
func normalized(text string) string {
	return render.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))) + "\n"
}

// draftPage renders a draft with results for each of its blocks, and one more to end the page.
func (a *article) draftPage(parsed *draft.Draft, title string, results [][]doc.Block) ([]File, error) {
	fragments := make([]template.HTML, len(results))
	for i, blocks := range results {
		var err error
		if fragments[i], err = render.Fragment(blocks); err != nil {
			return nil, err
		}
	}
	body, err := parsed.HTML(fragments)
	if err != nil {
		return nil, err
	}
	top, err := render.Fragment(heading(title, parsed))
	if err != nil {
		return nil, err
	}
	page := render.Page(cmp.Or(title, parsed.Title, a.stem), top+body+fragments[len(fragments)-1])
	return a.files(page), nil
}

// An expansion runs a draft's blocks, and numbers what they assume.
type expansion struct {
	file    *fault.File
	run     func(string) (*Document, error)
	assumes []string
}

// results has what stands in for each block. It goes on after a fault, to report them all, but not after any other error.
func (e *expansion) results(blocks []draft.Block) ([][]doc.Block, error) {
	results := make([][]doc.Block, len(blocks))
	var faults []error
	for i, b := range blocks {
		at := fault.Pos{File: e.file, Line: b.Line}
		if !b.Closed {
			faults = append(faults, fault.At(at, "this tohit block never ends: close it with a line like the one that opens it"))
			continue
		}
		if len(b.Commands) == 0 {
			faults = append(faults, fault.At(at, "this tohit block is empty: put a command in it, such as: odds 3d6"))
		}
		for _, command := range b.Commands {
			at.Line = command.Line
			d, err := e.run(command.Text)
			if err == nil {
				results[i] = append(results[i], e.embed(d)...)
				continue
			}
			if len(fault.List(err)) == 0 {
				return nil, fmt.Errorf("%s: %w", at, err)
			}
			faults = append(faults, relocated(at, err))
		}
	}
	return results, fault.Join(faults...)
}

// relocated names the draft's line before each fault's own place.
func relocated(at fault.Pos, err error) error {
	return fault.Join(pick.Each(fault.List(err), func(f *fault.Fault) error {
		if f.Pos == (fault.Pos{}) {
			return fault.At(at, "%s", f.Message)
		}
		// The inner fault's excerpt shows the very place, so the draft's line is cited but not shown.
		return fault.At(fault.Pos{File: &fault.File{Name: at.File.Name}, Line: at.Line}, "%s", f.Error())
	})...)
}

// embed is a result with its small print folded away, citing its assumptions by number.
func (e *expansion) embed(d *Document) []doc.Block {
	var notes []string
	blocks := pick.Filter(subsection(answer.Warned(d.answer.Body, d.answer.Warnings)), func(b doc.Block) bool {
		note, ok := b.(doc.Note)
		notes = append(notes, string(note))
		return !ok
	})
	if shown := 1 + slices.IndexFunc(blocks, isFigure); d.answer.Brief && shown > 0 {
		blocks = append(blocks[:shown:shown], doc.Fold{Summary: "The numbers", Blocks: blocks[shown:]})
	}
	if d.answer.Setup != "" {
		blocks = append(blocks, doc.Note(d.answer.Setup))
	}
	cited := e.cite(d.answer.Assumes)
	if cited != "" {
		notes = append(notes, "It rests on "+cited+", listed at the end.")
	}
	blocks = append(blocks, d.origin.rerun()...)
	small := Origin{Command: d.origin.Command}.command()
	if note := words.Sentences(notes...); note != "" {
		small = slices.Insert(small, 0, doc.Block(doc.Note(note)))
	}
	if len(small) == 0 {
		return blocks
	}
	return append(blocks, doc.Fold{Summary: "Method and command" + pick.Either(cited == "", "", "; rests on "+cited), Blocks: small})
}

func isFigure(b doc.Block) bool {
	_, ok := b.(doc.Figure)
	return ok
}

// cite numbers assumptions as they first come up: "assumptions 1 to 4 and 7".
func (e *expansion) cite(assumes []string) string {
	if len(assumes) == 0 {
		return ""
	}
	e.assumes = pick.Distinct(append(e.assumes, assumes...))
	places := pick.Each(assumes, func(s string) int { return slices.Index(e.assumes, s) })
	slices.Sort(places)
	numbers := make([]string, len(e.assumes))
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return pick.Either(len(assumes) > 1, "assumptions ", "assumption ") + words.List(words.Runs(places, numbers, true))
}

func (e *expansion) appendix() []doc.Block {
	if len(e.assumes) == 0 {
		return nil
	}
	return []doc.Block{doc.Heading{Level: 2, Text: "What the results assume"}, doc.List{Items: e.assumes, Numbered: true}}
}
