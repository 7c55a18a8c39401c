package web

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tohit/analysis"
	"tohit/cmd/internal/app"
	"tohit/reports"
	"tohit/sim/fault"
)

// A frame is one line of an answer. page/js/types.js has its other half.
type frame struct {
	// Controls comes by itself, first, if the file loads.
	Controls []control `json:"controls,omitzero"`
	Result   *result   `json:"result,omitzero"`
	Download *download `json:"download,omitzero"`
	Problems []problem `json:"problems,omitzero"`
	// Done and Total count the fights of each variant.
	Done  int64 `json:"done,omitzero"`
	Total int64 `json:"total,omitzero"`
	Last  bool  `json:"last,omitzero"`
}

// A result is a document to show, and to copy. The copies come with it since a browser allows a copy only at once on a click.
type result struct {
	HTML     string `json:"html"`
	Markdown string `json:"markdown"`
	BBCode   string `json:"bbcode"`
}

// A download is a file for the browser to save, with a sentence about it.
type download struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Note string `json:"note"`
}

// An answering is one question being answered.
type answering struct {
	*question
	version  string
	document document
	send     func(frame)
	// aside is what is wrong with rules that the question does not need, and notes what the answer leaves out.
	aside error
	notes []*fault.Fault
}

// answer sends frames, of which the last says so whatever goes wrong.
func (s *Server) answer(ctx context.Context, q *question, send func(frame)) {
	a := &answering{question: q, version: s.version, send: send}
	defer func() {
		if bug := recover(); bug != nil {
			send(frame{Last: true, Problems: a.problems(fmt.Errorf("tohit has a bug, which this question met: %v", bug), nil)})
		}
	}()
	last, warnings, err := a.work(ctx, s.folder)
	if errors.Is(err, context.DeadlineExceeded) {
		slow := fault.New("the workbench stops after %.0f seconds; ask for less, or use the command line, which has no such limit", s.longest.Seconds())
		if err = slow; last.Result != nil {
			err, warnings = nil, append(warnings, slow)
		}
	}
	last.Last, last.Problems = true, a.problems(errors.Join(err, a.aside), append(a.notes, warnings...))
	send(last)
}

func (a *answering) work(ctx context.Context, f *folder) (last frame, warnings []*fault.Fault, err error) {
	if err := a.check(); err != nil {
		return last, nil, err
	}
	a.document, err = f.document(a.File, a.Text)
	if err == nil && a.Ask == "file" {
		return frame{Download: a.file()}, nil, nil
	}
	var c choices
	if err == nil {
		c, err = a.offerControls()
	}
	if err != nil && a.needsRules() {
		return last, nil, err
	}
	if a.aside = err; slices.Contains([]string{"table", "replay", "show"}, a.Ask) && c.shorten() {
		a.notes = append(a.notes, fault.New("this view has room for %d variants, so it leaves out the later values; compare fewer to see them", mostInFull))
	}
	r, err := a.request(a.document.arg, c)
	if err != nil {
		return last, nil, err
	}
	if a.Ask == "report" {
		return a.report(ctx, r)
	}
	return a.command(ctx, r)
}

// offerControls sends the controls even if their settings are at fault, since that is where the user can mend them.
func (a *answering) offerControls() (choices, error) {
	f, err := a.document.load()
	if err != nil {
		return choices{}, err
	}
	c, err := a.choose(f)
	a.send(frame{Controls: controls(f, c.set)})
	return c, err
}

func (a *answering) command(ctx context.Context, r *app.Request) (last frame, warnings []*fault.Fault, err error) {
	engine, pace := a.document.app(a.version), pacer{}
	engine.Watch = func(p analysis.Progress) {
		if last.Done, last.Total = p.Done, p.Total; p.Snapshot == nil || p.Done == p.Total {
			return
		}
		pace.do(func() {
			soFar := engine.Compared(r, p.Snapshot())
			shown, _ := show(soFar.Document) // The last frame reports any failure.
			a.send(frame{Result: shown, Problems: a.problems(nil, soFar.Warnings), Done: p.Done, Total: p.Total})
		})
	}
	answer, stopped := engine.Answer(ctx, r)
	if answer == nil || errors.Is(stopped, context.Canceled) {
		return frame{}, nil, stopped
	}
	if last.Result, err = show(answer.Document); err != nil {
		return frame{}, nil, err
	}
	return last, answer.Warnings, stopped
}

func (a *answering) report(ctx context.Context, r *app.Request) (frame, []*fault.Fault, error) {
	engine, pace := a.document.app(a.version), pacer{}
	engine.Watch = func(p analysis.Progress) { pace.do(func() { a.send(frame{Done: p.Done, Total: p.Total}) }) }
	report, err := engine.Report(ctx, r)
	if err != nil {
		return frame{}, nil, err
	}
	file := report.Files[0]
	return frame{Download: &download{Name: file.Name, Text: string(file.Data), Note: "It is one page, with its plots and the rules in it."}}, report.Warnings, nil
}

func show(d *reports.Document) (*result, error) {
	var markdown, bbcode strings.Builder
	if err := d.Write(&markdown, reports.Markdown); err != nil {
		return nil, err
	}
	if markdown.Len() > largestResult {
		return nil, fault.New("this result is too long for the workbench to show; ask for less, or use the command line")
	}
	html, err := d.Fragment()
	err = errors.Join(err, d.Write(&bbcode, reports.BBCode))
	return &result{string(html), markdown.String(), bbcode.String()}, err
}

// A pacer lets the first estimate out at once and later ones ever more seldom, as they change ever less.
type pacer struct {
	next time.Time
	gap  time.Duration
}

func (p *pacer) do(send func()) {
	const shortestGap, longestGap = 200 * time.Millisecond, time.Second
	began := time.Now()
	if began.Before(p.next) {
		return
	}
	send()
	p.gap = min(max(2*p.gap, shortestGap), longestGap)
	// The fights wait while a frame is drawn, so drawing gets a tenth of the time at most.
	p.next = time.Now().Add(max(p.gap, 10*time.Since(began)))
}
