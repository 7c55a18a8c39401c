package app

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/pflag"

	"tohit/sim/fault"
)

// A Request is one command with its arguments and flags. The flags are kept as typed until it is answered.
type Request struct {
	Command Command
	Args    []string
	// Flags fills in the request as it parses.
	Flags *pflag.FlagSet
	// Format, Plot and Output say where the answer goes, which is the caller's business.
	Format, Plot, Output string

	set, vary, match, adjust, over          []string
	fights, precision, seed, workers, fight string
	rules, rows, cols, show, simulate, win  string
	detail                                  bool
}

// NewRequest returns a request that has the command's defaults.
func NewRequest(c Command) *Request {
	r := &Request{Command: c, Flags: pflag.NewFlagSet(c.Name, pflag.ContinueOnError)}
	r.Flags.SortFlags = false
	r.Flags.SetOutput(io.Discard)
	for _, define := range c.flags {
		define(r)
	}
	return r
}

// ParseLine reads a command line, with or without "tohit" in front. It is split as a shell would, but nothing is expanded.
func ParseLine(line string) (*Request, error) {
	words, err := shellquote.Split(line)
	if err != nil {
		return nil, fault.New("this command has a quote that is never closed, or ends in a backslash")
	}
	if len(words) > 0 && words[0] == "tohit" {
		words = words[1:]
	}
	return Parse(words)
}

// Parse reads a command's name and its arguments.
func Parse(words []string) (*Request, error) {
	if len(words) == 0 {
		return nil, fault.New("there is no command here; write one such as: run matrix-or-flat")
	}
	commands := Commands()
	i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == words[0] })
	if i < 0 {
		var names []string
		for _, c := range commands {
			if c.answer != nil {
				names = append(names, c.Name)
			}
		}
		return nil, fault.New("%q is not a command that can be used here%s", words[0], fault.Suggest(words[0], names, "these can"))
	}
	r := NewRequest(commands[i])
	if err := r.Flags.Parse(ShieldFormulas(words)[1:]); err != nil {
		return nil, FlagFault(r.Flags, err)
	}
	r.Args = r.Flags.Args()
	return r, nil
}

// ShieldFormulas keeps the formulas of odds, such as -3d6, from being taken for flags, by a space in front.
func ShieldFormulas(words []string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		if words[0] == "odds" && word != "-h" && strings.HasPrefix(word, "-") && !strings.HasPrefix(word, "--") {
			words[i] = " " + word
		}
	}
	return words
}

func (r *Request) formulas() []string {
	formulas := make([]string, len(r.Args))
	for i, arg := range r.Args {
		formulas[i] = strings.TrimSpace(arg)
	}
	return formulas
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

// check finds too few arguments or too many, and flags given nothing, which would pass for flags left out.
func (r *Request) check() (err error) {
	r.Flags.VisitAll(func(f *pflag.Flag) {
		if f.Changed && f.Value.String() == "" {
			err = valueNeeded(f)
		}
	})
	c := r.Command
	example, _, _ := strings.Cut(strings.TrimSpace(c.Example), "\n")
	switch {
	case len(r.Args) < c.fewestArgs:
		return fault.New("%s needs a %s, as in: %s", c.Name, strings.TrimSuffix(strings.Fields(c.Args)[0], "..."), example)
	case len(r.Args) > c.mostArgs:
		return fault.New("%s does not know what to do with %q; put quotes round anything that has a space or a *, "+
			"and give each setting a flag of its own, such as --set", c.Name, r.Args[c.mostArgs])
	}
	return err
}

// Line is the command line that gives this request's result again. It leaves out the flags that change no number.
func (r *Request) Line() string { return r.line() }

func (r *Request) line(without ...string) string {
	without = append(without, "workers", "format", "plot", "output")
	words := []string{"tohit", r.Command.Name}
	for _, arg := range r.formulas() {
		words = append(words, quote(arg))
	}
	r.Flags.VisitAll(func(f *pflag.Flag) {
		if !f.Changed || slices.Contains(without, f.Name) {
			return
		}
		texts := []string{f.Value.String()}
		if list, ok := f.Value.(pflag.SliceValue); ok {
			texts = list.GetSlice()
		}
		for _, text := range texts {
			switch {
			case f.NoOptDefVal == "":
				words = append(words, "--"+f.Name, quote(text))
			case text == f.NoOptDefVal:
				words = append(words, "--"+f.Name)
			}
		}
	})
	return strings.Join(words, " ")
}

// quote prefers double quotes, which the shells of Windows read too.
func quote(word string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-+=.,/:%", r)
	}
	switch {
	case word != "" && word[0] != '=' && !strings.ContainsFunc(word, special):
		return word
	case !strings.ContainsAny(word, "\"$`\\!"):
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
