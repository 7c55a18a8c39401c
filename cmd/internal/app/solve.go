package app

import (
	"context"
	"strings"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

var winFlag = Flag{Name: "win", Label: "Win rate", Default: "50%",
	Usage: "the win rate to aim at: `SIDE=P%`, or just P% for the first side"}

func solveCommand() Command {
	return Command{
		Name: "solve", Args: oneFile(scenarios.Scenario), answer: solve,
		Flags: plotted(setFlag, varyFlag,
			adjustFlag.saying("the number to find: `PATH=RANGE`, such as orcs.count=1..40"), winFlag,
			fightsFlag.saying("confirm the answer on `N` fresh fights (default 200,000)"), seedFlag, workersFlag),
		Short: "Find the number that makes a fight fair",
		Long: `Finds the value of one setting whose win rate comes closest to the one you want,
and confirms it and its neighbours on fresh fights.`,
		Example: `  tohit solve dex-ranges --set ranges=dex --adjust orcs.count=1..40 --win party=50%`,
	}
}

func solve(ctx context.Context, q *question) (*Answer, error) {
	adjust := q.axes(adjustFlag)
	if len(adjust) != 1 {
		return nil, fault.New("solve needs one --adjust, such as --adjust orcs.count=1..40; to try a second setting, add --vary")
	}
	o := analysis.SolveOptions{Sampling: q.sampling(), Adjust: adjust[0]}
	o.Side, o.Goal = q.goal()
	s, err := q.study()
	if err != nil {
		return nil, err
	}
	solutions, err := analysis.Solve(ctx, s, o)
	if solutions == nil {
		return nil, err
	}
	return &Answer{Document: reports.Solve(solutions, q.origin()), Warnings: solutions.Warnings}, err
}

// goal reads party=50%, or just 50% for the first side.
func (q *question) goal() (side string, rate float64) {
	text := q.Text(winFlag)
	i := strings.LastIndex(text, "=")
	return strings.TrimSpace(text[:max(i, 0)]), q.share(winFlag, text[i+1:], 1)
}
