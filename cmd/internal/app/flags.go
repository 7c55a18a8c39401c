package app

import (
	"strings"

	"tohit/reports"
)

// These are the flags that several commands take.
var (
	setFlag = Flag{Name: "set", Label: "Change", Takes: Setting, Repeats: true,
		Usage: "change a rule or number: `KEY=VALUE`, such as to_hit=flat"}
	varyFlag = Flag{Name: "vary", Label: "Compare", Takes: Axis, Repeats: true,
		Usage: "compare variants: `KEY=VALUES`, such as to_hit=matrix,flat or level=1..10"}
	fightsFlag = Flag{Name: "fights", Label: "Fights",
		Usage: "play `N` fights of each variant, such as 50,000, 5M or 1e7 (default 1M)"}
	precisionFlag = Flag{Name: "precision", Label: "Precision",
		Usage: "play until win rates are known to within `P%`, such as 0.1%"}
	seedFlag = Flag{Name: "seed", Label: "Seed", Default: "1",
		Usage: "which luck to use; the same `N` gives the same digits"}
	workersFlag = Flag{Name: "workers", Local: true,
		Usage: "play on `N` cores (default all); never changes a result"}
)

// These flags say where an answer goes, which is the business of the command line.
var (
	FormatFlag = Flag{Name: "format", Local: true, Default: string(reports.Text), Choices: reports.Formats(),
		Usage: "`FORMAT` is one of " + strings.Join(reports.Formats(), ", ")}
	OutputFlag = Flag{Name: "output", Letter: "o", Local: true, Takes: Destination,
		Choices: []string{"txt", "md", "bbcode", "csv", "xlsx", "json", "html"},
		Usage:   "write the answer to `FILE`, in the format that its ending names, such as .md or .xlsx"}
	PlotFlag = Flag{Name: "plot", Local: true, Takes: Destination, Choices: []string{"png", "svg", "pdf"},
		Usage: "also draw the result to `FILE`, ending in .png, .svg or .pdf"}
	ReplaceFlag = Flag{Name: "replace", Local: true, Takes: Switch,
		Usage: "replace a file that is in the way"}
)

// printed adds to a command's own flags those for writing its answer.
func printed(own ...Flag) []Flag { return append(own, FormatFlag, OutputFlag, ReplaceFlag, SiteFlag) }

// plotted is printed for a command whose answer has a plot.
func plotted(own ...Flag) []Flag { return printed(append(own, PlotFlag)...) }

// saying is the flag with the help that suits one command.
func (f Flag) saying(usage string) Flag {
	f.Usage = usage
	return f
}

func (f Flag) offering(choices ...string) Flag {
	f.Choices = choices
	return f
}
