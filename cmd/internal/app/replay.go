package app

import (
	"context"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
)

var (
	fightFlag = Flag{Name: "fight", Label: "Fight", Default: "1", Usage: "tell fight `N` of the run, or search from it"}
	whereFlag = Flag{Name: "where", Label: "First fight where", Usage: "tell the first fight of which `FORMULA` is true, such as \"side.down > 0 and side.won\""}
)

func replayCommand() Command {
	return Command{
		Name: "replay", Args: oneFile(scenarios.Scenario), answer: replay,
		Flags: printed(fightFlag, whereFlag, setFlag, varyFlag, seedFlag),
		Short: "Tell one fight of a run, blow by blow",
		Long: `Tells one of the very fights that run counts, with its rolls, under each variant.
Use it to see that your rules do what you meant.`,
		Example: `  tohit replay matrix-or-flat --fight 7 --set to_hit=flat --set level_bonus=on
  tohit replay matrix-or-flat --set level_bonus=on --where "side.down > 0 and side.won"`,
	}
}

func replay(ctx context.Context, q *question) (*Answer, error) {
	o, fight := analysis.Sampling{Seed: q.seed(), Watch: q.app.Watch}, q.count(fightFlag)
	s, err := q.study()
	if err != nil {
		return nil, err
	}
	replays, err := analysis.ReplayWhere(ctx, s, o, fight, q.Text(whereFlag))
	if err != nil {
		return nil, err
	}
	return &Answer{Document: reports.Replay(replays, q.origin()), Warnings: replays.Warnings}, nil
}
