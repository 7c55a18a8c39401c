// Package workbench answers the questions of the workbench's page, behind "tohit serve" and in the browser alike.
//
// It keeps nothing between questions. The page sends its whole state, which becomes a request for package app, so the
// workbench and the command line cannot disagree. The answer is a stream of frames. Edited text, and the files that the
// browser keeps, are laid over the folder in memory, and nothing here can write a file.
package workbench

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tohit/scenarios"
	"tohit/sim/fault"
)

// A Workbench answers questions.
type Workbench struct {
	Version string
	// Folder is nil on a published site, which has no disk.
	Folder *Folder
	// Windows has commands quoted for cmd.exe and PowerShell.
	Windows bool
}

// A Frame is one part of an answer. page/js/types.js has its other half.
type Frame struct {
	Layout  *layout  `json:"layout,omitzero"`
	Listing *listing `json:"listing,omitzero"`
	Opened  *opened  `json:"opened,omitzero"`
	// Offer comes first, if the file loads.
	Offer    *offer    `json:"offer,omitzero"`
	Result   *result   `json:"result,omitzero"`
	Download *download `json:"download,omitzero"`
	Problems []problem `json:"problems,omitzero"`
	// Read has the fingerprint of each of the folder's files that has been looked for, found or not.
	Read map[string]string `json:"read,omitempty"`
	// Done and Total count the fights of each variant.
	Done  int64 `json:"done,omitzero"`
	Total int64 `json:"total,omitzero"`
	Last  bool  `json:"last,omitzero"`
}

// A layout is what the page is built from.
type layout struct {
	Views   []view             `json:"views"`
	Outline *scenarios.Outline `json:"outline"`
}

// Refusal is the whole answer to a question that was not taken.
func Refusal(message string) Frame { return Frame{Last: true, Problems: []problem{{Message: message}}} }

// Answer sends frames, of which the last says so whatever goes wrong. It stops at ctx's deadline, with what it has.
func (w *Workbench) Answer(ctx context.Context, q *Question, send func(Frame)) {
	a, began := w.answering(q), time.Now()
	a.send = func(f Frame) {
		f.Read = a.disk.fingerprints()
		send(f)
	}
	defer func() {
		if bug := recover(); bug != nil {
			send(Refusal(fmt.Sprintf("tohit has a bug, which this question met: %v", bug)))
		}
	}()
	last, err := a.work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		slow := fault.New("the workbench stops after %.0f seconds; ask for less, or use the command line, which has no such limit", time.Since(began).Seconds())
		if err = slow; last.Result != nil {
			err, a.notes = nil, append(a.notes, slow)
		}
	}
	last.Last, last.Problems = true, a.problems(errors.Join(err, a.unneeded))
	a.send(last)
}

// Help plays the same fights as Answer and shows nothing. It is for the other members of a team that shares the fights.
func (w *Workbench) Help(ctx context.Context, q *Question) {
	defer func() { _ = recover() }() // The member that answers meets the same bugs and faults, and reports them.
	_, _ = w.answering(q).work(ctx)
}

// Check says why the workbench cannot open the bundled name or the path in its folder, if it cannot.
func (w *Workbench) Check(name string) error {
	return w.answering(&Question{File: name}).open()
}
