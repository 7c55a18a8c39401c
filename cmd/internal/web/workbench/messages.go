package workbench

import (
	"html"
	"regexp"
	"strings"
	"sync"
)

// Messages are written for the command line. Here they are made to speak of the page's controls.

// phrases are those that would read badly if only their flags were replaced.
var phrases = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		"tohit init writes one to start from", "the New button gives one to start from",
		"tohit init writes one", "the New button gives one",
		"tohit list shows the bundled ones", "the list at the top has the bundled ones",
		"give it a value with --vary ", "give it a value under “Values to try”, as in ",
		"say what the table is over, as in --rows weapon --cols attacker.level=1..6", "say what the table is over: fill in “Columns”, such as attacker.level being 1..6",
		"add --against, or use run --vary", "fill in “Against”, or compare its values under “Who wins”",
		"sample it instead, with --fights 1M,", "untick “Exact” to sample it instead,",
		"as in --by ", "in “Choices”, as in ", "as in --of ", "under “Price”, as in ",
		"play them --against a few opponents", "give a few opponents under “Against”",
		"search on with --fight ", "search on by setting “Fight” to ",
		"add --set \"attacker=", "add the setting \"attacker=",
		"to vary something, give its name, = and the values, as in orcs.count=2,4 or orcs.count=1..8, but this is ",
		"fill in the values, such as 2,4 or from 1 to 8, that go with ",
		", not --vary", ", and turn its compare button off",
	)
})

var flagOrCommand = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\B--[a-z][a-z-]+|\btohit [a-z]+`) })

// plain rewrites a message.
func (a *answering) plain(message string) string {
	return flagOrCommand().ReplaceAllStringFunc(phrases().Replace(message), a.control)
}

// cure adds what to do about a missing file, where there is no folder to put it in.
func (a *answering) cure(message string) string {
	switch {
	case a.bench.Folder != nil && a.Link == "" || !strings.HasPrefix(message, "there is no file "):
		return message
	case a.Link != "":
		return message + "; rules from a link cannot read your files, so download them and open that copy"
	}
	return message + "; if it is a file of yours, press Open or drop it on the page"
}

// control gives the page's name for a flag or a command. Any other words stay.
func (a *answering) control(words string) string {
	switch words {
	case "--set":
		return "Settings"
	case "--vary":
		return "“compare”"
	case "tohit report":
		return "“Download report”"
	}
	for _, v := range append([]view{a.view}, views()...) {
		if words == "tohit "+v.Name {
			return quoted(v.Title)
		}
		for _, f := range v.Fields {
			if words == "--"+f.flag.Name {
				return quoted(f.Label)
			}
		}
	}
	return words
}

// plainHTML rewrites a result's text, but not its tags, commands or rules.
func (a *answering) plainHTML(markup string) string {
	parts := strings.Split(markup, "<")
	for i, part := range parts {
		tag, text, _ := strings.Cut(part, ">")
		if tag != "code" && (strings.Contains(text, "--") || strings.Contains(text, "tohit ")) {
			parts[i] = tag + ">" + html.EscapeString(a.plain(html.UnescapeString(text)))
		}
	}
	return strings.Join(parts, "<")
}
