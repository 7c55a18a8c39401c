package app

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"tohit/sim/fault"
)

// A Request is one command with its arguments and flags. The flags are kept as typed until it is answered.
type Request struct {
	Command Command
	Args    []string
	// Flags fills in the request as it parses.
	Flags *pflag.FlagSet
}

// NewRequest returns a request that has the command's defaults.
func NewRequest(c Command) *Request {
	flags := pflag.NewFlagSet(c.Name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	for _, f := range c.Flags {
		switch {
		case f.Takes == Switch:
			flags.BoolP(f.Name, f.Letter, false, f.Usage)
		case f.Repeats:
			// A StringSlice would cut formulas at their commas.
			flags.StringArrayP(f.Name, f.Letter, nil, f.Usage)
		default:
			flags.VarP(&single{text: f.Default}, f.Name, f.Letter, f.Usage)
		}
	}
	return &Request{Command: c, Flags: flags}
}

// A single is the value of a flag that does not repeat. It remembers what a later value replaced.
type single struct {
	text     string
	typed    bool
	replaced []string
}

func (s *single) String() string { return s.text }
func (s *single) Type() string   { return "string" }

func (s *single) Set(text string) error {
	if s.typed && text != s.text {
		s.replaced = append(s.replaced, s.text)
	}
	s.text, s.typed = text, true
	return nil
}

// Given reports whether a flag was typed.
func (r *Request) Given(f Flag) bool { return r.Flags.Changed(f.Name) }

// Text is a flag's value as typed, or else its default. It is empty if the command has no such flag.
func (r *Request) Text(f Flag) string {
	if found := r.Flags.Lookup(f.Name); found != nil {
		return found.Value.String()
	}
	return ""
}

// On reports whether a switch is on.
func (r *Request) On(f Flag) bool { return r.Text(f) == "true" }

// All has every value that was typed for a flag.
func (r *Request) All(f Flag) []string {
	if !r.Given(f) {
		return nil
	}
	if list, ok := r.Flags.Lookup(f.Name).Value.(pflag.SliceValue); ok {
		return list.GetSlice()
	}
	return []string{r.Text(f)}
}

// Build makes a request from its parts, as a page's controls give them. A switch takes "true", and blank values are
// left out. No value can pass for a flag.
func Build(command string, args []string, flags map[string][]string) (*Request, error) {
	words := []string{command}
	for _, name := range slices.Sorted(maps.Keys(flags)) {
		for _, value := range flags[name] {
			if strings.TrimSpace(value) != "" {
				words = append(words, "--"+name+"="+value)
			}
		}
	}
	return Parse(slices.Concat(words, []string{"--"}, args))
}

// ParseLine reads a command line, with or without "tohit" in front.
func ParseLine(line string) (*Request, error) {
	words, err := split(line)
	if err != nil {
		return nil, err
	}
	if len(words) > 0 && words[0] == "tohit" {
		words = words[1:]
	}
	return Parse(words)
}

// Parse reads a command's name and its arguments.
func Parse(words []string) (*Request, error) {
	if words = Prepare(words); len(words) == 0 {
		return nil, fault.New("there is no command here; write one such as: run matrix-or-flat")
	}
	c, ok := find(words[0])
	if !ok {
		var names []string
		for _, c := range Commands() {
			if c.Answers() {
				names = append(names, c.Name)
			}
		}
		return nil, fault.New("%q is not a command that can be used here%s", words[0], fault.Suggest(words[0], names, "these can"))
	}
	r := NewRequest(c)
	if err := r.Flags.Parse(words[1:]); err != nil {
		return nil, FlagFault(r.Flags, err)
	}
	r.Args = r.Flags.Args()
	return r, nil
}

func find(name string) (Command, bool) {
	for _, c := range Commands() {
		if c.Name == name {
			return c, true
		}
	}
	return Command{}, false
}

// Prepare readies a command's words for the flag parser. It drops a mark meant for PowerShell, and puts a space before
// a formula such as -3d6, which would be taken for flags.
func Prepare(words []string) []string {
	words = slices.DeleteFunc(append([]string{}, words...), func(word string) bool { return word == stopParsing })
	if len(words) == 0 {
		return words
	}
	c, _ := find(words[0])
	for i, word := range words {
		short := word == "-h" || slices.ContainsFunc(c.Flags, func(f Flag) bool { return f.Letter != "" && word == "-"+f.Letter })
		if c.Args.Formulas && !short && strings.HasPrefix(word, "-") && !strings.HasPrefix(word, "--") {
			words[i] = " " + word
		}
	}
	return words
}

// FlagFault restates an error from parsing flags as the user's fault, with a suggestion.
func FlagFault(flags *pflag.FlagSet, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var known []string
		flags.VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
		name, dashes := unknown.GetSpecifiedName(), "--"
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			name, dashes = short, "-"
		}
		hint := strings.Replace(fault.Suggest(name, known, "its flags are"), "did you mean ", "did you mean --", 1)
		return fault.New("%s has no flag %s%s%s", flags.Name(), dashes, name, hint)
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return valueNeeded(bare.GetFlag())
	}
	return fault.New("%v", err)
}

func valueNeeded(f *pflag.Flag) error {
	_, usage := pflag.UnquoteUsage(f)
	return fault.New("--%s needs a value: %s", f.Name, usage)
}

// Check finds too few arguments or too many, and flags given nothing, which would pass for flags left out.
func (r *Request) Check() (err error) {
	r.Flags.VisitAll(func(f *pflag.Flag) {
		if f.Changed && f.Value.String() == "" {
			err = valueNeeded(f)
		}
	})
	c := r.Command
	example, _, _ := strings.Cut(strings.TrimSpace(c.Example), "\n")
	switch {
	case len(r.Args) < c.Args.Fewest:
		missing := strings.TrimSuffix(strings.Fields(c.Args.Usage)[len(r.Args)], "...")
		return fault.New("%s needs a %s, as in: %s", c.Name, missing, example)
	case len(r.Args) > c.Args.Most:
		return fault.New("%s does not know what to do with %q; put quotes round anything that has a space or a *, "+
			"and give each setting a flag of its own, such as --set", c.Name, r.Args[c.Args.Most])
	}
	return err
}
