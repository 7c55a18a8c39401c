package workbench

import (
	"time"

	"tohit/sim/fault"
)

// The workbench's own limits, on top of the engine's. docs/workbench.md lists them.
const (
	// LargestQuestion has room for the text, a link and the browser's 8 MB of files, as JSON.
	LargestQuestion = 14 << 20
	// LongestAnswer is the time that one question may take.
	LongestAnswer = 2 * time.Minute

	largestText   = 512 << 10
	largestResult = 8 << 20
	// largestWatched is more than the rules can read of any file.
	largestWatched = 32 << 20

	mostSettings = 200
	mostVariants = 500
	// mostInFull is for the views that give each variant a table, a story or its rules.
	mostInFull = 16
	// mostHeadings is for the rows of a table, and for its columns.
	mostHeadings = 60
	mostProblems = 30
	// mostNames is for each list of names to suggest.
	mostNames = 1000

	// mostListed and mostVisited keep the list of files quick in a home folder.
	mostListed  = 300
	mostVisited = 5000
	deepestList = 3
)

func tooLarge(what string) error {
	return fault.New("%s is larger than the workbench's limit of %d KB; move its tables to spreadsheets, or use the command line", what, largestText>>10)
}

func tooMany(n int, what string, most int) error {
	if n <= most {
		return nil
	}
	return fault.New("that is %d %s, and the workbench takes up to %d; ask for fewer, or use the command line", n, what, most)
}
