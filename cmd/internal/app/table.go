package app

import (
	"context"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
)

var (
	rowsFlag = Flag{Name: "rows", Label: "Rows", Takes: Axis,
		Usage: "the rows: weapon, or `KEY=VALUES` such as attacker.level=1..6 (default weapons)"}
	colsFlag = Flag{Name: "cols", Label: "Columns", Takes: Axis,
		Usage: "the columns: `KEY=VALUES` such as defender.ac=1..8 (default the armour)"}
	showFlag = Flag{Name: "show", Label: "Show", Default: "hit",
		Choices: []string{"hit", "damage", "round-damage", "rounds-to-kill", "needed"},
		Usage:   "`WHAT` is hit, damage, round-damage, rounds-to-kill, needed or a formula; a table takes several, with commas"}
	simulateFlag = Flag{Name: "simulate", Label: "Swings to simulate",
		Usage: "put the simulator's rate from `N` swings beside each cell"}
)

func tableCommand() Command {
	return Command{
		Name: "table", Args: oneFile(scenarios.Ruleset, scenarios.Scenario), answer: table,
		Flags: plotted(setFlag, varyFlag, rowsFlag, colsFlag, showFlag, simulateFlag, seedFlag, detailFlag),
		Short: "Print a table of chances to hit, or of damage",
		Long: `Works out one attacker's swing at one defender for every row and column.
They are the first group of each side, or else the default creature. Change them with
--set attacker=NAME, attacker.STAT=VALUE, defender=NAME, weapon=NAME and range=FEET.`,
		Example: `  tohit table sns --rows weapon --cols defender.ac=1..8
  tohit table sns --rows weapon=flail,spear --cols defender.ac=1..8 --vary to_hit=matrix,flat
  tohit table swords-wizardry --rows attacker.level=1..5 --cols defender=orc,ogre --show rounds-to-kill
  tohit table swords-wizardry --set defender=ogre --show hit,round-damage,rounds-to-kill`,
	}
}

func table(ctx context.Context, q *question) (*Answer, error) {
	o := analysis.TableOptions{Shape: q.shape(), Swings: q.count(simulateFlag), Seed: q.seed()}
	s, err := q.study()
	if err != nil {
		return nil, err
	}
	tables, err := analysis.Tabulate(ctx, s, o)
	if err != nil {
		return nil, err
	}
	if !tables.Sampled() {
		q.idle(seedFlag, "nothing is sampled")
	}
	return &Answer{Document: reports.Table(tables, q.On(detailFlag), q.origin()), Warnings: tables.Warnings}, nil
}

func (q *question) shape() analysis.Shape {
	return analysis.Shape{Rows: q.axis(rowsFlag), Cols: q.axis(colsFlag), Show: analysis.Show(q.Text(showFlag))}
}
