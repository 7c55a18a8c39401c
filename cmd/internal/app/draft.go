package app

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

const largestDraft = 2 << 20

// A draft is a designer's Markdown, and the folder from which its blocks name files.
type draft struct {
	text string
	// folder has no FS if the draft is bundled.
	folder Place
}

// findDraft gives nil if the name is not a draft's, and so should be a scenario's.
func (a *App) findDraft(typed string) (*draft, error) {
	place, err := a.locate(typed)
	if err != nil {
		return nil, err
	}
	file := path.Join(place.Dir, place.Name)
	if path.IsAbs(place.Name) {
		file = path.Join(".", path.Clean(place.Name))
	}
	markdown := slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(typed)))
	if markdown && place.FS != nil {
		if info, err := fs.Stat(place.FS, file); !errors.Is(err, fs.ErrNotExist) {
			if err == nil && (!info.Mode().IsRegular() || info.Size() > largestDraft) {
				return nil, fault.New("%s is not a draft: that is a text file of at most %d MB", typed, largestDraft>>20)
			}
			text, err := ReadText(place.FS, file)
			if err != nil {
				return nil, fault.New("%s cannot be read: %v", typed, errors.Unwrap(err))
			}
			return &draft{text, Place{FS: place.FS, Dir: path.Dir(file)}}, nil
		}
	}
	drafts, name := BundledNames(scenarios.Draft), strings.TrimSuffix(typed, ".md")
	if slices.Contains(drafts, name) {
		text, err := scenarios.Source(name + ".md")
		return &draft{text: string(text)}, err
	}
	hint := fault.Suggest(name, drafts, "the bundled ones are")
	if markdown || strings.HasSuffix(hint, "?)") && !a.opens(typed) {
		return nil, fault.New("there is no draft %s%s", typed, hint)
	}
	return nil, nil
}

// opens reports whether a name is that of some rules, sound or not.
func (a *App) opens(typed string) bool {
	_, err := a.Open(typed)
	return err == nil || slices.ContainsFunc(fault.List(err), func(f *fault.Fault) bool { return f.Pos.File != nil })
}

// ReadText takes UTF-8, UTF-16 with its byte-order mark, or else Windows-1252.
func ReadText(fsys fs.FS, file string) (string, error) {
	data, err := fs.ReadFile(fsys, file)
	if err != nil {
		return "", err
	}
	unmarked := unicode.UTF8.NewDecoder()
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252.NewDecoder()
	}
	text, _, err := transform.String(unicode.BOMOverride(unmarked), string(data))
	return text, err
}

func (a *App) expand(ctx context.Context, r *Request, d *draft, format reports.Format) (*Report, error) {
	var v values
	if a.sampling(&v, r); len(r.set)+len(r.vary) > 0 {
		v.fail("a draft's blocks have their own settings; put --set and --vary there")
	}
	if v.precision(r.precision); v.err() != nil {
		return nil, v.err()
	}
	inside := *a
	inside.Locate = func(typed string) (Place, error) { return Place{d.folder.FS, d.folder.Dir, typed}, nil }
	report := &Report{}
	var err error
	report.Files, err = reports.Draft(r.Args[0], d.text, format, a.origin(r), func(line string) (*reports.Document, error) {
		block, err := parseBlock(line, r)
		if err != nil {
			return nil, err
		}
		answer, err := inside.Answer(ctx, block)
		if err != nil {
			return nil, err
		}
		for _, w := range answer.Warnings {
			if !slices.ContainsFunc(report.Warnings, func(seen *fault.Fault) bool { return seen.Error() == w.Error() }) {
				report.Warnings = append(report.Warnings, w)
			}
		}
		return answer.Document, nil
	})
	return report, err
}

// parseBlock reads a block's command, and gives it the report's own flags where it has nothing to say.
func parseBlock(line string, report *Request) (*Request, error) {
	block, err := ParseLine(line)
	if err != nil {
		return nil, err
	}
	if block.Flags.Changed("plot") {
		return nil, fault.New("a block cannot write a file; leave out --plot, since its plot goes into the report anyway")
	}
	for _, names := range [][]string{{"fights", "precision"}, {"seed"}, {"workers"}} {
		if slices.ContainsFunc(names, block.Flags.Changed) {
			continue
		}
		for _, name := range names {
			if report.Flags.Changed(name) && block.Flags.Lookup(name) != nil {
				err = errors.Join(err, block.Flags.Set(name, report.Flags.Lookup(name).Value.String()))
			}
		}
	}
	return block, err
}
