package app

import (
	"strings"

	"tohit/reports"
)

// Each function defines some flags of a request. Lists are arrays, not slices, which would cut formulas at their commas.

func settingFlags(r *Request) {
	r.Flags.StringArrayVar(&r.set, "set", nil, "change a rule or number: `KEY=VALUE`, such as to_hit=flat")
	r.Flags.StringArrayVar(&r.vary, "vary", nil, "compare variants: `KEY=VALUES`, such as to_hit=matrix,flat or level=1..10")
}

func seedFlag(r *Request) {
	r.Flags.StringVar(&r.seed, "seed", "1", "which luck to use; the same `N` gives the same digits")
}

func workersFlag(r *Request) {
	r.Flags.StringVar(&r.workers, "workers", "", "play on `N` cores (default all); never changes a result")
}

func fightsFlags(r *Request) {
	r.Flags.StringVar(&r.fights, "fights", "", "play `N` fights of each variant, such as 50,000, 5M or 1e7 (default 1M)")
	r.Flags.StringVar(&r.precision, "precision", "", "play until win rates are known to within `P%`, such as 0.1%")
}

func detailFlag(r *Request) {
	r.Flags.BoolVar(&r.detail, "detail", false, "add what each group did and suffered, and every effect")
}

func formatFlag(r *Request) {
	r.Flags.StringVar(&r.Format, "format", string(reports.Text), "`FORMAT` is one of "+strings.Join(reports.Formats(), ", "))
}

func plotFlag(r *Request) {
	r.Flags.StringVar(&r.Plot, "plot", "", "also draw the result to `FILE`, ending in .png, .svg or .pdf")
}

func replayFlags(r *Request) {
	r.Flags.StringVar(&r.fight, "fight", "1", "tell fight `N` of the run")
}

func oddsFlags(r *Request) {
	r.Flags.StringVar(&r.rules, "rules", "", "use the tables and terms of `FILE`")
}

func shapeFlags(r *Request) {
	r.Flags.StringVar(&r.rows, "rows", "", "the rows: weapon, or `KEY=VALUES` such as attacker.level=1..6 (default weapons)")
	r.Flags.StringVar(&r.cols, "cols", "", "the columns: `KEY=VALUES` such as defender.ac=1..8 (default the armour)")
	r.Flags.StringVar(&r.show, "show", "hit", "`WHAT` is hit, damage, round-damage, rounds-to-kill, needed or a formula")
}

func simulateFlag(r *Request) {
	r.Flags.StringVar(&r.simulate, "simulate", "", "put the simulator's rate from `N` swings beside each cell")
}

func fitFlags(r *Request) {
	r.Flags.StringArrayVar(&r.match, "match", nil, "the setting that gives the table to aim at: `KEY=VALUE`")
	r.Flags.StringArrayVar(&r.adjust, "adjust", nil, "the numbers to find: `PATH=RANGE`, such as weapons.*.bonus=0..12")
	r.Flags.StringArrayVar(&r.over, "over", nil, "fit a table for each of `KEY=VALUES` at once")
}

func solveFlags(r *Request) {
	r.Flags.StringArrayVar(&r.adjust, "adjust", nil, "the number to find: `PATH=RANGE`, such as orcs.count=1..40")
	r.Flags.StringVar(&r.win, "win", "50%", "the win rate to aim at: `SIDE=P%`, or just P% for the first side")
	r.Flags.StringVar(&r.fights, "fights", "", "confirm the answer on `N` fresh fights (default 200,000)")
}

func reportFlags(r *Request) {
	r.Flags.StringVarP(&r.Output, "output", "o", "", "the `FOLDER` to write in (default NAME-report)")
	r.Flags.StringVar(&r.Format, "format", string(reports.HTML), "`FORMAT` is html (one page) or markdown (with PNG plots)")
}
