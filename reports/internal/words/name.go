package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Name is what a user called a side or a group. Its grammar is guessed from its spelling.
type Name string

// labels are names that are not nouns, and so read better as "the red side" than as "the red".
const labels = " red blue green black white first second left right north south east west " +
	"light heavy quick fast slow old new good evil friendly hostile attacking defending "

// The is the name as a sentence has it: "the party", "the goblins", "the red side", "Conan".
func (n Name) The() string {
	s := string(n)
	first, _ := utf8.DecodeRuneInString(s)
	switch {
	case !unicode.IsLower(first) || strings.HasPrefix(s, "the "):
		return s
	case len(s) == 1:
		return "side " + s
	case strings.HasSuffix(s, "ed") || strings.Contains(labels, " "+s+" "):
		return "the " + s + " side"
	}
	return "the " + s
}

// Verb gives a regular verb the ending that agrees with the name: "wins" or "win".
func (n Name) Verb(stem string) string {
	if n.plural() {
		return stem
	}
	return stem + "s"
}

// Does is [Name.The] and [Name.Verb] together: "the party wins".
func (n Name) Does(stem string) string { return n.The() + " " + n.Verb(stem) }

func (n Name) plural() bool {
	head, _, _ := strings.Cut(strings.ToLower(string(n)), " of ")
	ends := func(suffix string) bool { return strings.HasSuffix(head, suffix) }
	if slices.ContainsFunc([]string{"ss", "us", "chaos"}, ends) {
		return false
	}
	return slices.ContainsFunc([]string{"s", "men", "folk", "people", "undead"}, ends)
}

// Member turns the name of one of a group, "goblins 3", into "goblin 3". It leaves any plural that it is unsure of.
func Member(name string) string {
	group := strings.TrimRight(name, "0123456789")
	stem, plural := strings.CutSuffix(group, "s ")
	switch {
	case group == name:
	case strings.HasSuffix(group, "men "):
		return strings.TrimSuffix(group, "men ") + "man " + name[len(group):]
	case plural && !strings.Contains(stem, " of ") && stem != "" && !strings.ContainsRune("aeiosu", rune(stem[len(stem)-1])):
		return stem + " " + name[len(group):]
	}
	return name
}
