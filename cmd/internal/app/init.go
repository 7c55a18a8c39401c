package app

import (
	"cmp"
	_ "embed"
	"path"
	"slices"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
)

//go:embed starter.yaml
var starter string

// A Start is a file for a designer to edit.
type Start struct {
	// Name is the path to write, as typed but for its ending.
	Name string
	Text []byte
	// From is the bundled file that it copies, if any. Next says what to do with it.
	From, Next string
}

func initCommand() Command {
	return Command{
		Name: "init",
		Args: Args{Usage: "NAME [NEW-NAME]", Fewest: 1, Most: 2,
			Bundled: []scenarios.Kind{scenarios.Scenario, scenarios.Ruleset, scenarios.AddOn, scenarios.Draft}},
		Flags: []Flag{OutputFlag.saying("the `FILE` to write, in place of NEW-NAME").offering("yaml", "md")},
		Short: "Write a commented file to edit",
		Long: `Writes a copy of the bundled file NAME, or if there is none, a small game to start from.
It never overwrites a file.`,
		Example: `  tohit init my-game
  tohit init matrix-or-flat
  tohit init sns my-sns`,
	}
}

// Starter answers an init request.
func (a *App) Starter(r *Request) (Start, error) {
	if err := r.Check(); err != nil {
		return Start{}, err
	}
	if len(r.Args) > 1 && r.Given(OutputFlag) {
		return Start{}, fault.New("the new file has two names, %s and %s; give one", r.Args[1], r.Text(OutputFlag))
	}
	s := Start{Name: r.Args[len(r.Args)-1], Text: []byte(starter)}
	kind := scenarios.Scenario
	if entry, ok := bundled(r.Args[0]); ok {
		var err error
		if s.Text, err = scenarios.Source(entry.Name); err != nil {
			return s, err
		}
		if s.From = entry.Name; len(r.Args) == 1 {
			s.Name = path.Base(entry.Name)
		}
		kind = entry.Kind
	} else if len(r.Args) > 1 {
		return s, fault.New("nothing bundled is named %s%s", r.Args[0], fault.Suggest(r.Args[0], BundledNames(), "there are"))
	}
	s.Name = cmp.Or(r.Text(OutputFlag), s.Name)
	if strings.Trim(s.Name, ". ") == "" || strings.ContainsAny(s.Name[len(s.Name)-1:], `/\`) {
		return s, fault.New("init needs a name for the file, as in: tohit init my-game")
	}
	ending := ".yaml"
	if kind == scenarios.Draft {
		ending = ".md"
	}
	if !slices.Contains([]string{ending, ".yml"}, strings.ToLower(path.Ext(s.Name))) {
		s.Name += ending
	}
	s.Next = a.nextStep(kind, s.Name)
	return s, nil
}

func (a *App) nextStep(kind scenarios.Kind, file string) string {
	if kind == scenarios.AddOn {
		return "list it after the ruleset in your own file's extends."
	}
	command := map[scenarios.Kind]string{scenarios.Scenario: "run", scenarios.Ruleset: "table", scenarios.Draft: "report"}[kind]
	return "try:\n\n  " + a.join(command, file)
}

func bundled(name string) (scenarios.Entry, bool) {
	for _, entry := range scenarios.Bundled() {
		if entry.Name == name {
			return entry, true
		}
	}
	return scenarios.Entry{}, false
}
