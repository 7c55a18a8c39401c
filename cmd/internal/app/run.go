package app

import (
	"context"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
)

var detailFlag = Flag{Name: "detail", Label: "More detail", Takes: Switch,
	Usage: "give the whole answer, not just what fits a screen"}

var leadFlag = Flag{Name: "lead", Label: "Figure to lead with",
	Usage: "open with this `FIGURE`: a measure, an encounter, a side, rounds, draws or stalemates"}

var unsureFlag = Flag{Name: "unsure", Label: "Test the guesses", Takes: Switch,
	Usage: "move each guess under unsure across its range, and say whether the answer turns"}

var exactFlag = Flag{Name: "exact", Label: "Exact", Takes: Switch,
	Usage: "work out a small fight's exact chances, in place of playing it"}

var whyFlag = Flag{Name: "why", Label: "Say why", Takes: Switch,
	Usage: "add what goes with winning: first blood, comebacks, and what is rolled at the start"}

func runCommand() Command {
	return Command{
		Name: "run", Args: oneFile(scenarios.Scenario), answer: run,
		Flags: plotted(setFlag, varyFlag, fightsFlag, precisionFlag, exactFlag, seedFlag, workersFlag, leadFlag, detailFlag, whyFlag, unsureFlag),
		Short: "Play many fights: who wins, how fast, and what each variant changes",
		Long: `Plays the same fights under each variant of the rules, and compares each with the first.
FILE is a path or a bundled name. Ctrl-C stops early and prints what was finished.`,
		Example: `  tohit run matrix-or-flat
  tohit run matrix-or-flat --vary knights.count=1..4 --fights 100,000
  tohit run speed-initiative --precision 0.2% --detail
  tohit run dungeon-crawl --lead "anyone died"
  tohit run matrix-or-flat --unsure
  tohit run dex-ranges --set place=room --set ranges=dex --why
  tohit run level-bonus --format markdown --plot levels.png`,
	}
}

func run(ctx context.Context, q *question) (*Answer, error) {
	s, c, err := compare(ctx, q)
	if c == nil {
		return nil, err
	}
	answer := q.app.Compared(q.Request, c)
	if q.On(whyFlag) && err == nil {
		o := q.sampling()
		o.Fights = c.Fights
		var reasons *analysis.Reasons
		if reasons, err = analysis.Why(ctx, s, o); err != nil && ctx.Err() == nil {
			return nil, err
		}
		answer.Document.AddWhy(reasons)
	}
	if q.On(unsureFlag) && err == nil {
		var unsure *analysis.Sensitivity
		if unsure, err = analysis.Unsure(ctx, s, c, q.sampling()); err != nil && ctx.Err() == nil {
			return nil, err
		}
		answer.Document.AddUnsure(unsure)
		answer.Fights = 0 // It would count only the comparison's.
	}
	return answer, err
}

func compare(ctx context.Context, q *question) (analysis.Study, *analysis.Comparison, error) {
	o := analysis.CompareOptions{Sampling: q.sampling(), Precision: q.precision(), Exact: q.On(exactFlag)}
	s, err := q.study()
	if err == nil && q.Given(leadFlag) {
		s.Lead, err = s.FindLead(q.Text(leadFlag))
	}
	if err != nil {
		return s, nil, err
	}
	c, err := analysis.Compare(ctx, s, o)
	return s, c, err
}

// Compared is the answer to a run request that has come to c, which may be a snapshot from [App.Watch].
func (a *App) Compared(r *Request, c *analysis.Comparison) *Answer {
	q := a.question(r)
	origin := q.origin()
	if c.Partial {
		origin = q.originAfter(c.Fights)
	}
	return &Answer{Document: reports.Run(c, q.On(detailFlag), origin), Warnings: c.Warnings, Fights: c.Fights * int64(len(c.Outcomes))}
}
