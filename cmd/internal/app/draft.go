package app

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

const largestDraft = 2 << 20

// A draft is a designer's Markdown, with commands in its code blocks.
type draft struct {
	text string
	// inside answers the blocks, from the draft's folder. A bundled draft has only the bundled files.
	inside App
}

// findDraft gives nil if the name is not a draft's, and so should be a scenario's.
func (a *App) findDraft(typed string) (*draft, error) {
	d, file := &draft{inside: *a}, scenarios.Locate(a.Dir, typed)
	markdown := slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(typed)))
	if markdown && a.Files != nil {
		if info, err := fs.Stat(a.Files, file); !errors.Is(err, fs.ErrNotExist) {
			if err == nil && (!info.Mode().IsRegular() || info.Size() > largestDraft) {
				return nil, fault.New("%s is not a draft: that is a text file of at most %d MB", typed, largestDraft>>20)
			}
			data, err := fs.ReadFile(a.Files, file)
			if err != nil {
				return nil, fault.New("%s cannot be read: %v", typed, errors.Unwrap(err))
			}
			d.text, d.inside.Dir = scenarios.Decode(data), path.Dir(file)
			return d, nil
		}
	}
	drafts, name := BundledNames(scenarios.Draft), strings.TrimSuffix(typed, ".md")
	if slices.Contains(drafts, name) {
		text, err := scenarios.Source(name + ".md")
		d.text, d.inside.Files = string(text), nil
		return d, err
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

func (d *draft) expand(ctx context.Context, q *question, format reports.Format) (*Report, error) {
	// The blocks will take these flags, so a fault in one is reported once, here.
	q.sampling()
	q.precision()
	if len(q.Settings()) > 0 {
		q.fail("a draft's blocks have their own settings; put --set and --vary there")
	}
	err := q.err()
	if err != nil {
		return nil, err
	}
	report, idle := &Report{}, map[string]string{}
	for _, f := range slices.Concat(inherited...) {
		idle[f.Name] = "no block takes it"
	}
	report.Files, err = reports.Draft(q.Args[0], d.text, format, q.origin(), func(line string) (*reports.Document, error) {
		block, err := parseBlock(line, q.Request)
		if err != nil {
			return nil, err
		}
		own, _ := ParseLine(line) // It parsed just now.
		for _, f := range slices.Concat(inherited...) {
			if block.Given(f) && !own.Given(f) {
				delete(idle, f.Name)
			} else if idle[f.Name] != "" && block.Flags.Lookup(f.Name) != nil {
				idle[f.Name] = "every block that takes it has its own"
			}
		}
		answer, err := d.inside.Answer(ctx, block)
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
	for _, f := range slices.Concat(inherited...) {
		if why, ok := idle[f.Name]; ok {
			q.idle(f, why)
		}
	}
	q.idle(leadFlag, "give it to the draft's blocks")
	report.Warnings = append(report.Warnings, q.idled...)
	return report, err
}

// inherited has the flags that a block takes from the report, unless it has one of the same set itself.
var inherited = [][]Flag{{fightsFlag, precisionFlag}, {seedFlag}, {workersFlag}}

// parseBlock reads a block's command, and gives it the report's own flags where it has nothing to say.
func parseBlock(line string, report *Request) (*Request, error) {
	block, err := ParseLine(line)
	if err != nil {
		return nil, err
	}
	for _, f := range block.Command.Flags {
		if f.Takes == Destination && block.Given(f) && block.Command.Answers() {
			return nil, fault.New("a block cannot write a file; leave out --%s, since its answer and plot go into the report anyway", f.Name)
		}
	}
	for _, alike := range inherited {
		if slices.ContainsFunc(alike, block.Given) {
			continue
		}
		for _, f := range alike {
			if report.Given(f) && block.Flags.Lookup(f.Name) != nil {
				err = errors.Join(err, block.Flags.Set(f.Name, report.Text(f)))
			}
		}
	}
	return block, err
}
