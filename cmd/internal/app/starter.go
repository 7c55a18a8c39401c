package app

import (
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

// Starter answers an init request.
func Starter(r *Request) (Start, error) {
	if err := r.check(); err != nil {
		return Start{}, err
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
	s.Next = nextStep(kind, s.Name)
	return s, nil
}

func nextStep(kind scenarios.Kind, file string) string {
	if kind == scenarios.AddOn {
		return "list it after the ruleset in your own file's extends."
	}
	command := map[scenarios.Kind]string{scenarios.Scenario: "run", scenarios.Ruleset: "table", scenarios.Draft: "report"}[kind]
	return "try:\n\n  tohit " + command + " " + quote(file)
}

func bundled(name string) (scenarios.Entry, bool) {
	for _, entry := range scenarios.Bundled() {
		if entry.Name == name {
			return entry, true
		}
	}
	return scenarios.Entry{}, false
}

// BundledNames lists the bundled files of some kinds, or of all if none is given.
func BundledNames(kinds ...scenarios.Kind) []string {
	var names []string
	for _, entry := range scenarios.Bundled() {
		if len(kinds) == 0 || slices.Contains(kinds, entry.Kind) {
			names = append(names, entry.Name)
		}
	}
	return names
}
