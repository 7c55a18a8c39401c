package app

import (
	"context"
	"slices"

	"tohit/reports"
	"tohit/scenarios"
)

func listCommand() Command {
	return Command{
		Name: "list", Flags: printed(), answer: list,
		Short:   "List the bundled rulesets, scenarios, add-ons and drafts",
		Example: `  tohit list`,
	}
}

func list(_ context.Context, q *question) (*Answer, error) {
	return &Answer{Document: reports.List(scenarios.Bundled(), q.origin())}, nil
}

// BundledNames lists the bundled files of some kinds, or of all if none is given.
func BundledNames(kinds ...scenarios.Kind) []string {
	var names []string
	for _, entry := range scenarios.Bundled() {
		if len(kinds) == 0 || slices.Contains(kinds, entry.Kind) {
			names = append(names, entry.Name)
		}
	}
	return names
}
