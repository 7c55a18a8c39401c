package app

import (
	"context"

	"tohit/scenarios"
)

// Commands lists them in the order of the help.
func Commands() []Command {
	return []Command{
		runCommand(),
		replayCommand(),
		oddsCommand(),
		tableCommand(),
		fitCommand(),
		solveCommand(),
		rankCommand(),
		worthCommand(),
		checkCommand(),
		diffCommand(),
		reportCommand(),
		listCommand(),
		showCommand(),
		initCommand(),
	}
}

// A Command is one thing that can be asked.
type Command struct {
	Name                 string
	Short, Long, Example string
	Args                 Args
	Flags                []Flag

	// answer is nil for a command that writes files.
	answer func(context.Context, *question) (*Answer, error)
}

// Answers reports whether the command gives a document, and so can be asked in a draft or the workbench.
func (c Command) Answers() bool { return c.answer != nil }

// Args says what a command takes besides its flags.
type Args struct {
	// Usage names them in the help.
	Usage        string
	Fewest, Most int
	// Bundled has the kinds of bundled file that suit. It is empty if the arguments are not files.
	Bundled []scenarios.Kind
	// Formulas may start with a minus without being taken for flags.
	Formulas bool
}

func oneFile(kinds ...scenarios.Kind) Args {
	return Args{Usage: "FILE", Fewest: 1, Most: 1, Bundled: kinds}
}

// A Flag is one flag of a command.
type Flag struct {
	// Letter is the short form, if there is one.
	Name, Letter string
	// Label names the flag's control in the workbench.
	Label string
	// Usage is the help, in which a word in backquotes stands for the value.
	Usage   string
	Default string
	Takes   Value
	// Choices are the usual values. For [Destination] they are endings, and with none it is a folder.
	Choices []string
	Repeats bool
	// Local flags change no number, so the command that reproduces an answer leaves them out.
	Local bool
}

// A Value is the kind of thing that a flag takes.
type Value string

// The kinds of value.
const (
	Text Value = ""
	// A Switch takes nothing.
	Switch Value = "switch"
	// A Setting is KEY=VALUE, and an Axis KEY=VALUES.
	Setting Value = "setting"
	Axis    Value = "axis"
	// Rules is a file of rules, or a bundled name.
	Rules Value = "rules"
	// A Destination is a file or folder to write.
	Destination Value = "destination"
)
