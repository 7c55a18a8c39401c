package draft

import (
	"regexp"
	"strings"
)

// frontMatter matches the settings that open a post for Jekyll, Hugo and their like: YAML within --- or TOML within +++.
var (
	frontMatter = regexp.MustCompile(`\A(?:--- *\n(?:#.*\n| *\n)*[\w-]+ *:(?s:.*?)\n(?:---|\.\.\.)|\+\+\+ *\n(?s:.*?)\n\+\+\+) *\n`)
	frontTitle  = regexp.MustCompile(`(?m)^title *[:=] *(?:"(.*)"|'(.*)'|(.*?)) *$`)
)

// SplitFront takes any front matter off a draft, and gives its title. The body has empty lines in its place, so that
// every line keeps its number.
func SplitFront(source string) (front, title, body string) {
	front = frontMatter.FindString(source)
	if m := frontTitle.FindStringSubmatch(front); m != nil {
		title = m[1] + m[2] + m[3]
	}
	body = strings.Repeat("\n", strings.Count(front, "\n")) + source[len(front):]
	// A viewer that does not know front matter reads it as Markdown.
	if disarmed, _ := Parse(front); disarmed != nil {
		return string(disarmed.source), title, body
	}
	return "", title, body
}
