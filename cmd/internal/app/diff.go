package app

import (
	"context"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

func diffCommand() Command {
	return Command{
		Name: "diff", answer: diff,
		Args:  Args{Usage: "OLD NEW", Fewest: 2, Most: 2, Bundled: []scenarios.Kind{scenarios.Scenario}},
		Flags: plotted(setFlag, varyFlag, fightsFlag, seedFlag, workersFlag),
		Short: "See what an edit did, and which part of it did that",
		Long: `Lists what differs between two files' rules, plays both on the same luck, and tries each
edit alone. Edits that only work together are tried together. Each file is played at the first
of its own variants; --set and --vary choose others, for both.`,
		Example: `  tohit diff old.yaml game.yaml
  tohit diff old.yaml game.yaml --set to_hit=flat`,
	}
}

func diff(ctx context.Context, q *question) (*Answer, error) {
	names := scenarios.FileNames(q.Args...)
	o := analysis.DiffOptions{Sampling: q.sampling(), OldName: names[0], NewName: names[1]}
	old, oldErr := q.app.Open(q.Args[0])
	s, err := q.studyOf(q.Args[1])
	if err = fault.Join(oldErr, err); err != nil {
		return nil, err
	}
	o.Old = old
	revisions, err := analysis.Diff(ctx, s, o)
	if revisions == nil {
		return nil, err
	}
	origin := q.origin()
	if revisions.Partial {
		origin = q.originAfter(revisions.Results[0].Comparison.Fights)
	}
	return &Answer{Document: reports.Diff(revisions, origin), Warnings: revisions.Warnings}, err
}
