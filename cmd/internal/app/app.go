// Package app turns a request into a document.
//
// The command line, a draft's blocks and the workbench all come through here with the same flags, so they cannot
// disagree. It knows no terminal and writes no file: it reads through an [fs.FS] and hands back what is to be written.
package app

import (
	"context"
	"io/fs"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// An App answers requests.
type App struct {
	Version string
	// Locate finds a file by the name that the user typed. If it is nil, only bundled names are known.
	Locate func(typed string) (Place, error)
	// Watch, if it is set, follows the fights of a run or a search.
	Watch func(analysis.Progress)
}

// A Place is where a file is: Name is a slash path from the folder Dir of FS, or from its root if it starts with a slash.
type Place struct {
	FS        fs.FS
	Dir, Name string
}

// An Answer is a document, and what belongs beside it.
type Answer struct {
	Document *reports.Document
	Warnings []*fault.Fault
	// Fights is how many a run played, over all its variants.
	Fights int64
}

// Answer does what a request asks, unless that is to write files: see [App.Report] and [Starter] for those.
// If ctx is cancelled it returns ctx's error, and with it a partial answer if there is one.
func (a *App) Answer(ctx context.Context, r *Request) (*Answer, error) {
	if r.Command.answer == nil {
		return nil, fault.New("%s writes files, so it runs only from the command line", r.Command.Name)
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	return r.Command.answer(a, ctx, r)
}

func (a *App) locate(typed string) (Place, error) {
	if a.Locate == nil {
		return Place{Dir: ".", Name: typed}, nil
	}
	return a.Locate(typed)
}

// Open loads a file or a bundled name.
func (a *App) Open(typed string) (*scenarios.File, error) {
	place, err := a.locate(typed)
	if err != nil {
		return nil, err
	}
	return scenarios.OpenIn(place.FS, place.Dir, place.Name)
}

// study is the rules in a file, if one is named, with the request's --set and --vary.
func (a *App) study(r *Request, file string) (analysis.Study, error) {
	var v values
	s := analysis.Study{Set: v.settings(r.set), Vary: v.axes(r.vary)}
	if file == "" && r.Command.Name == "odds" {
		return s, v.err()
	}
	f, err := a.Open(file)
	s.Source = f
	return s, fault.Join(v.err(), err)
}

func (a *App) origin(r *Request) reports.Origin {
	return reports.Origin{Version: a.Version, Command: r.Line()}
}
