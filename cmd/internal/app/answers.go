package app

import (
	"context"
	"strconv"
	"strings"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

func (a *App) sampling(v *values, r *Request) analysis.Sampling {
	return analysis.Sampling{
		Fights: v.count("fights", r.fights), Seed: v.seed(r.seed), Workers: v.workers(r.workers), Watch: a.Watch,
	}
}

func (a *App) compare(ctx context.Context, r *Request) (analysis.Study, *analysis.Comparison, error) {
	var v values
	o := analysis.CompareOptions{Sampling: a.sampling(&v, r), Precision: v.precision(r.precision)}
	s, err := a.study(r, r.Args[0])
	if err = fault.Join(v.err(), err); err != nil {
		return s, nil, err
	}
	c, err := analysis.Compare(ctx, s, o)
	return s, c, err
}

func (a *App) run(ctx context.Context, r *Request) (*Answer, error) {
	_, c, err := a.compare(ctx, r)
	if c == nil {
		return nil, err
	}
	return a.Compared(r, c), err
}

// Compared is the answer to a run request that has come to c, which may be a snapshot from [App.Watch].
func (a *App) Compared(r *Request, c *analysis.Comparison) *Answer {
	origin := a.origin(r)
	if c.Partial {
		origin.Command = r.line("fights", "precision") + " --fights " + strconv.FormatInt(c.Fights, 10)
	}
	return &Answer{reports.Run(c, r.detail, origin), c.Warnings, c.Fights * int64(len(c.Outcomes))}
}

func (a *App) replay(ctx context.Context, r *Request) (*Answer, error) {
	var v values
	seed, fight := v.seed(r.seed), v.count("fight", r.fight)
	s, err := a.study(r, r.Args[0])
	if err = fault.Join(v.err(), err); err != nil {
		return nil, err
	}
	replays, err := analysis.Replay(ctx, s, seed, fight)
	if err != nil {
		return nil, err
	}
	return &Answer{Document: reports.Replay(replays, a.origin(r)), Warnings: replays.Warnings}, nil
}

func (a *App) odds(ctx context.Context, r *Request) (*Answer, error) {
	for _, text := range r.formulas() {
		if len(r.Args) > 1 && strings.Trim(text, "+-*/<>=! ") == "" {
			return nil, fault.New("%q stands alone here; put the whole formula in quotes, as in: tohit odds \"2d6 + 1\"", text)
		}
	}
	s, err := a.study(r, r.rules)
	if err != nil {
		return nil, err
	}
	chances, err := analysis.Odds(ctx, s, r.formulas()...)
	if err != nil {
		return nil, err
	}
	return &Answer{Document: reports.Odds(chances, a.origin(r)), Warnings: chances.Warnings}, nil
}

func (v *values) shape(r *Request) analysis.Shape {
	return analysis.Shape{Rows: v.tableAxis(r.rows), Cols: v.tableAxis(r.cols), Show: analysis.Show(r.show)}
}

func (a *App) table(ctx context.Context, r *Request) (*Answer, error) {
	var v values
	o := analysis.TableOptions{Shape: v.shape(r), Swings: v.count("simulate", r.simulate), Seed: v.seed(r.seed)}
	s, err := a.study(r, r.Args[0])
	if err = fault.Join(v.err(), err); err != nil {
		return nil, err
	}
	tables, err := analysis.Tabulate(ctx, s, o)
	if err != nil {
		return nil, err
	}
	return &Answer{Document: reports.Table(tables, a.origin(r)), Warnings: tables.Warnings}, nil
}

func (a *App) fit(ctx context.Context, r *Request) (*Answer, error) {
	var v values
	o := analysis.FitOptions{Shape: v.shape(r), Match: v.settings(r.match), Adjust: v.axes(r.adjust), Over: v.axes(r.over)}
	s, err := a.study(r, r.Args[0])
	if err = fault.Join(v.err(), err); err != nil {
		return nil, err
	}
	fits, err := analysis.Fit(ctx, s, o)
	if err != nil {
		return nil, err
	}
	return &Answer{Document: reports.Fit(fits, a.origin(r)), Warnings: fits.Warnings}, nil
}

func (a *App) solve(ctx context.Context, r *Request) (*Answer, error) {
	if len(r.adjust) != 1 {
		return nil, fault.New("solve needs one --adjust, such as --adjust orcs.count=1..40; to try a second setting, add --vary")
	}
	var v values
	o := analysis.SolveOptions{Sampling: a.sampling(&v, r), Adjust: v.axes(r.adjust)[0]}
	o.Side, o.Goal = v.goal(r.win)
	s, err := a.study(r, r.Args[0])
	if err = fault.Join(v.err(), err); err != nil {
		return nil, err
	}
	solutions, err := analysis.Solve(ctx, s, o)
	if solutions == nil {
		return nil, err
	}
	return &Answer{Document: reports.Solve(solutions, a.origin(r)), Warnings: solutions.Warnings}, err
}

func (a *App) list(_ context.Context, r *Request) (*Answer, error) {
	return &Answer{Document: reports.List(scenarios.Bundled(), a.origin(r))}, nil
}

// show gives the rules once, or for each variant of --vary. The file's own vary is part of what it shows.
func (a *App) show(_ context.Context, r *Request) (*Answer, error) {
	var v values
	set, vary := v.settings(r.set), v.axes(r.vary)
	f, err := a.Open(r.Args[0])
	if err = fault.Join(v.err(), err); err != nil {
		return nil, err
	}
	if len(vary) > 0 {
		vary = f.Axes(set, vary)
	}
	variants, err := scenarios.Combine(vary)
	if err != nil {
		return nil, err
	}
	shown := make([]reports.Merged, len(variants))
	for i, variant := range variants {
		shown[i].Settings = variant
		if shown[i].YAML, err = f.Show(append(set, variant...)...); err != nil {
			return nil, err
		}
	}
	return &Answer{Document: reports.Show(shown, a.origin(r)), Warnings: f.Warnings(append(set, variants[0]...)...)}, nil
}
