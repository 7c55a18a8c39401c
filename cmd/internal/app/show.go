package app

import (
	"context"

	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

func showCommand() Command {
	return Command{
		Name: "show", Args: oneFile(scenarios.Ruleset, scenarios.Scenario), answer: show,
		Flags: printed(setFlag, varyFlag),
		Short: "Print the rules as they are finally merged",
		Long:  "Prints the rules after extends, options and settings, with how each spreadsheet cell was read.",
		Example: `  tohit show matrix-or-flat
  tohit show sns --set to_hit=flat`,
	}
}

// show gives the rules once, or for each variant of --vary. The file's own vary is part of what it shows.
func show(_ context.Context, q *question) (*Answer, error) {
	set, vary := q.settings(setFlag), q.axes(varyFlag)
	f, err := q.app.Open(q.Args[0])
	if err = fault.Join(q.err(), err); err != nil {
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
	return &Answer{Document: reports.Show(shown, q.origin()), Warnings: f.Warnings(append(set, variants[0]...)...)}, nil
}
