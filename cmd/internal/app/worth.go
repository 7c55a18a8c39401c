package app

import (
	"context"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
)

var (
	ofFlag = Flag{Name: "of", Label: "Change to price", Repeats: true,
		Usage: "price a `CHANGE`: PATH adds 1, PATH+N adds N, KEY=VALUE sets (default each of the first side's numbers)"}
	inFlag = Flag{Name: "in", Label: "Price in", Usage: "also give the amount of `PATH` that gains as much, such as fighter.hp"}
)

func worthCommand() Command {
	return Command{
		Name: "worth", Args: oneFile(scenarios.Scenario), answer: worth,
		Flags: plotted(ofFlag, inFlag, setFlag, varyFlag,
			fightsFlag.saying("play `N` fights with each change (default up to 500,000)"), seedFlag, workersFlag, detailFlag),
		Short: "Find what +1 to a number, or any other change, is worth",
		Long: `Makes each change alone, and says what it gains the first side: in win rate, and with --in,
as the amount of another number that gains as much.`,
		Example: `  tohit worth dex-ranges --set ranges=dex
  tohit worth matrix-or-flat --set to_hit=flat --set level_bonus=on --of thief.level --in thief.hp`,
	}
}

func worth(ctx context.Context, q *question) (*Answer, error) {
	o := analysis.WorthOptions{Sampling: q.sampling(), Of: q.All(ofFlag), In: q.Text(inFlag)}
	s, err := q.study()
	if err != nil {
		return nil, err
	}
	if len(o.Of) > 0 {
		q.idle(detailFlag, "every change that --of names is shown")
	}
	worths, err := analysis.Worth(ctx, s, o)
	if worths == nil {
		return nil, err
	}
	return &Answer{Document: reports.Worth(worths, q.On(detailFlag), q.origin()), Warnings: worths.Warnings, Fights: worths.Played}, err
}
