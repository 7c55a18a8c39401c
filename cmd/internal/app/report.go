package app

import (
	"context"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// A Report is files to write, the page first, and what belongs beside them.
type Report struct {
	Files    []reports.File
	Warnings []*fault.Fault
}

func reportCommand() Command {
	format := FormatFlag.saying("`FORMAT` is html (one page), or markdown or bbcode (with PNG plots)").offering("html", "markdown", "bbcode")
	format.Default = string(reports.HTML)
	return Command{
		Name: "report", Args: oneFile(scenarios.Scenario, scenarios.Draft),
		Flags: []Flag{
			OutputFlag.saying("the `FOLDER` to write in (default NAME-report), or a file that ends in .html, .md or .bbcode").offering(),
			format, ReplaceFlag, SiteFlag, setFlag, varyFlag, fightsFlag, precisionFlag, seedFlag, workersFlag, leadFlag,
		},
		Short: "Write a balance report with plots, from a scenario or a Markdown draft",
		Long: `From a scenario, writes a whole balance report. From a Markdown draft, writes your text
with each "tohit" code block replaced by its result; --fights, --precision, --seed and
--workers then serve the blocks that do not have their own.
Unasked, it replaces only an unchanged report of the same file and settings.`,
		Example: `  tohit report matrix-or-flat -o out
  tohit report alternate-combat -o post --format markdown`,
	}
}

// Settings has the request's --set and --vary as typed, which tell one report of a file from another.
func (r *Request) Settings() []string { return slices.Concat(r.All(setFlag), r.All(varyFlag)) }

// Report answers a report request, whose file is a scenario or a draft. There is no partial report.
func (a *App) Report(ctx context.Context, r *Request) (*Report, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	q, format := a.question(r), reports.Format(strings.ToLower(r.Text(FormatFlag)))
	if _, err := reports.PageName(r.Args[0], format); err != nil {
		return nil, err
	}
	d, err := a.findDraft(r.Args[0])
	if err != nil {
		return nil, err
	}
	if d != nil {
		return d.expand(ctx, q, format)
	}
	q.app = a.ForOneRequest()
	s, c, err := compare(ctx, q)
	if err != nil {
		return nil, q.blame(err)
	}
	e := reports.Evidence{Comparison: c}
	if err := gather(ctx, s, &e); err != nil {
		return nil, err
	}
	// The guesses share a number of fights that follows from the comparison's.
	o := q.sampling()
	o.Fights = 0
	if e.Unsure, err = analysis.Unsure(ctx, s, c, o); err != nil {
		faults := fault.List(err)
		if len(faults) == 0 {
			return nil, err
		}
		c.Warnings = append(c.Warnings, fault.At(faults[0].Pos, "the report does not test the guesses: %s", faults[0].Message))
	}
	report := &Report{Warnings: slices.Concat(c.Warnings, q.idleFlags())}
	report.Files, err = reports.Balance(r.Args[0], e, format, q.origin())
	return report, err
}

// gather adds to a comparison its rules, the baseline's first fight, and the hit tables of the weapons in play.
func gather(ctx context.Context, s analysis.Study, e *reports.Evidence) (err error) {
	c := e.Comparison
	if e.Rules, err = s.Source.Publish(s.Set, c.Axes); err != nil {
		return err
	}
	first := analysis.Study{Source: s.Source, Set: s.Set}
	for _, axis := range c.Axes {
		first.Vary = append(first.Vary, scenarios.Axis{Key: axis.Key, Values: axis.Values[:1]})
	}
	if len(first.Vary) == 0 {
		first = s // Any --vary was pinned, and must still stand in for the file's own.
	}
	if e.Replays, err = analysis.Replay(ctx, first, c.Seed, 1); err != nil {
		return err
	}
	e.Tables, err = analysis.HitTables(ctx, s, c)
	return err
}
