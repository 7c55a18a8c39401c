package app

import (
	"context"
	"slices"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

const mostChecked = 1000

func checkCommand() Command {
	return Command{
		Name: "check", answer: check,
		Args: Args{Usage: "FILE...", Fewest: 1, Most: mostChecked, Bundled: []scenarios.Kind{scenarios.Scenario}},
		Flags: plotted(setFlag, varyFlag,
			fightsFlag.saying("call a target close if `N` fights do not decide it (default 1M)"), seedFlag, workersFlag),
		Short: "Test that the game still meets its targets",
		Long: `Tests each of a file's targets in each variant, and plays until it is met or missed.
The exit status is 3 if any is missed. A file gives its targets like this:

  targets:
    fair: {of: party.won, from: 45%, to: 55%}
    brisk: {of: round, to: 5}`,
		Example: `  tohit check game.yaml
  tohit check game.yaml old.yaml --fights 10M`,
	}
}

func check(ctx context.Context, q *question) (*Answer, error) {
	o := q.sampling()
	studies := make([]analysis.Study, len(q.Args))
	var err error
	for i, name := range q.Args {
		if studies[i], err = q.studyOf(name); err != nil {
			return nil, err
		}
	}
	a := &Answer{}
	var files []*analysis.Checked
	for i, name := range scenarios.FileNames(q.Args...) {
		var c *analysis.Checked
		if c, err = analysis.Check(ctx, studies[i], o); c != nil {
			c.File, files, a.Warnings = name, append(files, c), append(a.Warnings, c.Warnings...)
			a.Missed = a.Missed || slices.ContainsFunc(c.Results, missesTarget)
		}
		if err != nil && (ctx.Err() == nil || len(files) == 0) {
			return nil, inFile(q.Args[i], err)
		} else if err != nil {
			files[len(files)-1].Partial = true
			break
		}
	}
	a.Document = reports.Check(files, q.origin())
	return a, err
}

func missesTarget(v analysis.CheckedVariant) bool {
	return slices.ContainsFunc(v.Targets, func(t analysis.CheckedTarget) bool { return t.Verdict == analysis.Missed })
}

// inFile gives a fault with no place the name of the file that it is about.
func inFile(name string, err error) error {
	if faults := fault.List(err); len(faults) == 1 && faults[0].Pos.File == nil {
		return fault.At(fault.Pos{File: &fault.File{Name: name}}, "%s", faults[0].Message)
	}
	return err
}
