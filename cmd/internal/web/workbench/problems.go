package workbench

import (
	"slices"
	"strings"

	"tohit/sim/fault"
)

// A problem is a fault or a warning, taken apart for the page.
type problem struct {
	Message string `json:"message"`
	Warning bool   `json:"warning,omitzero"`
	// InAnswer is true if the result says it too, so that it needs only a mark in the editor.
	InAnswer bool `json:"inAnswer,omitzero"`
	// Line and Col are set if it is in the editor's text.
	Line int `json:"line,omitzero"`
	Col  int `json:"col,omitzero"`
	// Place and Excerpt are as the command line prints them.
	Place   string `json:"place,omitzero"`
	Excerpt string `json:"excerpt,omitzero"`
}

func (a *answering) problems(err error) (all []problem) {
	faults := fault.List(err)
	if err != nil && len(faults) == 0 {
		faults = append(faults, fault.New("%v", err))
	}
	for i, f := range slices.Concat(faults, a.notes, a.warnings) {
		if i == mostProblems {
			break
		}
		p := problem{Message: a.cure(a.plain(fault.New("%s", f.Message).Error())), Place: f.Pos.String()}
		p.Warning, p.InAnswer = i >= len(faults), i >= len(faults)+len(a.notes)
		_, p.Excerpt, _ = strings.Cut(fault.At(f.Pos, "").Error(), "\n")
		if a.document.holds(f.Pos) {
			p.Line, p.Col = f.Pos.Line, f.Pos.Col
		}
		all = append(all, p)
	}
	return all
}
