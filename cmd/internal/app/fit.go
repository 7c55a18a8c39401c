package app

import (
	"context"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
)

var (
	matchFlag = Flag{Name: "match", Label: "Play like", Takes: Setting, Repeats: true,
		Usage: "the setting that gives the table to aim at: `KEY=VALUE`"}
	adjustFlag = Flag{Name: "adjust", Label: "Adjust", Takes: Axis, Repeats: true,
		Usage: "the numbers to find: `PATH=RANGE`, such as weapons.*.bonus=0..12"}
	overFlag = Flag{Name: "over", Label: "Over", Takes: Axis, Repeats: true,
		Usage: "fit a table for each of `KEY=VALUES` at once"}
	keepFlag = Flag{Name: "keep", Label: "Keep true in every cell", Repeats: true,
		Usage: "a `FORMULA` that must be true in every cell, such as \"cell <= 0.95\""}
)

func fitCommand() Command {
	return Command{
		Name: "fit", Args: oneFile(scenarios.Ruleset, scenarios.Scenario), answer: fit,
		Flags: plotted(setFlag, varyFlag, matchFlag, adjustFlag, overFlag, keepFlag, rowsFlag, colsFlag, showFlag),
		Short: "Find the whole numbers that bring one table closest to another",
		Long: `Finds the numbers that make the table under --set most like the table under --match,
by least squares on the cells, and shows what no choice of them can recover.`,
		Example: `  tohit fit sns --set to_hit=flat --match to_hit=matrix --adjust "weapons.*.bonus=0..12"
  tohit fit sns --set to_hit=flat --match to_hit=matrix --adjust "weapons.*.bonus=0..12" --keep "cell < 1"
  tohit fit pars-fortuna --set ranges=dex-multiples --match ranges=weapon --adjust "weapons.*.multiple=1..12" --rows "weapon=short bow,sling" --cols range=10..200:10`,
	}
}

func fit(ctx context.Context, q *question) (*Answer, error) {
	o := analysis.FitOptions{
		Shape: q.shape(), Keep: q.All(keepFlag),
		Match: q.settings(matchFlag), Adjust: q.axes(adjustFlag), Over: q.axes(overFlag),
	}
	s, err := q.study()
	if err != nil {
		return nil, err
	}
	fits, err := analysis.Fit(ctx, s, o)
	if err != nil {
		return nil, err
	}
	return &Answer{Document: reports.Fit(fits, q.origin()), Warnings: fits.Warnings}, nil
}
