package app

import (
	"context"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
)

var (
	byFlag = Flag{Name: "by", Label: "Choices", Takes: Axis, Default: "weapons",
		Usage: "the choices: `STAT=VALUES`, such as armour=chain,plate; like or weapons alone is all of them"}
	onFlag      = Flag{Name: "on", Label: "Group", Usage: "the `GROUP` that takes the choice (default the first)"}
	againstFlag = Flag{Name: "against", Label: "Against", Takes: Axis, Repeats: true,
		Usage: "play each choice in these encounters: `KEY=VALUES`, weighted as in foes.like=orc:3,ghoul:1"}
)

func rankCommand() Command {
	return Command{
		Name: "rank", Args: oneFile(scenarios.Ruleset, scenarios.Scenario), answer: rank,
		Flags: plotted(byFlag, onFlag, againstFlag, setFlag, varyFlag,
			fightsFlag.saying("play `N` fights of every pairing (default more where the order is in doubt)"), seedFlag, workersFlag, detailFlag),
		Short: "Find which choice is best, and whether any is never worth taking",
		Long: `Plays every choice against every other: the first side, or in a ruleset the default creature,
against its mirror image. With --against, each plays the file's own fight in those encounters.`,
		Example: `  tohit rank swords-wizardry --by like=orc,gnoll,ghoul,bugbear
  tohit rank sns --by weapons=dagger,spear,flail --vary to_hit=matrix,flat
  tohit rank swords-wizardry --by armour=leather,chain,plate --against foes.like=orc:3,ghoul:1`,
	}
}

func rank(ctx context.Context, q *question) (*Answer, error) {
	by, err := scenarios.ParseAxis(q.Text(byFlag))
	q.faults = append(q.faults, err)
	o := analysis.RankOptions{Sampling: q.sampling(), By: by, On: q.Text(onFlag), Against: q.axes(againstFlag)}
	s, err := q.study()
	if err != nil {
		return nil, err
	}
	rankings, err := analysis.Rank(ctx, s, o)
	if rankings == nil {
		return nil, err
	}
	return &Answer{Document: reports.Rank(rankings, q.On(detailFlag), q.origin()), Warnings: rankings.Warnings, Fights: rankings.Fights}, err
}
