package app

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kballard/go-shellquote"

	"tohit/scenarios"
	"tohit/sim/fault"
)

// stopParsing makes PowerShell read the rest of a line as cmd.exe does. cmd.exe passes it on, and [Prepare] drops it.
const stopParsing = "--%"

// join writes words as a command line for the user's shell.
func (a *App) join(words ...string) string {
	quote := quoteUnix
	if a.Windows {
		quote = quoteWindows
	}
	line := []string{"tohit"}
	// PowerShell gives these a meaning inside double quotes, and cmd.exe knows no other quotes.
	if a.Windows && strings.ContainsAny(strings.Join(words, ""), "\"“”„$`") {
		line = append(line, stopParsing)
	}
	for _, word := range words {
		line = append(line, quote(word))
	}
	return strings.Join(line, " ")
}

// plain reports whether a word has only letters, digits and some marks, and so needs no quotes.
func plain(word, marks string) bool {
	return word != "" && word[0] != '=' && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(marks, r)
	})
}

// quoteUnix prefers double quotes, so that a reader on Windows can use the command too.
func quoteUnix(word string) string {
	// Before a space or =, bash and zsh take ! as it stands.
	risky := strings.NewReplacer("! ", "", "!=", "").Replace(word)
	switch {
	case plain(word, "_-+=.,/:%"):
		return word
	case !strings.ContainsAny(risky, "\"$`\\!"):
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// quoteWindows writes a word that cmd.exe and PowerShell both pass on whole.
func quoteWindows(word string) string {
	// PowerShell reads commas as a list, and cuts a word such as -1.5 at its point.
	if plain(word, `_-+=./:%\`) && (word[0] != '-' || strings.HasPrefix(word, "--")) {
		return word
	}
	parts := strings.Split(word, `"`)
	for i, part := range parts {
		if i%2 == 1 {
			// cmd.exe takes an escaped quote for a closing one, so until the next its own marks need quotes again.
			part = regexp.MustCompile(`(\\*)([&|<>^]+)`).ReplaceAllString(part, `$1$1"$2"`)
		}
		// Backslashes before a quote are doubled.
		parts[i] = part + part[len(strings.TrimRight(part, `\`)):]
	}
	return `"` + strings.Join(parts, `\"`) + `"`
}

// split cuts a line into words as a Unix shell would, but expands nothing, and keeps the backslashes of a Windows path.
func split(line string) ([]string, error) {
	word := regexp.MustCompile(`(?:"(?:\\"|[^"])*"|'[^']*'|\\[ "']|\S)+`)
	// Nobody escapes a letter, a digit or a dot, so a word in which one follows a backslash is a path.
	path := regexp.MustCompile(`\\[\pL\pN._]`)
	// Single quotes keep their backslashes anyway.
	backslash := regexp.MustCompile(`'[^']*'|\\[ "']?`)
	line = word.ReplaceAllStringFunc(line, func(w string) string {
		if !path.MatchString(w) {
			return w
		}
		return backslash.ReplaceAllStringFunc(w, func(s string) string {
			if s == `\` {
				return `\\`
			}
			return s
		})
	})
	words, err := shellquote.Split(line)
	if err != nil {
		return nil, fault.New("this command has a quote that is never closed, or ends in a backslash")
	}
	return words, nil
}

// words is the command that gives a request's result again, less some flags. It may be published, so it names files
// without their folders.
func (r *Request) words(without ...Flag) []string {
	words := append([]string{r.Command.Name}, r.formulas()...)
	if len(r.Command.Args.Bundled) > 0 {
		copy(words[1:], scenarios.FileNames(r.Args...))
	}
	for _, f := range r.Command.Flags {
		if f.Local || slices.ContainsFunc(without, func(w Flag) bool { return w.Name == f.Name }) {
			continue
		}
		for _, text := range r.All(f) {
			switch f.Takes {
			case Switch:
				if r.On(f) {
					words = append(words, "--"+f.Name)
				}
			case Rules:
				words = append(words, "--"+f.Name, scenarios.FileNames(text)[0])
			case Setting, Axis:
				words = append(words, "--"+f.Name, withoutFolders(text))
			default:
				words = append(words, "--"+f.Name, text)
			}
		}
	}
	return words
}

// formulas undoes what [Prepare] did to the arguments.
func (r *Request) formulas() []string {
	formulas := make([]string, len(r.Args))
	for i, arg := range r.Args {
		formulas[i] = strings.TrimSpace(arg)
	}
	return formulas
}

// withoutFolders is a KEY=VALUES as typed, unless it names spreadsheets by their paths.
func withoutFolders(typed string) string {
	axis, _ := scenarios.ParseAxis(typed) // The command reports any mistake.
	var names []string
	changed := false
	for i, s := range scenarios.WithoutFolders(axis.Values...) {
		names, changed = append(names, s.Value), changed || s.Value != axis.Values[i].Value
	}
	if !changed {
		return typed
	}
	return axis.Key + "=" + strings.Join(names, ",")
}
