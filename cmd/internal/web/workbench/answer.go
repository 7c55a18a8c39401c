package workbench

import (
	"context"
	"errors"
	"strings"
	"time"

	"tohit/analysis"
	"tohit/cmd/internal/app"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// A result is a document to show, and to copy. The copies come with it since a browser allows a copy only at once on a click.
type result struct {
	HTML     string `json:"html"`
	Markdown string `json:"markdown"`
	BBCode   string `json:"bbcode"`
	// Link is the share link from its # on. If there is none, NoLink says why.
	Link   string `json:"link,omitzero"`
	NoLink string `json:"noLink,omitzero"`
}

// An answering is one question being answered.
type answering struct {
	*Question
	bench    *Workbench
	disk     *watchedFolder
	document document
	view     view
	// defaults has the values of the fields that depend on the rules.
	defaults map[string]string
	// send is nil for a member of a team that only helps.
	send func(Frame)

	// unneeded is what is wrong with rules that the question does not need.
	unneeded error
	// warnings are those in the answer, and notes say what the workbench has left out of it.
	warnings, notes []*fault.Fault
}

func (w *Workbench) answering(q *Question) *answering {
	return &answering{Question: q, bench: w, disk: watch(w.Folder)}
}

func (a *answering) work(ctx context.Context) (Frame, error) {
	switch a.Ask {
	case "layout":
		return Frame{Layout: &layout{views(), scenarios.FileOutline()}}, nil
	case "listing":
		return Frame{Listing: a.listing()}, nil
	case "fingerprints":
		for _, name := range a.Names[:min(len(a.Names), mostVisited)] {
			a.disk.note(name)
		}
		return Frame{}, nil
	case "open":
		o, err := a.opened()
		return Frame{Opened: o}, err
	case "file":
		if err := a.open(); err != nil {
			return Frame{}, err
		}
		return Frame{Download: a.file()}, nil
	}
	r, err := a.prepare()
	switch {
	case err != nil:
		return Frame{}, err
	case a.Ask == "report":
		return a.report(ctx, r)
	}
	return a.command(ctx, r)
}

// prepare opens the rules, offers their controls, and makes the request.
func (a *answering) prepare() (r *app.Request, err error) {
	if a.view, err = findView(a.Ask); err != nil {
		return nil, err
	}
	if each := a.Fields["solve.each"]; each != "" && a.Ask == "solve" {
		a.Vary = append(a.Vary, each)
	}
	var c choices
	if err = a.open(); err == nil {
		c, err = a.offerControls()
	}
	if err != nil && a.needsRules() {
		return nil, err
	}
	if a.unneeded = err; a.view.inFull && c.shorten() {
		a.notes = append(a.notes, fault.New("this view has room for %d variants, so it leaves out the later values; compare fewer to see them", mostInFull))
	}
	return a.request(c)
}

// offerControls sends the controls even if their settings are at fault, since that is where the user can mend them.
func (a *answering) offerControls() (choices, error) {
	f, err := a.document.load()
	if err != nil {
		return choices{}, err
	}
	c, err := a.choose(f)
	o := a.offer(f, c)
	if a.defaults = o.Defaults; a.send != nil {
		a.send(Frame{Offer: o})
	}
	return c, err
}

func (a *answering) app() *app.App {
	engine := app.App{Version: a.bench.Version, Windows: a.bench.Windows, Files: a.document, Dir: a.document.dir, Site: a.Site}
	return engine.ForOneRequest()
}

func (a *answering) command(ctx context.Context, r *app.Request) (last Frame, err error) {
	engine, pace := a.app(), pacer{}
	if a.send == nil {
		_, err := engine.Answer(ctx, r)
		return last, err
	}
	engine.Watch = func(p analysis.Progress) {
		if r.Command.Name == "run" {
			last.Done, last.Total = p.Done, p.Total
		}
		if p.Done == p.Total {
			return
		}
		pace.do(func() {
			soFar := Frame{Done: p.Done, Total: p.Total}
			if p.Snapshot != nil && r.Command.Name == "run" {
				soFar.Result, _ = a.show(engine, r, engine.Compared(r, p.Snapshot())) // The last frame reports any failure.
				soFar.Problems = a.problems(nil)
			}
			a.send(soFar)
		})
	}
	answer, stopped := engine.Answer(ctx, r)
	if answer == nil || errors.Is(stopped, context.Canceled) {
		return Frame{}, stopped
	}
	if stopped == nil {
		last.Total = last.Done
	}
	if last.Result, err = a.show(engine, r, answer); err != nil {
		return Frame{}, err
	}
	return last, stopped
}

func (a *answering) report(ctx context.Context, r *app.Request) (Frame, error) {
	engine, pace := a.app(), pacer{}
	if a.send != nil {
		engine.Watch = func(p analysis.Progress) { pace.do(func() { a.send(Frame{Done: p.Done, Total: p.Total}) }) }
	}
	report, err := engine.Report(ctx, r)
	if err != nil {
		return Frame{}, err
	}
	file := report.Files[0]
	return Frame{Download: &download{Name: file.Name, Text: string(file.Data), Note: "It is one page, with its plots and the rules in it."}}, nil
}

func (a *answering) show(engine *app.App, r *app.Request, answer *app.Answer) (*result, error) {
	d := answer.Document
	var markdown, bbcode strings.Builder
	if err := d.Write(&markdown, reports.Markdown); err != nil {
		return nil, err
	}
	if markdown.Len() > largestResult {
		return nil, fault.New("this result is too long for the workbench to show; ask for less, or use the command line")
	}
	html, err := d.Fragment()
	err = errors.Join(err, d.Write(&bbcode, reports.BBCode))
	a.warnings = answer.Warnings
	shown := &result{HTML: a.plainHTML(string(html)), Markdown: markdown.String(), BBCode: bbcode.String()}
	var noLink error
	if shown.Link, noLink = engine.Link(r); noLink != nil {
		shown.NoLink = noLink.Error()
	}
	return shown, err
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
