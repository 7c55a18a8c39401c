package web

import (
	"time"

	"tohit/sim/fault"
)

// The workbench's own limits, on top of the engine's. docs/workbench.md lists them.
const (
	largestText = 512 << 10
	// largestQuestion leaves room for JSON to escape the text.
	largestQuestion = 2 * largestText
	largestHeader   = 64 << 10
	largestResult   = 8 << 20

	mostSettings = 200
	mostVariants = 100
	// mostInFull is for the views that give each variant a table, a story or its rules.
	mostInFull = 16
	mostFights = 10_000_000
	// mostHeadings is for the rows of a table, and for its columns.
	mostHeadings    = 60
	mostProblems    = 30
	mostAtOnce      = 4
	mostConnections = 64

	// mostListed and mostVisited keep the list of files quick in a home folder.
	mostListed  = 300
	mostVisited = 5000
	deepestList = 3

	longestAnswer   = 2 * time.Minute
	longestWait     = 10 * time.Second
	longestTransfer = 10 * time.Second
)

func tooLarge(what string) error {
	return fault.New("%s is larger than the workbench's limit of %d KB; move its tables to spreadsheets, or use the command line", what, largestText>>10)
}

func tooMany(n int64, what string, most int64) error {
	if n <= most {
		return nil
	}
	return fault.New("that is %d %s, and the workbench takes up to %d; ask for fewer, or use the command line", n, what, most)
}
