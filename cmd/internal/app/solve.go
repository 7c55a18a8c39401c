package app

import (
	"context"
	"math"
	"strconv"
	"strings"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

var (
	winFlag = Flag{Name: "win", Label: "Win rate",
		Usage: "aim at `SIDE=P%`, or several as in party=95%,75%; 75%+ is at least that (default a fair fight)"}
	measureFlag = Flag{Name: "measure", Label: "Measure",
		Usage: "aim at a measure's or a formula's mean: `NAME=GOALS`, such as \"anyone fell=25%\""}
)

func solveCommand() Command {
	return Command{
		Name: "solve", Args: oneFile(scenarios.Scenario), answer: solve,
		Flags: plotted(setFlag, varyFlag,
			adjustFlag.saying("the number to find: `PATH=RANGE`, such as orcs.count=1..40"), winFlag, measureFlag,
			overFlag.saying("find one number for a set of encounters: `KEY=VALUES`, weighted as in foes.like=orc:3,ghoul:1"),
			fightsFlag.saying("confirm each answer on `N` fresh fights (default up to 200,000)"), seedFlag, workersFlag),
		Short: "Find the number that makes a fight fair, or a table of them",
		Long: `Finds the value of one setting at which both sides win equally often, or that comes closest
to a goal of yours, and confirms it and its neighbours on fresh fights. With --vary and
several goals it makes an encounter table.`,
		Example: `  tohit solve dex-ranges --set ranges=dex --adjust orcs.count=1..40
  tohit solve dex-ranges --adjust orcs.count=1..40 --win party=95%,75%,50%
  tohit solve dex-ranges --set ranges=dex --adjust orcs.count=1..40 --measure "party.down > 0=25%"`,
	}
}

func solve(ctx context.Context, q *question) (*Answer, error) {
	adjust := q.axes(adjustFlag)
	if len(adjust) != 1 {
		return nil, fault.New("solve needs one --adjust, such as --adjust orcs.count=1..40; to try a second setting, add --vary")
	}
	o := analysis.SolveOptions{
		Sampling: q.sampling(), Adjust: adjust[0], Over: q.axes(overFlag), Goals: append(q.goals(winFlag), q.goals(measureFlag)...),
	}
	s, err := q.study()
	if err != nil {
		return nil, err
	}
	solutions, err := analysis.Solve(ctx, s, o)
	if solutions == nil {
		return nil, err
	}
	return &Answer{Document: reports.Solve(solutions, q.origin()), Warnings: solutions.Warnings, Fights: solutions.Fights}, err
}

// goals reads party=95%,75%+,orcs=50% for --win, where the side may be left out, and NAME=GOALS for --measure.
func (q *question) goals(f Flag) (goals []analysis.Goal) {
	if !q.Given(f) {
		return nil
	}
	text := q.Text(f)
	equals := strings.LastIndex(text, "=")
	if f.Name == winFlag.Name {
		equals = -1 // Each goal may name its own side.
	}
	name := strings.TrimSpace(text[:max(equals, 0)])
	if f.Name == measureFlag.Name && (name == "" || strings.ContainsAny(name[len(name)-1:], "<>=!")) {
		q.fail(`--measure takes a measure or a formula, = and the goal, as in "anyone fell=25%%" or round=5, not %q`, text)
		return nil
	}
	for item := range strings.SplitSeq(text[equals+1:], ",") {
		var g analysis.Goal
		if side, goal, found := strings.Cut(item, "="); found {
			name, item = strings.TrimSpace(side), goal
		}
		item = strings.TrimSpace(item)
		if amount, ok := strings.CutSuffix(item, "+"); ok {
			item, g.Bound = amount, 1
		} else if amount, ok := strings.CutSuffix(item, "-"); ok {
			item, g.Bound = amount, -1
		}
		if f.Name == winFlag.Name {
			g.Side, g.Value = name, q.share(f, item, 1)
		} else {
			g.Measure, g.Value = name, q.amount(f, item)
		}
		goals = append(goals, g)
	}
	return goals
}

// amount reads a number or a percentage.
func (q *question) amount(f Flag, text string) float64 {
	digits, percent := strings.CutSuffix(text, "%")
	n, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		q.fail("--%s takes a goal such as 25%% or 4.5, not %q", f.Name, text)
	}
	if percent {
		return n / 100
	}
	return n
}
