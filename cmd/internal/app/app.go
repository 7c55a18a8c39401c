// Package app turns a request into a document.
//
// Each command is one [Command] value in a file of its own. The command line's flags, help and completion, a draft's
// blocks and the workbench's questions are all made from that, so they cannot disagree. The package knows no terminal,
// disk or network: it reads through an [fs.FS] and hands back what is to be written, so it also runs in a browser.
package app

import (
	"context"
	"io/fs"
	"slices"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// An App answers requests.
type App struct {
	Version string
	// Files has the user's files, whose names are taken from its folder Dir. If it is nil, only bundled names are known.
	Files fs.FS
	Dir   string
	// Windows has commands quoted for cmd.exe and PowerShell.
	Windows bool
	// Watch, if it is set, follows the fights of a run or a search.
	Watch func(analysis.Progress)
	// Site, if it is set, is the address of a published workbench, and each answer has a link that reruns it there.
	Site string

	// opened is nil unless the App is for one request.
	opened map[string]*scenarios.File
}

// An Answer is a document, and what belongs beside it.
type Answer struct {
	Document *reports.Document
	Warnings []*fault.Fault
	// Fights is how many were played, over all the variants.
	Fights int64
	// Missed is true if a target was missed.
	Missed bool
}

// Answer does what a request asks, unless that is to write files: see [App.Report] and [App.Starter] for those.
// If ctx is cancelled it returns ctx's error, and with it a partial answer if there is one.
func (a *App) Answer(ctx context.Context, r *Request) (*Answer, error) {
	if !r.Command.Answers() {
		return nil, fault.New("%s writes files, so it runs only from the command line", r.Command.Name)
	}
	if err := r.Check(); err != nil {
		return nil, err
	}
	q := a.ForOneRequest().question(r)
	answer, err := r.Command.answer(ctx, q)
	if answer != nil {
		answer.Warnings = slices.Concat(answer.Warnings, q.idleFlags())
	}
	return answer, q.blame(err)
}

// Open loads a file or a bundled name.
func (a *App) Open(name string) (*scenarios.File, error) {
	f, err := scenarios.OpenIn(a.Files, a.Dir, name)
	if a.opened != nil {
		a.opened[name] = f
	}
	return f, err
}
