package app

import (
	"context"
	"strings"

	"tohit/analysis"
	"tohit/reports"
	"tohit/sim/fault"
)

const mostFormulas = 100

var rulesFlag = Flag{Name: "rules", Label: "Use the tables and terms of", Takes: Rules, Usage: "use the tables and terms of `FILE`"}

func oddsCommand() Command {
	return Command{
		Name: "odds", Args: Args{Usage: "FORMULA...", Fewest: 1, Most: mostFormulas, Formulas: true}, answer: odds,
		Flags: plotted(rulesFlag, setFlag, varyFlag),
		Short: "Work out the exact odds of a roll",
		Long: `Works out the exact chance or distribution of each formula. Put each one in quotes.
Dice may be written as other rollers write them, and "A vs B" compares two rolls.
--set and --vary give values to the names that the formulas use.`,
		Example: `  tohit odds "2d6 + 1 >= 11"
  tohit odds 3d6 4d6kh3
  tohit odds "2d6 vs 1d12"
  tohit odds "d20 >= n" "3d6 >= n" --vary n=5..16
  tohit odds "2d6 + modifier[3d6] >= 9" --rules sns`,
	}
}

func odds(ctx context.Context, q *question) (*Answer, error) {
	for _, text := range q.formulas() {
		if len(q.Args) > 1 && strings.Trim(text, "+-*/<>=! ") == "" {
			return nil, fault.New("%q stands alone here; put the whole formula in quotes, as in: tohit odds \"2d6 + 1\"", text)
		}
	}
	s, err := oddsStudy(q)
	if err != nil {
		return nil, err
	}
	chances, err := analysis.Odds(ctx, s, q.formulas()...)
	if err != nil {
		return nil, err
	}
	return &Answer{Document: reports.Odds(chances, q.origin()), Warnings: chances.Warnings}, nil
}

func oddsStudy(q *question) (analysis.Study, error) {
	if q.Given(rulesFlag) {
		return q.studyOf(q.Text(rulesFlag))
	}
	s := analysis.Study{Set: q.settings(setFlag), Vary: q.axes(varyFlag)}
	return s, q.err()
}
